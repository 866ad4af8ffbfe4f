"""Frames of live streams. Each has a thread of its own, so one that fails holds up no other."""

import queue
import threading
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import av

from ..errors import ReidError
from ..progress import note
from .cameras import Camera
from .frames import Frame

TIMEOUT_SECONDS = 10.0
RETRY_SECONDS = 1.0
WAITING_FRAMES = 25
"""For each camera. When the work falls further behind than this, frames are dropped."""
MAX_DRIFT_SECONDS = 30.0


@dataclass(frozen=True)
class Gap:
    camera: str
    start: float
    end: float


class LiveFrames:
    """Iterates until `stop` is set. While no frame comes, it yields None now and then."""

    def __init__(self, cameras: Sequence[Camera], stop: threading.Event) -> None:
        self._gaps: list[Gap] = []
        self.dropped: Counter[str] = Counter()
        self._cameras = cameras
        self._stop = stop
        self._frames: queue.Queue[Frame] = queue.Queue(WAITING_FRAMES * len(cameras))
        self._down_since: dict[str, float] = {}
        self._never_seen: dict[str, str] = {}

    def __iter__(self) -> Iterator[Frame | None]:
        for camera in self._cameras:
            threading.Thread(target=self._read, args=(camera,), daemon=True).start()
        while not self._stop.is_set():
            if len(self._never_seen) == len(self._cameras):
                self._stop.set()
                raise ReidError(" ".join(self._never_seen.values()))
            try:
                yield self._frames.get(timeout=0.1)
            except queue.Empty:
                yield None

    @property
    def gaps(self) -> list[Gap]:
        """Those that are over, and then those that last until now."""
        return self._gaps + [
            Gap(name, since, max(time.time(), since)) for name, since in self._down_since.copy().items()
        ]

    def _read(self, camera: Camera) -> None:
        # Cameras take passwords anywhere in their addresses, so only a stream's name is ever shown or stored.
        number, last = 0, time.time()
        while not self._stop.is_set():
            reason = "it ended"
            try:
                for content, seconds in self._connect(camera, last):
                    number, last = number + 1, seconds
                    self._never_seen.pop(camera.name, None)
                    if since := self._down_since.pop(camera.name, None):
                        self._gaps.append(Gap(camera.name, since, last))
                    try:
                        self._frames.put_nowait(
                            Frame(camera.name, number, last, f"{camera.name}#t={last:.3f}&", content)
                        )
                    except queue.Full:
                        self.dropped[camera.name] += 1
            except av.FFmpegError as error:
                reason = error.strerror or "it failed"
            if not number:
                self._never_seen[camera.name] = f"Cannot read {camera.name}: {reason}."
            if camera.name not in self._down_since and not self._stop.is_set():
                self._down_since[camera.name] = last
                note(f"{camera.name} is down ({reason}); trying again.")
            self._stop.wait(RETRY_SECONDS)

    def _connect(self, camera: Camera, last: float) -> Iterator[tuple[av.VideoFrame, float]]:
        """Frames with their presentation times, anchored anew at this machine's clock after any break in them."""
        anchor = None
        with av.open(camera.sources[0], timeout=TIMEOUT_SECONDS, options={"rtsp_transport": "tcp"}) as container:
            for content in container.decode(video=0) if container.streams.video else ():
                if self._stop.is_set():
                    return
                now, seconds = time.time(), time.monotonic() if content.time is None else content.time
                if (
                    anchor is None
                    or not max(last, now - MAX_DRIFT_SECONDS) <= anchor + seconds < last + MAX_DRIFT_SECONDS
                ):
                    anchor = max(now, last + 1e-3) - seconds
                yield content, (last := anchor + seconds)
