"""Arrays of group numbers."""

from collections.abc import Iterable

import numpy as np


def group_sums(rows: np.ndarray, groups: np.ndarray, weights: np.ndarray | float = 1.0) -> np.ndarray:
    """Each group's weighted sum of its rows."""
    from scipy import sparse  # `search` needs none of SciPy, and starts sooner without it.

    weights = np.broadcast_to(weights, len(groups)).astype(np.float32)
    return sparse.csr_array((weights, (groups, np.arange(len(groups))))) @ rows


def members_of(groups: np.ndarray) -> list[np.ndarray]:
    """The positions in each group that has any."""
    counts = np.bincount(groups)
    return np.split(groups.argsort(kind="stable"), counts[counts > 0].cumsum())[:-1]


def combined(parts: Iterable[tuple[np.ndarray, np.ndarray]], size: int) -> np.ndarray:
    """One numbering of all positions, from parts that are each some positions and their own group numbers."""
    groups, count = np.empty(size, np.intp), 0
    for positions, own in parts:
        groups[positions] = count + own
        count += own.max() + 1
    return groups
