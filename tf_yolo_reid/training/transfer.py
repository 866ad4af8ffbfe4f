"""Fine-tuning: a new run begins with the weights of a run, a `.keras` file or a model folder."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import keras
import numpy as np

from ..errors import ReidError
from ..files import PathLike, read_text, replacing
from ..models.build import build_model, load_model, named_weights, run_folder, with_head
from ..models.triplet_layer import ReidModel
from ..progress import note
from ..recipe import Recipe, load_recipe
from ..runtime.card import BACKBONE, find_model_folder, read_card
from ..runtime.saved_model import SavedModelEmbedder
from .folder import MANIFEST, RunData, read_run_data
from .objective import Classifier

CLASSIFIER = "classifier.npz"
PUPIL_RATE = 3e-4
"""At the rate of `person` itself, a pupil forgets what its teacher showed it."""


def _load(source: PathLike) -> ReidModel:
    if not Path(source).exists():
        raise ReidError(f"'{source}' is not a model. Give person, a model folder, a run or a .keras file.")
    if isinstance(model := load_model(source), ReidModel):
        return model
    raise ReidError(f"{source} is not a model from build_model or train.")


def recipe_of(source: PathLike) -> Recipe:
    folder = find_model_folder(source)
    return Recipe.check(read_card(folder).recipe, folder) if folder else _load(source).recipe


def tuning_recipe(source: PathLike) -> Recipe:
    """A model's own recipe. One that learnt from a teacher goes on by the method of `person`, on labels."""
    recipe = recipe_of(source)
    if recipe.loss.teacher:
        network = recipe.model_dump(mode="json", include={"subject", "size", "backbone", "head"})
        return load_recipe("person").with_settings({**network, "optimizer.learning_rate": PUPIL_RATE})
    return recipe


def load_source(source: PathLike) -> ReidModel:
    return start_from(source, recipe_of(source)) if find_model_folder(source) else _load(source)


def start_from(source: PathLike, recipe: Recipe) -> ReidModel:
    """The recipe's model with the source's weights. Its backbone must fit; head layers that it lacks stay new."""
    if folder := find_model_folder(source):
        theirs = dict(SavedModelEmbedder("start", folder).module.named_weights)
        before, graph = recipe_of(folder), read_text(folder / BACKBONE)
    else:
        earlier = _load(source)
        theirs, before, graph = named_weights(earlier), earlier.recipe, earlier.backbone.to_json()
    # The stored graph needs neither a model hub nor the cfg file that it came from.
    is_same = (before.size, before.backbone) == (recipe.size, recipe.backbone)
    model = with_head(keras.models.model_from_json(graph), recipe) if is_same else build_model(None, recipe)
    new = []
    for name, variable in named_weights(model).items():
        if name in theirs and tuple(theirs[name].shape) == tuple(variable.shape):
            variable.assign(theirs[name].numpy())
        elif name.startswith("backbone."):
            raise ReidError(f"{source} has another backbone than the recipe: {name} does not fit.")
        else:
            new.append(name.split(".")[1])
    if new:
        note(f"These layers begin untrained: {', '.join(dict.fromkeys(new))}.")
    return model


def save_classifier(folder: Path, classifier: Classifier | None, identities: Sequence[str]) -> None:
    if classifier:
        with replacing(folder / CLASSIFIER) as scratch:
            np.savez(scratch, kernel=classifier.kernel.numpy(), identities=identities)


def load_classifier(source: PathLike, classifier: Classifier, identities: Sequence[str]) -> bool:
    """Take over a run's classifier if it is for the same identities, and say whether it was."""
    if (file := run_folder(source) / CLASSIFIER).is_file():
        with np.load(file) as saved:
            if saved["identities"].tolist() == identities and saved["kernel"].shape == classifier.kernel.shape:
                classifier.kernel.assign(saved["kernel"])
                return True
    return False


def with_lineage(data: RunData, source: PathLike) -> RunData:
    """A model stays bound by the data and the terms of one that it began from or learnt from."""
    names, terms = [], ""
    if folder := find_model_folder(source):
        training = read_card(folder).training
        names, terms = training["data"], training["terms"]
    elif (run_folder(source) / MANIFEST).is_file():
        earlier = read_run_data(run_folder(source))
        names, terms = list(earlier.names), earlier.terms
    terms = data.terms if terms in data.terms else f"{data.terms} {terms}".strip()
    return replace(data, names=list(dict.fromkeys([*names, *data.names])), terms=terms)
