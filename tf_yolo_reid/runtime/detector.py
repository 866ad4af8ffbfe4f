"""Finding objects with a YOLOv3-family Darknet model, on the fast CPU runtime."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from .. import __version__
from ..darknet import zoo
from ..darknet.boxes import Candidates, Grid, suppress
from ..darknet.cfg import format_cfg
from ..darknet.network import Network
from ..darknet.weights import read_whole_weights
from ..data.images import ImageSource, Size, open_rgb
from ..errors import ReidError
from ..files import PathLike, cache_folder
from ..progress import note
from .cpu import CpuNetwork, read_network
from .parallel import as_sources, map_batches

LETTERBOX_GREY = (128, 128, 128)


@dataclass(frozen=True)
class Detection:
    """In pixels, from the box's top-left corner. A box may reach beyond the picture, as in Darknet."""

    x: float
    y: float
    width: float
    height: float
    score: float
    class_id: int


class Detector:
    def __init__(self, network: Network, converted: Path, size: Size, letterbox: bool) -> None:
        self.size = size
        self._letterbox = letterbox
        self._network = CpuNetwork(read_network(converted))
        shapes = network.shapes(size)
        self._grids = [Grid(yolo, shapes[index], size) for index, yolo in network.yolo_layers.items()]

    def detect(
        self, images: ImageSource | Iterable[ImageSource], threshold: float = 0.25, max_overlap: float = 0.45
    ) -> list[list[Detection]]:
        """Each image's detections, best first.

        Args:
            threshold: The least score. Raising it finds fewer objects, and fewer false ones.
            max_overlap: The most IoU between two boxes of a class. Raising it helps in crowds.
        """

        def work(one: Sequence[ImageSource]) -> list[Detection]:
            return self._detect(open_rgb(one[0]), threshold, max_overlap)

        return list(map_batches(work, as_sources(images), 1, "Detecting"))

    def _detect(self, image: Image.Image, threshold: float, max_overlap: float) -> list[Detection]:
        sides = np.array(self.size[::-1])
        fitted = _letterboxed(image, sides) if self._letterbox else image.resize(sides, Image.Resampling.BILINEAR)
        margins = (sides - fitted.size) // 2
        if fitted.size != tuple(sides):
            canvas = Image.new("RGB", self.size[::-1], LETTERBOX_GREY)
            canvas.paste(fitted, tuple(margins))
        else:
            canvas = fitted
        maps = self._network(np.asarray(canvas)[None])
        scales = [vars(grid.candidates(raw[0], threshold)) for grid, raw in zip(self._grids, maps, strict=True)]
        found = Candidates(**{name: np.concatenate([scale[name] for scale in scales]) for name in scales[0]})
        zoom = np.divide(image.size, fitted.size)
        sizes = found.boxes[:, 2:] * sides * zoom
        boxes = np.hstack([(found.boxes[:, :2] * sides - margins) * zoom - sizes / 2, sizes])
        return [
            Detection(*boxes[n].tolist(), score=float(found.scores[n]), class_id=int(found.classes[n]))  # type: ignore[misc]
            for n in suppress(found, max_overlap)
        ]


def _letterboxed(image: Image.Image, sides: np.ndarray) -> Image.Image:
    """As large as fits, by Darknet's own scaling: bilinear, with the corner pixels aligned."""
    own = np.array(image.size)
    tight = (sides / own).argmin()
    fitted = np.maximum(own * sides[tight] // own[tight], 1)
    pixels = np.asarray(image)
    for side in fitted[::-1]:
        places = np.linspace(0, len(pixels) - 1, side, dtype=np.float32)
        before, share = places.astype(int), (places % 1)[:, None, None]
        after = np.minimum(before + 1, len(pixels) - 1)
        pixels = (pixels[before] * (1 - share) + pixels[after] * share).swapaxes(0, 1)
    return Image.fromarray(np.rint(pixels).astype(np.uint8))


def load_detector(
    model: PathLike = "yolo-fastest-body", size: Size | None = None, letterbox: bool | None = None
) -> Detector:
    """Load a Darknet detector. The first use of a model at a size converts it, and caches the result.

    Args:
        model: `yolo-fastest-body`, `yolo-fastest-xl`, `yolov3`, or a cfg file with its `.weights` beside it.
        size: The network's input as (height, width). Raising it finds smaller objects. Default: the cfg's.
        letterbox: Keep each picture's shape between grey bars, and do not stretch it. Default: the cfg's.
    """
    network = zoo.load_network(model)
    if not network.yolo_layers:
        raise ReidError(f"{model} has no [yolo] layer, so it detects nothing.")
    size = size or (network.net.height, network.net.width)
    network.shapes(size)
    weights = zoo.pretrained_weights(model)
    if not weights.is_file():
        raise ReidError(f"{model} needs its weights beside it, as {weights.name}.")
    with weights.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256")
    digest.update(f"{format_cfg(network)} {size} {__version__}".encode())
    converted = cache_folder() / "detectors" / f"{digest.hexdigest()[:32]}.xml"
    if not converted.is_file():
        values = read_whole_weights(weights, network)
        note(f"Converting {Path(model).stem} for {size[1]} x {size[0]}; this happens once.")
        from ..export.twin import save_detector

        save_detector(network, values, size, converted)
    return Detector(network, converted, size, network.net.letter_box if letterbox is None else letterbox)
