"""Average-link clustering without a distance matrix, and how to score a grouping."""

from dataclasses import dataclass

import numpy as np

from .distances import nearest_other, unit

SEARCHES_PER_JOIN = 4


def cluster(vectors: np.ndarray, threshold: float) -> np.ndarray:
    """A group number for each vector. Groups join while their mean cosine distance is under the threshold.

    The mean distance between two groups of unit vectors is one minus the dot product of their means, so
    the means are all that is kept. Each round joins all pairs of groups that are each other's nearest,
    which gives the same groups as joining one pair at a time.
    """
    means, sizes = unit(vectors), np.ones((len(vectors), 1), np.float32)
    parents = np.arange(len(vectors))
    names = parents.copy()
    nearest, distances = nearest_other(means, names)
    # Joining others never brings them nearer, so a stale distance is still a lower bound.
    stale = np.zeros(len(means), bool)
    while (alive := distances < threshold).any():
        places = np.arange(len(means))
        keep = np.flatnonzero((nearest[nearest] == places) & (places < nearest) & alive & ~stale & ~stale[nearest])
        if not (len(keep) or stale.any()):  # Rounding can make a ring of near ties, with no mutual pair in it.
            keep = distances.argmin(0, keepdims=True)
        gone = nearest[keep]
        parents[names[gone]] = names[keep]
        total = sizes[keep] + sizes[gone]
        means[keep] = (sizes[keep] * means[keep] + sizes[gone] * means[gone]) / total
        sizes[keep] = total

        alive[gone] = False
        changed = ~alive
        changed[keep] = True
        stale |= changed | changed[nearest]
        # Many crops of one identity can all point to one growing group. Searching anew for each of them in
        # every round would take cubic time, so only those that can join next are due, and a few others.
        due = changed.copy()
        due[nearest[~stale]] = True
        due[np.flatnonzero(stale & alive)[: SEARCHES_PER_JOIN * len(keep) + 1]] = True
        rows = np.flatnonzero((due & stale)[alive])
        nearest = (alive.cumsum() - 1)[nearest[alive]]
        means, sizes, names = means[alive], sizes[alive], names[alive]
        distances, stale = distances[alive], stale[alive]
        nearest[rows], distances[rows] = nearest_other(means, rows)
        stale[rows] = False
    return np.unique(roots(parents), return_inverse=True)[1]


def roots(parents: np.ndarray) -> np.ndarray:
    """Follow each item's chain of parents to the item that is its own."""
    while not np.array_equal(grandparents := parents[parents], parents):
        parents = grandparents
    return parents


@dataclass(frozen=True)
class FScore:
    precision: float
    recall: float

    @property
    def f(self) -> float:
        return 2 * self.precision * self.recall / ((self.precision + self.recall) or 1)


def bcubed(groups: np.ndarray, identities: np.ndarray) -> FScore:
    """Averaged over items: the share of its group that is its identity, and of its identity that is in its group."""

    def codes_and_sizes(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        _, codes, counts = np.unique(values, return_inverse=True, return_counts=True)
        return codes, counts[codes]

    (group, in_group), (identity, in_identity) = codes_and_sizes(groups), codes_and_sizes(identities)
    _, right = codes_and_sizes(group * len(groups) + identity)
    return FScore(float((right / in_group).mean()), float((right / in_identity).mean()))
