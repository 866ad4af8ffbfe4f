"""P x K batches: P identities with K crops each, so that every anchor has positives and negatives."""

import os
from collections import Counter
from collections.abc import Sequence
from typing import Any

import keras
import numpy as np

from ..data.datasets import training_crops
from ..data.images import readable
from ..data.records import Crop, by_identity
from ..errors import ReidError
from ..files import PathLike
from ..models.triplet_layer import ReidModel
from .augment import Augmenter
from .pixels import Pixels


class SeededBatches(keras.utils.PyDataset):
    """A batch depends only on the seed, the epoch and its number, so a resumed run sees the same ones."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self.seed = seed
        self.epoch = 0

    def random(self, *index: int) -> np.random.Generator:
        return np.random.default_rng([self.seed, self.epoch, *index])

    def on_epoch_end(self) -> None:
        self.epoch += 1


class IdentityBatches(SeededBatches):
    """Batches of (images, integer identities) for `model.fit`.

    The image size, the augmentation and the defaults come from the model's recipe. An epoch has about
    as many crops as the data, times the recipe's `passes`.

    Args:
        data: A data set's path, whose training half is used, or a list of labelled crops.
        identities: P. Raising it gives each anchor harder negatives.
        crops: K. They come from as many cameras as possible, and repeat if an identity has too few.
    """

    def __init__(
        self,
        data: PathLike | Sequence[Crop],
        model: ReidModel,
        identities: int | None = None,
        crops: int | None = None,
        seed: int | None = None,
    ) -> None:
        given = {"batch.identities": identities, "batch.crops": crops, "seed": seed}
        self.recipe = model.recipe.with_settings({key: value for key, value in given.items() if value is not None})
        super().__init__(self.recipe.seed)
        self.crops = readable(training_crops([data]), False) if isinstance(data, str | os.PathLike) else data
        groups = by_identity(self.crops)
        check_identity_count(len(groups), self.recipe.batch.identities)
        self.identities = list(groups)
        self._groups = [np.array(group) for group in groups.values()]
        self._cameras = np.unique([str(crop.camera) for crop in self.crops], return_inverse=True)[1]
        self._pixels = Pixels(self.crops, self.recipe.size)

    def __len__(self) -> int:
        return -(-len(self.crops) * self.recipe.passes // (self.recipe.batch.identities * self.recipe.batch.crops))

    def __getitem__(self, index: int) -> tuple[np.ndarray, Any]:
        if not 0 <= index < len(self):
            raise IndexError(index)
        random = self.random(index)
        labels = random.choice(len(self._groups), self.recipe.batch.identities, replace=False)
        positions = np.concatenate([self._across_cameras(self._groups[label], random) for label in labels])
        return self._inputs(positions, random), labels.repeat(self.recipe.batch.crops).astype(np.int32)

    def _inputs(self, positions: np.ndarray, random: np.random.Generator) -> np.ndarray:
        augmenter = Augmenter(self.recipe.augment, self.recipe.batch.crops, int(random.integers(2**31)))
        return keras.ops.convert_to_numpy(augmenter(self._pixels[positions]))

    def _across_cameras(self, group: np.ndarray, random: np.random.Generator) -> np.ndarray:
        """K of the group: one from each camera, then a second from each, and so on."""
        shuffled = random.permutation(group)
        seen: Counter[int] = Counter()
        turns = []
        for camera in self._cameras[shuffled].tolist():
            turns.append(seen[camera])
            seen[camera] += 1
        return np.resize(shuffled[np.argsort(turns, kind="stable")], self.recipe.batch.crops)


class PlainBatches(IdentityBatches):
    """For a network that does its own augmenting."""

    maps: np.ndarray | None = None
    """Set this to a frozen backbone's map of each crop, and batches hold those in place of images."""

    def _inputs(self, positions: np.ndarray, random: np.random.Generator) -> np.ndarray:
        return (self._pixels if self.maps is None else self.maps)[positions]


def check_identity_count(count: int, wanted: int) -> None:
    if count < wanted:
        raise ReidError(
            f"A batch takes {wanted} identities, but there are {count} to train on. "
            "Add data, or lower batch.identities (identities= in IdentityBatches)."
        )
