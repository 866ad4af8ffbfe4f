"""Identities for a site's unlabelled crops, from a model's vectors of them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..data.records import Crop
from ..errors import ReidError
from ..retrieval.clustering import cluster
from ..retrieval.distances import unit
from ..retrieval.groups import group_sums, members_of
from ..retrieval.reranking import K1, shared_neighbour_groups

JACCARD_THRESHOLD = 0.5
UNLIKE = 0.5
"""Seen from the site's centre, groups this far apart in cosine distance have different looks."""
NEAR = 0.7
FEWEST_CROPS = 4
"""A smaller cluster sits the round out."""
LARGE_CLUSTER = 2 * K1
FEWEST_LOOKS = 32
CAMERA_PRIOR = 50
"""A camera with this many crops gets a centre halfway between its own and the site's."""
WANTED = "Adapting needs about fifty identities or more, each seen ten times or more."


def pseudo_labels(crops: Sequence[Crop], vectors: np.ndarray) -> tuple[list[Crop], np.ndarray]:
    """The crops that fall into clusters, with those as their identities; and each cluster's mean, in their order."""
    vectors = unit(vectors) - unit(vectors).mean(axis=0)
    # Left in, what a camera's crops have in common would make clusters by camera.
    cameras = _numbered([str(crop.camera) for crop in crops])
    vectors = unit(vectors - (group_sums(vectors, cameras) / (np.bincount(cameras) + CAMERA_PRIOR)[:, None])[cameras])
    tracklets = _numbered([f"{c.camera}/{c.tracklet}" if c.tracklet else str(n) for n, c in enumerate(crops)])
    means = unit(group_sums(vectors, tracklets))
    groups = shared_neighbour_groups(means, JACCARD_THRESHOLD)
    groups = (_parted(means, groups) if len(means) < len(crops) else groups)[tracklets]
    kept = np.flatnonzero(np.bincount(groups)[groups] >= FEWEST_CROPS)
    if len(kept):
        groups[kept] = _rejoined(vectors[kept], _numbered(groups[kept]))
        kept = kept[~_are_scraps(vectors[kept], groups[kept])]
    clusters = _numbered(groups[kept])
    if clusters.max(initial=0) < 1:
        raise ReidError(f"These {len(crops):,} crops form fewer than two clusters. {WANTED}")
    labelled = [replace(crops[n], identity=f"{label:07}") for n, label in zip(kept.tolist(), clusters, strict=True)]
    return labelled, unit(group_sums(vectors[kept], clusters))


def _numbered(values: np.ndarray | list[str]) -> np.ndarray:
    return np.unique(values, return_inverse=True)[1]


def _parted(means: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """An identity with only a few tracklets shares its neighbours with strangers, so each group is split by look."""
    parts, count = np.empty_like(groups), 0
    for members in members_of(groups):
        parts[members] = count + (cluster(means[members], UNLIKE) if len(members) > 1 else 0)
        count = parts[members].max() + 1
    return parts


def _rejoined(vectors: np.ndarray, clusters: np.ndarray) -> np.ndarray:
    """Shared neighbours cut an identity with many crops into pieces, which training would push apart.

    So clusters of one look are joined if the average crop of that look is in a large one.
    """
    looks = cluster(group_sums(vectors, clusters), UNLIKE)
    sizes = np.bincount(clusters)
    is_cut = np.bincount(looks, sizes**2) >= LARGE_CLUSTER * np.bincount(looks, sizes)
    return _numbered(np.where(is_cut[looks], looks, len(looks) + np.arange(len(looks))))[clusters]


def _are_scraps(vectors: np.ndarray, clusters: np.ndarray) -> np.ndarray:
    """For each crop, whether its cluster is small and near a very large one: most likely an odd view of that one."""
    sizes, centres = np.bincount(clusters), unit(group_sums(vectors, clusters))
    is_near = (1 - centres @ centres[sizes >= 2 * LARGE_CLUSTER].T < NEAR).any(axis=1)
    return (is_near & (sizes < LARGE_CLUSTER))[clusters]


def check_variety(centres: np.ndarray) -> None:
    if (looks := cluster(centres, UNLIKE).max() + 1) < FEWEST_LOOKS:
        raise ReidError(
            f"The model sees only {looks} distinct looks in these crops, and under {FEWEST_LOOKS} can make it worse. "
            + WANTED
        )
