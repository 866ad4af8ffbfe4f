"""Building a model from a recipe, and loading a saved one."""

import hashlib
import os
import zipfile
from pathlib import Path

import keras

from ..errors import ReidError
from ..files import PathLike, replacing
from ..recipe import Recipe, load_recipe, with_absolute_files
from .backbones import build_backbone
from .heads import build_head
from .losses import metric_loss
from .triplet_layer import ReidModel, TripletLayer

BEST_MODEL = "best.keras"


def build_model(weights: PathLike | None = "pretrained", recipe: Recipe | PathLike = "paper") -> ReidModel:
    """A Keras functional model: RGB images in 0..255 -> (N, D) unit vectors. Its head is untrained.

    Args:
        weights: For the backbone. `"pretrained"` takes those that the recipe names, downloading them once;
            a path is a Darknet `.weights` file; None is random.
        recipe: A name from `configs/` or a YAML file. The default is the paper's network: YOLOv3 up to
            layer 103, frozen, then the layers of its Table 2.
    """
    recipe = load_recipe(recipe)
    if weights != "pretrained":
        chosen = {"backbone.weights": None if weights is None else os.fspath(weights)}
        recipe = with_absolute_files(recipe.with_settings(chosen), Path.cwd())
    return with_head(build_backbone(recipe.backbone, recipe.size), recipe)


def with_head(backbone: keras.Model, recipe: Recipe) -> ReidModel:
    images = keras.Input((*recipe.size, 3), name="images")
    vectors = build_head(backbone(images), recipe.head)
    embeddings = TripletLayer(metric_loss(recipe.loss), recipe.head.unit_length, name="triplet")(vectors)
    model = ReidModel(images, embeddings, name="reid")
    model.recipe = recipe
    model.backbone.trainable = recipe.trainable in ("all", "all-but-norms")
    for layer in model.head_layers:
        layer.trainable = recipe.trainable != "pooling" or layer.name == "pooling"
    if recipe.trainable == "all-but-norms":
        for layer in [*model.backbone.layers, *model.head_layers]:
            layer.trainable = not isinstance(layer, keras.layers.BatchNormalization)
    return model


def load_model(path: PathLike) -> keras.Model:
    """A `.keras` file, or a run folder's best model, in Keras's safe mode."""
    file = Path(path) / BEST_MODEL if Path(path).is_dir() else Path(path)
    if not file.is_file():
        raise ReidError(
            f"{path} is not a .keras file or a run with a model. If it is a run that was cut short, "
            "give its command again. Exports load with load_embedder."
        )
    if file.suffix != ".keras" or not zipfile.is_zipfile(file):
        raise ReidError(f"{file} is not a .keras file.")
    return keras.saving.load_model(file, safe_mode=True)


def run_folder(path: PathLike) -> Path:
    """A run is named by its folder, or by its best model's file."""
    return Path(path).parent if Path(path).name == BEST_MODEL else Path(path)


def save_model(model: keras.Model, path: PathLike) -> None:
    if Path(path).suffix != ".keras":
        raise ReidError(f"A Keras model's file name ends in .keras, and {path} does not.")
    with replacing(path) as scratch:
        model.save(scratch)


def fingerprint(model: ReidModel) -> str:
    digest = hashlib.sha256(repr((model.recipe.size, model.recipe.head.unit_length)).encode())
    for array in model.get_weights():
        digest.update(array.tobytes())
    return digest.hexdigest()[:32]


def named_weights(model: ReidModel) -> dict[str, keras.Variable]:
    """Each weight as `part.layer.name`, which stays the same from build to build."""
    parts = {"backbone": model.backbone.layers, "head": model.head_layers}
    return {
        f"{part}.{layer.name}.{variable.name}": variable
        for part, layers in parts.items()
        for layer in layers
        for variable in layer.weights
    }
