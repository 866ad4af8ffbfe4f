"""Heads: from the backbone's map to one vector a crop. Each is a plain chain of layers."""

from typing import Any

import keras
from keras import KerasTensor, layers, ops

from ..darknet.layers import Convolutional
from ..errors import ReidError
from ..recipe import Head
from .darknet import activate, batch_norm, convolution
from .distances import Tensor


@keras.saving.register_keras_serializable("tf_yolo_reid")
class RefinedPartPooling(layers.Layer):
    """(B, H, W, C) -> (B, parts, C), after Sun et al. 2018.

    A linear classifier gives each cell a softmax share in every part. A part is the mean of the
    cells, weighted by those shares.
    """

    def __init__(self, parts: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.parts = parts

    def build(self, shape: tuple[int, ...]) -> None:
        self.kernel = self.add_weight(name="kernel", shape=(shape[-1], self.parts))

    def call(self, maps: Tensor) -> Tensor:
        shares = ops.softmax(ops.matmul(maps, self.kernel))
        shares = shares / (ops.sum(shares, axis=(1, 2), keepdims=True) + 1e-6)
        return ops.einsum("bhwp,bhwc->bpc", shares, maps)

    def get_config(self) -> dict[str, Any]:
        return {**super().get_config(), "parts": self.parts}


def build_head(maps: KerasTensor, head: Head) -> KerasTensor:
    return {"paper": _paper, "pooled": _pooled, "parts": _parts}[head.kind](maps, head)


def _paper(x: KerasTensor, head: Head) -> KerasTensor:
    """Table 2 of the YOLO paper."""
    for number, (filters, size, stride) in enumerate([(128, 3, 2), (64, 1, 1)], 1):
        layer = Convolutional(
            filters=filters, size=size, stride=stride, pad=True, batch_normalize=True, activation="leaky"
        )
        x = convolution(x, layer, f"head_{number}")
    x = layers.Flatten(name="flatten")(x)
    x = activate(layers.Dense(1024, name="fc_1")(x), "leaky", "fc_1")
    x = layers.Dropout(head.dropout, name="dropout_1")(x)
    x = layers.Dense(head.dimension, name="fc_2")(x)
    return layers.Dropout(head.dropout, name="dropout_2")(x)


def _pooled(x: KerasTensor, head: Head) -> KerasTensor:
    """Pool, project, and end in the batch-norm neck of Luo et al. 2019."""
    if head.channels:
        x = convolution(x, Convolutional(filters=head.channels, batch_normalize=True, activation="relu"), "head")
    x = layers.Flatten(name="flatten")(_pool(x, head))
    x = layers.Dropout(head.dropout, name="dropout")(x)
    x = layers.Dense(head.dimension, use_bias=False, name="projection")(x)
    return batch_norm(center=False, name="neck")(x)


def _parts(x: KerasTensor, head: Head) -> KerasTensor:
    """PCB: each part has its own 1 x 1 reduction, and in training its own classifier."""
    x = layers.Dropout(head.dropout, name="dropout")(_pool(x, head))
    x = layers.EinsumDense("bpc,pcd->bpd", (head.stripes, head.dimension), name="reduction")(x)
    return batch_norm(center=False, name="neck")(layers.Flatten(name="flatten")(x))


def _pool(x: KerasTensor, head: Head) -> KerasTensor:
    """(B, H, W, C) -> (B, stripes, C)."""
    _, height, width, channels = x.shape
    if head.refined:
        return RefinedPartPooling(head.stripes, name="pooling")(x)
    if height % head.stripes:
        raise ReidError(f"head.stripes must divide the map's height of {height}, and {head.stripes} does not.")
    x = layers.AveragePooling2D((height // head.stripes, width), name="pooling")(x)
    return layers.Reshape((head.stripes, channels), name="stripes")(x)
