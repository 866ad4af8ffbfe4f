"""Joining tracklets into identities, on appearance and motion together."""

from dataclasses import dataclass

import numpy as np

from ..retrieval.groups import group_sums
from .site import THRESHOLD_RANGE

MOTION_WEIGHT = 1.5
FAMILIARITY = 0.04
"""A glimpse is likelier of someone who has long been in view than of someone new."""
NEVER = -9.0
ROWS_AT_ONCE = 128


@dataclass(frozen=True)
class Nodes:
    """Tracklets, or groups of them."""

    sums: np.ndarray
    """(N, D): of their crops' whitened vectors, weighted by clarity."""
    weights: np.ndarray
    continuations: np.ndarray
    conflicts: np.ndarray

    def grouped(self, groups: np.ndarray) -> "Nodes":
        def add(rows: np.ndarray) -> np.ndarray:
            return group_sums(rows, groups)

        pairs = [add(add(matrix.astype(np.float32)).T) for matrix in (self.continuations, self.conflicts)]
        return Nodes(add(self.sums), np.bincount(groups, self.weights), pairs[0], pairs[1] > 0)


def link(nodes: Nodes, threshold: float) -> np.ndarray:
    """A group number for each node. The best pair of groups joins, again and again, unless they conflict.

    Similarity is the cosine of the groups' sums, which grows surer as they grow, and is damped for unclear ones.
    Motion counts most for a small group, whose appearance says least.
    """
    sums, weights = nodes.sums.astype(np.float32), nodes.weights.astype(np.float32)
    continuations, conflicts = nodes.continuations.copy(), nodes.conflicts | np.eye(len(sums), dtype=bool)
    lengths = np.sqrt(np.square(sums).sum(axis=1) + 1)
    groups, places = np.arange(len(sums)), np.arange(len(sums))

    def gains(rows: slice) -> np.ndarray:
        similarity = sums[rows] @ sums.T / (lengths[rows, None] * lengths)
        lighter, heavier = 1 + np.minimum(weights[rows, None], weights), 1 + np.maximum(weights[rows, None], weights)
        needed = np.maximum(threshold - FAMILIARITY * np.log(heavier / lighter), THRESHOLD_RANGE[0])
        motion = MOTION_WEIGHT * continuations[rows] / np.sqrt(lighter)
        return np.where(conflicts[rows], NEVER, similarity - needed + motion)

    table = np.empty(conflicts.shape, np.float32)
    for start in range(0, len(table), ROWS_AT_ONCE):
        table[start : start + ROWS_AT_ONCE] = gains(slice(start, start + ROWS_AT_ONCE))
    best = table.argmax(axis=1)
    gain = table[places, best]
    while gain[kept := gain.argmax()] > 0:
        gone = best[kept]
        groups[groups == gone] = kept
        for values in (sums, weights, continuations, conflicts):
            values[kept] += values[gone]
        continuations[:, kept], conflicts[:, kept], conflicts[:, gone] = continuations[kept], conflicts[kept], True
        lengths[kept] = np.sqrt(sums[kept] @ sums[kept] + 1)
        table[gone] = table[:, gone] = NEVER
        table[kept] = table[:, kept] = gains(slice(kept, kept + 1))[0]

        stale = (groups == places) & ((best == kept) | (best == gone))
        best[table[kept] > gain] = kept
        best[stale] = table[stale].argmax(axis=1)
        gain = table[places, best]
    return np.unique(groups, return_inverse=True)[1]
