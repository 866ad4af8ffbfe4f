"""The run folder: what a run was started with, so that a resume is the same run."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import filelock

from ..data.records import Crop
from ..errors import ReidError
from ..files import read_text, write_text
from ..recipe import Recipe, load_recipe

MANIFEST = "run.json"
RECIPE = "recipe.yaml"
CHECKPOINT = "checkpoint.npz"
TRIAL = "trial.json"
LOCK = ".lock"


@dataclass(frozen=True)
class RunData:
    names: Sequence[str]
    """What the data sets are called."""
    train: Sequence[Crop]
    validation: Sequence[Crop]
    unused: Sequence[Crop] = ()
    """Labelled crops that are not trained on. They may share a frame with some that are."""
    terms: str = ""
    """Those of the model that the run began from."""
    guessed: bool = False
    """Whether the identities are clusters of unlabelled crops."""


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Keep a second process out of the folder. The lock dies with its process."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(folder / LOCK)
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise ReidError(f"Another process is training in {folder}.") from None
    try:
        yield
    finally:
        lock.release()


def begin_or_resume(folder: Path, recipe: Recipe, data: RunData, start: str | None, teacher: str | None = None) -> None:
    """Record the run. If the folder has a checkpoint already, refuse anything that differs from its run.

    `start` and `teacher` are fingerprints, since every run's model has the same file name.
    """
    manifest = {
        "names": list(data.names),
        "terms": data.terms,
        "guessed": data.guessed,
        "start": start,
        "teacher": teacher,
        "train": [_entry(crop) for crop in data.train],
        "validation": [_entry(crop) for crop in data.validation],
    }
    if any(folder.rglob(CHECKPOINT)) or (folder / TRIAL).exists():
        if not (folder / RECIPE).exists():
            raise ReidError(f"{folder} holds other runs. Give each run a folder of its own.")
        before = json.loads(read_text(folder / MANIFEST))
        changes = _recipe_changes(load_recipe(folder / RECIPE), recipe) or _data_changes(before, manifest)
        if changes:
            raise ReidError(f"Cannot resume {folder}: {'; '.join(changes)}. Undo that, or train in a new folder.")
    write_text(folder / RECIPE, recipe.to_yaml())
    write_text(folder / MANIFEST, json.dumps(manifest))


def data_digest(crops: Sequence[Crop]) -> str:
    return hashlib.sha256(repr([(c.digest(), c.identity) for c in crops]).encode()).hexdigest()


def read_run_data(folder: Path, places: Mapping[str, Path] | None = None) -> RunData:
    """`places` says where the file with each digest is now."""

    def crop(entry: dict[str, Any]) -> Crop:
        path = places[entry["digest"]] if places else Path(entry["path"])
        return Crop(path, entry["identity"], entry["camera"], box=entry["box"] and tuple(entry["box"]))

    manifest = json.loads(read_text(folder / MANIFEST))
    train, validation = (list(map(crop, manifest[part])) for part in ("train", "validation"))
    return RunData(
        manifest["names"], train, validation, terms=manifest["terms"], guessed=manifest.get("guessed", False)
    )


def _entry(crop: Crop) -> dict[str, Any]:
    labels = {"identity": crop.identity, "camera": crop.camera, "box": crop.box}
    return {"path": str(crop.path.absolute()), "digest": crop.digest().hex(), **labels}


def _recipe_changes(before: Recipe, now: Recipe) -> list[str]:
    old, new = before.flat(), now.flat()
    return [f"{key} was {old.get(key)} and is {new.get(key)}" for key in old | new if old.get(key) != new.get(key)]


def _data_changes(before: dict[str, Any], now: dict[str, Any]) -> list[str]:
    if before["start"] != now["start"]:
        return ["it began from another model" if before["start"] else "it began from no model"]
    if before["teacher"] != now["teacher"]:
        return ["it had another teacher"]

    def content(manifest: dict[str, Any]) -> dict[tuple[str, str, str], str]:
        entries = manifest["train"] + manifest["validation"]
        return {(entry["digest"], entry["identity"], entry["camera"]): entry["path"] for entry in entries}

    old, new = content(before), content(now)
    return [
        f"the data changed: {len(paths)} crops are {word}, first {paths[0]}"
        for word, paths in [
            ("new or relabelled", [path for key, path in new.items() if key not in old]),
            ("gone", [path for key, path in old.items() if key not in new]),
        ]
        if paths
    ]
