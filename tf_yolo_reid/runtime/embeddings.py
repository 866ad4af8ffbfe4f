"""Files of embeddings: an `.npz` with the arrays `paths` and `embeddings`."""

import zipfile
from collections.abc import Sequence

import numpy as np

from ..data.records import Crop
from ..errors import ReidError
from ..files import PathLike, replacing
from .card import MAX_DIMENSION


def save_embeddings(path: PathLike, crops: Sequence[Crop], vectors: np.ndarray) -> None:
    with replacing(path) as scratch, scratch.open("wb") as file:
        np.savez(file, paths=np.array([crop.name for crop in crops]), embeddings=vectors)


def load_embeddings(path: PathLike, crops: Sequence[Crop]) -> np.ndarray:
    """The vectors of `crops`. Each is found by the end of its path, so the data may have moved."""
    try:
        with np.load(path, allow_pickle=False) as file:
            paths, vectors = (file["paths"].astype(str).tolist(), file["embeddings"].astype(np.float32, copy=False))
    except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile):
        raise ReidError(f"{path} is not an .npz file with the plain arrays 'paths' and 'embeddings'.") from None
    if vectors.ndim != 2 or len(vectors) != len(paths) or not np.isfinite(vectors).all():
        raise ReidError(f"{path} needs a row of finite numbers for each of its {len(paths)} paths.")
    if vectors.shape[1] > MAX_DIMENSION:
        raise ReidError(f"{path} has {vectors.shape[1]:,} values for a crop; an embedding may have {MAX_DIMENSION:,}.")
    rows: dict[tuple[str, ...], list[int]] = {}
    for row, name in enumerate(paths):
        for ending in _endings(name):
            rows.setdefault(ending, []).append(row)

    owners: dict[int, str | None] = {}

    def row_of(crop: Crop) -> int:
        found = next(filter(None, map(rows.get, _endings(crop.name))), [])
        if not found or any(not np.array_equal(vectors[row], vectors[found[0]]) for row in found[1:]):
            raise ReidError(f"{path} has {len(found) or 'no'} vectors for {crop.name}.")
        if owners.setdefault(found[0], crop.identity) != crop.identity:
            raise ReidError(f"{path} lacks some crops: its {paths[found[0]]} would also stand for {crop.name}.")
        return found[0]

    return vectors[[row_of(crop) for crop in crops]]


def _endings(name: str) -> list[tuple[str, ...]]:
    """From the whole path down to the file's name."""
    parts = tuple(name.replace("\\", "/").split("/"))
    return [parts[start:] for start in range(len(parts))]
