"""Frames of files and of folders, in order of time."""

import heapq
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import av
import numpy as np
from PIL import Image

from ..data.images import image_files, open_rgb
from ..errors import ReidError
from ..progress import note
from .cameras import Camera


@dataclass(frozen=True)
class Frame:
    camera: str
    number: int
    """From 1, counted on through all of the camera's sources."""
    time: float
    """Seconds since 1970 if the camera has a clock, and else since its first frame."""
    source: str
    """The file and the place in it, as a media fragment."""
    content: av.VideoFrame | Path

    def picture(self) -> Image.Image:
        """Upright RGB. Only frames that are looked at pay for this."""
        if isinstance(self.content, Path):
            return open_rgb(self.content)
        return Image.fromarray(np.rot90(self.content.to_ndarray(format="rgb24"), round(self.content.rotation / 90)))


def recorded_frames(cameras: Sequence[Camera], folder_rate: float) -> Iterator[Frame]:
    each = (camera_frames(camera, folder_rate) for camera in cameras)
    return heapq.merge(*each, key=lambda frame: (frame.time, frame.camera))


def camera_frames(camera: Camera, folder_rate: float) -> Iterator[Frame]:
    number, start = 0, camera.start or 0.0
    for source in camera.sources:
        for content, seconds, length in _folder(source, folder_rate) if Path(source).is_dir() else _file(source):
            number, end = number + 1, seconds + length
            place = f"{content}#" if isinstance(content, Path) else f"{source}#t={seconds:.3f}&"
            yield Frame(camera.name, number, start + seconds, place, content)
        start += end


def count_frames(cameras: Sequence[Camera]) -> int:
    """About how many frames there are. It opens every source, so a bad one is found before any work."""
    total = 0
    for source in (source for camera in cameras for source in camera.sources):
        if Path(source).is_dir():
            total += sum(1 for _ in _folder(source, 1))
        else:
            with _open(source) as container:
                stream = container.streams.video[0]
                total += stream.frames or int((container.duration or 0) / av.time_base * (stream.guessed_rate or 0))
    return total


def _folder(source: str, rate: float) -> Iterator[tuple[Path, float, float]]:
    files = sorted(image_files(Path(source)), key=lambda file: re.sub(r"\d+", lambda n: n[0].zfill(20), str(file)))
    if not files:
        raise ReidError(f"{source} holds no images. Name each video file itself.")
    return ((file, number / rate, 1 / rate) for number, file in enumerate(files))


def _open(source: str) -> av.container.InputContainer:
    try:
        container = av.open(source)
    except av.FFmpegError as error:
        raise ReidError(f"{source} is not a video: {error.strerror}.") from None
    if not container.streams.video:
        container.close()
        raise ReidError(f"{source} has no picture track.")
    return container


def _file(source: str) -> Iterator[tuple[av.VideoFrame, float, float]]:
    """Each frame, its presentation time from the first one's, and how long it is shown."""
    with _open(source) as container:
        length = 1 / float(container.streams.video[0].guessed_rate or 25)
        first, seconds = None, -length
        try:
            for frame in container.decode(video=0):
                first = frame.time if first is None else first
                stamped = seconds if frame.time is None or first is None else frame.time - first
                # A raw stream has no timestamps, and a spliced one may step back.
                seconds = stamped if stamped > seconds else seconds + length
                yield frame, seconds, length
        except av.FFmpegError as error:
            if seconds >= 0:
                note(f"{source} is damaged after {seconds:.1f} s ({error.strerror}); the rest of it is left out.")
        if seconds < 0:
            raise ReidError(f"{source} has no frame that can be decoded.")
