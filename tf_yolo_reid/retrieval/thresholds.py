"""Choosing thresholds from labelled vectors."""

import functools
import math
from dataclasses import dataclass

import numpy as np

from ..errors import ReidError
from ..runtime.card import Thresholds
from .clustering import FScore, bcubed, cluster
from .distances import distance_blocks, unit
from .metrics import Labels, good_and_junk
from .open_set import earlier_neighbours

CANDIDATES = 100
SPARSE_DRAWS = 8
FEW_CROPS = 4
SMOOTHING = np.array([1, 2, 3, 2, 1]) / 9
GUESSED_SHARE = 2 / 3
"""Clusters hold look-alikes together, so the thresholds that best recover them would merge strangers."""
ENOUGH_IDENTITIES = 30
SCARCITY_POWER = 1 / 8
"""Fewer may hold no look-alikes at all. Their share of enough, to this power, makes up for that on average."""
CURVE_STEPS = 2000
MIN_FALSE_MATCHES = 5


def _spread(vectors: np.ndarray) -> float:
    """The mean cosine distance between the vectors."""
    return max(float(1 - np.square(unit(vectors).mean(axis=0)).sum()), 1e-6)


def default_thresholds(
    vectors: np.ndarray, identities: np.ndarray, population: int, guessed: bool = False
) -> Thresholds:
    """For each rule, the threshold with the best BCubed F at a site with `population` identities.

    A few held-out identities meet few strangers, so their odds of a wrong member are scaled up to that site. Sites
    also differ in how often they see each identity: all crops count for one half, and draws of a few for the other.
    Identities that are very few, or were `guessed` by clustering, get a share of those thresholds.
    """
    count = len(set(identities))
    crowding = max(population / count, 1)
    candidates = np.linspace(0, _spread(vectors), CANDIDATES + 1)[1:]
    random = np.random.default_rng(0)
    draws = [random.permutation(len(vectors))] + [_few_of_each(identities, random) for _ in range(SPARSE_DRAWS)]
    scores = np.zeros((2, CANDIDATES))
    for rows, share in zip(draws, [SPARSE_DRAWS] + [1] * SPARSE_DRAWS, strict=True):
        rules = earlier_neighbours(vectors[rows], 1).founders, functools.partial(cluster, vectors[rows])
        for rule, step in np.ndindex(scores.shape):
            score = bcubed(rules[rule](float(candidates[step])), identities[rows])
            precision = score.precision / (score.precision + crowding * (1 - score.precision))
            scores[rule, step] += share * FScore(precision, score.recall).f
    best = (candidates[np.convolve(own, SMOOTHING, "same").argmax()] for own in scores)
    caution = min(count / ENOUGH_IDENTITIES, 1) ** SCARCITY_POWER * (GUESSED_SHARE if guessed else 1)
    return Thresholds(*(float(f"{caution * threshold:.3g}") for threshold in best))


def _few_of_each(identities: np.ndarray, random: np.random.Generator) -> np.ndarray:
    chosen = [random.permutation(np.flatnonzero(identities == name))[:FEW_CROPS] for name in np.unique(identities)]
    return random.permutation(np.concatenate(chosen))


@dataclass(frozen=True)
class ErrorCurve:
    """What each of the rising `thresholds` gives in a gallery of `gallery_size` appearances."""

    gallery_size: int
    thresholds: np.ndarray
    false_match_rates: np.ndarray
    """The chance that a stranger has a stored appearance under the threshold."""
    recalls: np.ndarray
    """The share of crops with a true match under the threshold."""
    resolution: float
    """The smallest false-match rate that these crops can measure."""


@dataclass(frozen=True)
class Calibration:
    threshold: float
    false_match_rate: float
    recall: float
    gallery_size: int


def error_curve(vectors: np.ndarray, labels: Labels, gallery_size: int) -> ErrorCurve:
    """Each crop is a stranger to the crops of all other identities.

    For a smaller gallery, those are thinned out at random. A larger one is taken as so many independent ones.
    """
    count = len(vectors)
    step = min(2 * _spread(vectors), 2) / CURVE_STEPS
    clear, matches = np.zeros(CURVE_STEPS), []
    sets = good_and_junk(labels, labels)
    for block in distance_blocks(vectors, vectors):
        for row, (good, junk) in zip(block, sets, strict=False):
            matches += [row[good].min()] if len(good) else []
            strangers = np.delete(row, np.r_[good, junk])
            if not len(strangers):
                raise ReidError("Calibration needs crops of more than one identity.")
            bins = np.bincount((np.maximum(strangers, 0) / step).astype(np.intp), minlength=CURVE_STEPS)
            kept = gallery_size / len(strangers)
            clear += (1 - min(kept, 1)) ** bins[:CURVE_STEPS].cumsum()
    if not matches:
        raise ReidError("Calibration needs an identity with crops from two cameras, or two crops without cameras.")
    copies = max(gallery_size / count, 1)
    thresholds = step * np.arange(1, CURVE_STEPS + 1)
    recalls = np.sort(matches).searchsorted(thresholds) / len(matches)
    resolution = 1 - max(1 - MIN_FALSE_MATCHES / count * min(gallery_size / count, 1), 0) ** copies
    return ErrorCurve(gallery_size, thresholds, 1 - (clear / count) ** copies, recalls, resolution)


def calibrate(curve: ErrorCurve, false_match_rate: float) -> Calibration:
    """The highest threshold that stays within the false-match rate."""
    if false_match_rate < curve.resolution:
        factor = math.sqrt(curve.resolution / false_match_rate)
        raise ReidError(
            f"At {curve.gallery_size:,} appearances, these crops cannot measure a false-match rate under "
            f"{curve.resolution:.2g}. Give at least {factor:.1f} times as many, or ask for a higher rate."
        )
    within = np.flatnonzero(curve.false_match_rates <= false_match_rate)
    if not len(within):
        raise ReidError("No threshold is strict enough: the same picture seems to stand under two identities.")
    threshold, rate, recall = (float(v[within[-1]]) for v in (curve.thresholds, curve.false_match_rates, curve.recalls))
    return Calibration(threshold, rate, recall, curve.gallery_size)
