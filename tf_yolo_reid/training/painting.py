"""Painting over part of a crop, with no segmentation: a region is what has nearly the colour of one spot.

Images are (B, H, W, 3) in 0..255, and places are shares of a side. Each draw is (B, 1, 1, 1), uniform in 0..1.
"""

import math
from collections.abc import Sequence

import numpy as np
from keras import ops

from ..models.distances import Tensor

LUMA = np.array([0.299, 0.587, 0.114], np.float32)
DYE_DRAWS, BACKDROP_DRAWS, PASSER_DRAWS = 20, 8, 3


def dyed(images: Tensor, draws: Sequence[Tensor], top: float, bottom: float, patterned: float) -> Tensor:
    """The garment between `top` and `bottom` gets a new colour, or by the chance `patterned` stripes or checks."""
    row, column, tolerance, chance, *rest = draws
    down, across, phase_down, phase_across, is_checked, thinness, *colours = rest
    y, x = _places(images)
    spot = _colour_at(images, top + (bottom - top) * (0.25 + 0.4 * row), 0.38 + 0.24 * column)
    region = _alike(images, spot, tolerance) * _between(y, top, bottom, 0.015) * _between(x, 0.14, 0.86, 0.04)
    wave = ops.sin(220 * down**2 * y + math.tau * phase_down)
    wave = wave + ops.where(is_checked > 0.4, ops.sin(100 * across**2 * x + math.tau * phase_across), 0.0)
    pattern = ops.where(chance < patterned, ops.sigmoid(4 * (wave - 1.6 * thinness)), 0.0)
    cloth = mixed(_colour(colours[:5]), _colour(colours[5:]), pattern)
    return mixed(images, ops.clip(cloth * (luma(images) + 30) / (luma(spot) + 30), 0, 255), region)


def with_backdrop(images: Tensor, others: Tensor, draws: Sequence[Tensor]) -> Tensor:
    """What has the colour of either edge, away from the body, becomes the tinted edges of `others`."""
    left, right, tolerance, *colour = draws
    y, x = _places(images)
    spots = _colour_at(images, left, ops.zeros_like(left)), _colour_at(images, right, ops.ones_like(right))
    region = ops.maximum(*(_alike(images, spot, tolerance) for spot in spots))
    region = region * (1 - _between(x, 0.3, 0.7, 0.03) * _between(y, 0.12, 0.85, 0.02))
    width = images.shape[2]
    edges = np.arange(width) // 4 + (np.arange(width) >= width // 2) * (3 * width // 4)
    scene = ops.take(others, edges, axis=2) + 40
    scene = (0.7 * _colour(colour) + 60) * scene / ops.mean(scene, axis=(1, 2), keepdims=True)
    return mixed(images, ops.clip(scene, 0, 255), region)


def with_passer(images: Tensor, others: Tensor, draws: Sequence[Tensor]) -> Tensor:
    """The middle of `others` covers up to three eighths of the width, from one side."""
    side, reach, top = draws
    y, x = _places(images)
    region = _between(ops.where(side < 0.5, x, 1 - x), -1.0, 0.15 + 0.22 * reach, 0.015)
    return mixed(images, ops.roll(others, images.shape[2] // 2, axis=2), region * _between(y, 0.35 * top, 2.0, 0.015))


def luma(colours: Tensor) -> Tensor:
    return ops.sum(colours * LUMA, axis=-1, keepdims=True)


def _colour(draws: Sequence[Tensor]) -> Tensor:
    """More often dark and dull than not, as clothes are."""
    level, saturation, *channels = draws
    hue = ops.concatenate(channels, axis=-1)
    return ops.clip((15 + 225 * level**1.5) * (1 + 2 * saturation**2 * (hue - luma(hue))), 0, 255)


def _places(images: Tensor) -> tuple[Tensor, Tensor]:
    y, x = ((ops.arange(side, dtype="float32") + 0.5) / side for side in images.shape[1:3])
    return y[:, None, None], x[:, None]


def _colour_at(images: Tensor, row: Tensor, column: Tensor) -> Tensor:
    y, x = _places(images)
    rows = ops.softmax(-ops.square((y - row) / 0.03)[:, :, 0, 0])
    columns = ops.softmax(-ops.square((x - column) / 0.06)[:, 0, :, 0])
    return ops.einsum("bw,bwc->bc", columns, ops.einsum("bh,bhwc->bwc", rows, images))[:, None, None]


def _alike(images: Tensor, colour: Tensor, tolerance: Tensor) -> Tensor:
    """Brightness counts for less than hue, since folds and shadows change it."""
    difference = images - colour
    distance = ops.norm(difference - 0.6 * luma(difference), axis=-1, keepdims=True)
    return ops.sigmoid(5 * (1 - distance / (23 + 25 * tolerance)))


def _between(places: Tensor, low: Tensor, high: Tensor, softness: float) -> Tensor:
    return ops.sigmoid((places - low) / softness) * ops.sigmoid((high - places) / softness)


def mixed(under: Tensor, over: Tensor, share: Tensor) -> Tensor:
    return under + share * (over - under)
