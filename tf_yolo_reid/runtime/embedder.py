"""What every embedder does, whatever runs its network."""

import abc
from collections.abc import Iterable, Sequence

import numpy as np

from ..data.images import ImageSource, load_pixels
from .card import Card
from .parallel import as_sources, map_batches

BATCH_PIXELS = 1 << 17


class Embedder(abc.ABC):
    def __init__(self, name: str, card: Card) -> None:
        self.name = name
        self.card = card
        self.batch = max(BATCH_PIXELS // (card.size[0] * card.size[1]), 1)

    def embed(self, images: ImageSource | Iterable[ImageSource]) -> np.ndarray:
        """Paths, encoded bytes, or RGB arrays in 0..255 of any size -> (N, D) float32."""
        sources = as_sources(images)
        vectors = np.empty((len(sources), self.card.dimension), np.float32)
        for number, batch in enumerate(map_batches(self._embed_batch, sources, self.batch, "Embedding")):
            vectors[number * self.batch : (number + 1) * self.batch] = batch
        return vectors

    def _embed_batch(self, sources: Sequence[ImageSource]) -> np.ndarray:
        return self.run(np.stack([load_pixels(source, self.card.size) for source in sources]))

    @abc.abstractmethod
    def run(self, pixels: np.ndarray) -> np.ndarray:
        """(B, height, width, 3) uint8 at the card's size -> (B, D). Several threads call this at once."""
