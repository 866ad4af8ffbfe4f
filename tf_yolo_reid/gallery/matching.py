"""The rule that gives appearances their labels, for any store."""

import uuid
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..progress import Progress
from ..retrieval.clustering import cluster
from ..retrieval.distances import nearest_other, unit
from ..runtime.card import Thresholds
from .records import Filter
from .store import Store

REMEMBERED = 100
"""An identity is compared with a group through at most this many of its latest appearances."""
GROUPS_AT_ONCE = 256


@dataclass(frozen=True, slots=True)
class Decision:
    label: str
    distance: float | None
    is_new: bool


@dataclass(frozen=True, slots=True)
class _Stored:
    label: str
    vector: np.ndarray


def decide(vectors: np.ndarray, store: Store, thresholds: Thresholds) -> list[Decision]:
    """A label for each vector.

    One appearance follows the paper's rule: its nearest neighbour's label if that is under the threshold,
    else a new one. A batch is clustered first, and each group follows the same rule with its members' mean
    distance. A group also joins its neighbour's identity if clustering them together would have.
    """
    vectors = unit(vectors)
    is_batch = len(vectors) > 1
    numbers = cluster(vectors, thresholds.cluster) if is_batch else np.zeros(1, int)
    groups = np.split(numbers.argsort(kind="stable"), np.bincount(numbers).cumsum()[:-1])
    means = np.stack([vectors[members].mean(axis=0) for members in groups])

    decisions = {}
    with Progress("Matching", len(groups)) as progress:
        for members, mean, neighbour in zip(groups, means, _nearest_stored(means, store), strict=True):
            distances = nearest_other(vectors[members], np.arange(len(members)))[1]
            if neighbour and _joins(mean, neighbour, store, thresholds, is_batch):
                label, is_new = neighbour.label, False
                distances = np.minimum(distances, 1 - vectors[members] @ neighbour.vector)
            else:
                label, is_new = str(uuid.uuid4()), True
            for member, distance in zip(members.tolist(), distances.tolist(), strict=True):
                decisions[member] = Decision(label, max(distance, 0.0) if distance < np.inf else None, is_new)
            progress.advance()
    return [decisions[position] for position in range(len(vectors))]


def _nearest_stored(means: np.ndarray, store: Store) -> Iterator[_Stored | None]:
    for start in range(0, len(means), GROUPS_AT_ONCE):
        found = store.nearest(unit(means[start : start + GROUPS_AT_ONCE]), 1, Filter())
        rows, vectors = store.by_ids([row_id for hits in found for row_id, _ in hits])
        yield from map(_Stored, (row.label for row in rows), unit(vectors)) if rows else [None] * len(found)


def _joins(
    mean: np.ndarray, neighbour: _Stored, store: Store, thresholds: Thresholds, is_batch: bool
) -> bool:
    if 1 - mean @ neighbour.vector < thresholds.match:
        return True
    return (
        is_batch
        and 1 - mean @ unit(store.latest_vectors(neighbour.label, REMEMBERED)).mean(axis=0)
        < thresholds.cluster
    )
