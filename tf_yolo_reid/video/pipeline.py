"""Frames in, labelled tracklets out, in bounded memory."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np
from PIL import Image

from ..data.images import UnreadableImages
from ..progress import note
from ..runtime.embedder import Embedder
from ..runtime.parallel import map_ordered
from .detections import FindBoxes
from .frames import Frame
from .tracklets import Follower, Tracklet

MIN_STEP_SECONDS = 0.06
"""Frames closer together than this are skipped, and their boxes interpolated."""
EMBEDDED_AT_ONCE = 64
WINDOW_TRACKLETS = 1000
LIVE_WINDOW_SECONDS = 10.0


def tracklet_windows(
    frames: Iterable[Frame | None], find_boxes: FindBoxes, embedder: Embedder, is_live: bool
) -> Iterator[list[Tracklet]]:
    """Embedded tracklets, as many at a time as can be linked at once; or live, every few seconds."""

    def look(frame: Frame | None) -> tuple[Frame, Image.Image, np.ndarray] | None:
        try:
            return (frame, picture := frame.picture(), find_boxes(frame, picture)) if frame else None
        except UnreadableImages as error:
            note(f"{error}. That frame is left out.")
            return None

    followers: dict[str, Follower] = defaultdict(Follower)
    waiting: list[Tracklet] = []
    window: list[Tracklet] = []
    opened = time.monotonic()
    for seen in map_ordered(look, _thinned(frames)):
        if seen:
            waiting += followers[seen[0].camera].see(*seen)
        is_due = len(window) >= WINDOW_TRACKLETS or (is_live and time.monotonic() - opened > LIVE_WINDOW_SECONDS)
        if is_due or len(waiting) >= EMBEDDED_AT_ONCE:
            window, waiting = window + _embedded(waiting, embedder), []
        if is_due:
            yield window
            window, opened = [], time.monotonic()
    yield window + _embedded(waiting + [t for follower in followers.values() for t in follower.finish()], embedder)


def _thinned(frames: Iterable[Frame | None]) -> Iterator[Frame | None]:
    last: dict[str, float] = defaultdict(lambda: -np.inf)
    for frame in frames:
        if frame is None:
            yield None
        elif abs(frame.time - last[frame.camera]) >= MIN_STEP_SECONDS:
            last[frame.camera] = frame.time
            yield frame


def _embedded(tracklets: list[Tracklet], embedder: Embedder) -> list[Tracklet]:
    vectors = embedder.embed([crop for tracklet in tracklets for crop in tracklet.crops])
    for tracklet in tracklets:
        tracklet.vectors, vectors = np.split(vectors, [len(tracklet.crops)])
        tracklet.crops = []
    return tracklets
