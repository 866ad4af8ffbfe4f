"""The SavedModel itself, in float32, run by TensorFlow."""

from pathlib import Path

import numpy as np

from .card import read_card
from .embedder import Embedder


class SavedModelEmbedder(Embedder):
    def __init__(self, name: str, folder: Path) -> None:
        import tensorflow as tf

        super().__init__(name, read_card(folder))
        self.module = tf.saved_model.load(str(folder))

    def run(self, pixels: np.ndarray) -> np.ndarray:
        return self.module.signatures["pixels"](pixels=pixels)["embeddings"].numpy()
