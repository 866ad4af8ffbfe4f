"""k-reciprocal re-ranking (Zhong et al. 2017) on sparse matrices."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse
from scipy.sparse import csgraph

from ..progress import Progress
from .distances import Metric, distance_blocks, paired_distances, row_blocks, smallest

K1, K2 = 20, 6


def reranked_blocks(
    query: np.ndarray,
    gallery: np.ndarray,
    metric: Metric = "cosine",
    k1: int = K1,
    k2: int = K2,
    original_weight: float = 0.3,
) -> Iterator[np.ndarray]:
    """The re-ranked (Q, G) distances as consecutive blocks of rows.

    Args:
        k1: Neighbours that may be reciprocal. Raise it where identities have many more crops than that.
        k2: Neighbours over which each crop's encoding is averaged.
        original_weight: The paper's lambda: the share of the original distance beside the Jaccard one.
    """
    encodings, farthest = _encode(np.concatenate([query, gallery], dtype=np.float32), metric, k1, k2)
    holders = encodings[len(query) :].T.tocsr()
    start = 0
    for block in distance_blocks(query, gallery, metric):
        span = slice(start, start := start + len(block))
        shared = _shared_weight(encodings[span], holders)
        shared.data = (1 - original_weight) * shared.data / (2 - shared.data)
        np.square(block, out=block)
        block *= original_weight / np.square(farthest[span, None])
        block += 1 - original_weight
        block[shared.coords] -= shared.data
        yield block


def shared_neighbour_groups(vectors: np.ndarray, threshold: float) -> np.ndarray:
    """A group number for each vector: those chained by Jaccard distances under the threshold.

    Ranks have no scale, so one threshold suits any model and any site.
    """
    encodings, _ = _encode(vectors, "cosine", K1, K2)
    holders, links = encodings.T.tocsr(), []
    for rows in row_blocks(len(vectors), len(vectors)):
        shared = _shared_weight(encodings[rows], holders).tocsr()
        links.append(shared > 2 * (1 - threshold) / (2 - threshold))
    return csgraph.connected_components(sparse.vstack(links), directed=False)[1]


def _encode(vectors: np.ndarray, metric: Metric, k1: int, k2: int) -> tuple[sparse.csr_array, np.ndarray]:
    """Each vector's weights over its reciprocal neighbours, and its distance to the farthest vector."""
    neighbours, farthest = _neighbours(vectors, metric, max(k1 + 1, k2))
    encodings = _expanded_sets(neighbours, k1)
    rows = np.arange(len(vectors)).repeat(np.diff(encodings.indptr))
    weights = np.exp(-np.square(paired_distances(vectors, rows, encodings.indices, metric) / farthest[rows]))
    encodings.data = (weights / np.bincount(rows, weights)[rows]).astype(np.float32)
    return _adjacency(neighbours[:, :k2]) @ encodings / np.float32(min(k2, len(vectors))), farthest


def _neighbours(vectors: np.ndarray, metric: Metric, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Each vector's nearest, itself first, and its distance to the farthest."""
    nearest, farthest = [], []
    start = 0
    with Progress("Finding neighbours", len(vectors)) as progress:
        for block in distance_blocks(vectors, vectors, metric):
            farthest.append(block.max(axis=1))
            np.fill_diagonal(block[:, start:], -1)
            nearest.append(smallest(block, count))
            start += len(block)
            progress.advance(len(block))
    return np.concatenate(nearest), np.maximum(np.concatenate(farthest), 1e-6)


def _adjacency(neighbours: np.ndarray) -> sparse.csr_array:
    count, each = neighbours.shape
    starts = np.arange(0, neighbours.size + 1, each)
    return sparse.csr_array((np.ones(neighbours.size, np.float32), neighbours.flatten(), starts), (count, count))


def _reciprocal(neighbours: np.ndarray, k: int) -> sparse.csr_array:
    near = _adjacency(neighbours[:, : k + 1])
    return (near * near.T).tocsr()


def _expanded_sets(neighbours: np.ndarray, k1: int) -> sparse.csr_array:
    """Each reciprocal set, joined by its members' half-size sets where over two thirds of those lie in it."""
    full, half = _reciprocal(neighbours, k1), _reciprocal(neighbours, round(k1 / 2))
    joining = ((full @ half) * full).tocsr()
    joining.data = (3 * joining.data > 2 * np.diff(half.indptr)[joining.indices]).astype(np.float32)
    joining.eliminate_zeros()
    return (full + joining @ half).tocsr()


def _shared_weight(queries: sparse.csr_array, holders: sparse.csr_array) -> sparse.coo_array:
    """The sum of the element-wise minimum of each query's encoding and each gallery crop's."""
    pairs = holders[queries.indices]
    np.minimum(pairs.data, queries.data.repeat(np.diff(pairs.indptr)), out=pairs.data)
    owners = sparse.csr_array((np.ones_like(queries.data), np.arange(queries.nnz), queries.indptr))
    return (owners @ pairs).tocoo()
