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
RETURNS = {"pets09-s2l1": {19: 1, 13: 2, 11: 3, 12: 4, 9: 5, 10: 6, 14: 8, 15: 8, 18: 8}}
"""The id that someone had on their first visit. These are model-labelled, from the crops."""
MOST_COVERED = 0.2


def is_clear(box, boxes, frame_size):
    """Whether the box keeps off the frame's edges, and no other box covers much of it."""
    starts, ends = boxes[:, :2], boxes[:, :2] + boxes[:, 2:]
    shared = (np.minimum(ends, box[:2] + box[2:]) - np.maximum(starts, box[:2])).clip(0).prod(axis=1)
    inside = (box[:2] > 1).all() and (box[:2] + box[2:] < np.subtract(frame_size, 1)).all()
    return inside and (shared > MOST_COVERED * box[2:].prod()).sum() == 1


def from_true_boxes(clip):
    cameras = find_cameras(sorted((DATA / clip).glob("*.mp4")), {})
    truths = {camera.name: MotBoxes(DATA / clip / f"{camera.name}.gt.txt") for camera in cameras}
    for frame in recorded_frames(cameras, 0):
        if frame.number % FRAME_STEPS[clip] == 0:
            picture, rows = frame.picture(), truths[frame.camera].in_frame(frame.number)
            for row in rows:
                if crop := cut_box(picture, row[2:6].tolist()):
                    yield crop, int(row[1]), is_clear(row[2:6], rows[:, 2:6], picture.size), frame.camera


def new_sites(embedder):
    """Each site's vectors and their identities. A clip comes as labelled, and with clear crops and one id a person."""
    viper = stream_crops(load_dataset(DATA / "VIPeR"))
    sites = {"VIPeR": (embedder.embed(viper), np.array([crop.identity for crop in viper]))}
    for clip in FRAME_STEPS:
        crops, identities, clear, _ = map(list, zip(*from_true_boxes(clip), strict=True))
        vectors, people = embedder.embed(crops), [RETURNS.get(clip, {}).get(each, each) for each in identities]
        sites |= {clip: (vectors, np.array(identities)), f"{clip}, clear": (vectors[clear], np.array(people)[clear])}
    return sites
