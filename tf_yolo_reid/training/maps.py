"""A frozen backbone gives each crop the same map in every epoch, so it is computed once."""

import hashlib
import math
from collections.abc import Iterator, Sequence

import keras
import numpy as np

from ..data.images import load_pixels
from ..data.records import Crop
from ..models.triplet_layer import ReidModel
from ..progress import Progress
from .pixels import fits_in_memory

BATCH_PIXELS = 1 << 20


class MapCache:
    """Maps in memory, known by the backbone's weights and the crops' content, so none is ever stale."""

    def __init__(self) -> None:
        self._weights = b""
        self._maps: dict[bytes, np.ndarray] = {}

    def maps(self, model: ReidModel, crops: Sequence[Crop]) -> np.ndarray | None:
        """(N, H, W, C); or None if the backbone still learns, or the maps would not fit."""
        backbone = model.backbone
        if backbone.trainable:
            return None
        weights = hashlib.sha256(repr((model.recipe.size, model.recipe.backbone.layer, backbone.output_shape)).encode())
        for array in backbone.get_weights():
            weights.update(array.tobytes())
        if weights.digest() != self._weights:
            self._weights, self._maps = weights.digest(), {}
        key = b"".join(crop.digest() for crop in crops)
        shape = (len(crops), *backbone.output_shape[1:])
        if key not in self._maps and fits_in_memory(4 * math.prod(shape)):
            self._maps[key] = _predict(backbone, crops, "Computing the frozen maps")
        return self._maps.get(key)


def embed_crops(model: ReidModel, crops: Sequence[Crop], cache: MapCache | None = None) -> np.ndarray:
    """(N, D), from the Keras model."""
    maps = cache.maps(model, crops) if cache else None
    if maps is None:
        return _predict(model, crops, "Embedding")
    vectors = []
    for rows in _batches(len(maps), maps.shape[1:3]):
        x = keras.ops.convert_to_tensor(maps[rows])
        for layer in (*model.head_layers, model.layers[-1]):
            x = layer(x)
        vectors.append(keras.ops.convert_to_numpy(x))
    return np.concatenate(vectors)


def _predict(model: keras.Model, crops: Sequence[Crop], description: str) -> np.ndarray:
    size = model.input_shape[1:3]
    outputs = np.empty((len(crops), *model.output_shape[1:]), np.float32)
    with Progress(description, len(crops)) as progress:
        for rows in _batches(len(crops), size):
            pixels = np.stack([load_pixels(crop, size) for crop in crops[rows]], dtype=np.float32)
            outputs[rows] = model.predict_on_batch(pixels)[: len(pixels)]  # Each of several devices gives a copy.
            progress.advance(len(pixels))
    return outputs


def _batches(count: int, size: tuple[int, ...]) -> Iterator[slice]:
    step = max(BATCH_PIXELS // math.prod(size), 1)
    return (slice(start, start + step) for start in range(0, count, step))
