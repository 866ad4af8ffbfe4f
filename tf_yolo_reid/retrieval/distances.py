"""Distances between two sets of vectors, a block of rows at a time, so that no full matrix exists."""

from collections.abc import Iterator
from typing import Literal

import numpy as np

from ..progress import Progress

Metric = Literal["cosine", "euclidean", "manhattan"]
BLOCK_VALUES = 1 << 22
GROUP_SIZE = 32


def unit(vectors: np.ndarray) -> np.ndarray:
    """Each row at length one, in float32. A zero row stays zero."""
    vectors = np.asarray(vectors, np.float32)
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), np.float32(1e-30))


def row_blocks(rows: int, columns: int) -> Iterator[slice]:
    step = max(BLOCK_VALUES // max(columns, 1), 128)
    return (slice(start, start + step) for start in range(0, rows, step))


def distance_blocks(query: np.ndarray, gallery: np.ndarray, metric: Metric = "cosine") -> Iterator[np.ndarray]:
    """The (Q, G) distances as consecutive blocks of rows. The cosine distance is one minus the cosine."""
    query, gallery = (unit(v) if metric == "cosine" else np.asarray(v, np.float32) for v in (query, gallery))
    lengths = np.einsum("gd,gd->g", gallery, gallery)
    for rows in row_blocks(len(query), len(gallery)):
        if metric == "cosine":
            block = query[rows] @ gallery.T
            yield np.subtract(1, block, out=block)
        elif metric == "euclidean":
            squared = np.square(query[rows]).sum(axis=1, keepdims=True) + lengths - 2 * query[rows] @ gallery.T
            yield np.sqrt(np.maximum(squared, 0))
        else:
            from scipy.spatial.distance import cdist

            yield cdist(query[rows], gallery, "cityblock")


def smallest(distances: np.ndarray, count: int) -> np.ndarray:
    """(R, C) -> (R, min(count, C)): the columns of each row's smallest values, nearest first."""
    rows, width = distances.shape
    if count == 1 and width:
        return distances.argmin(axis=1)[:, None]
    groups = width // GROUP_SIZE
    if groups < 2 * count:
        return distances.argsort(axis=1, kind="stable")[:, :count]
    # The smallest values all lie in the `count` groups with the smallest minima, which one fast pass finds.
    grouped = groups * GROUP_SIZE
    minima = distances[:, :grouped].reshape(rows, GROUP_SIZE, groups).min(axis=1)
    chosen = np.sort(minima.argpartition(count - 1, axis=1)[:, :count], axis=1)
    members = (chosen[:, None, :] + np.arange(0, grouped, groups)[:, None]).reshape(rows, -1)
    columns = np.hstack([members, np.tile(np.arange(grouped, width), (rows, 1))])
    best = np.sort(np.take_along_axis(distances, columns, axis=1).argpartition(count - 1, axis=1)[:, :count], axis=1)
    columns = np.take_along_axis(columns, best, axis=1)
    return np.take_along_axis(columns, np.take_along_axis(distances, columns, axis=1).argsort(kind="stable"), axis=1)


def nearest_other(vectors: np.ndarray, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each of `rows`, the other vector with the largest dot product, and one minus that product."""
    others, distances = np.empty(len(rows), np.intp), np.empty(len(rows), np.float32)
    with Progress("Comparing", len(rows)) as progress:
        for block in row_blocks(len(rows), len(vectors)):
            products = vectors[rows[block]] @ vectors.T
            places = np.arange(len(products))
            products[places, rows[block]] = -np.inf
            others[block] = products.argmax(axis=1)
            distances[block] = 1 - products[places, others[block]]
            progress.advance(len(products))
    return others, distances


def paired_distances(vectors: np.ndarray, first: np.ndarray, second: np.ndarray, metric: Metric) -> np.ndarray:
    """The distance between `vectors[first[n]]` and `vectors[second[n]]`, for each n."""
    vectors = unit(vectors) if metric == "cosine" else vectors
    distances = np.empty(len(first), np.float32)
    for block in row_blocks(len(first), 32 * vectors.shape[1]):
        gaps = vectors[first[block]] - vectors[second[block]]
        distances[block] = np.abs(gaps).sum(axis=1) if metric == "manhattan" else np.einsum("nd,nd->n", gaps, gaps)
    return distances / 2 if metric == "cosine" else np.sqrt(distances) if metric == "euclidean" else distances
