"""From labelled tracklets to boxes in every frame, visits and flows."""

import itertools
import statistics
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TextIO

import numpy as np

from .identities import Labelled
from .mot import format_boxes
from .tracklets import Tracklet

FILLED_SECONDS = 1.0
"""Boxes are interpolated over gaps up to this long."""
VISIT_GAP_SECONDS = 3.0
PICTURED_IDENTITIES = 10_000
PICTURED_VISITS = 4


@dataclass(slots=True)
class Visit:
    identity: int
    label: str
    camera: str
    first_frame: int
    last_frame: int
    start: float
    end: float
    last_box: np.ndarray = field(repr=False)
    jpeg: bytes | None = field(default=None, repr=False)
    clarity: float = 0.0
    """That a crop must beat to become the picture."""


@dataclass(frozen=True)
class Flow:
    origin: str
    destination: str
    count: int
    median_seconds: float
    """From leaving the one camera to entering the other; negative where they overlap."""


class Itineraries:
    """Writes each camera's boxes as they come, and keeps only the visits."""

    def __init__(self, files: Mapping[str, TextIO]) -> None:
        self.visits: list[Visit] = []
        self.numbers: dict[str, int] = {}
        self._files = files
        self._visit_counts: Counter[int] = Counter()
        self._latest: dict[tuple[str, str], Visit] = {}

    def add(self, labelled: Labelled) -> None:
        lines: dict[str, list[str]] = defaultdict(list)
        for tracklet, label in sorted(labelled, key=lambda pair: pair[0].times[0]):
            lines[tracklet.camera] += self._extend(tracklet, label).splitlines(keepends=True)
        for camera, own in lines.items():
            self._files[camera].writelines(sorted(own, key=lambda line: int(line.partition(",")[0])))

    def _extend(self, tracklet: Tracklet, label: str) -> str:
        """Add the tracklet to its visit, and return its lines."""
        number = self.numbers.setdefault(label, len(self.numbers) + 1)
        frames, boxes, first, start = tracklet.frames, tracklet.boxes, int(tracklet.frames[0]), float(tracklet.times[0])
        visit = self._latest.get((label, tracklet.camera))
        if visit is None or start - visit.end > VISIT_GAP_SECONDS:
            visit = Visit(number, label, tracklet.camera, first, first, start, start, boxes[0])
            self._latest[label, tracklet.camera] = visit
            self.visits.append(visit)
            self._visit_counts[number] += 1
            if number > PICTURED_IDENTITIES or self._visit_counts[number] > PICTURED_VISITS:
                visit.clarity = np.inf
        elif 0 < start - visit.end <= FILLED_SECONDS:
            frames, boxes, first = (
                np.r_[visit.last_frame, frames],
                np.vstack([visit.last_box, boxes]),
                visit.last_frame + 1,
            )
        visit.last_frame, visit.end, visit.last_box = int(frames[-1]), float(tracklet.times[-1]), boxes[-1].copy()
        if tracklet.clarities[0] > visit.clarity:
            visit.jpeg, visit.clarity = tracklet.jpeg, tracklet.clarities[0]
        every = np.arange(first, frames[-1] + 1)
        return format_boxes(every, number, np.transpose([np.interp(every, frames, column) for column in boxes.T]))


def by_identity(visits: Sequence[Visit]) -> list[list[Visit]]:
    ordered = sorted(visits, key=lambda visit: (visit.identity, visit.start))
    return [list(own) for _, own in itertools.groupby(ordered, lambda visit: visit.identity)]


def flows(visits: Sequence[Visit]) -> list[Flow]:
    """Each move is a visit and the identity's next one, in another camera."""
    moves = defaultdict(list)
    for own in by_identity(visits):
        for before, after in itertools.pairwise(own):
            if before.camera != after.camera:
                moves[before.camera, after.camera].append(after.start - before.end)
    return [Flow(*cameras, len(times), statistics.median(times)) for cameras, times in sorted(moves.items())]
