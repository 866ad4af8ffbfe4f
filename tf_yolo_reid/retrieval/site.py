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
"""Fewer crops say nothing of their site."""
FALSE_PAIRS = 0.5
"""Pairs of strangers that may lie under the threshold, for each pair that it joins."""
TAIL = 1.5
"""Look-alikes make the lower tail of the strangers' log distances this much longer than a normal one."""
CHANCE_PAIRS = 5
"""Joined pairs that are put down to chance, so that a few strangers do not vouch for each other."""
HIGHEST_FLOOR = 1 / 2000
"""With no one seen twice, the odds of a true pair are taken as one in all the pairs, and as this at most."""
HALVING_CROPS = 12
"""So many crops can halve a threshold, and no more: they may all be views of one person."""
STEPS = 2
"""With more, the pieces of one identity pass for strangers, and the threshold falls without end."""


def fit_thresholds(vectors: np.ndarray, model: Thresholds) -> Thresholds:
    """Lower the thresholds until they are safe against the strangers that they themselves tell apart.

    `vectors` is a random sample of the site's, of at most `SAMPLE`. Too few to judge by get the stricter threshold
    for both. None is ever raised: one person's crops differ as much as a few look-alikes' do.
    """
    if len(vectors) < FEWEST:
        return Thresholds(model.match, min(model.match, model.cluster))
    vectors = unit(vectors)
    distances = 1 - vectors @ vectors.T

    def pairs(threshold: float) -> tuple[np.ndarray, np.ndarray]:
        groups = cluster(vectors, threshold)
        together = groups[:, None] == groups
        return distances[np.triu(together, 1)], distances[np.triu(~together)]

    threshold, lowest = model.cluster, model.cluster * HALVING_CROPS / (HALVING_CROPS + len(vectors))
    for _ in range(STEPS):
        joined, apart = pairs(threshold)
        if (safe := max(_safe_threshold(joined, apart), lowest)) >= threshold:
            break
        threshold = safe
    match = model.match * threshold / (model.cluster or 1)
    # Nothing shows yet that anyone has been seen twice.
    return Thresholds(match, threshold if len(joined) > CHANCE_PAIRS else min(threshold, model.match))


def sample_of(count: int) -> np.ndarray:
    return np.sort(np.random.default_rng(0).choice(count, min(count, SAMPLE), replace=False))


def cluster_centred(vectors: np.ndarray, threshold: float, arriving: int | None = None) -> np.ndarray:
    """Like `cluster`, but seen from the crops' centre, which leaves out what they all share.

    Centring spreads the crops out, and the threshold grows by as much. So it does not split a lone person.
    The first `arriving` crops limit that growth: a stored regular's tight cloud must not loosen it for a crowd.
    """
    if len(vectors) < FEWEST:
        return cluster(vectors, threshold)
    vectors = unit(vectors)
    sample = vectors[sample_of(len(vectors))]
    groups = cluster(sample, threshold)
    # At full weight, a regular visitor would be the centre, and what is left of their crops mere noise.
    vectors -= np.average(sample, axis=0, weights=np.bincount(groups)[groups] ** -0.5)
    spreads = np.einsum("nd,nd->n", vectors, vectors)
    return cluster(vectors, threshold / max(spreads.mean(), spreads[:arriving].mean(), 1e-6))


def _safe_threshold(joined: np.ndarray, apart: np.ndarray) -> float:
    """From the distances of the pairs that share a group, and of those that do not."""
    if not len(apart):
        return math.inf
    odds = max((len(joined) - CHANCE_PAIRS) / len(apart), min(1 / len(apart), HIGHEST_FLOOR))
    deviations = TAIL * NormalDist().inv_cdf(min(FALSE_PAIRS * odds, 0.5))
    return float(apart.mean() * np.exp(deviations * apart.std() / max(apart.mean(), 1e-6)))
