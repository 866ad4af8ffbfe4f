"""Fitting a model's thresholds to a site, with no labels.

On cameras that a model never saw, everyone looks more alike to it, and its own thresholds merge strangers.
Crops that those thresholds keep apart are mostly strangers, though, and show how near strangers come here.
"""

import math
from statistics import NormalDist

import numpy as np

from ..runtime.card import Thresholds
from .clustering import cluster
from .distances import unit

SAMPLE = 2000
FEWEST = 8
FALSE_PAIRS = 0.5
"""Pairs of strangers that may lie under the threshold, for each pair that it joins."""
TAIL = 1.5
"""Look-alikes make the lower tail of the strangers' log distances this much longer than a normal one."""
CHANCE_PAIRS = 2
"""Joined pairs that are put down to chance, so that a few strangers do not vouch for each other."""
HIGHEST_FLOOR = 1 / 2000
STEPS = 3
"""With more, the pieces of one identity pass for strangers, and the threshold falls without end."""
ALONE_ODDS = 1.6
LOOSE = 1.5
TIGHT = 1.1
"""The crops are of one identity if, at `LOOSE` times the model's threshold, the odds that a pair is joined exceed
`ALONE_ODDS`, and those pairs average under `TIGHT` times it."""


def fit_thresholds(vectors: np.ndarray, model: Thresholds) -> Thresholds:
    """Lower the thresholds until they are safe against the strangers that they themselves tell apart.

    `vectors` is a random sample of the site's, of at most `SAMPLE`.
    """
    if len(vectors) < FEWEST:
        return model
    vectors = unit(vectors)
    distances = 1 - vectors @ vectors.T

    def pairs(threshold: float) -> tuple[np.ndarray, np.ndarray]:
        groups = cluster(vectors, threshold)
        together = groups[:, None] == groups
        return distances[np.triu(together, 1)], distances[np.triu(~together)]

    joined, apart = pairs(loose := min(LOOSE * model.cluster, 2))
    if len(joined) > ALONE_ODDS * len(apart) and joined.mean() < TIGHT * model.cluster:
        return Thresholds(model.match, loose)
    threshold = model.cluster
    for _ in range(STEPS):
        threshold = min(threshold, _safe_threshold(*pairs(threshold)))
    return Thresholds(model.match * threshold / (model.cluster or 1), threshold)


def _safe_threshold(joined: np.ndarray, apart: np.ndarray) -> float:
    """From the distances of the pairs that share a group, and of those that do not."""
    if not len(apart):
        return math.inf
    odds = max((len(joined) - CHANCE_PAIRS) / len(apart), min(1 / len(apart), HIGHEST_FLOOR))
    deviations = TAIL * NormalDist().inv_cdf(min(FALSE_PAIRS * odds, 0.5))
    return float(apart.mean() * np.exp(deviations * apart.std() / max(apart.mean(), 1e-6)))
