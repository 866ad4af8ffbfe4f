"""Checking what callers hand to a gallery, before anything is stored."""

import hashlib
import os
import uuid
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import numpy as np

from ..errors import ReidError
from .records import Filter

When = datetime | str | float | None
"""A datetime, its text, or seconds since 1970. Without a zone it is local time."""


@dataclass(frozen=True, slots=True)
class Sighting:
    """What is known of a vector before it has a label."""

    source: str | None
    camera: str | None
    time: datetime | None
    true_label: str | None
    content: str | None


def checked_vectors(vectors: Any, dimension: int) -> np.ndarray:
    """(N, dimension) float32, from that or from one vector."""
    try:
        array = np.asarray(vectors, np.float32)
    except (TypeError, ValueError):
        raise ReidError("A gallery takes arrays of numbers. Get them from embedder.embed(images).") from None
    array = array.reshape(0, dimension) if array.shape == (0,) else np.atleast_2d(array)
    if array.shape[1:] != (dimension,):
        raise ReidError(f"This gallery's vectors have {dimension} values, but these have the shape {array.shape}.")
    with np.errstate(over="ignore"):
        lengths = np.linalg.norm(array, axis=1)
    for bad in np.flatnonzero(~np.isfinite(lengths) | (lengths < 1e-15)):
        raise ReidError(f"Vector {bad} is zero, NaN or infinite, so it has no direction to compare.")
    return array


def checked_sightings(vectors: np.ndarray, **columns: Any) -> list[Sighting]:
    """From lists of `sources`, `cameras`, `times`, `true_labels` and `contents`. One value stands for all."""
    lists = {
        name: _listed(given, 1 if name == "contents" and given is not None else len(vectors))
        for name, given in columns.items()
    }
    if not all(isinstance(content, str | bytes | None) for content in lists["contents"]):
        raise ReidError("contents are strings or bytes, such as a digest of each picture.")
    for name, values in lists.items():
        if len(values) != len(vectors):
            raise ReidError(f"There are {len(vectors)} vectors, but {len(values)} {name}.")
    sightings = []
    for row, vector in enumerate(vectors):
        source, content = _text(lists["sources"][row]), lists["contents"][row]
        time = as_time(lists["times"][row])
        if content is None and source is not None:
            content = f"{source} {time}".encode() + vector.tobytes()
        digest = None if content is None else content_digest(content)
        sightings.append(Sighting(source, _text(lists["cameras"][row]), time, _text(lists["true_labels"][row]), digest))
    return sightings


def content_digest(content: str | bytes) -> str:
    return hashlib.sha256(_bytes(content)).hexdigest()[:32]


def _listed(given: Any, repeats: int) -> list[Any]:
    """A table's blanks, NaN and NaT, become None."""
    is_single = isinstance(given, str | bytes | os.PathLike) or not isinstance(given, Iterable)
    values = [given] * repeats if is_single else given
    return [value if isinstance(value, np.ndarray) or value == value else None for value in values]


def _bytes(value: object) -> bytes:
    return value if isinstance(value, bytes) else str(value).encode(errors="backslashreplace")


def _text(value: object) -> str | None:
    """File names need not be valid Unicode, and PostgreSQL's text cannot hold a zero byte."""
    return None if value is None else _bytes(str(value)).decode().replace("\0", "\\0")


def as_time(when: When) -> datetime | None:
    if when is None:
        return None
    if isinstance(when, datetime):
        return when.astimezone(UTC)
    if isinstance(when, int | float):
        return datetime.fromtimestamp(when, UTC)
    from ..data.tables import parse_time

    return parse_time(str(when))


def as_filter(cameras: str | Sequence[str] | None, since: When, until: When) -> Filter:
    listed = [] if cameras is None else _listed(cameras, 1)
    return Filter(tuple(map(str, listed)), as_time(since), as_time(until))


def as_label(label: object) -> str:
    try:
        return str(uuid.UUID(str(label).strip()))
    except ValueError:
        raise ReidError(f"'{label}' is not a label. Labels are UUIDs, as 'gallery list' shows them.") from None
