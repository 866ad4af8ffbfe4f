"""From what a user calls a model to an embedder."""

import os
from pathlib import Path

from ..errors import ReidError
from ..files import PathLike
from ..urls import is_url
from .card import TWIN, find_model_folder, read_card
from .embedder import Embedder


def load_embedder(model: PathLike = "person", *, twin: bool = True) -> Embedder:
    """Load a trained model.

    Args:
        model: A bundled model's name, a model folder, a TF Serving URL, an ONNX or OpenVINO file with
            its card, or `hog`. Without a version, the newest is taken.
        twin: Run a folder's fast CPU twin. False runs its SavedModel, in float32, on TensorFlow.
    """
    if not isinstance(model, str | os.PathLike):
        raise ReidError("load_embedder takes a name, a path or a URL. Give a Keras model to export_model first.")
    # Each runtime is imported only when it is chosen, since each takes its time.
    if is_url(model):
        from .serving import ServingEmbedder

        return ServingEmbedder(os.fspath(model))
    if model == "hog":
        from .hog import HogEmbedder

        return HogEmbedder()
    if folder := find_model_folder(model):
        return _from_folder(folder, twin)
    path = Path(model)
    if path.suffix == ".keras" or (path / "run.json").is_file():
        raise ReidError(f"{path} is not exported yet. Run: tf-yolo-reid export {path} --out saved_models/NAME")
    if not path.is_file():
        raise ReidError(f"'{model}' is not a model. Give person, hog, a model folder, a URL, or an .onnx or .xml file.")
    from .foreign import load_foreign

    return load_foreign(path)


def _from_folder(folder: Path, twin: bool) -> Embedder:
    name = "/".join(folder.resolve().parts[-2:])
    if not twin:
        from .saved_model import SavedModelEmbedder

        return SavedModelEmbedder(name, folder)
    from .cpu import CpuEmbedder, CpuNetwork, read_network

    return CpuEmbedder(name, read_card(folder), CpuNetwork(read_network(folder / TWIN)))
