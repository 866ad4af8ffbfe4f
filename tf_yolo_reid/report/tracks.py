"""The `track` command, and what it leaves in its folder."""

import threading
import zlib
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from ..data.images import Size
from ..errors import ReidError
from ..files import PathLike, as_paths, replacing
from ..gallery.gallery import Gallery
from ..gallery.inputs import When
from ..progress import Progress, note
from ..runtime.loading import load_embedder
from ..runtime.workers import ModelReference
from ..video import detections
from ..video.cameras import Camera, check_names, find_cameras
from ..video.clips import write_clip
from ..video.frames import Frame, camera_frames, count_frames, recorded_frames
from ..video.identities import Identifier, Labelled
from ..video.itineraries import Itineraries
from ..video.mot import MotBoxes, find_file
from ..video.motion import Travel
from ..video.pipeline import BoxSource, Watcher, windows
from ..video.scoring import TrackScores, score_tracks
from ..video.streams import LiveFrames
from ..video.tracklets import Tracklet
from ..video.workers import tracklets_from_workers
from .itineraries import write_gaps, write_itineraries

SAVED_CLARITY = 0.7
Seen = TypeVar("Seen", Frame, Frame | None)


@dataclass(frozen=True)
class Tracking:
    identities: int
    visits: int
    dropped_frames: int
    report: Path
    scores: Sequence[TrackScores]


def track(
    videos: PathLike | Sequence[PathLike],
    out: PathLike,
    *,
    model: PathLike = "person",
    gallery: PathLike | None = None,
    detector: PathLike | None = None,
    size: Size | None = None,
    kind: str | None = None,
    boxes: PathLike | None = None,
    starts: Mapping[str, When] | None = None,
    travel: Travel | None = None,
    folder_rate: float = 25.0,
    truth: PathLike | None = None,
    clips: bool = False,
    save_crops: bool = False,
    cluster: str | None = None,
    stop: threading.Event | None = None,
) -> Tracking:
    """Follow people or vehicles through videos, folders of frames or streams, with ids shared by all cameras.

    The arguments are the command's options: `kind` is --class, `boxes` --detections, `folder_rate` --fps and
    `clips` --video. Setting `stop` ends the run early, with whole outputs.
    """
    out, stop, travel = Path(out), stop or threading.Event(), travel or {}
    cameras = find_cameras(as_paths(videos), starts or {})
    names, is_live = [camera.name for camera in cameras], cameras[0].is_live
    check_names([name for pair in travel for name in pair], names)
    if is_live and (clips or boxes or truth or cluster):
        raise ReidError("--video, --detections, --truth and --cluster need recorded video, not streams.")
    if boxes and (detector or size):
        raise ReidError("--detections takes the place of --detector and --size.")
    _check_folder(out, names, [boxes, truth], save_crops)
    total = 0 if is_live else count_frames(cameras)
    truths = {name: MotBoxes(find_file(Path(truth), name, "gt")) for name in names} if truth else {}
    embedder = load_embedder(model)
    kind = detections.check_class(kind, embedder.card.subject)
    source = BoxSource(detector, kind, size, Path(boxes) if boxes else None)
    watcher, live = Watcher(source, names, embedder), LiveFrames(cameras, stop)

    def tracklets() -> Generator[Tracklet | None]:
        if cluster:
            reference = ModelReference.of(model, embedder)
            yield from tracklets_from_workers(cluster, cameras, source, reference, folder_rate, stop)
            return
        with Progress("Tracking", total) as progress:
            frames = _counted(live if is_live else recorded_frames(cameras, folder_rate), progress, stop)
            yield from watcher.tracklets(frames, is_live)

    has_clock = is_live or cameras[0].start is not None
    with ExitStack() as stack:
        scratch = {name: stack.enter_context(replacing(out / f"{name}.txt")) for name in names}
        itineraries = Itineraries({name: stack.enter_context(path.open("w")) for name, path in scratch.items()})
        opened = stack.enter_context(Gallery.open(gallery or out / "gallery.db", embedder))
        identifier = Identifier(opened, travel, has_clock)
        for window in windows(stack.enter_context(closing(tracklets()))):
            itineraries.add(labelled := identifier.label(window))
            if save_crops:
                _save_crops(out / "crops", labelled, names)
            if is_live:
                write_itineraries(out, itineraries.visits, names, has_clock, with_page=False)
                write_gaps(out, live.gaps)

    write_itineraries(out, itineraries.visits, names, has_clock, with_page=True)
    if is_live:
        write_gaps(out, live.gaps)
    if clips:
        _write_clips(out, cameras, folder_rate, total, stop)
    if stop.is_set() and not (is_live or cluster):
        note("Stopped early: the tracks cover the video up to there. There are no scores, and clips end early.")
    scores = score_tracks(truths, {n: MotBoxes(out / f"{n}.txt") for n in names}) if truth and not stop.is_set() else []
    return Tracking(
        len(itineraries.numbers), len(itineraries.visits), live.dropped.total(), out / "report.html", scores
    )


def _save_crops(folder: Path, labelled: Labelled, cameras: Sequence[str]) -> None:
    """A folder per identity, which `train` reads as it stands."""
    folder.mkdir(0o700, exist_ok=True)
    for tracklet, label in labelled:
        if tracklet.clarities[0] >= SAVED_CLARITY:
            (folder / label).mkdir(exist_ok=True)
            name = f"c{cameras.index(tracklet.camera) + 1}_{tracklet.frames[0]:07}_{zlib.crc32(tracklet.jpeg):08x}.jpg"
            (folder / label / name).write_bytes(tracklet.jpeg)


def _write_clips(out: Path, cameras: Sequence[Camera], folder_rate: float, total: int, stop: threading.Event) -> None:
    with Progress("Drawing the clips", total) as progress:
        for camera in cameras:
            if not stop.is_set():
                frames = _counted(camera_frames(camera, folder_rate), progress, stop)
                write_clip(out / f"{camera.name}.tracked.mp4", frames, MotBoxes(out / f"{camera.name}.txt"))


def _counted(frames: Iterable[Seen], progress: Progress, stop: threading.Event) -> Iterator[Seen]:
    for frame in frames:
        if stop.is_set():
            return
        progress.advance(frame is not None)
        yield frame


def _check_folder(out: Path, cameras: Sequence[str], inputs: Sequence[PathLike | None], save_crops: bool) -> None:
    """A rerun may replace its own files, but must not destroy inputs or mix with another run's."""
    if out.resolve() in [Path(folder).resolve() for folder in inputs if folder]:
        raise ReidError(f"The tracks would overwrite the boxes in {out}. Give another --out.")
    others = [path for path in out.glob("*.txt") if path.stem not in cameras and (out / "flows.csv").exists()]
    for path in others + [out / "crops"] * (save_crops and (out / "crops").exists()):
        raise ReidError(f"{path} is from an earlier run. Give another --out; --gallery keeps the identities.")
