"""A grid of training runs, ranked by the paper's F-score on the held-out identities."""

import hashlib
import itertools
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import keras

from ..errors import ReidError
from ..files import PathLike, read_text, write_text
from ..models.build import load_model
from ..progress import note
from ..recipe import Recipe, load_recipe, with_absolute_files
from ..report.tables import write_csv
from ..retrieval.open_set import best_point, evaluate_open_set
from .epochs import TrainingFailed
from .folder import TRIAL, RunData, begin_or_resume, data_digest
from .maps import MapCache, embed_crops
from .run import choose_data, train_on

PAPER_GRID = {
    "optimizer.momentum": [momentum / 100 for momentum in range(90, 100)],
    "optimizer.learning_rate": [1e-4, 1e-5, 1e-6, 1e-3],
}
"""In the order that gives each network its number in the paper's Table 6."""
SETTINGS_OF_DATA = {"select", "validation", "seed"}
SETTINGS_OF_DETECTOR = SETTINGS_OF_DATA | {"size", "backbone", "detector", "precision"}


@dataclass(frozen=True)
class Trial:
    network: int
    """Its folder's number."""
    settings: dict[str, Any]
    best_epoch: int | None = None
    precision: float | None = None
    recall: float | None = None
    f_score: float | None = None
    threshold: float | None = None
    dropped: str | None = None
    """Why, if it was."""

    def row(self) -> dict[str, Any]:
        figures = asdict(self)
        return {"network": figures.pop("network"), **figures.pop("settings"), **figures}


def sweep(
    recipe: Recipe | PathLike,
    data: PathLike | Sequence[PathLike],
    out: PathLike,
    grid: Mapping[str, Sequence[Any]] | None = None,
    *,
    settings: Mapping[str, Any] | None = None,
    skip_bad: bool = False,
) -> list[Trial]:
    """Train each combination of the grid's dotted keys, and return them best first. The same call resumes.

    Runs share the detector phase and the frozen maps wherever their settings allow.
    """
    grid = grid or PAPER_GRID
    base = load_recipe(recipe).with_settings(settings or {})
    cells = [dict(zip(grid, values, strict=True)) for values in itertools.product(*grid.values())]
    recipes = [with_absolute_files(base.with_settings(cell), Path.cwd()) for cell in cells]
    if not all(each.validation for each in recipes):
        raise ReidError("A sweep ranks its runs on held-out identities, so validation must be above 0.")
    chosen: dict[str, RunData] = {}
    cache = MapCache()
    trials = []
    for number, (cell, each) in enumerate(zip(cells, recipes, strict=True), 1):
        note(f"Network {number} of {len(cells)}: {', '.join(f'{key}={value}' for key, value in cell.items())}")
        if (key := _key(each, SETTINGS_OF_DATA)) not in chosen:
            chosen[key] = choose_data(each, data, skip_bad)
        trials.append(_trial(Trial(number, cell), each, chosen[key], Path(out), cache))
    trials.sort(key=lambda trial: (trial.dropped is not None, -(trial.f_score or 0)))
    write_csv(Path(out) / "sweep.csv", list(trials[0].row()), (list(trial.row().values()) for trial in trials))
    return trials


def _key(recipe: Recipe, settings: set[str]) -> str:
    return hashlib.sha256(recipe.model_dump_json(include=settings).encode()).hexdigest()[:12]


def _trial(blank: Trial, recipe: Recipe, data: RunData, out: Path, cache: MapCache) -> Trial:
    folder = out / str(blank.network)
    if (saved := folder / TRIAL).exists():
        begin_or_resume(folder, recipe, data, None)
        return Trial(**json.loads(read_text(saved)))
    try:
        detector = out / f"detector-{_key(recipe, SETTINGS_OF_DETECTOR)}-{data_digest(data.train)[:12]}"
        run = train_on(recipe, data, folder, detector, cache)
        vectors = embed_crops(load_model(run.model), data.validation, cache)
        best = best_point(evaluate_open_set(data.validation, vectors))
        figures = (int(run.best["epoch"]), best.precision, best.recall, best.f_score, best.threshold)
        trial = Trial(blank.network, blank.settings, *figures)
    except TrainingFailed as failure:
        note(str(failure))
        trial = Trial(blank.network, blank.settings, dropped=str(failure).split(":")[0].split(".")[0])
    write_text(saved, json.dumps(asdict(trial)))
    keras.backend.clear_session()
    return trial
