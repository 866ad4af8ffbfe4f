"""The rules that give appearances their labels, for any store."""

import uuid
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..progress import Progress
from ..retrieval.clustering import cluster
from ..retrieval.distances import distance_blocks, nearest_other, unit
from ..retrieval.groups import members_of
from ..retrieval.site import cluster_centred
from ..runtime.card import Thresholds
from .fitting import stricter_for_batch
from .records import Filter, GallerySettings, NoThreshold
from .store import Store

NO_LABELS = np.array([], str)
GROUPS_AT_ONCE = 256
CONTEXT = 4096
NEIGHBOURS = (4, 64)
"""A batch is clustered with about `CONTEXT` stored appearances: for each of its groups, a number in this range."""
REACH = 2
"""Those within this many cluster thresholds count. Look-alikes among them show what sets an identity apart."""


@dataclass(frozen=True, slots=True)
class Decision:
    label: str
    distance: float | None
    is_new: bool


@dataclass(frozen=True, slots=True)
class _Group:
    """Positions in a batch, with the labels and unit vectors of the stored appearances that they join, if any."""

    members: np.ndarray
    labels: np.ndarray
    stored: np.ndarray


def decide(vectors: np.ndarray, store: Store, settings: GallerySettings, has_rows: bool) -> list[Decision]:
    """A label for each vector."""
    thresholds, model = settings.thresholds, settings.model_thresholds
    if not thresholds:
        raise NoThreshold(settings.model)
    vectors, searched = unit(vectors), store if has_rows else None
    # A threshold that a user has set means the plain distance to the nearest appearance.
    if len(vectors) == 1 or not model:
        groups = _by_nearest(vectors, searched, thresholds)
    else:
        groups = _jointly(vectors, searched, thresholds, model)
    decisions: dict[int, Decision] = {}
    for group in groups:
        decisions.update(zip(group.members.tolist(), _decisions(vectors[group.members], group), strict=True))
    return [decisions[position] for position in range(len(vectors))]


def _by_nearest(vectors: np.ndarray, store: Store | None, thresholds: Thresholds) -> Iterator[_Group]:
    """The paper's rule, for each tight group: it joins its nearest appearance if that is under the match threshold."""
    is_new = np.ones(len(vectors), bool)
    if store:
        for members, ids in _searched(vectors, store, thresholds.match, thresholds.match):
            labels, stored = _stored(store, ids, vectors.shape[1])
            if (1 - stored @ vectors[members].mean(axis=0) < thresholds.match).any():
                is_new[members] = False
                yield _Group(members, labels, stored)
    left = np.flatnonzero(is_new)
    for members in members_of(cluster(vectors[left], thresholds.cluster)):
        yield _Group(left[members], NO_LABELS, vectors[:0])


def _jointly(vectors: np.ndarray, store: Store | None, thresholds: Thresholds, model: Thresholds) -> Iterator[_Group]:
    """Cluster the batch together with the stored appearances near it.

    By its nearest appearance alone, a newcomer would take the label of a look-alike who has been seen often.
    """
    labels, stored = NO_LABELS, vectors[:0]
    if store:
        found = _searched(vectors, store, thresholds.match, REACH * thresholds.cluster)
        labels, stored = _stored(store, sorted({row_id for _, ids in found for row_id in ids}), vectors.shape[1])
        thresholds = stricter_for_batch(vectors, stored, thresholds, model)
    for members in members_of(cluster_centred(np.vstack([vectors, stored]), thresholds.cluster, len(vectors))):
        own, earlier = members[members < len(vectors)], members[members >= len(vectors)] - len(vectors)
        if len(own):
            yield _Group(own, labels[earlier], stored[earlier])


def _searched(
    vectors: np.ndarray, store: Store, threshold: float, reach: float
) -> Iterator[tuple[np.ndarray, list[int]]]:
    """Each group under the threshold, and the ids of the nearest appearances within reach of its mean."""
    groups = members_of(cluster(vectors, threshold))
    count = int(np.clip(CONTEXT // len(groups), *NEIGHBOURS)) if len(vectors) > 1 else 1
    with Progress("Matching", len(groups)) as progress:
        for start in range(0, len(groups), GROUPS_AT_ONCE):
            own = groups[start : start + GROUPS_AT_ONCE]
            means = np.array([vectors[members].mean(axis=0) for members in own])
            for members, hits in zip(own, store.nearest(unit(means), count, Filter()), strict=True):
                yield members, [row_id for row_id, gap in hits if gap < reach]
            progress.advance(len(own))


def _stored(store: Store, ids: list[int], dimension: int) -> tuple[np.ndarray, np.ndarray]:
    rows, vectors = store.by_ids(ids)
    return np.array([row.label for row in rows], str), unit(vectors.reshape(-1, dimension))


def _decisions(vectors: np.ndarray, group: _Group) -> list[Decision]:
    """Each member takes the label of the group's nearest stored appearance, so a user's split holds."""
    within = nearest_other(vectors, np.arange(len(vectors)))[1] if len(vectors) > 1 else np.array([np.inf])
    if not len(group.labels):
        label = str(uuid.uuid4())
        return [Decision(label, max(gap, 0.0) if gap < np.inf else None, True) for gap in within.tolist()]
    nearest = np.concatenate([block.argmin(axis=1) for block in distance_blocks(vectors, group.stored)])
    gaps = np.minimum(within, 1 - np.einsum("nd,nd->n", vectors, group.stored[nearest])).clip(0)
    return [
        Decision(label, gap, False) for label, gap in zip(group.labels[nearest].tolist(), gaps.tolist(), strict=True)
    ]
