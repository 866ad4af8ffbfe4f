"""The pixels of a list of crops, decoded once where they fit in memory."""

from collections.abc import Sequence

import numpy as np
import psutil

from ..data.images import Size, load_pixels
from ..data.records import Crop

MEMORY_SHARE = 0.4


def fits_in_memory(size_in_bytes: int) -> bool:
    return size_in_bytes <= MEMORY_SHARE * psutil.virtual_memory().available


class Pixels:
    """Indexed like an (N, height, width, 3) uint8 array."""

    def __init__(self, crops: Sequence[Crop], size: Size) -> None:
        self._crops = crops
        self._size = size
        self._keep = fits_in_memory(len(crops) * size[0] * size[1] * 3)
        self._decoded: dict[int, np.ndarray] = {}

    def __len__(self) -> int:
        return len(self._crops)

    def __getitem__(self, positions: np.ndarray) -> np.ndarray:
        return np.stack([self._one(int(position)) for position in positions])

    def _one(self, position: int) -> np.ndarray:
        pixels = self._decoded.get(position)
        if pixels is None:
            pixels = load_pixels(self._crops[position], self._size)
            if self._keep:
                self._decoded[position] = pixels
        return pixels
