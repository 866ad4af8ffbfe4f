"""Reading and writing Darknet's `.weights` files."""

import itertools
import math
import struct
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..errors import ReidError
from ..files import PathLike, replacing
from .layers import Convolutional
from .network import Network


@dataclass(frozen=True)
class ConvWeights:
    kernel: np.ndarray
    """(height, width, inputs / groups, outputs)."""
    vectors: np.ndarray
    """(1, outputs): the bias. Or, with batch norm, (4, outputs): beta, gamma, mean and variance."""


Weights = dict[int, ConvWeights]


def read_weights(path: PathLike, network: Network) -> Weights:
    """The weights of each convolution that the file covers, by layer number.

    A file may stop after any convolution, as `darknet53.conv.74` does. Any other length is refused.
    """
    path = Path(path)
    if not path.is_file():
        raise ReidError(f"The weights file {path} does not exist.")
    header = _header_size(path)
    counts = {
        index: (_vector_count(network, index) * shape[3], math.prod(shape))
        for index, shape in network.kernel_shapes.items()
    }
    ends = [header + 4 * total for total in itertools.accumulate(map(sum, counts.values()))]
    size = path.stat().st_size
    if size not in ends:
        raise ReidError(f"{path} has {size:,} bytes, but {network.name} needs {max(ends, default=header):,}.")
    weights = {}
    with path.open("rb") as file:
        file.seek(header)
        for index in list(counts)[: ends.index(size) + 1]:
            height, width, inputs, outputs = network.kernel_shapes[index]
            vectors, kernel = (np.fromfile(file, "<f4", count) for count in counts[index])
            if not (np.isfinite(vectors).all() and np.isfinite(kernel).all()):
                raise ReidError(f"{path}: the weights of layer {index} are not finite numbers.")
            kernel = kernel.reshape(outputs, inputs, height, width).transpose(2, 3, 1, 0)
            weights[index] = ConvWeights(kernel, vectors.reshape(-1, outputs))
    return weights


def read_whole_weights(path: PathLike, network: Network) -> Weights:
    weights = read_weights(path, network)
    if (last := last_covered(weights, network)) < len(network.layers) - 1:
        raise ReidError(f"{path} holds only layers 0 to {last}, and {network.name} has {len(network.layers)}.")
    return weights


def last_covered(weights: Weights, network: Network) -> int:
    """The last layer that can be computed with these weights."""
    return min(network.kernel_shapes.keys() - weights.keys(), default=len(network.layers)) - 1


def write_weights(path: PathLike, weights: Weights) -> None:
    with replacing(path) as scratch, scratch.open("wb") as file:
        file.write(struct.pack("<3iq", 0, 2, 0, 0))
        for _, layer in sorted(weights.items()):
            file.write(layer.vectors.astype("<f4").tobytes())
            file.write(layer.kernel.transpose(3, 2, 0, 1).astype("<f4").tobytes())


def _vector_count(network: Network, index: int) -> int:
    layer = network.layers[index]
    return 4 if isinstance(layer, Convolutional) and layer.batch_normalize else 1


def _header_size(path: Path) -> int:
    with path.open("rb") as file:
        start = file.read(256)
    if start.startswith(b"version https://git-lfs"):
        raise ReidError(f"{path} is a Git LFS pointer, not weights. Run 'git lfs pull' where it came from.")
    if start.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"<"):
        raise ReidError(f"{path} is an HTML page, not weights. Download the file again.")
    major, minor = struct.unpack("<2i", start[:8].ljust(8, b"\0"))
    if not (0 <= major < 1000 and 0 <= minor < 1000):
        raise ReidError(f"{path} is not a Darknet weights file.")
    # Three version numbers, then a counter of images seen, which grew to 64 bits in version 0.2.
    return 20 if major * 10 + minor >= 2 else 16
