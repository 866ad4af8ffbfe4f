"""One training run, from a recipe and data to a folder with the best model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import keras
import numpy as np

from ..data.datasets import training_crops
from ..data.images import readable
from ..data.records import by_identity
from ..data.selection import at_most, clear_crops, sample_identities, split_by_identity
from ..errors import ReidError
from ..files import PathLike, as_paths
from ..models.build import BEST_MODEL, build_model, fingerprint, save_model
from ..progress import note
from ..recipe import Augment, Recipe, load_recipe, named_recipes, with_absolute_files
from ..runtime.card import find_model_folder
from .batches import PlainBatches, check_identity_count
from .detector import train_detector
from .devices import on_all_devices, steps_per_epoch
from .epochs import History, fit_epochs
from .folder import RunData, begin_or_resume, claim
from .maps import MapCache
from .objective import Objective
from .transfer import load_classifier, load_source, save_classifier, start_from, tuning_recipe, with_lineage
from .validation import Reviewer


@dataclass(frozen=True)
class Run:
    model: Path
    """The best model's `.keras` file."""
    history: History

    @property
    def best(self) -> dict[str, float]:
        """What was logged in that model's epoch."""
        return max(reversed(self.history), key=lambda epoch: epoch.get("mAP", 0))


def train(
    recipe: Recipe | PathLike,
    data: PathLike | Sequence[PathLike],
    out: PathLike,
    *,
    settings: Mapping[str, Any] | None = None,
    start: PathLike | None = None,
    teacher: PathLike | None = None,
    skip_bad: bool = False,
) -> Run:
    """Train in the folder `out`. The same call again resumes.

    Args:
        recipe: A name from `configs/` or a YAML file; or a model folder, to fine-tune it by its own recipe.
        data: One data set, or several to mix.
        settings: Changes to the recipe, by dotted key.
        start: A run, a `.keras` file or a model folder to fine-tune.
        teacher: Likewise, a model to learn from. The recipe's `loss.teacher` weighs that.
        skip_bad: Leave out unreadable images, which otherwise are an error.
    """
    if not isinstance(recipe, Recipe) and (folder := find_model_folder(Path(recipe))) and recipe not in named_recipes():
        recipe, start = tuning_recipe(folder), start or folder
    recipe = with_absolute_files(load_recipe(recipe).with_settings(settings or {}), Path.cwd())
    if teacher and not recipe.loss.teacher:
        raise ReidError("This recipe has no use for a teacher. Take person-distilled, or set loss.teacher=1.")
    chosen = choose_data(recipe, data, skip_bad)
    for source in filter(None, (start, teacher)):
        chosen = with_lineage(chosen, source)
    return train_on(recipe, chosen, Path(out), Path(out) / "detector", MapCache(), start, teacher=teacher)


def choose_data(recipe: Recipe, data: PathLike | Sequence[PathLike], skip_bad: bool) -> RunData:
    paths = as_paths(data)
    crops = readable(training_crops(paths), skip_bad)
    rest, validation = split_by_identity(clear_crops(crops, recipe.select), recipe.validation, recipe.seed)
    kept, validation = (
        sample_identities(rest, recipe.select, recipe.seed),
        at_most(validation, recipe.select, recipe.seed),
    )
    counts = [f"{len(part):,} crops of {len(by_identity(part)):,} identities" for part in (kept, validation)]
    note(f"Training on {counts[0]}; holding out {counts[1]}.")
    return RunData([Path(path).resolve().name for path in paths], kept, validation, list(set(crops) - set(kept)))


def train_on(
    recipe: Recipe,
    data: RunData,
    folder: Path,
    detector_folder: Path,
    cache: MapCache,
    start: PathLike | None = None,
    centres: np.ndarray | None = None,
    teacher: PathLike | None = None,
) -> Run:
    """Runs that are given the same `detector_folder` and `cache` share their first phase and their maps.

    With `centres`, each identity's mean vector, the classifier begins there.
    """
    if recipe.loss.teacher and not teacher:
        raise ReidError("This recipe learns from another model. Give one to train with --teacher (teacher= in Python).")
    check_identity_count(len(by_identity(data.train)), recipe.batch.identities)
    with claim(folder), on_all_devices():
        taught_by = load_source(teacher) if teacher else None
        keras.utils.set_random_seed(recipe.seed)
        started = start_from(start, recipe) if start else None
        begin_or_resume(folder, recipe, data, started and fingerprint(started), taught_by and fingerprint(taught_by))
        built = recipe
        if recipe.detector and not start:
            build_model(None, recipe)  # A mistake in the second phase must not wait until the first is done.
            cfg = train_detector(recipe, data.train, detector_folder, data.unused)
            built = recipe.with_settings({"backbone.network": str(cfg), "backbone.weights": "pretrained"})
        keras.utils.set_random_seed(recipe.seed)
        model = started or build_model(recipe=built)
        model.recipe = recipe

        batches = PlainBatches(data.train, model)
        batches.maps = cache.maps(model, data.train) if recipe.augment == Augment() and not teacher else None
        steps = recipe.epochs * steps_per_epoch(len(batches))
        objective = Objective(model, len(batches.identities), steps, batches.maps is not None, taught_by)
        if (classifier := objective.classifier) and centres is not None:
            classifier.begin_at(centres)
        elif classifier:
            taken_over = start and load_classifier(start, classifier, batches.identities)
            if not (taken_over or classifier.trainable):
                raise ReidError("trainable: pooling needs --from a run that was trained on these same identities.")

        def save_best() -> None:
            save_classifier(folder, objective.classifier, batches.identities)
            save_model(model, folder / BEST_MODEL)

        reviewer = Reviewer(model, data, folder, cache, save_best)

        def review(history: History) -> dict[str, float]:
            objective.update_model()
            return reviewer(history)

        history = fit_epochs(objective.network, batches, recipe.epochs, folder, review)
    return Run(folder / BEST_MODEL, history)
