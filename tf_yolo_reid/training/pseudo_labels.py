"""Identities for a site's unlabelled crops, from a model's vectors of them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..data.records import Crop
from ..errors import ReidError
from ..retrieval.clustering import cluster
from ..retrieval.distances import unit
from ..retrieval.groups import combined, group_sums, members_of
from ..retrieval.reranking import K1, shared_neighbour_groups

JACCARD_THRESHOLD = 0.5
UNLIKE = 0.5
"""Seen from the site's centre, groups this far apart in cosine distance have different looks."""
RELATED = 0.7
"""Under this distance, two looks may still be views of one identity."""
FEWEST_CROPS = 4
"""A smaller cluster sits the round out."""
LARGE_CLUSTER = 2 * K1
"""A piece that shared neighbours cut from a regular visitor has about this many crops."""
REGULAR = 2 * LARGE_CLUSTER
"""The fewest crops of a regular visitor."""
REGULARS_SHARE = 0.1
"""Where such clusters hold less of the site, they are mostly heaps of look-alikes."""
CAMERA_PRIOR = 50
"""A camera with this many crops gets a centre halfway between its own and the site's."""


def pseudo_labels(
    crops: Sequence[Crop], vectors: np.ndarray, fewest_looks: int, earlier: Sequence[Sequence[Crop]] = ()
) -> tuple[list[Crop], np.ndarray]:
    """The crops that fall into clusters, with those as their identities; and each cluster's mean, in their order.

    `earlier` holds the crops of each round so far.
    """
    vectors = unit(vectors)
    vectors = vectors - vectors.mean(axis=0)
    # Left in, what a camera's crops have in common would make clusters by camera.
    cameras = _numbered([str(crop.camera) for crop in crops])
    vectors = unit(vectors - (group_sums(vectors, cameras) / (np.bincount(cameras) + CAMERA_PRIOR)[:, None])[cameras])
    tracklets = _numbered([f"{c.camera}/{c.tracklet}" if c.tracklet else str(n) for n, c in enumerate(crops)])
    means = unit(group_sums(vectors, tracklets))
    groups = _parted(means, shared_neighbour_groups(means, JACCARD_THRESHOLD), np.bincount(tracklets) > 1)[tracklets]
    # Training on clusters grows heaps of look-alikes, so only the first round can tell whether a site has regulars.
    had_regulars = bool(earlier) and _are_regulars(_clusters_of(earlier[0]), len(crops)).any()
    if had_regulars:
        groups = _with_regulars_of(earlier[-1], crops, groups, tracklets)
    kept = np.flatnonzero(np.bincount(groups)[groups] >= FEWEST_CROPS)
    clusters = _numbered(groups[kept])
    looks = cluster(group_sums(vectors[kept], clusters), UNLIKE) if len(kept) else kept
    if (count := len(set(looks))) < fewest_looks:
        raise ReidError(
            f"Clusters with a look of their own in these crops: {count}. Adapting to fewer than {fewest_looks} "
            "can make a model worse. Look-alikes and the rarely seen fall together, so give it about fifty "
            "identities or more, each seen ten times or more."
        )
    whole = _rejoined(clusters, looks)
    if (had_regulars or not earlier) and _are_regulars(whole, len(crops)).any():
        is_scrap = _are_scraps(vectors[kept], whole)
        kept, clusters = kept[~is_scrap], _numbered(whole[~is_scrap])
    labelled = [replace(crops[n], identity=f"{label:07}") for n, label in zip(kept.tolist(), clusters, strict=True)]
    return labelled, unit(group_sums(vectors[kept], clusters))


def _numbered(values: np.ndarray | list[str]) -> np.ndarray:
    return np.unique(values, return_inverse=True)[1]


def _clusters_of(labelled: Sequence[Crop]) -> np.ndarray:
    return _numbered([str(crop.identity) for crop in labelled])


def _parted(means: np.ndarray, groups: np.ndarray, is_tracklet: np.ndarray) -> np.ndarray:
    """An identity with only a few tracklets shares its neighbours with strangers, so such groups are split by look.

    Groups of single crops are not: that would undo their matches across cameras, which teach the most.
    """
    parts = [
        (members, cluster(means[members], UNLIKE) if is_tracklet[members].sum() > 1 else np.zeros_like(members))
        for members in members_of(groups)
    ]
    return combined(parts, len(groups))


def _are_regulars(clusters: np.ndarray, site_size: int) -> np.ndarray:
    is_large = np.bincount(clusters)[clusters] >= REGULAR
    return is_large & (is_large.sum() >= REGULARS_SHARE * site_size)


def _with_regulars_of(
    earlier: Sequence[Crop], crops: Sequence[Crop], groups: np.ndarray, tracklets: np.ndarray
) -> np.ndarray:
    """A regular's crops stay together. One round in pieces would push those apart for good."""
    clusters = _clusters_of(earlier)
    members = np.flatnonzero(_are_regulars(clusters, len(crops))).tolist()
    regulars = {earlier[n].name: len(groups) + clusters[n] for n in members}
    held = {
        tracklet: regulars[crop.name] for crop, tracklet in zip(crops, tracklets, strict=True) if crop.name in regulars
    }
    return np.array([held.get(tracklet, group) for tracklet, group in zip(tracklets, groups, strict=True)])


def _rejoined(clusters: np.ndarray, looks: np.ndarray) -> np.ndarray:
    """Shared neighbours cut an identity with many crops into pieces, which training would push apart.

    So clusters of one look are joined if the average crop of that look is in a large one.
    """
    sizes = np.bincount(clusters)
    is_cut = np.bincount(looks, sizes**2) >= LARGE_CLUSTER * np.bincount(looks, sizes)
    return _numbered(np.where(is_cut[looks], looks, len(looks) + np.arange(len(looks))))[clusters]


def _are_scraps(vectors: np.ndarray, clusters: np.ndarray) -> np.ndarray:
    """For each crop, whether its cluster is small and near a regular's: it may be an odd view of them."""
    sizes, centres = np.bincount(clusters), unit(group_sums(vectors, clusters))
    is_near = (1 - centres @ centres[sizes >= REGULAR].T < RELATED).any(axis=1)
    return (is_near & (sizes < LARGE_CLUSTER))[clusters]
