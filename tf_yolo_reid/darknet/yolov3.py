"""YOLOv3: Darknet-53 and three detection scales, as in Redmon and Farhadi 2018."""

from .layers import Convolutional, Layer, Net, Route, Shortcut, Upsample, Yolo
from .network import Network

STAGES = ((64, 1), (128, 2), (256, 8), (512, 8), (1024, 4))
"""Filters and residual blocks. Each stage halves the map."""
SCALES = ((512, None, (6, 7, 8)), (256, 61, (3, 4, 5)), (128, 36, (0, 1, 2)))
"""Filters, the Darknet-53 layer that joins in, and the anchors, from coarse to fine."""
ANCHORS = (10, 13, 16, 30, 33, 23, 30, 61, 62, 45, 59, 119, 116, 90, 156, 198, 373, 326)


def _conv(filters: int, size: int, stride: int = 1) -> Convolutional:
    return Convolutional(filters=filters, size=size, stride=stride, pad=True, batch_normalize=True, activation="leaky")


def yolov3() -> Network:
    layers: list[Layer] = [_conv(32, 3)]
    for filters, blocks in STAGES:
        layers.append(_conv(filters, 3, stride=2))
        layers += [_conv(filters // 2, 1), _conv(filters, 3), Shortcut(layers=(-3,))] * blocks
    for filters, joining, mask in SCALES:
        if joining:
            layers += [Route(layers=(-4,)), _conv(filters, 1), Upsample(stride=2), Route(layers=(-1, joining))]
        layers += [_conv(filters, 1), _conv(2 * filters, 3)] * 3
        yolo = Yolo(classes=80, num=9, anchors=ANCHORS, mask=mask, ignore_thresh=0.7)
        layers += [Convolutional(filters=yolo.channels, size=1, stride=1, pad=True, activation="linear"), yolo]
    return Network("yolov3", Net(width=416, height=416, channels=3), tuple(layers))
