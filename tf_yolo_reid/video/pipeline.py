"""Frames in, embedded tracklets out, in bounded memory."""

import math
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from ..data.images import Size, UnreadableImages
from ..files import PathLike
from ..progress import note
from ..runtime.embedder import Embedder
from ..runtime.parallel import map_ordered
from . import detections
from .frames import Frame
from .tracklets import Follower, Tracklet

MIN_STEP_SECONDS = 0.06
"""Frames closer together than this are skipped, and their boxes interpolated."""
EMBEDDED_AT_ONCE = 64
WINDOW_TRACKLETS = 1000
LIVE_WINDOW_SECONDS = 10.0


@dataclass(frozen=True)
class BoxSource:
    """A detector with its class and input size, or in its place a folder of MOTChallenge files."""

    detector: PathLike | None
    kind: str
    size: Size | None
    folder: Path | None


class Watcher:
    """Detects, follows and embeds, in any number of cameras."""

    def __init__(self, boxes: BoxSource, cameras: list[str], embedder: Embedder) -> None:
        self._embedder = embedder
        self._given = given = detections.from_files(boxes.folder, cameras) if boxes.folder else None
        self._find_boxes: detections.FindBoxes = (
            (lambda frame, _: given(frame))
            if given
            else detections.from_detector(boxes.detector, boxes.kind, boxes.size)
        )

    def tracklets(self, frames: Iterable[Frame | None], is_live: bool = False) -> Iterator[Tracklet | None]:
        """In the order of `Tracklet.order`. Live, a None says every few seconds that labels are due."""
        followers: dict[str, Follower] = defaultdict(Follower)
        waiting: list[Tracklet] = []
        opened = time.monotonic()
        for seen in map_ordered(self._look, self._worth_a_look(frames)):
            if seen:
                waiting += followers[seen[0].camera].see(*seen)
            is_due = is_live and time.monotonic() - opened > LIVE_WINDOW_SECONDS
            if is_due or len(waiting) >= EMBEDDED_AT_ONCE:
                yield from self._embedded(waiting)
                waiting = []
            if is_due:
                yield None
                opened = time.monotonic()
        yield from self._embedded(waiting + [t for name in sorted(followers) for t in followers[name].finish(math.inf)])

    def _worth_a_look(self, frames: Iterable[Frame | None]) -> Iterator[Frame | None]:
        last: dict[str, float] = defaultdict(lambda: -np.inf)
        for frame in frames:
            if frame is None:
                yield None
            # Another detector may have seen only every few frames, so those without boxes say nothing.
            elif abs(frame.time - last[frame.camera]) >= MIN_STEP_SECONDS and (
                not self._given or len(self._given(frame))
            ):
                last[frame.camera] = frame.time
                yield frame

    def _look(self, frame: Frame | None) -> tuple[Frame, Image.Image, np.ndarray] | None:
        try:
            return (frame, picture := frame.picture(), self._find_boxes(frame, picture)) if frame else None
        except UnreadableImages as error:
            note(f"{error}. That frame is left out.")
            return None

    def _embedded(self, tracklets: list[Tracklet]) -> list[Tracklet]:
        vectors = self._embedder.embed([crop for tracklet in tracklets for crop in tracklet.crops])
        for tracklet in tracklets:
            tracklet.vectors, vectors = np.split(vectors, [len(tracklet.crops)])
            tracklet.crops = []
        return tracklets


def windows(tracklets: Iterable[Tracklet | None]) -> Iterator[list[Tracklet]]:
    """As many at a time as can be linked at once. A None ends a window early."""
    window: list[Tracklet] = []
    for tracklet in tracklets:
        window += [tracklet] if tracklet else []
        if not tracklet or len(window) == WINDOW_TRACKLETS:
            yield window
            window = []
    yield window
