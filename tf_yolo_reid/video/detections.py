"""Each frame's boxes, from a detector or from files: (N, 5) of x, y, width, height and score."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from ..darknet import zoo
from ..darknet.boxes import Candidates, centred, suppress
from ..data.images import Size
from ..errors import ReidError, suggestion
from ..files import PathLike
from ..runtime.detector import Detector, load_detector
from .frames import Frame
from .mot import MotBoxes, find_file

FindBoxes = Callable[[Frame, Image.Image], np.ndarray]
COCO = {"person": [0], "vehicle": [2, 3, 5, 7], "car": [2], "motorcycle": [3], "bus": [5], "truck": [7]}
COCO_CLASSES = 80
LOWEST_SCORE = 0.1
"""The tracker uses weak boxes to carry tracks through occlusions."""
MAX_PIXELS = 640 * 480
STRIDE = 32


def check_class(kind: str | None, subject: str | None) -> str:
    """The class to track: the one asked for, which must suit the model, or else the model's own."""
    kind = kind or subject or "person"
    if not (kind in COCO or kind.isdecimal() or kind == subject):
        raise ReidError(f"There is no class '{kind}'. {suggestion(kind, COCO)}")
    if subject and kind in COCO and subject not in (kind, "vehicle" if kind != "person" else kind):
        raise ReidError(f"The model was trained on the class {subject}, not {kind}. Give another with --model.")
    return kind


def from_detector(model: PathLike | None, kind: str, size: Size | None) -> FindBoxes:
    model = model or ("yolo-fastest-body" if kind == "person" else "yolo-fastest-xl")
    wanted = _class_numbers(model, kind)
    detectors: dict[Size, Detector] = {}
    loading = threading.Lock()

    def find(_: Frame, picture: Image.Image) -> np.ndarray:
        own = size or _fitting_size(picture)
        with loading:
            if own not in detectors:
                detectors[own] = load_detector(model, own)
        found = [box for box in detectors[own].detect(picture, LOWEST_SCORE)[0] if box.class_id in wanted]
        boxes = np.array([[box.x, box.y, box.width, box.height, box.score] for box in found]).reshape(-1, 5)
        if len(wanted) > 1:  # One van may be both a car and a truck.
            boxes = boxes[suppress(Candidates(centred(boxes), boxes[:, 4], np.zeros(len(boxes))), 0.6)]
        return boxes

    return find


def _class_numbers(model: PathLike, kind: str) -> list[int]:
    count = max((yolo.classes for yolo in zoo.load_network(model).yolo_layers.values()), default=1)
    if kind.isdecimal() and int(kind) < count:
        return [int(kind)]
    if count == COCO_CLASSES and kind in COCO:
        return COCO[kind]
    if count == 1 and not kind.isdecimal() and (kind == "person" or model != "yolo-fastest-body"):
        return [0]
    raise ReidError(f"{model} has no known class '{kind}'. Give another detector, or --class from 0 to {count - 1}.")


def _fitting_size(picture: Image.Image) -> Size:
    """The frame's own size, or less if it has more pixels than `MAX_PIXELS`."""
    scale = min((MAX_PIXELS / (picture.width * picture.height)) ** 0.5, 1)
    height, width = (max(round(side * scale / STRIDE), 1) * STRIDE for side in (picture.height, picture.width))
    return height, width


def from_files(folder: Path, cameras: Sequence[str]) -> Callable[[Frame], np.ndarray]:
    """Scores on another scale than ours are rescaled."""
    files = {camera: MotBoxes(find_file(folder, camera, "det")) for camera in cameras}
    for scores in (file.rows[:, 6] for file in files.values()):
        if (scores <= 0).all():  # -1 is the format's word for "not given".
            scores[:] = 1
        elif not 0.6 <= scores.max() <= 1 or scores.min() < 0:
            scores[:] = np.interp(scores, [scores.min() - 1e-6, np.median(scores)], [0.3, 0.9])
    return lambda frame: files[frame.camera].in_frame(frame.number)[:, 2:]
