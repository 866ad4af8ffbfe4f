"""YOLOv3's loss: boxes, objectness, and a binary cross-entropy for each class."""

import keras
from keras import ops

from ..darknet.boxes import Grid, overlap
from .distances import Tensor


def _cross_entropy(wanted: Tensor, logits: Tensor) -> Tensor:
    return ops.softplus(logits) - wanted * logits


class YoloLoss(keras.losses.Loss):
    """One YOLO layer's loss for each image.

    The truths are (B, M, 6): x, y, width and height as shares of the input, the class, and the slot of
    this layer that answers for the box, or -1. Rows of zero size are padding.
    """

    def __init__(self, grid: Grid) -> None:
        super().__init__()
        self.grid = grid

    def call(self, truths: Tensor, raw_map: Tensor) -> Tensor:
        grid, yolo = self.grid, self.grid.yolo
        raw = ops.reshape(raw_map, (-1, len(grid.cells), 5 + yolo.classes))
        boxes, classes, slots = (truths[..., :4], ops.cast(truths[..., 4], "int32"), ops.cast(truths[..., 5], "int32"))
        chosen = ops.one_hot(slots, len(grid.cells))
        answers = ops.matmul(chosen, raw)

        offsets = (boxes[..., :2] * grid.sides - ops.matmul(chosen, grid.cells) - 0.5) / yolo.scale_x_y + 0.5
        sizes = ops.log(ops.maximum(boxes[..., 2:], 1e-6) / ops.maximum(ops.matmul(chosen, grid.anchors), 1e-6))
        box = _cross_entropy(offsets, answers[..., :2]) + ops.square(sizes - answers[..., 2:4]) / 2
        # Small boxes weigh up to twice as much as large ones.
        box = ops.sum(box, axis=-1) * (2 - boxes[..., 2] * boxes[..., 3])
        identity = ops.sum(_cross_entropy(ops.one_hot(classes, yolo.classes), answers[..., 5:]), axis=-1)

        # A slot that answers for no box, yet predicts one well, is neither rewarded nor blamed.
        answering = ops.max(chosen, axis=1)
        fit = ops.max(overlap(grid.boxes(ops.stop_gradient(raw), xp=ops), boxes, ops), axis=-1)
        counts = (answering > 0) | (fit <= yolo.ignore_thresh)
        objectness = ops.where(counts, _cross_entropy(answering, raw[..., 4]), 0.0)
        return ops.sum(ops.where(slots >= 0, box + identity, 0.0), axis=1) + ops.sum(objectness, axis=1)
