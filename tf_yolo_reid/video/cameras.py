"""From the videos that users name to cameras."""

import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import ReidError, suggestion
from ..files import PathLike
from ..gallery.inputs import When, as_time
from ..urls import is_url


@dataclass(frozen=True)
class Camera:
    name: str
    sources: tuple[str, ...]
    """The absolute paths of files or folders of frames that follow one another, or one stream."""
    start: float | None = None
    """Its first frame's time, in seconds since 1970."""

    @property
    def is_live(self) -> bool:
        return is_url(self.sources[0])


def find_cameras(videos: Sequence[PathLike], starts: Mapping[str, When]) -> list[Camera]:
    """Each video is `PATH` or `NAME=PATH`. Those of one name are one camera."""
    if not videos:
        raise ReidError("Give at least one video.")
    given = [_split(os.fspath(video)) for video in videos]
    stems = Counter(Path(source).stem.casefold() for name, source in given if not name)
    taken = {name.casefold() for name, _ in given}
    sources: dict[str, list[str]] = {}
    for number, (name, source) in enumerate(given, 1):
        if not name:
            path = Path(source).absolute()
            name = path.stem if stems[path.stem.casefold()] == 1 else f"{path.parent.name}-{path.stem}"
            name = f"stream{number}" if is_url(source) else name
            while name.casefold() in taken:
                name += f"-{number}"
            taken.add(name.casefold())
        sources.setdefault(name, []).append(source if is_url(source) else str(Path(source).absolute()))
    check_names(list(starts), list(sources))
    times = {name: time.timestamp() for name, start in starts.items() if (time := as_time(start))}
    cameras = [Camera(name, tuple(own), times.get(name)) for name, own in sources.items()]
    streams = sum(is_url(source) for _, source in given)
    if streams and (times or not streams == len(given) == len(cameras)):
        raise ReidError("Streams keep their own clock: give one for each camera, with no files and no --start.")
    if 0 < len(times) < len(cameras):
        raise ReidError(f"Give --start for every camera or for none; {min(sources.keys() - times.keys())} has none.")
    return cameras


def check_names(names: Sequence[str], cameras: Sequence[str]) -> None:
    for name in set(names) - set(cameras):
        raise ReidError(f"There is no camera '{name}'. {suggestion(name, cameras)}")


def _split(video: str) -> tuple[str, str]:
    named = None if is_url(video) or Path(video).exists() else re.fullmatch(r"([^/\\=]+)=(.+)", video)
    name, source = named.groups() if named else ("", video)
    if not (is_url(source) or Path(source).exists()):
        is_address = re.search("[@?]|//", source)
        raise ReidError(
            "A stream is NAME=rtsp://..., with no / in NAME." if is_address else f"{source} does not exist."
        )
    return name, source
