"""Labelled crops from cameras that the bundled model has never seen."""

import numpy as np
from common import DATA

from tf_yolo_reid import load_dataset
from tf_yolo_reid.data.images import cut_box
from tf_yolo_reid.retrieval.evaluation import stream_crops
from tf_yolo_reid.video.cameras import find_cameras
from tf_yolo_reid.video.frames import recorded_frames
from tf_yolo_reid.video.mot import MotBoxes

FRAME_STEPS = {"terrace": 12, "pets09-s2l1": 3}
"""About two frames a second."""


def from_true_boxes(clip):
    cameras = find_cameras(sorted((DATA / clip).glob("*.mp4")), {})
    truths = {camera.name: MotBoxes(DATA / clip / f"{camera.name}.gt.txt") for camera in cameras}
    for frame in recorded_frames(cameras, 0):
        if frame.number % FRAME_STEPS[clip] == 0:
            picture = frame.picture()
            for row in truths[frame.camera].in_frame(frame.number):
                if crop := cut_box(picture, row[2:6].tolist()):
                    yield crop, int(row[1])


def new_sites(embedder):
    """Each site's vectors and their identities."""
    sites = {"VIPeR": [(crop, crop.identity) for crop in stream_crops(load_dataset(DATA / "VIPeR"))]}
    sites |= {clip: list(from_true_boxes(clip)) for clip in FRAME_STEPS}
    return {
        name: (embedder.embed([crop for crop, _ in pairs]), np.array([identity for _, identity in pairs]))
        for name, pairs in sites.items()
    }
