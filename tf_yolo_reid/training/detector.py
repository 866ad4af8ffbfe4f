"""The paper's first phase: the whole detector learns one class per identity."""

from collections.abc import Sequence
from pathlib import Path

import keras
import numpy as np

from ..darknet import zoo
from ..darknet.boxes import Grid, overlap
from ..darknet.cfg import format_cfg
from ..darknet.network import Network
from ..darknet.weights import last_covered, write_weights
from ..data.images import open_rgb
from ..data.records import Crop, by_identity
from ..errors import ReidError
from ..files import write_text
from ..models.backbones import darknet_weights
from ..models.darknet import build_darknet, get_darknet_weights, set_darknet_weights
from ..models.yolo_loss import YoloLoss
from ..progress import note
from ..recipe import Recipe
from .batches import SeededBatches
from .devices import steps_per_epoch
from .epochs import fit_epochs
from .fast_copy import fast_copy
from .optimizers import build_optimizer
from .pixels import Pixels

OBJECTNESS_PRIOR = -4.6
"""The logit of 1%: nearly every slot is empty, and starting there spares the first steps a huge gradient."""


class FrameBatches(SeededBatches):
    """Pictures, half of them mirrored, with the truths of each YOLO layer as `YoloLoss` takes them.

    The `unused` boxes in those pictures are people too: no slot answers for them, and none is blamed for them.
    """

    def __init__(self, crops: Sequence[Crop], unused: Sequence[Crop], grids: Sequence[Grid], recipe: Recipe) -> None:
        assert recipe.detector
        super().__init__(recipe.seed)
        classes = {identity: number for number, identity in enumerate(class_names(crops))}
        frames: dict[Path, list[tuple[np.ndarray, int, bool]]] = {}
        for crop in crops:
            frames.setdefault(crop.path, []).append((_shares(crop), classes[str(crop.identity)], crop.box is None))
        for crop in unused:
            if crop.path in frames:
                frames[crop.path].append((_shares(crop), -1, False))
        self._frames = list(frames.values())
        self._most_boxes = max(map(len, self._frames))
        self._pixels = Pixels([Crop(path) for path in frames], recipe.size)
        self._grids = grids
        self._batch = min(recipe.detector.batch, len(frames))

    def __len__(self) -> int:
        return len(self._frames) // self._batch

    def __getitem__(self, index: int) -> tuple[np.ndarray, list[np.ndarray]]:
        positions = self.random().permutation(len(self._frames))[index * self._batch :][: self._batch]
        images = self._pixels[positions]
        truths = np.zeros((len(self._grids), self._batch, self._most_boxes, 6), np.float32)
        truths[..., 5] = -1
        for row, mirrored in enumerate(self.random(index + 1).random(self._batch) < 0.5):
            if mirrored:
                images[row] = images[row, :, ::-1]
            for number, (box, identity, whole) in enumerate(self._frames[positions[row]]):
                box = np.r_[1 - box[0], box[1:]] if mirrored else box
                slots = [answering_slot(grid, box, whole) if identity >= 0 else -1 for grid in self._grids]
                truths[:, row, number] = [[*box, identity, slot] for slot in slots]
        return images, list(truths)


def class_names(crops: Sequence[Crop]) -> list[str]:
    """Shorter names first, so that 2 comes before 11."""
    return sorted(by_identity(crops), key=len)


def _shares(crop: Crop) -> np.ndarray:
    """The visible part of the crop's box: its centre and size, as shares of the picture."""
    if crop.box is None:
        return np.array([0.5, 0.5, 1, 1])
    corner, size = np.reshape(crop.box, (2, 2)) / open_rgb(crop.path).size
    low, high = np.clip([corner, corner + size], 0, 1)
    return np.r_[(low + high) / 2, high - low]


def answering_slot(grid: Grid, box: np.ndarray, at_every_scale: bool) -> int:
    """The cell of the box's centre, with the anchor nearest its shape; -1 if another layer has that anchor.

    A box that fills a crop would only ever reach the coarsest layer, and the layers that feed the head
    would learn nothing. So it takes each layer's own best anchor.
    """
    own = list(grid.yolo.own)
    fits = overlap(np.r_[0, 0, box[2:]][None], np.pad(grid.all_anchors, ((0, 0), (2, 0))))[0]
    if not at_every_scale and fits.argmax() not in own:
        return -1
    column, row = np.minimum(box[:2] * grid.sides, grid.sides - 1).astype(int)
    return int((row * grid.sides[0] + column) * len(own) + fits[own].argmax())


def train_detector(recipe: Recipe, crops: Sequence[Crop], folder: Path, unused: Sequence[Crop] = ()) -> Path:
    """Leave `detector.cfg`, `.weights` and `.names` in the folder, and return the first. It resumes."""
    settings, cfg = recipe.detector, folder / "detector.cfg"
    assert settings
    if cfg.exists():
        return cfg
    if (
        not zoo.is_darknet(recipe.backbone.network)
        or not (given := zoo.load_network(recipe.backbone.network)).yolo_layers
    ):
        raise ReidError(
            f"The detector phase needs a Darknet network with [yolo] layers, not {recipe.backbone.network}."
        )
    identities = class_names(crops)
    network = given.with_classes(len(identities)).with_size(recipe.size)
    keras.utils.set_random_seed(recipe.seed)
    model = build_darknet(network)
    _initialise(model, recipe, given, network)

    shapes = network.shapes()
    grids = [Grid(yolo, shapes[index], recipe.size) for index, yolo in network.yolo_layers.items()]
    batches = FrameBatches(crops, unused, grids, recipe)
    trainee = fast_copy(model, recipe.precision)
    steps = settings.epochs * steps_per_epoch(len(batches))
    trainee.compile(build_optimizer(settings.optimizer, steps), [*map(YoloLoss, grids)])
    note(f"Phase 1: the detector learns {len(identities)} identities.")
    fit_epochs(trainee, batches, settings.epochs, folder)

    write_weights(cfg.with_suffix(".weights"), get_darknet_weights(trainee, network))
    write_text(cfg.with_suffix(".names"), "".join(f"{identity}\n" for identity in identities))
    write_text(cfg, format_cfg(network))
    return cfg


def _initialise(model: keras.Model, recipe: Recipe, given: Network, network: Network) -> None:
    assert recipe.detector
    for index, yolo in network.yolo_layers.items():
        output = model.get_layer(f"darknet_{index - 1}_conv")
        output.kernel.assign(output.kernel * 0.1)
        if output.use_bias:
            output.bias.assign(np.tile(np.r_[0, 0, 0, 0, [OBJECTNESS_PRIOR] * (1 + yolo.classes)], len(yolo.own)))
    if recipe.backbone.weights:
        _, weights = darknet_weights(recipe.backbone, given)
        count = min(recipe.detector.pretrained_layers, last_covered(weights, given) + 1)
        note(f"The first {count} layers begin pretrained; those before each YOLO layer and all later ones are new.")
        kept = {n: layer for n, layer in weights.items() if n < count and n + 1 not in network.yolo_layers}
        set_darknet_weights(model, kept)
