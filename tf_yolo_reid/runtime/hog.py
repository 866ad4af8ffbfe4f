"""The untrained baseline: histograms of oriented gradients and of colour."""

import numpy as np

from ..errors import import_extra
from .card import Card
from .embedder import Embedder

SIZE = (128, 64)
STRIPES = 6
COLOUR_BINS = (8, 4, 4)
"""Hue, saturation and value."""


class HogEmbedder(Embedder):
    def __init__(self) -> None:
        self._hog = import_extra("skimage.feature", "hog").hog
        self._to_hsv = import_extra("skimage.color", "hog").rgb2hsv
        super().__init__("hog", Card("hog-colour-1", SIZE, len(self._describe(np.zeros((*SIZE, 3), np.uint8)))))

    def run(self, pixels: np.ndarray) -> np.ndarray:
        return np.stack([self._describe(image) for image in pixels])

    def _describe(self, image: np.ndarray) -> np.ndarray:
        """Shape and colour, each with half of the vector's squared length."""
        shape = self._hog(image, pixels_per_cell=(16, 16), cells_per_block=(2, 2), channel_axis=-1)
        stripes = np.array_split(self._to_hsv(image), STRIPES)
        counts = [np.histogramdd(stripe.reshape(-1, 3), COLOUR_BINS, [(0, 1)] * 3)[0] for stripe in stripes]
        halves = (shape, np.sqrt(counts).ravel())
        return np.concatenate([half / max(float(np.linalg.norm(half)), 1e-12) for half in halves]) / np.sqrt(2)
