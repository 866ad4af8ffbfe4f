"""Following boxes within one camera, and cutting the tracks into tracklets that each hold one identity.

A track is cut every second, at every gap, and where it meets or leaves another box, which is where trackers
swap people. Linking then rejoins the pieces, and so leaves a track split wherever its appearance jumps.
"""

import io
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
import supervision
import trackers
from PIL import Image

from ..darknet.boxes import centred, overlap
from ..data.images import cut_box
from ..retrieval.distances import unit
from .frames import Frame

MAX_SECONDS = 1.0
MAX_GAP_SECONDS = 0.3
"""Or one and a half of the camera's usual steps, if that is more."""
MEETING_OVERLAP = 0.3
CROPS = 3
MIN_SCORE = 0.4
CUT_OFF_CLARITY = 0.4
"""The factor on a box at the frame's side, which may show only a part."""
LOST_STEPS = 6
MAX_CROP_SIDE = 384


@dataclass(frozen=True)
class Shot:
    """One box in one frame."""

    frame: Frame
    picture: Image.Image
    box: np.ndarray
    clarity: float
    meeting: bool


@dataclass
class Tracklet:
    camera: str
    frames: np.ndarray
    times: np.ndarray
    boxes: np.ndarray
    """(N, 5): x, y, width, height and score."""
    clarities: np.ndarray
    """From 0 to 1, for each of its few crops; the clearest is first."""
    crops: list[Image.Image]
    """Dropped once they are embedded."""
    jpeg: bytes
    """Of the first crop, as are `source` and `time`."""
    source: str
    time: float
    track: int
    """The tracker's number for the track that it was cut from."""
    vectors: np.ndarray = field(default_factory=lambda: np.empty(0))
    closed: float = 0.0
    """The time of the frame that showed it to be over."""

    @property
    def order(self) -> tuple[float, str]:
        """One process finishes its cameras' tracklets in this order."""
        return self.closed, self.camera

    @property
    def content(self) -> bytes:
        """By which the gallery knows the same footage again."""
        return self.jpeg + self.frames.tobytes()

    @property
    def vector(self) -> np.ndarray:
        return unit(self.clarities @ unit(self.vectors))


class Follower:
    """One camera's tracker."""

    def __init__(self) -> None:
        self._tracker = _new_tracker()
        self._open: dict[int, list[Shot]] = {}
        self._last: float | None = None
        self._step = np.inf

    def see(self, frame: Frame, picture: Image.Image, boxes: np.ndarray) -> Iterator[Tracklet]:
        """Yield the tracklets that end before this frame."""
        if self._last is not None:
            step = frame.time - self._last
            if not 0 < step < max(3 * self._step, 1):  # A gap in the video ends every track.
                yield from self.finish(frame.time)
                self._tracker = _new_tracker()
            self._step = step if step > 0 else self._step
        self._last = frame.time
        longest_gap = max(MAX_GAP_SECONDS, 1.5 * self._step)
        shots = self._shots(frame, picture, boxes)
        for track, earlier in list(self._open.items()):
            shot = shots.get(track)
            is_over = (
                frame.time - earlier[0].frame.time >= MAX_SECONDS or frame.time - earlier[-1].frame.time > longest_gap
            )
            if is_over or (shot and len(earlier) > 1 and shot.meeting != earlier[-1].meeting):
                yield _tracklet(track, self._open.pop(track), frame.time)
        for track, shot in shots.items():
            self._open.setdefault(track, []).append(shot)

    def finish(self, time: float) -> Iterator[Tracklet]:
        while self._open:
            yield _tracklet(*self._open.popitem(), time)

    def _shots(self, frame: Frame, picture: Image.Image, boxes: np.ndarray) -> dict[int, Shot]:
        corners = np.hstack([boxes[:, :2], boxes[:, :2] + boxes[:, 2:4]])
        shown = np.diff(corners.reshape(-1, 2, 2).clip(0, picture.size), axis=1)[:, 0].min(axis=1) >= 2
        given = supervision.Detections(corners[shown], confidence=boxes[shown, 4], class_id=np.flatnonzero(shown))
        followed = self._tracker.update(given)
        if not len(followed):
            return {}
        tracks = followed.tracker_id[followed.tracker_id >= 0]
        boxes = boxes[followed.class_id[followed.tracker_id >= 0]]
        crowding = (overlap(centred(boxes), centred(boxes)) - np.eye(len(boxes))).max(axis=1, initial=0)
        at_side = (boxes[:, 0] < 1) | (boxes[:, 0] + boxes[:, 2] > picture.width - 1)
        clarities = (
            boxes[:, 4] * (boxes[:, 4] > MIN_SCORE) * (1 - crowding) ** 2 * np.where(at_side, CUT_OFF_CLARITY, 1)
        )
        return {
            track: Shot(frame, picture, boxes[n], clarities[n], crowding[n] > MEETING_OVERLAP)
            for n, track in enumerate(tracks.tolist())
        }


def _new_tracker() -> trackers.ByteTrackTracker:
    return trackers.ByteTrackTracker(
        lost_track_buffer=LOST_STEPS,
        track_activation_threshold=0.5,
        high_conf_det_threshold=0.5,
        minimum_iou_threshold=0.25,
    )


def _tracklet(track: int, shots: list[Shot], closed: float) -> Tracklet:
    """Its crops are the clearest of each third."""
    parts = np.array_split(np.arange(len(shots)), min(CROPS, len(shots)))
    best = (max((shots[n] for n in part), key=lambda shot: shot.clarity) for part in parts)
    chosen = sorted(best, key=lambda shot: -shot.clarity)
    crops = [_cut(shot) for shot in chosen]
    crops[0].save(jpeg := io.BytesIO(), "JPEG", quality=90, comment=b"")
    first = chosen[0]
    return Tracklet(
        camera=first.frame.camera,
        frames=np.array([shot.frame.number for shot in shots]),
        times=np.array([shot.frame.time for shot in shots]),
        boxes=np.array([shot.box for shot in shots]),
        clarities=np.array([shot.clarity for shot in chosen]) + 1e-3,
        crops=crops,
        jpeg=jpeg.getvalue(),
        source=f"{first.frame.source}xywh={','.join(f'{value:.0f}' for value in first.box[:4])}",
        time=first.frame.time,
        track=track,
        closed=closed,
    )


def _cut(shot: Shot) -> Image.Image:
    crop = cut_box(shot.picture, shot.box[:4].tolist())
    assert crop, "boxes that show under two pixels are never followed"
    crop.thumbnail((MAX_CROP_SIDE, MAX_CROP_SIDE))
    return crop
