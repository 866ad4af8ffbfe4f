"""Choosing triplets from a batch. `hard`, `semi-hard` and `moderate` are Table 4 of the YOLO paper."""

from dataclasses import dataclass

from keras import ops

from ..recipe import Mining
from .distances import Tensor

INFINITY = float("inf")


@dataclass(frozen=True)
class Pairs:
    """A batch's distances, and which pairs are what. Each is (B, B), with a row for each anchor."""

    distances: Tensor
    positive: Tensor
    """The same identity, but another crop."""
    negative: Tensor
    ahead: Tensor
    """How many places after the anchor the other crop comes, going round the batch."""

    @classmethod
    def of(cls, distances: Tensor, labels: Tensor) -> "Pairs":
        labels = ops.reshape(labels, (-1,))
        places = ops.arange(ops.shape(labels)[0])
        ahead = ops.mod(places[None] - places[:, None], ops.shape(labels)[0])
        same = labels[:, None] == labels[None]
        return cls(distances, same & (ahead > 0), ~same, ahead)


@dataclass(frozen=True)
class Triplets:
    """Distances to positives and to negatives, and which of them count. The three broadcast together."""

    positive: Tensor
    negative: Tensor
    valid: Tensor


def farthest(distances: Tensor, among: Tensor) -> Tensor:
    """The largest distance along the last axis where `among` holds, or else zero."""
    return ops.max(ops.where(among, distances, 0.0), axis=-1)


def nearest(distances: Tensor, among: Tensor) -> Tensor:
    """The smallest distance along the last axis where `among` holds, or else infinity."""
    return ops.min(ops.where(among, distances, INFINITY), axis=-1)


def mine(pairs: Pairs, mining: Mining, margin: float, samples: int) -> Triplets:
    match mining:
        case "hard":
            return _one_each(pairs, _next_positive(pairs), pairs.negative)
        case "batch-hard":
            return _one_each(pairs, pairs.positive, pairs.negative)
        case "moderate":
            return _moderate(pairs, samples)
        case "semi-hard":
            return _semi_hard(pairs, margin)
        case "nearest-semi-hard":
            return _nearest_semi_hard(pairs)


def _next_positive(pairs: Pairs) -> Tensor:
    """The paper's "given" positive: the next crop of the anchor's identity in the batch."""
    ahead = ops.cast(pairs.ahead, "float32")
    return pairs.positive & (ahead == nearest(ahead, pairs.positive)[:, None])


def _one_each(pairs: Pairs, positives: Tensor, negatives: Tensor) -> Triplets:
    valid = ops.any(positives, axis=1) & ops.any(negatives, axis=1)
    return Triplets(farthest(pairs.distances, positives), nearest(pairs.distances, negatives), valid)


def _moderate(pairs: Pairs, samples: int) -> Triplets:
    """The candidates are the `samples` crops around the anchor in the batch."""
    around = (pairs.ahead <= (samples + 1) // 2) | (ops.transpose(pairs.ahead) <= samples // 2)
    found = _one_each(pairs, pairs.positive & around, pairs.negative & around)
    return Triplets(found.positive, found.negative, found.valid & (found.positive <= found.negative))


def _semi_hard(pairs: Pairs, margin: float) -> Triplets:
    given = _next_positive(pairs)
    positive = farthest(pairs.distances, given)[:, None]
    in_band = (positive <= pairs.distances) & (pairs.distances < positive + margin)
    return Triplets(positive, pairs.distances, ops.any(given, axis=1, keepdims=True) & pairs.negative & in_band)


def _nearest_semi_hard(pairs: Pairs) -> Triplets:
    """For each positive pair, the nearest negative beyond it, or failing that the farthest negative."""
    others = pairs.distances[:, None, :]
    beyond = pairs.negative[:, None, :] & (others > pairs.distances[:, :, None])
    fallback = farthest(pairs.distances, pairs.negative)[:, None]
    negative = ops.where(ops.any(beyond, axis=-1), nearest(others, beyond), fallback)
    return Triplets(pairs.distances, negative, pairs.positive & ops.any(pairs.negative, axis=1, keepdims=True))
