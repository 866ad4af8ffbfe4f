"""Someone else's ONNX or OpenVINO model, described by a small card."""

import hashlib
from pathlib import Path
from typing import Literal

import numpy as np
import openvino as ov
from pydantic import PositiveFloat

from ..errors import ReidError
from ..recipe import Side
from ..settings import Settings, read_yaml
from .card import MAX_DIMENSION, Card, Thresholds
from .cpu import CpuEmbedder, CpuNetwork, read_network

NETWORK_SUFFIXES = (".onnx", ".xml")
CARD_SUFFIXES = (".yaml", ".yml", ".json")


class ForeignCard(Settings):
    model: str | None = None
    """The network's file. Default: the one beside the card, with the same stem."""
    size: tuple[Side, Side]
    channels: Literal["RGB", "BGR"]
    mean: tuple[float, float, float] = (0, 0, 0)
    deviation: tuple[PositiveFloat, PositiveFloat, PositiveFloat] = (1, 1, 1)
    """The network gets (pixel - mean) / deviation, with pixels in 0..255 and in its own channel order."""
    thresholds: Thresholds | None = None


def load_foreign(path: Path) -> CpuEmbedder:
    """`path` is the card, or the network's file with the card beside it."""
    card_file = _beside(path, CARD_SUFFIXES, "a card with its size and channels, as in docs/models.md")
    given = ForeignCard.check(read_yaml(card_file), card_file)
    file = card_file.parent / given.model if given.model else _beside(path, NETWORK_SUFFIXES, "a network")
    try:
        network = CpuNetwork(_with_preprocessing(read_network(file), given))
        dimension = network(np.zeros((1, *given.size, 3), np.uint8))[0].size
    except RuntimeError:
        raise ReidError(f"{file} does not take one image of {card_file}'s size, {list(given.size)}.") from None
    if dimension > MAX_DIMENSION:
        raise ReidError(f"{file} gives {dimension:,} values for a crop; an embedding may have {MAX_DIMENSION:,}.")
    digest = hashlib.sha256(given.model_dump_json(exclude={"model", "thresholds"}).encode())
    for part in filter(Path.is_file, (file, file.with_suffix(".bin"))):
        digest.update(part.read_bytes())
    return CpuEmbedder(file.name, Card(digest.hexdigest()[:32], given.size, dimension, given.thresholds), network)


def _beside(path: Path, suffixes: tuple[str, ...], wanted: str) -> Path:
    if path.suffix.lower() in suffixes:
        return path
    for candidate in filter(Path.is_file, map(path.with_suffix, suffixes)):
        return candidate
    raise ReidError(f"{path} needs {path.with_suffix(suffixes[0]).name} beside it: {wanted}.")


def _with_preprocessing(model: ov.Model, card: ForeignCard) -> ov.Model:
    shape = model.input().partial_shape
    channels_last = shape[3] == 3
    model.reshape([shape[0], *card.size, 3] if channels_last else [shape[0], 3, *card.size])
    if not shape.compatible(model.input().partial_shape):
        raise RuntimeError
    steps = ov.preprocess.PrePostProcessor(model)
    steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
    steps.input().model().set_layout(ov.Layout("NHWC" if channels_last else "NCHW"))
    pixels = steps.input().preprocess().convert_element_type(ov.Type.f32)
    if card.channels == "BGR":
        pixels.reverse_channels()
    pixels.mean(list(map(float, card.mean))).scale(list(map(float, card.deviation)))
    return steps.build()
