"""Exporting a model: the next version folder, checked against the Keras model before it appears."""

import os
import tempfile
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np

from ..data.datasets import training_crops
from ..data.images import load_pixels, readable
from ..data.records import Crop, by_identity
from ..errors import ReidError
from ..files import PathLike
from ..models.build import fingerprint, load_model, run_folder
from ..models.triplet_layer import ReidModel
from ..progress import note
from ..retrieval.thresholds import ENOUGH_IDENTITIES, default_thresholds
from ..runtime.card import BACKBONE, CARD, EXTRAS, TWIN, WARMUP, Card, versions
from ..runtime.cpu import CpuEmbedder, CpuNetwork
from ..runtime.saved_model import SavedModelEmbedder
from ..training.folder import MANIFEST, RunData, read_run_data
from ..training.maps import embed_crops
from ..training.validation import score_held_out
from .graph import write_saved_model
from .twin import quantise, save_network, to_openvino
from .warmup import write_warmup

CALIBRATION_CROPS = 300
CHECKED_CROPS = 64
THRESHOLD_CROPS = 5000
SAVED_MODEL_TOLERANCE = 1e-4
TWIN_TOLERANCE = 0.01
"""The twin's mean cosine distance from the Keras vectors, as a share of the mean distance between crops."""


def export_model(
    model: ReidModel | PathLike, out: PathLike, data: PathLike | Sequence[Crop] | None = None, terms: str = ""
) -> Path:
    """Write the next version folder under `out`, and return it.

    Args:
        model: From `build_model`, or a `.keras` file, or a run folder.
        data: Labelled crops, best of identities that the model was not trained on. They calibrate the int8
            twin and set the thresholds. A run folder has its own: its held-out identities.
        terms: What the training data permits, for the card. A fine-tuned run adds those of its first model.
    """
    source, model = model, load_model(model) if isinstance(model, str | os.PathLike) else model
    if not isinstance(model, ReidModel):
        raise ReidError("Only a model from build_model or train can be exported.")
    crops, population = _crops(source, data)
    network = to_openvino(model)
    card = _describe(model, crops, population, terms)
    checked = _sample(crops.validation or crops.train, CHECKED_CROPS)
    expected = embed_crops(model, checked)

    note("Calibrating the int8 twin.")
    pixels = np.stack([load_pixels(crop, card.size) for crop in _sample(crops.train, CALIBRATION_CROPS)])
    for precision, twin in (("int8", quantise(network, pixels)), ("float32", network)):
        error = _twin_error(CpuEmbedder("twin", card, CpuNetwork(twin.clone())).embed(checked), expected)
        if error <= TWIN_TOLERANCE:
            break
        note(f"In {precision}, the twin is off by {error:.1%} of the distance between crops; it is not used.")
    else:
        raise ReidError("The twin differs from the Keras model. Nothing was exported.")
    card = replace(card, twin=precision)

    Path(out).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out, prefix=".partial-") as scratch:
        folder = Path(scratch) / "model"
        write_saved_model(model, card, folder)
        (folder / EXTRAS).mkdir()
        (folder / CARD).write_text(card.to_json() + "\n")
        (folder / BACKBONE).write_text(model.backbone.to_json())
        save_network(twin, folder / TWIN)
        write_warmup(folder / WARMUP, card.size)
        gap = np.abs(SavedModelEmbedder("export", folder).embed(checked) - expected).max()
        if not gap <= SAVED_MODEL_TOLERANCE * max(1, np.abs(expected).max()):
            raise ReidError(f"The SavedModel differs from the Keras model by {gap:.2g}. Nothing was exported.")
        last = max((int(version.name) for version in versions(Path(out))), default=0)
        return folder.rename(Path(out) / str(last + 1))


def _crops(model: ReidModel | PathLike, data: PathLike | Sequence[Crop] | None) -> tuple[RunData, int]:
    """The crops to work from, and how many identities the model's site has."""
    given = readable(training_crops([data]) if isinstance(data, str | os.PathLike) else data or [], skip_bad=False)
    if isinstance(model, str | os.PathLike) and ((folder := run_folder(model)) / MANIFEST).is_file():
        run = read_run_data(folder)
        population = len(by_identity([*run.train, *run.validation]))
        if given:
            return replace(run, train=given, validation=given, guessed=False), population
        if gone := next((crop.path for crop in [*run.train, *run.validation] if not crop.path.exists()), None):
            raise ReidError(
                f"{gone}, a crop of this run, is gone. If the crops have moved, give the run's command again with "
                "their new place; it trains nothing anew. Or give labelled crops with --data (data= in Python)."
            )
        return run, population
    if not given:
        raise ReidError("Export needs real crops. Give a run folder, or labelled crops with --data (data= in Python).")
    return RunData([], given, given), len(by_identity(given))


def _sample(crops: Sequence[Crop], count: int) -> list[Crop]:
    return [crops[position] for position in np.random.default_rng(0).permutation(len(crops))[:count]]


def _of_many_identities(crops: Sequence[Crop]) -> list[Crop]:
    """Up to `THRESHOLD_CROPS`, identity by identity. A few regular visitors must not take all the room."""
    random, groups = np.random.default_rng(0), list(by_identity(crops).values())
    each = THRESHOLD_CROPS // min(len(groups), ENOUGH_IDENTITIES)
    chosen = [random.permutation(groups[number])[:each] for number in random.permutation(len(groups))]
    return [crops[position] for position in np.sort(np.concatenate(chosen)[:THRESHOLD_CROPS])]


def _describe(model: ReidModel, data: RunData, population: int, terms: str) -> Card:
    if not (data.validation or data.guessed):
        note("The run held out no identities, so the thresholds come from training crops and will be too strict.")
    crops = _of_many_identities(data.validation or data.train)
    vectors = embed_crops(model, crops)
    identities = np.array([str(crop.identity) for crop in crops])
    if (count := len(set(identities))) < ENOUGH_IDENTITIES:
        note(f"Good thresholds take {ENOUGH_IDENTITIES} identities or more, and these crops have {count}. See --data.")
    comparable = 1 < count < len(crops)
    held_out = comparable and data.validation and data.validation is not data.train
    return Card(
        fingerprint=fingerprint(model),
        size=model.recipe.size,
        dimension=vectors.shape[1],
        thresholds=default_thresholds(vectors, identities, population, data.guessed) if comparable else None,
        subject=model.recipe.subject,
        training={"data": list(data.names), "terms": f"{data.terms} {terms}".strip()},
        scores={"validation": asdict(score_held_out(vectors, crops))} if held_out else {},
        recipe=model.recipe.model_dump(mode="json"),
    )


def _twin_error(vectors: np.ndarray, expected: np.ndarray) -> float:
    spread = np.square(expected - expected.mean(axis=0)).sum(axis=1).mean()
    return float(np.square(vectors - expected).sum(axis=1).mean() / 2 / max(spread, 1e-6))
