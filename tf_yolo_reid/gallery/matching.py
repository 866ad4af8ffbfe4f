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

GROUPS_AT_ONCE = 256


@dataclass(frozen=True, slots=True)
class Decision:
    label: str
    distance: float | None
    is_new: bool


def decide(vectors: np.ndarray, store: Store, thresholds: Thresholds) -> list[Decision]:
    """A label for each vector.

    One appearance follows the paper's rule: its nearest neighbour's label if that is under the match threshold,
    else a new one. A batch is first clustered at that threshold, and each group follows the same rule with its
    members' mean distance. What is left is clustered at the cluster threshold into new identities. Using that
    looser one first would join known strangers whose true matches are in the gallery, not in the batch.
    """
    vectors = unit(vectors)
    decisions: dict[int, Decision] = {}

    def label_all(members: np.ndarray, label: str, joined: np.ndarray | None) -> None:
        distances = nearest_other(vectors[members], np.arange(len(members)))[1]
        if joined is not None:
            distances = np.minimum(distances, 1 - vectors[members] @ joined)
        for member, distance in zip(members.tolist(), distances.tolist(), strict=True):
            decisions[member] = Decision(label, max(distance, 0.0) if distance < np.inf else None, joined is None)

    groups = _groups(vectors, np.arange(len(vectors)), thresholds.match) if store.last_id() else []
    means = np.array([vectors[members].mean(axis=0) for members in groups])
    for members, mean, (label, neighbour) in zip(groups, means, _nearest_stored(means, store), strict=False):
        if 1 - mean @ neighbour < thresholds.match:
            label_all(members, label, neighbour)
    unknown = np.array([position for position in range(len(vectors)) if position not in decisions], int)
    for members in _groups(vectors, unknown, thresholds.cluster):
        label_all(members, str(uuid.uuid4()), None)
    return [decisions[position] for position in range(len(vectors))]


def _groups(vectors: np.ndarray, positions: np.ndarray, threshold: float) -> list[np.ndarray]:
    if len(positions) < 2:
        return [positions] * len(positions)
    numbers = cluster(vectors[positions], threshold)
    return np.split(positions[numbers.argsort(kind="stable")], np.bincount(numbers).cumsum()[:-1])


def _nearest_stored(means: np.ndarray, store: Store) -> Iterator[tuple[str, np.ndarray]]:
    """The label and unit vector of each mean's nearest appearance. Nothing, if the store is empty."""
    with Progress("Matching", len(means)) as progress:
        for start in range(0, len(means), GROUPS_AT_ONCE):
            found = store.nearest(unit(means[start : start + GROUPS_AT_ONCE]), 1, Filter())
            rows, vectors = store.by_ids([row_id for hits in found for row_id, _ in hits])
            yield from zip((row.label for row in rows), unit(vectors), strict=True)
            progress.advance(len(found))
