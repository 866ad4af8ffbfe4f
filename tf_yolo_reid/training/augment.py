"""Random changes to training crops. They are part of the training step, so that a GPU need not wait for them."""

import math
from collections.abc import Callable

import keras
import numpy as np
from keras import ops

from ..models.distances import Tensor
from ..recipe import Augment
from . import painting

QUARTER_TURN = np.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]], np.float32) / np.float32(3**0.5)
"""Of the colour wheel, about the grey axis."""
MID_GREY = np.array([124, 116, 104], np.float32)
ERASED_AREA = (0.02, 0.33)
ERASED_ASPECT = 3.3
WAIST = (0.35, 0.65)
"""Where a splice may cut, as a share of the height."""
GARMENTS = ((0.14, 0.58, 0.3), (0.48, 0.96, 0.05))
"""Where a top and trousers begin and end, as shares of the height, and the chance that a dye is patterned."""


class Augmenter(keras.layers.Layer):
    """(B, H, W, 3) in 0..255 -> the same in float32. Each identity's `crops` follow one another in the batch."""

    def __init__(self, settings: Augment, crops: int, seed: int, name: str = "augmenter") -> None:
        super().__init__(name=name)
        self.settings = settings
        self.crops = crops
        self.seeds = keras.random.SeedGenerator(seed)

    def compute_output_spec(self, images: keras.KerasTensor) -> keras.KerasTensor:
        return keras.KerasTensor(images.shape, "float32")

    def call(self, images: Tensor) -> Tensor:
        settings, images = self.settings, ops.cast(images, "float32")
        if settings.recolour:
            images = self._recolour(images)
        if settings.splice:
            images = self._splice(images)
        if settings.blend:
            images = self._blend(images)
        if settings.dye:
            images = self._dye(images)
        if settings.backdrop:
            images = self._intrude(images, settings.backdrop, painting.with_backdrop, painting.BACKDROP_DRAWS)
        if settings.passer:
            images = self._intrude(images, settings.passer, painting.with_passer, painting.PASSER_DRAWS)
        if settings.colour or settings.gains:
            images = self._light(images)
        if settings.shift or settings.scale or settings.blur or settings.flip or settings.flip_vertical:
            images = self._move(images)
        return self._erase(images) if settings.erase else images

    def _draw(self, images: Tensor, count: int, low: float = 0.0) -> Tensor:
        """(count, B, 1, 1, 1), uniform from `low` to one."""
        return keras.random.uniform((count, ops.shape(images)[0], 1, 1, 1), low, 1.0, seed=self.seeds)

    def _shared(self, draws: Tensor) -> list[Tensor]:
        """The same for all the crops of an identity."""
        return ops.unstack(ops.repeat(draws[:, :: self.crops], self.crops, axis=1))

    def _recolour(self, images: Tensor) -> Tensor:
        chance, turn = self._shared(self._draw(images, 2))
        angle = ops.where(chance < self.settings.recolour, 2 * math.pi * turn, 0.0)
        grey = ops.mean(images, axis=-1, keepdims=True)
        turned = ops.sum(images[..., None] * QUARTER_TURN, axis=-2)
        return ops.clip(grey + ops.cos(angle) * (images - grey) + ops.sin(angle) * turned, 0, 255)

    def _splice(self, images: Tensor) -> Tensor:
        chance, place = self._shared(self._draw(images, 2))
        height = images.shape[1]
        below = _steps(height)[:, None, None] > height * (WAIST[0] + place * (WAIST[1] - WAIST[0]))
        return ops.where(below & (chance < self.settings.splice), ops.roll(images, self.crops, axis=0), images)

    def _blend(self, images: Tensor) -> Tensor:
        chance, share = self._shared(self._draw(images, 2))
        others = ops.roll(images, 2 * self.crops, axis=0)  # The next identity has given its lower half already.
        return painting.mixed(images, others, ops.where(chance < self.settings.blend, share, 0.0))

    def _dye(self, images: Tensor) -> Tensor:
        for garment in GARMENTS:
            chance, *draws = self._shared(self._draw(images, 1 + painting.DYE_DRAWS))
            images = ops.where(chance < self.settings.dye, painting.dyed(images, draws, *garment), images)
        return images

    def _intrude(self, images: Tensor, chance: float, paint: Callable[..., Tensor], count: int) -> Tensor:
        coin, *draws = ops.unstack(self._draw(images, 1 + count))
        return ops.where(coin < chance, paint(images, ops.roll(images, -self.crops, axis=0), draws), images)

    def _light(self, images: Tensor) -> Tensor:
        saturation, contrast, brightness, gamma = ops.unstack(1 + self._draw(images, 4, -1.0) * self.settings.colour)
        gains = ops.concatenate(ops.unstack(1 + self._draw(images, 3, -1.0) * self.settings.gains), axis=-1)
        grey = painting.luma(images)
        mean = ops.mean(grey, axis=(1, 2), keepdims=True)
        images = mean + contrast * (grey + saturation * (images - grey) - mean)
        return 255 * ops.clip(gains * brightness * images / 255, 0, 1) ** gamma

    def _move(self, images: Tensor) -> Tensor:
        """Flips, zoom, shift and blur are all one matrix for the rows, and one for the columns."""
        reach = 1 + self.settings.blur * self._draw(images, 1)[0, ..., 0] ** 2
        rows = self._resampling(images, images.shape[1], self.settings.flip_vertical, reach)
        columns = self._resampling(images, images.shape[2], self.settings.flip, reach)
        return ops.einsum("bxw,bywc->byxc", columns, ops.einsum("byh,bhwc->bywc", rows, images))

    def _resampling(self, images: Tensor, side: int, flip: float, reach: Tensor) -> Tensor:
        """(B, side, side). What comes from beyond an edge repeats that edge."""
        coin, zoom, shift = ops.unstack(self._draw(images, 3, -1.0)[..., 0])
        step = ops.where((coin + 1) / 2 < flip, -1.0, 1.0) * (1 + zoom * self.settings.scale)
        middle = (side - 1) / 2
        source = middle + step * (_steps(side)[:, None] - middle) + ops.round(shift * self.settings.shift)
        weights = ops.relu(reach - ops.abs(ops.clip(source, 0, side - 1) - _steps(side)))
        return weights / ops.sum(weights, axis=-1, keepdims=True)

    def _erase(self, images: Tensor) -> Tensor:
        """Random erasing, after Zhong et al. 2020."""
        chance, area, aspect, top, left = ops.unstack(self._draw(images, 5))
        _, height, width, _ = images.shape
        area = height * width * (ERASED_AREA[0] + area * (ERASED_AREA[1] - ERASED_AREA[0]))
        aspect = ERASED_ASPECT ** (2 * aspect - 1)
        rows = _inside(_steps(height)[:, None, None], ops.sqrt(area * aspect), top)
        columns = _inside(_steps(width)[:, None], ops.sqrt(area / aspect), left)
        return ops.where(rows & columns & (chance < self.settings.erase), MID_GREY, images)


def _steps(count: int) -> Tensor:
    return ops.arange(count, dtype="float32")


def _inside(steps: Tensor, length: Tensor, place: Tensor) -> Tensor:
    start = place * (steps.shape[0] - length)
    return (start <= steps) & (steps < start + length)
