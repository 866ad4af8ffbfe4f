"""The paper's section 5: appearances arrive one by one, and each takes a label or starts one."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..data.records import Crop
from .clustering import FScore, roots
from .distances import Metric, distance_blocks, smallest

RANKS = (1, 5, 10, 20)
PAPER_RANK = 5
"""The paper compares its networks at this rank."""
THRESHOLDS = np.arange(1, 101) / 100


@dataclass(frozen=True)
class Neighbours:
    """Each appearance's nearest earlier ones, nearest first: (N, k). Missing ones are infinitely far."""

    positions: np.ndarray
    distances: np.ndarray

    def founders(self, threshold: float) -> np.ndarray:
        """For each appearance, the one that started the label which it gets."""
        own = np.arange(len(self.positions))
        return roots(np.where(self.distances[:, 0] < threshold, self.positions[:, 0], own))


@dataclass(frozen=True)
class OpenSetPoint:
    rank: int
    threshold: float
    precision: float
    recall: float
    f_score: float
    labels: int


def arrival_order(crops: Sequence[Crop]) -> np.ndarray:
    """By time, or else by frame, or with neither in a seeded shuffle."""
    if all(crop.time for crop in crops):
        return np.argsort([crop.time.timestamp() for crop in crops if crop.time], kind="stable")
    if all(crop.frame is not None for crop in crops):
        return np.lexsort(([crop.frame or 0 for crop in crops], [crop.sequence for crop in crops]))
    return np.random.default_rng(0).permutation(len(crops))


def earlier_neighbours(
    vectors: np.ndarray, count: int, metric: Metric = "cosine", shortlist: int | None = None
) -> Neighbours:
    """With a `shortlist`, only that many earlier appearances of the nearest L1 norm are candidates (Table 5)."""
    norms = np.abs(vectors).sum(axis=1)
    positions, distances = [], []
    start = 0
    for block in distance_blocks(vectors, vectors, metric):
        rows = np.arange(start, start := start + len(block))
        excluded = np.arange(len(vectors)) >= rows[:, None]
        if shortlist:
            listed = smallest(np.where(excluded, np.inf, np.abs(norms[rows, None] - norms)), shortlist)
            unlisted = np.ones_like(excluded)
            np.put_along_axis(unlisted, listed, False, axis=1)
            excluded |= unlisted
        block[excluded] = np.inf
        positions.append(smallest(block, count))
        distances.append(np.take_along_axis(block, positions[-1], axis=1))
    return Neighbours(np.concatenate(positions), np.concatenate(distances))


def sweep_thresholds(neighbours: Neighbours, identities: np.ndarray) -> list[OpenSetPoint]:
    """Score every threshold and rank from the one neighbour search.

    A label stands for the identity of the appearance that started it. An appearance is right at rank k if
    one of its k nearest earlier appearances under the threshold carries a label that stands for its identity.
    Precision is over the appearances that take a label; recall over those whose identity came before.
    """
    names, identities = np.unique(identities, return_inverse=True)
    returning = len(identities) - len(names)
    points = []
    # Other distances than the cosine have no bound, so the thresholds stretch to where the neighbours are.
    reach = max(np.ceil(np.quantile(neighbours.distances[1:, 0], 0.95)), 1) if len(identities) > 1 else 1
    for threshold in (reach * THRESHOLDS.astype(float)).tolist():
        in_reach = neighbours.distances < threshold
        stands_for = identities[neighbours.founders(threshold)]
        hits = in_reach & (stands_for[neighbours.positions] == identities[:, None])
        taken = int(in_reach[:, 0].sum())
        for rank in RANKS:
            right = int(hits[:, :rank].any(axis=1).sum())
            score = FScore(right / max(taken, 1), right / max(returning, 1))
            points.append(OpenSetPoint(rank, threshold, score.precision, score.recall, score.f, len(hits) - taken))
    return points


def evaluate_open_set(
    crops: Sequence[Crop], vectors: np.ndarray, metric: Metric = "cosine", shortlist: int | None = None
) -> list[OpenSetPoint]:
    order = arrival_order(crops)
    neighbours = earlier_neighbours(vectors[order], max(RANKS), metric, shortlist)
    return sweep_thresholds(neighbours, np.array([str(crop.identity) for crop in crops])[order])


def best_point(points: Sequence[OpenSetPoint], rank: int = PAPER_RANK) -> OpenSetPoint:
    return max((point for point in points if point.rank == rank), key=lambda point: point.f_score)
