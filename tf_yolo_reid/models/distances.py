"""Distances between all the vectors of a batch."""

from typing import Any

from keras import ops

from ..recipe import Distance

Tensor = Any
"""A tensor of whichever back end Keras runs on."""
TINY = 1e-12


def unit(vectors: Tensor) -> Tensor:
    return vectors * ops.rsqrt(ops.maximum(ops.sum(ops.square(vectors), axis=-1, keepdims=True), TINY))


def pairwise_distances(vectors: Tensor, distance: Distance) -> Tensor:
    """(B, D) -> (B, B). Equal vectors give zero, with a finite gradient."""
    if distance == "manhattan":
        return ops.sum(ops.abs(vectors[:, None] - vectors[None]), axis=-1)
    if distance == "cosine":
        return pairwise_distances(unit(vectors), "squared-euclidean") / 2
    lengths = ops.sum(ops.square(vectors), axis=1)
    squared = ops.relu(lengths[:, None] + lengths[None] - 2 * ops.matmul(vectors, ops.transpose(vectors)))
    # The square root's slope is infinite at zero.
    return squared if distance == "squared-euclidean" else ops.sqrt(ops.maximum(squared, TINY))
