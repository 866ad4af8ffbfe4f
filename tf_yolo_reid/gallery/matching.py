"""The rule that gives appearances their labels, for any store."""

import uuid
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from ..progress import Progress
from ..retrieval.clustering import cluster
from ..retrieval.distances import nearest_other, unit
from ..retrieval.groups import members_of
from ..retrieval.site import cluster_centred
from .fitting import stricter_for_batch
from .records import Filter, GallerySettings, NoThreshold
from .store import Store

ALONE = np.array([np.inf])
GROUPS_AT_ONCE = 256
COMPARED = 64
"""The latest appearances that stand for a stored identity."""


@dataclass(frozen=True, slots=True)
class Decision:
    label: str
    distance: float | None
    is_new: bool


def decide(vectors: np.ndarray, store: Store, settings: GallerySettings, has_rows: bool) -> list[Decision]:
    """A label for each vector.

    One appearance follows the paper's rule: its nearest neighbour's label if that is under the match threshold,
    else a new one. A batch is first clustered at that threshold, and each group follows the same rule with its
    members' mean distance. What is left is clustered at the cluster threshold. Each of those groups joins its
    nearest stored identity if their mean distance is under the middle of the two, and else is a new one. The looser
    threshold itself would join known strangers whose true matches are in the gallery, not in the batch.
    """
    thresholds, model = settings.thresholds, settings.model_thresholds
    if not thresholds:
        raise NoThreshold(settings.model)
    if model and has_rows:
        thresholds = stricter_for_batch(vectors, thresholds, model)
    vectors = unit(vectors)
    decisions: dict[int, Decision] = {}

    def label_all(members: np.ndarray, label: str, joined: np.ndarray | None) -> None:
        distances = nearest_other(vectors[members], np.arange(len(members)))[1] if len(members) > 1 else ALONE
        if joined is not None:
            distances = np.minimum(distances, 1 - vectors[members] @ joined)
        for member, distance in zip(members.tolist(), distances.tolist(), strict=True):
            decisions[member] = Decision(label, max(distance, 0.0) if distance < np.inf else None, joined is None)

    groups = _groups(vectors, np.arange(len(vectors)), thresholds.match, cluster) if has_rows else []
    for members, mean, label, neighbour in _nearest_stored(vectors, groups, store):
        if 1 - mean @ neighbour < thresholds.match:
            label_all(members, label, neighbour)
    unknown = np.array([position for position in range(len(vectors)) if position not in decisions], int)
    # A threshold that a user has set means the plain distance.
    groups = _groups(vectors, unknown, thresholds.cluster, cluster_centred if model else cluster)
    joining = (thresholds.match + thresholds.cluster) / 2
    may_join = groups if has_rows and len(vectors) > 1 else []
    for members, mean, label, neighbour in _nearest_stored(vectors, may_join, store):
        if 1 - mean @ neighbour < joining and 1 - mean @ unit(store.latest(label, COMPARED)[1]).mean(axis=0) < joining:
            label_all(members, label, neighbour)
    for members in groups:
        if members[0] not in decisions:
            label_all(members, str(uuid.uuid4()), None)
    return [decisions[position] for position in range(len(vectors))]


def _groups(
    vectors: np.ndarray, positions: np.ndarray, threshold: float, by: Callable[[np.ndarray, float], np.ndarray]
) -> list[np.ndarray]:
    if len(positions) < 2:
        return [positions] * len(positions)
    return [positions[members] for members in members_of(by(vectors[positions], threshold))]


def _nearest_stored(
    vectors: np.ndarray, groups: list[np.ndarray], store: Store
) -> Iterator[tuple[np.ndarray, np.ndarray, str, np.ndarray]]:
    """Each group and its mean, with the label and unit vector of its nearest appearance. Nothing, if there is none."""
    with Progress("Matching", len(groups)) as progress:
        for start in range(0, len(groups), GROUPS_AT_ONCE):
            own = groups[start : start + GROUPS_AT_ONCE]
            means = np.array([vectors[members].mean(axis=0) for members in own])
            found = store.nearest(unit(means), 1, Filter())
            rows, stored = store.by_ids([row_id for hits in found for row_id, _ in hits])
            yield from zip(own, means, (row.label for row in rows), unit(stored), strict=False)
            progress.advance(len(own))
