"""Spatio-temporal re-ranking, after Wang et al. 2019: how likely is this journey, in this time?"""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d

from ..data.records import Crop, by_identity
from ..errors import ReidError

BINS = 401
BINS_PER_UNIT = 16
"""Gaps are binned by their inverse hyperbolic sine: finely near zero, and in equal ratios far from it."""
SMOOTHING_BINS = 2.0
ODD_JOURNEYS = 0.1
"""The share of true matches taken to follow no usual travel time. It bounds what a late return can lose."""
PRIOR_JOURNEYS = 5.0
"""A camera pair with fewer known journeys than this says little either way."""
WEIGHT = 0.08
STRANGER_SAMPLE = 300
CROPS_PER_IDENTITY = 200


@dataclass(frozen=True)
class Whereabouts:
    """(N,) cameras and (N,) times, in seconds or frames. An unknown time is NaN."""

    cameras: np.ndarray
    times: np.ndarray

    def __getitem__(self, rows: slice | np.ndarray) -> "Whereabouts":
        return Whereabouts(self.cameras[rows], self.times[rows])


class TravelTimes:
    """For each pair of cameras, how much likelier each time gap is for one identity than for two."""

    def __init__(self, train: Sequence[Crop]) -> None:
        """Learn from labelled crops that have cameras, and times or frame numbers."""
        self.in_seconds = any(crop.time for crop in train)
        self._last_frames: dict[tuple[str | None, int], int] = {}
        for crop in train:
            recording = crop.camera, crop.sequence
            self._last_frames[recording] = max(self._last_frames.get(recording, 0), crop.frame or 0)
        train = [
            crop for crop, time in zip(train, self.locate(train).times, strict=True) if crop.camera and time == time
        ]
        seen = self.locate(train)
        self._cameras = {name: number for number, name in enumerate(np.unique(seen.cameras))}
        cameras = self._numbers(seen.cameras)
        first, second, weights = _journeys(train, cameras)
        gaps = seen.times[second] - seen.times[first]
        self._unit = max(float(np.median(np.abs(gaps))), 1e-3)

        # The last row and column stay zero: they serve cameras that training never saw.
        same = np.zeros((len(self._cameras) + 1, len(self._cameras) + 1, BINS))
        np.add.at(same, (cameras[first], cameras[second], self._bins(gaps)), weights)
        self._evidence = np.zeros(same.shape, np.float32)
        random = np.random.default_rng(0)
        samples = [random.permutation(seen.times[cameras == n])[:STRANGER_SAMPLE] for n in self._cameras.values()]
        for start, end in zip(*np.nonzero(same.any(axis=2)), strict=True):
            anyone = np.bincount(self._bins(samples[end] - samples[start][:, None]).ravel(), minlength=BINS)
            self._evidence[start, end] = _log_ratio(same[start, end], anyone)

    def locate(self, crops: Sequence[Crop]) -> Whereabouts:
        """Without times, a camera's frames are counted on through its sequences."""
        lengths = self._last_frames.items()
        starts = {
            (camera, sequence): sum(last for (own, earlier), last in lengths if own == camera and earlier < sequence)
            for camera, sequence in {(crop.camera, crop.sequence) for crop in crops}
        }

        def time(crop: Crop) -> float:
            if self.in_seconds:
                return crop.time.timestamp() if crop.time else np.nan
            return np.nan if crop.frame is None else starts[crop.camera, crop.sequence] + crop.frame

        return Whereabouts(np.array([str(crop.camera) for crop in crops]), np.array([*map(time, crops)], float))

    def fuse(self, distances: Iterable[np.ndarray], query: Whereabouts, gallery: Whereabouts) -> Iterator[np.ndarray]:
        """Lower each cosine distance by `WEIGHT` times the log of its journey's likelihood ratio.

        A pair in one camera, or with an unknown camera or time, keeps its distance.
        """
        ends = self._numbers(gallery.cameras) * BINS
        known = np.isfinite(gallery.times)
        times = np.nan_to_num(gallery.times)
        starts = zip(self._numbers(query.cameras), query.times, strict=True)
        for block in distances:
            for row, (camera, time) in zip(block, starts, strict=False):
                if np.isfinite(time):
                    row -= known * (WEIGHT * self._evidence[camera]).take(ends + self._bins(times - time))
            yield block

    def _numbers(self, cameras: np.ndarray) -> np.ndarray:
        return np.array([self._cameras.get(name, len(self._cameras)) for name in cameras], np.intp)

    def _bins(self, gaps: np.ndarray) -> np.ndarray:
        places = np.arcsinh((gaps / self._unit).astype(np.float32)) * BINS_PER_UNIT + BINS / 2
        return places.clip(0, BINS - 1).astype(np.intp)


def _journeys(train: Sequence[Crop], cameras: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """All pairs of an identity's crops from two cameras. Each identity weighs one in each pair of cameras."""
    parts = []
    for group in by_identity(train).values():
        members = np.array(group[:: -(-len(group) // CROPS_PER_IDENTITY)])
        for start, end in itertools.permutations(np.unique(cameras[members]), 2):
            first, second = (
                grid.ravel() for grid in np.meshgrid(*(members[cameras[members] == c] for c in (start, end)))
            )
            parts.append((first, second, np.full(len(first), 1 / len(first))))
    if not parts:
        raise ReidError("Travel times need training crops with times or frame numbers, of identities in two cameras.")
    first, second, weights = map(np.concatenate, zip(*parts, strict=True))
    return first, second, weights


def _log_ratio(same: np.ndarray, anyone: np.ndarray) -> np.ndarray:
    journeys = same.sum()
    same, anyone = (gaussian_filter1d(counts / counts.sum(), SMOOTHING_BINS) for counts in (same, anyone))
    trust = (1 - ODD_JOURNEYS) * journeys / (journeys + PRIOR_JOURNEYS)
    return np.log(1 - trust + trust * same / (anyone + 1 / STRANGER_SAMPLE**2))
