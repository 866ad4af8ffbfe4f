"""CMC, mAP and mINP. Only each query's true matches are ranked, never its whole row."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..data.records import Crop, Protocol
from ..errors import ReidError


@dataclass(frozen=True)
class Labels:
    """An identity and a camera for each vector: (N,) arrays of any type that can be compared."""

    identities: np.ndarray
    cameras: np.ndarray

    @classmethod
    def of(cls, crops: Sequence[Crop], protocol: Protocol, tracklets: bool = False) -> "Labels":
        # Leaving out only the query itself is the same rule with a camera for every crop, or every tracklet.
        def camera(crop: Crop) -> str:
            if protocol != "leave-one-out":
                return str(crop.camera)
            return f"{crop.camera} {crop.tracklet}" if tracklets else crop.name

        return cls(np.array([str(crop.identity) for crop in crops]), np.array([camera(crop) for crop in crops]))


@dataclass(frozen=True)
class Scores:
    """Fractions from 0 to 1, averaged over the queries that have a match."""

    rank1: float
    rank5: float
    rank10: float
    rank20: float
    mAP: float
    mAP_trapezoid: float
    """The Oxford Buildings formula, which the original Market-1501 and VeRi-776 scripts use."""
    mINP: float
    queries: int
    queries_without_match: int


def good_and_junk(query: Labels, gallery: Labels) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """For each query, the gallery positions of its identity in other cameras, and in its own."""
    order = np.argsort(gallery.identities, kind="stable")
    starts, ends = (np.searchsorted(gallery.identities[order], query.identities, side) for side in ("left", "right"))
    for start, end, camera in zip(starts, ends, query.cameras, strict=True):
        same = order[start:end]
        is_junk = gallery.cameras[same] == camera
        yield same[~is_junk], same[is_junk]


def match_ranks(distances: Iterable[np.ndarray], query: Labels, gallery: Labels) -> list[np.ndarray]:
    """For each query, the rising ranks from 1 of its true matches. Ties keep the gallery's order.

    `distances` is the (Q, G) matrix as consecutive blocks of rows.
    """
    rows = itertools.chain.from_iterable(distances)
    return [_ranks(row, *sets) for row, sets in zip(rows, good_and_junk(query, gallery), strict=True)]


def _ranks(row: np.ndarray, good: np.ndarray, junk: np.ndarray) -> np.ndarray:
    if not len(good):
        return good
    matches = np.sort(row[good])
    in_reach = row <= matches[-1]
    in_reach[junk] = in_reach[good] = False
    rivals = np.sort(row[in_reach])
    ahead = rivals.searchsorted(matches)
    for tied in np.flatnonzero(ahead != rivals.searchsorted(matches, "right")):
        position = good[row[good].argsort(kind="stable")[tied]]
        ahead[tied] += np.count_nonzero(in_reach[:position] & (row[:position] == matches[tied]))
    return ahead + np.arange(1, len(good) + 1)


def average_precision(ranks: np.ndarray) -> float:
    return float((np.arange(1, len(ranks) + 1) / ranks).mean())


def cmc(ranks: Sequence[np.ndarray], last: int) -> np.ndarray:
    """(last,): the share of queries with a match at rank 1, within 2, and so on."""
    first = np.array([found[0] for found in ranks if len(found)])
    return (first[:, None] <= np.arange(1, last + 1)).mean(axis=0)


def summarise(ranks: Sequence[np.ndarray]) -> Scores:
    matched = [found for found in ranks if len(found)]
    if not matched:
        raise ReidError("No query has a match: an identity needs crops from two cameras, or two crops without any.")
    counts = np.array([len(found) for found in matched])
    ends = counts.cumsum()
    every = np.concatenate(matched)
    hits = np.arange(1, len(every) + 1) - (ends - counts).repeat(counts)
    at_hit = hits / every
    before_hit = np.where(every > 1, (hits - 1) / np.maximum(every - 1, 1), 1.0)
    weights = (1 / counts).repeat(counts) / len(matched)
    rank1, rank5, rank10, rank20 = cmc(matched, 20)[[0, 4, 9, 19]].tolist()
    return Scores(
        *(rank1, rank5, rank10, rank20),
        mAP=float(weights @ at_hit),
        mAP_trapezoid=float(weights @ (at_hit + before_hit) / 2),
        mINP=float(at_hit[ends - 1].mean()),
        queries=len(matched),
        queries_without_match=len(ranks) - len(matched),
    )
