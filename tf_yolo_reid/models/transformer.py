"""DINOv2's vision transformer (Oquab et al. 2023) as a backbone. keras-hub's takes only square images."""

import math
from typing import Any

import keras
import numpy as np
from keras import KerasTensor, layers, ops

from ..errors import ReidError
from .distances import Tensor
from .losses import serializable

NAME = "dinov2-small"
REPOSITORY = "facebook/dinov2-small"
BLOCKS, WIDTH, HEADS, PATCH = 12, 384, 6, 14
STRIDE = 8
"""Crops are enlarged so that a patch covers this many of their pixels each way."""
DROP_PATH = 0.1
"""The chance that training skips a branch of the last block. It falls to nothing at the first."""


@serializable
class Tokens(layers.Layer):
    """(B, H, W, C) -> (B, 1 + H x W, C): the class token, then each cell with its position added."""

    def build(self, shape: tuple[int, ...]) -> None:
        self.first = self.add_weight(name="first", shape=(1, 1, shape[3]), initializer="random_normal")
        self.positions = self.add_weight(name="positions", shape=(1, *shape[1:]), initializer="random_normal")

    def call(self, maps: Tensor) -> Tensor:
        cells = ops.reshape(maps + self.positions, (-1, maps.shape[1] * maps.shape[2], maps.shape[3]))
        return ops.concatenate([ops.zeros_like(cells[:, :1]) + self.first, cells], axis=1)


@serializable
class Attention(layers.Layer):
    """(B, tokens, 3 x WIDTH) queries, keys and values -> (B, tokens, WIDTH)."""

    def call(self, x: Tensor) -> Tensor:
        heads = ops.reshape(x, (-1, x.shape[1], 3, HEADS, WIDTH // HEADS))
        return ops.reshape(ops.dot_product_attention(*ops.unstack(heads, axis=2)), (-1, x.shape[1], WIDTH))


def build_transformer(images: KerasTensor, scaled: KerasTensor) -> keras.Model:
    """From `images`, by way of their `scaled` pixels, to a map with a cell for each patch."""
    rows, columns = (side // STRIDE for side in images.shape[1:3])
    x = layers.Resizing(rows * PATCH, columns * PATCH, name="enlarge")(scaled)
    x = Tokens(name="tokens")(layers.Conv2D(WIDTH, PATCH, PATCH, name="patches")(x))
    for block in range(BLOCKS):
        y = layers.Dense(3 * WIDTH, name=f"qkv_{block}")(_norm(x, f"norm1_{block}"))
        y = layers.Dense(WIDTH, name=f"mix_{block}")(Attention(name=f"attention_{block}")(y))
        x = _join(x, y, block, 1)
        y = layers.Dense(4 * WIDTH, "gelu", name=f"fc1_{block}")(_norm(x, f"norm2_{block}"))
        x = _join(x, layers.Dense(WIDTH, name=f"fc2_{block}")(y), block, 2)
    x = layers.Cropping1D((1, 0), name="cells")(_norm(x, "norm"))
    return keras.Model(images, layers.Reshape((rows, columns, WIDTH), name="map")(x), name="backbone")


def _norm(x: KerasTensor, name: str) -> KerasTensor:
    return layers.LayerNormalization(epsilon=1e-6, name=name)(x)


def _join(x: KerasTensor, branch: KerasTensor, block: int, number: int) -> KerasTensor:
    name = f"{number}_{block}"
    branch = layers.EinsumDense("btc,c->btc", x.shape[1:], kernel_initializer="ones", name=f"scale{name}")(branch)
    branch = layers.Dropout(DROP_PATH * block / (BLOCKS - 1), (None, 1, 1), name=f"drop{name}")(branch)
    return layers.Add(name=f"add{name}")([x, branch])


def load_pretrained(backbone: keras.Model) -> None:
    import huggingface_hub
    import safetensors.numpy

    try:
        stored = safetensors.numpy.load_file(huggingface_hub.hf_hub_download(REPOSITORY, "model.safetensors"))
    except OSError as error:
        raise ReidError(f"Cannot download {REPOSITORY} from huggingface.co: {error}") from error

    def pair(*prefixes: str) -> list[np.ndarray]:
        return [np.concatenate([stored[f"{prefix}.{kind}"] for prefix in prefixes]).T for kind in ("weight", "bias")]

    positions = stored["embeddings.position_embeddings"]
    side = math.isqrt(positions.shape[1] - 1)
    grid = ops.image.resize(positions[:, 1:].reshape(1, side, side, WIDTH), backbone.output_shape[1:3], "bicubic")
    kernel, bias = pair("embeddings.patch_embeddings.projection")
    weights: dict[str, list[Any]] = {
        "patches": [kernel.swapaxes(0, 1), bias],
        "tokens": [stored["embeddings.cls_token"] + positions[:, :1], grid],
        "norm": pair("layernorm"),
    }
    for block in range(BLOCKS):
        at = f"encoder.layer.{block}"
        weights[f"qkv_{block}"] = pair(*(f"{at}.attention.attention.{part}" for part in ("query", "key", "value")))
        weights[f"mix_{block}"] = pair(f"{at}.attention.output.dense")
        for number in (1, 2):
            weights[f"norm{number}_{block}"] = pair(f"{at}.norm{number}")
            weights[f"fc{number}_{block}"] = pair(f"{at}.mlp.fc{number}")
            weights[f"scale{number}_{block}"] = [stored[f"{at}.layer_scale{number}.lambda1"]]
    for name, arrays in weights.items():
        backbone.get_layer(name).set_weights(arrays)
