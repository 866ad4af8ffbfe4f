"""YOLO boxes: decoding, overlap and suppression. A box is its centre and its size: x, y, width, height.

`xp` is NumPy, or `keras.ops` when the training loss needs the same formula.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from .layers import Yolo


@dataclass(frozen=True)
class Candidates:
    boxes: np.ndarray
    scores: np.ndarray
    classes: np.ndarray


def sigmoid(logits: Any, xp: Any = np) -> Any:
    return (1 + xp.tanh(logits / 2)) / 2


class Grid:
    """One YOLO layer's cells and anchors. Its map is read as (slots, 5 + classes), anchors varying fastest."""

    def __init__(self, yolo: Yolo, shape: tuple[int, ...], size: tuple[int, int]) -> None:
        """`shape` begins with the map's height and width; `size` is the input's."""
        self.yolo = yolo
        self.sides = np.array(shape[1::-1], np.float32)
        rows, columns, anchors = np.indices((*shape[:2], len(yolo.own))).reshape(3, -1)
        self.cells = np.stack([columns, rows], axis=1).astype(np.float32)
        self.all_anchors = (np.reshape(yolo.anchors, (-1, 2)) / size[::-1]).astype(np.float32)
        self.anchors = self.all_anchors[list(yolo.own)][anchors]

    def boxes(self, raw: Any, slots: Any = slice(None), xp: Any = np) -> Any:
        """Equations 10 to 13 of the paper: (..., slots, 4 or more) -> (..., slots, 4), as shares of the input."""
        offsets = (sigmoid(raw[..., :2], xp) - 0.5) * self.yolo.scale_x_y + 0.5
        sizes = xp.exp(xp.minimum(raw[..., 2:4], 20.0)) * self.anchors[slots]
        return xp.concatenate([(offsets + self.cells[slots]) / self.sides, sizes], axis=-1)

    def candidates(self, raw_map: np.ndarray, threshold: float) -> Candidates:
        """Every box and class whose score, objectness times class probability, is above the threshold."""
        raw = raw_map.reshape(len(self.cells), -1)
        objectness = sigmoid(raw[:, 4])
        slots = np.flatnonzero(objectness > threshold)
        scores = objectness[slots, None] * sigmoid(raw[slots, 5:])
        rows, classes = np.nonzero(scores > threshold)
        return Candidates(self.boxes(raw[slots], slots)[rows], scores[rows, classes], classes)


def overlap(first: Any, second: Any, xp: Any = np) -> Any:
    """Intersection over union: (..., N, 4) and (..., M, 4) -> (..., N, M)."""
    a, b = xp.expand_dims(first, -2), xp.expand_dims(second, -3)
    low = xp.maximum(a[..., :2] - a[..., 2:] / 2, b[..., :2] - b[..., 2:] / 2)
    high = xp.minimum(a[..., :2] + a[..., 2:] / 2, b[..., :2] + b[..., 2:] / 2)
    sides = xp.maximum(high - low, 0.0)
    shared = sides[..., 0] * sides[..., 1]
    return shared / xp.maximum(a[..., 2] * a[..., 3] + b[..., 2] * b[..., 3] - shared, 1e-12)


def suppress(found: Candidates, max_overlap: float) -> list[int]:
    """Greedy suppression within each class: the positions that stay, best first."""
    kept = []
    for kind in np.unique(found.classes):
        waiting = np.flatnonzero(found.classes == kind)
        waiting = waiting[np.argsort(-found.scores[waiting], kind="stable")]
        while len(waiting):
            best, waiting = waiting[:1], waiting[1:]
            kept.append(int(best[0]))
            waiting = waiting[overlap(found.boxes[best], found.boxes[waiting])[0] <= max_overlap]
    return sorted(kept, key=lambda position: -found.scores[position])


def centred(boxes: np.ndarray) -> np.ndarray:
    """(N, 4 or more) from their top-left corners -> (N, 4) from their centres."""
    return np.hstack([boxes[:, :2] + boxes[:, 2:4] / 2, boxes[:, 2:4]])
