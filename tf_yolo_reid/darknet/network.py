"""A Darknet network as data: its layers, how they connect, and the shapes that follow."""

import functools
from dataclasses import dataclass, field, replace

from ..errors import ReidError
from .layers import Convolutional, Layer, Maxpool, Net, Route, Shortcut, Upsample, Yolo

MAX_WEIGHTS = 500_000_000
MAX_MAP_VALUES = 1 << 30
Shape = tuple[int, int, int]
"""Height, width and channels."""


@dataclass(frozen=True)
class Network:
    name: str
    net: Net
    layers: tuple[Layer, ...]
    lines: tuple[int, ...] = field(default=(), compare=False)
    """Where each layer stands in its file, for messages."""

    def sources(self, index: int) -> list[int]:
        """The layers whose outputs layer `index` takes; -1 is the image."""
        layer = self.layers[index]
        if not isinstance(layer, Route | Shortcut):
            return [index - 1]
        named = [index + source if source < 0 else source for source in layer.layers]
        if not all(0 <= source < index for source in named):
            raise self._error(index, f"can only take layers 0 to {index - 1}, not {named}")
        return named if isinstance(layer, Route) else [index - 1, *named]

    @property
    def yolo_layers(self) -> dict[int, Yolo]:
        return {index: layer for index, layer in enumerate(self.layers) if isinstance(layer, Yolo)}

    @functools.cached_property
    def kernel_shapes(self) -> dict[int, tuple[int, int, int, int]]:
        """(height, width, inputs / groups, outputs) of each convolution."""
        shapes = self.shapes()
        return {
            index: (layer.size, layer.size, shapes[index - 1][2] // layer.groups, layer.filters)
            for index, layer in enumerate(self.layers)
            if isinstance(layer, Convolutional)
        }

    def shapes(self, size: tuple[int, int] | None = None) -> dict[int, Shape]:
        """Each layer's output for an image of `size` (height, width). Layers that do not fit are an error."""
        shapes = {-1: (*(size or (self.net.height, self.net.width)), 3)}
        weights = 0
        for index, layer in enumerate(self.layers):
            inputs = [shapes[source] for source in self.sources(index)]
            try:
                height, width, channels = shapes[index] = _output_shape(layer, inputs)
            except ReidError as problem:
                raise self._error(index, f"{problem}, at an input of {shapes[-1][1]} x {shapes[-1][0]}") from None
            if isinstance(layer, Convolutional):
                weights += layer.size**2 * inputs[0][2] // layer.groups * channels
            if weights > MAX_WEIGHTS or height * width * channels > MAX_MAP_VALUES:
                raise self._error(index, f"passes the limit of {MAX_WEIGHTS:,} weights or {MAX_MAP_VALUES:,} outputs")
        return shapes

    def cut(self, last: int) -> "Network":
        """Layers 0 to `last`."""
        if not 0 <= last < len(self.layers):
            raise ReidError(f"{self.name} has layers 0 to {len(self.layers) - 1}, not {last}.")
        return replace(self, layers=self.layers[: last + 1])

    def with_classes(self, classes: int) -> "Network":
        """The same detector for another number of classes: 3 x (5 + classes) filters before each YOLO layer."""
        layers = list(self.layers)
        for index, yolo in self.yolo_layers.items():
            layers[index] = changed = yolo.model_copy(update={"classes": classes})
            layers[index - 1] = layers[index - 1].model_copy(update={"filters": changed.channels})
        return replace(self, layers=tuple(layers))

    def with_size(self, size: tuple[int, int]) -> "Network":
        return replace(self, net=self.net.model_copy(update={"height": size[0], "width": size[1]}))

    def _error(self, index: int, problem: str) -> ReidError:
        line = f", line {self.lines[index]}" if self.lines else ""
        return ReidError(f"{self.name}{line}: layer {index} {problem}.")


def _output_shape(layer: Layer, inputs: list[Shape]) -> Shape:
    height, width, channels = inputs[0]
    match layer:
        case Convolutional():
            if channels % layer.groups or layer.filters % layer.groups:
                raise ReidError(f"cannot split {channels} inputs and {layer.filters} filters in {layer.groups} groups")
            height, width = ((side + 2 * layer.border - layer.size) // layer.stride + 1 for side in (height, width))
            if min(height, width) < 1:
                raise ReidError("has a kernel larger than its input")
            return height, width, layer.filters
        case Maxpool():
            return (height - 1) // layer.stride + 1, (width - 1) // layer.stride + 1, channels
        case Upsample():
            return height * layer.stride, width * layer.stride, channels
        case Route():
            if len({shape[:2] for shape in inputs}) > 1:
                raise ReidError(f"joins maps of different sizes {inputs}; sides are usually multiples of 32")
            if layer.group_id >= layer.groups or any(shape[2] % layer.groups for shape in inputs):
                raise ReidError(f"cannot take group {layer.group_id} of {layer.groups}")
            return height, width, sum(shape[2] for shape in inputs) // layer.groups
        case Shortcut() if len(set(inputs)) > 1:
            raise ReidError(f"adds maps of different shapes {inputs}")
        case Yolo() if channels != layer.channels:
            raise ReidError(f"needs filters={layer.channels} before it for {layer.classes} classes, not {channels}")
    return height, width, channels
