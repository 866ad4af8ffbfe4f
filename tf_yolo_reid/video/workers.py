"""Watching each camera on a Dask worker. The linking stays in one process, so the result is the same."""

import functools
import heapq
import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..runtime.workers import ModelReference, absolute, load_on_worker, run_jobs
from .cameras import Camera
from .frames import camera_frames
from .pipeline import BoxSource, Watcher
from .tracklets import Tracklet


def tracklets_from_workers(
    address: str,
    cameras: Sequence[Camera],
    boxes: BoxSource,
    model: ModelReference,
    folder_rate: float,
    stop: threading.Event,
) -> Iterator[Tracklet]:
    boxes = replace(
        boxes, detector=boxes.detector and absolute(boxes.detector), folder=boxes.folder and boxes.folder.absolute()
    )
    watched = run_jobs(address, functools.partial(_watch, boxes, model, folder_rate), cameras, "Cameras done", stop)
    return heapq.merge(*watched, key=lambda tracklet: tracklet.order)


def _watch(boxes: BoxSource, model: ModelReference, folder_rate: float, camera: Camera) -> list[Tracklet]:
    watcher = Watcher(boxes, [camera.name], load_on_worker(model))
    return list(filter(None, watcher.tracklets(camera_frames(camera, folder_rate))))
