"""Average-link clustering without a distance matrix, and how to score a grouping."""

from dataclasses import dataclass

import numpy as np

from ..progress import Progress
from .distances import nearest_other, row_blocks, unit
from .groups import combined, group_sums, members_of

SEARCHES_PER_JOIN = 4
EXACT_GROUPS = 16_000
REGION = 1500
PASSES = (0.6, 0.75, 0.85, 0.93, 1, 1, 1)
"""Each one's share of the threshold."""


def cluster(vectors: np.ndarray, threshold: float) -> np.ndarray:
    """A group number for each vector. Groups join while their mean cosine distance is under the threshold.

    The mean distance between two groups of unit vectors is one minus the dot product of their means, so
    the means are all that is kept. Comparing all of them takes quadratic time. So while there are more than
    `EXACT_GROUPS`, they join only within regions of similar ones, drawn anew for each pass, and nearest first.
    """
    if len(vectors) < 2:
        return np.arange(len(vectors))
    groups, means = np.arange(len(vectors)), unit(vectors)
    sizes: np.ndarray = np.ones(len(vectors))
    random = np.random.default_rng(0)
    with Progress("Clustering passes", len(PASSES)) as progress:
        for share in PASSES:
            if len(means) <= EXACT_GROUPS:
                return _join(means, sizes, threshold)[groups]
            parts = [(own, _join(means[own], sizes[own], share * threshold)) for own in _regions(means, random)]
            joined = combined(parts, len(means))
            totals = np.bincount(joined, sizes)
            groups, means, sizes = joined[groups], group_sums(means, joined, sizes / totals[joined]), totals
            progress.advance()
    return groups


def _regions(means: np.ndarray, random: np.random.Generator) -> list[np.ndarray]:
    """Positions by their nearest centre, after a few steps of k-means."""
    centres = means[random.choice(len(means), -(-len(means) // REGION), replace=False)]
    for _ in range(3):
        blocks = row_blocks(len(means), len(centres))
        nearest = np.concatenate([(means[rows] @ unit(centres).T).argmax(axis=1) for rows in blocks])
        centres = group_sums(means, nearest)
    return members_of(nearest)


def _join(means: np.ndarray, sizes: np.ndarray, threshold: float) -> np.ndarray:
    """Each round joins all pairs that are each other's nearest, which gives the same groups as one pair at a time."""
    sizes = sizes[:, None].astype(np.float32)
    parents = np.arange(len(means))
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
