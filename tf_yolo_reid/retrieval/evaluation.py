"""Scoring embeddings on a data set, by its own protocol."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..data.records import Crop, Dataset
from ..errors import ReidError
from .distances import Metric, distance_blocks, smallest, unit
from .metrics import Labels, Scores, good_and_junk, match_ranks, summarise

VIPER_SPLITS = 10
STRIP_LENGTH = 10


@dataclass(frozen=True)
class Ranking:
    """One query's result."""

    query: Crop
    ranks: np.ndarray
    """Of its true matches, from 1."""
    nearest: Sequence[Crop]
    """The top of its list, without junk; empty unless strips were asked for."""


@dataclass(frozen=True)
class Evaluation:
    scores: Scores
    rankings: Sequence[Ranking]


def evaluation_crops(dataset: Dataset) -> list[Crop]:
    """The queries and the gallery, each crop once."""
    if not (dataset.query and dataset.gallery):
        raise ReidError(f"{dataset.name} has no query and gallery crops to test on.")
    return list(dict.fromkeys([*dataset.query, *dataset.gallery]))


def stream_crops(dataset: Dataset) -> list[Crop]:
    """The test crops of the queries' identities, each sighting once.

    Distractors share one label, yet are not one identity. Public sets repeat their queries in the gallery.
    """
    identities = {crop.identity for crop in dataset.query}
    sightings: dict[object, Crop] = {}
    for crop in evaluation_crops(dataset):
        if crop.identity in identities:
            key = crop if crop.frame is None else (crop.identity, crop.camera, crop.sequence, crop.frame)
            sightings.setdefault(key, crop)
    return list(sightings.values())


def evaluate(
    dataset: Dataset,
    embed: Callable[[Sequence[Crop]], np.ndarray],
    *,
    metric: Metric = "cosine",
    rerank: bool = False,
    space_time: bool = False,
    tracklets: bool = False,
    strips: bool = False,
) -> Evaluation:
    """Rank the gallery for each query.

    Args:
        embed: Gives the vectors of crops, as `Embedder.embed` does.
        rerank: Use k-reciprocal re-ranking.
        space_time: Weigh in travel times, learnt from the training half.
        tracklets: Make one query of each tracklet's crops.
        strips: Keep the top of each query's list.
    """
    travel = None
    if space_time:
        from .space_time import TravelTimes

        _check_space_time(dataset, metric)
        travel = TravelTimes(dataset.train)
        if any(np.isnan(travel.locate(part).times).all() for part in (dataset.query, dataset.gallery)):
            raise ReidError("Travel times need test crops with times or frame numbers, as the training crops have.")
    crops = evaluation_crops(dataset)
    vectors, rows = embed(crops), {crop: row for row, crop in enumerate(crops)}

    rankings = []
    for query, gallery in _trials(dataset):
        query_vectors, gallery_vectors = (vectors[[rows[crop] for crop in part]] for part in (query, gallery))
        if tracklets:
            query, query_vectors = pool_tracklets(query, query_vectors)
        if rerank:
            from .reranking import reranked_blocks
        blocks = (reranked_blocks if rerank else distance_blocks)(query_vectors, gallery_vectors, metric)
        if travel:
            blocks = travel.fuse(blocks, travel.locate(query), travel.locate(gallery))
        labels = [Labels.of(part, dataset.protocol, tracklets) for part in (query, gallery)]
        tops: list[np.ndarray] = []
        ranks = match_ranks(_keeping_tops(blocks, labels, tops) if strips else blocks, *labels)
        rankings += [
            Ranking(crop, ranks[n], [gallery[m] for m in tops[n]] if strips else ()) for n, crop in enumerate(query)
        ]
    return Evaluation(summarise([ranking.ranks for ranking in rankings]), rankings)


def pool_tracklets(crops: Sequence[Crop], vectors: np.ndarray) -> tuple[list[Crop], np.ndarray]:
    """Each tracklet's first crop, and the mean of its vectors.

    Where the data names no tracklets, an identity's crops from one camera are one.
    """
    groups: dict[tuple[str | None, ...], list[int]] = {}
    for row, crop in enumerate(crops):
        if crop.camera is None and crop.tracklet is None:
            raise ReidError(f"Tracklet queries need a tracklet or a camera for each crop; {crop.name} has neither.")
        groups.setdefault((crop.identity, crop.camera, crop.tracklet), []).append(row)
    means = np.stack([vectors[rows].mean(axis=0) for rows in groups.values()])
    lengths = np.array([np.linalg.norm(vectors[rows], axis=1).mean() for rows in groups.values()])
    return [crops[rows[0]] for rows in groups.values()], unit(means) * lengths[:, None]


def _check_space_time(dataset: Dataset, metric: Metric) -> None:
    if metric != "cosine":
        raise ReidError("Travel times are weighed against the cosine distance; leave the distance at that.")
    if {crop.identity for crop in dataset.train} & {crop.identity for crop in dataset.query}:
        raise ReidError(f"Travel times need a training half of other identities, and {dataset.name} has none.")


def _trials(dataset: Dataset) -> Iterator[tuple[Sequence[Crop], Sequence[Crop]]]:
    """VIPeR is scored on ten seeded halves of its people, in both directions."""
    if dataset.protocol != "viper":
        yield dataset.query, dataset.gallery
        return
    identities = sorted({str(crop.identity) for crop in dataset.query})
    for seed in range(VIPER_SPLITS):
        half = set(np.random.default_rng(seed).permutation(identities)[: len(identities) // 2])
        first, second = ([c for c in part if c.identity in half] for part in (dataset.query, dataset.gallery))
        yield from ((first, second), (second, first))


def _keeping_tops(blocks: Iterable[np.ndarray], labels: list[Labels], tops: list[np.ndarray]) -> Iterator[np.ndarray]:
    sets = good_and_junk(*labels)
    for block in blocks:
        for row, (_, junk) in zip(block, sets, strict=False):
            top = smallest(row[None], STRIP_LENGTH + len(junk))[0]
            tops.append(top[~np.isin(top, junk)][:STRIP_LENGTH])
        yield block
