"""Fine-tuning on a site's unlabelled crops: cluster them, train on the clusters, and do it again."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..data.datasets import find_crops
from ..data.images import readable
from ..data.records import Crop, by_identity
from ..errors import ReidError
from ..files import PathLike, as_paths, read_text, write_text
from ..models.build import BEST_MODEL, load_model, save_model
from ..progress import note
from .folder import CHECKPOINT, MANIFEST, RunData, claim, read_run_data
from .maps import MapCache, embed_crops
from .pseudo_labels import pseudo_labels
from .run import Run, train_on
from .transfer import start_from, tuning_recipe, with_lineage

RATE_FACTOR = 0.5
FEWEST_LOOKS = 32
"""Asked of the first round. Later ones need only two, so that no finished work is refused."""
INPUTS = "inputs.txt"
SET_FOR_A_ROUND = ("epochs", "passes", "optimizer.learning_rate", "batch.identities", "seed")
"""The finished model gets these back, since later training goes by its recipe."""


def adapt(
    paths: PathLike | Sequence[PathLike],
    out: PathLike,
    *,
    model: PathLike = "person",
    rounds: int = 12,
    settings: Mapping[str, Any] | None = None,
    skip_bad: bool = False,
) -> Run:
    """Adapt a model in the folder `out`, which `export_model` then takes. The same call again resumes.

    Args:
        paths: Images, folders and CSV lists. Identities in them are ignored. Cameras help most, and a list's
            crops of one camera and tracklet stay together.
        model: A bundled model's name, a model folder, a run or a `.keras` file.
        settings: Changes to that model's recipe, by dotted key. `epochs` counts for each round.
    """
    paths, out = as_paths(paths), Path(out)
    if rounds < 1:
        raise ReidError(f"Adapting takes one round or more, not {rounds}.")
    if unused := [key for key in settings or {} if key.partition(".")[0] in ("select", "validation")]:
        raise ReidError(f"Adapting clusters all the crops and holds none out, so it has no use for {unused[0]}.")
    recipe = tuning_recipe(model)
    rate = RATE_FACTOR * recipe.optimizer.learning_rate
    each_round = {"epochs": 1, "passes": 1, "detector": None, "optimizer.learning_rate": rate}
    usual = {key: recipe.flat()[key] for key in SET_FOR_A_ROUND}
    recipe = recipe.with_settings({**each_round, **(settings or {})})
    crops = [replace(crop, identity=None) for crop in readable(find_crops(paths), skip_bad)]
    data = with_lineage(RunData([Path(path).resolve().name for path in paths], crops, [], guessed=True), model)
    with claim(out):
        digests = [crop.digest() for crop in crops]
        _check_inputs(out, recipe.seed, crops, digests)
        places = {digest.hex(): crop.path for digest, crop in zip(digests, crops, strict=True)}
        earlier: list[Sequence[Crop]] = []
        for number in range(1, rounds + 1):
            note(f"Round {number} of {rounds}.")
            folder = out / f"round-{number}"
            if (folder / CHECKPOINT).exists():
                clustered, centres = read_run_data(folder, places).train, None
            else:
                vectors = embed_crops(start_from(model, recipe), crops)
                clustered, centres = pseudo_labels(crops, vectors, 2 if earlier else FEWEST_LOOKS, earlier)
                note(f"{len(clustered):,} of {len(crops):,} crops fall into {len(centres):,} clusters.")
            identities = min(recipe.batch.identities, len(by_identity(clustered)))
            own = recipe.with_settings({"seed": recipe.seed + number, "batch.identities": identities})
            run = train_on(own, replace(data, train=clustered), folder, folder, MapCache(), model, centres)
            model = run.model
            earlier.append(clustered)
        write_text(out / MANIFEST, read_text(folder / MANIFEST))
        adapted = load_model(run.model)
        adapted.recipe = own.with_settings(usual)
        save_model(adapted, out / BEST_MODEL)
    return replace(run, model=out / BEST_MODEL)


def _check_inputs(out: Path, seed: int, crops: Sequence[Crop], digests: Sequence[bytes]) -> None:
    content = sorted(repr((digest, crop.camera, crop.tracklet)) for digest, crop in zip(digests, crops, strict=True))
    inputs = f"{seed} {hashlib.sha256(''.join(content).encode()).hexdigest()}"
    if any(out.rglob(CHECKPOINT)) and not ((out / INPUTS).is_file() and read_text(out / INPUTS) == inputs):
        raise ReidError(f"{out} holds a run with other crops, cameras, tracklets or seed. Use a new folder.")
    write_text(out / INPUTS, inputs)
