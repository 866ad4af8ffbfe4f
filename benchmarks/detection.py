"""`detect` on PETS09, beside OpenCV 4's Darknet importer on the same decoded frames."""

import tempfile
from pathlib import Path

import av
import cv2
import numpy as np
from common import DATA, race, show
from support.networks import write_darknet_model

from tf_yolo_reid import load_detector
from tf_yolo_reid.darknet.boxes import centred, overlap
from tf_yolo_reid.darknet.cfg import format_cfg
from tf_yolo_reid.darknet.yolov3 import yolov3

BODY = DATA / "models/darknet/yolo-fastest-1.1_body.cfg"


def ap50(found, truth, step):
    """Average precision at an IoU of 0.5, interpolated over all points."""
    scored = []
    truth = truth[(truth[:, 0] - 1) % step == 0]
    for frame, boxes in list(enumerate(found, 1))[::step]:
        fits = overlap(
            centred(np.reshape([[b.x, b.y, b.width, b.height] for b in boxes], (-1, 4))),
            centred(truth[truth[:, 0] == frame, 2:6]),
        )
        for box, row in zip(boxes, fits, strict=True):
            scored.append((box.score, hit := row.max(initial=0) >= 0.5))
            if hit:
                fits[:, row.argmax()] = 0
    hits = np.array([hit for _, hit in sorted(scored, key=lambda pair: -pair[0])])
    precision = np.maximum.accumulate((hits.cumsum() / np.arange(1, len(hits) + 1))[::-1])[::-1]
    return precision[hits].sum() / len(truth)


def speeds(name, cfg, size, frames, threshold):
    ours = load_detector(cfg, size)
    theirs = cv2.dnn.DetectionModel(str(cfg.with_suffix(".weights")), str(cfg))
    theirs.setInputParams(1 / 255, size[::-1])
    contenders = {
        "ours": lambda: ours.detect(frames, threshold),
        "ours, a frame a call": lambda: [ours.detect(frame, threshold) for frame in frames],
        "OpenCV": lambda: [theirs.detect(frame, threshold, 0.45) for frame in frames],
    }
    return {"detector": name, **{who: len(frames) / seconds for who, seconds in race(contenders).items()}}


with av.open(DATA / "pets09-s2l1/view1.mp4") as video:
    frames = [frame.to_ndarray(format="rgb24") for frame in video.decode(video=0)]
truth = np.loadtxt(DATA / "pets09-s2l1/view1.gt.txt", delimiter=",")
detector = load_detector(BODY, (480, 640))
found = {threshold: detector.detect(frames, threshold) for threshold in (0.25, 0.01)}
rows = [
    {"threshold": t, "all frames": ap50(own, truth, 1), "every 20th": ap50(own, truth, 20)} for t, own in found.items()
]
show("AP50 on PETS09 at 640 x 480", rows)

with tempfile.TemporaryDirectory() as folder:
    seeded = write_darknet_model(Path(folder) / "yolov3.cfg", format_cfg(yolov3()))
    # Seeded weights find boxes everywhere; a threshold of 1 leaves the network itself to be timed.
    rows = [
        speeds("body, 640 x 480", BODY, (480, 640), frames[::5], 0.25),
        speeds("YOLOv3, 416", seeded, (416, 416), frames[:8], 1.0),
    ]
show("Frames a second", rows)
