"""Choosing crops: the clear ones, N identities by M images, and a validation split. All are seeded."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from ..errors import ReidError
from ..recipe import Select
from .images import open_rgb
from .records import Crop, by_identity

MIN_HELD_OUT = 2


def clear_crops(crops: Sequence[Crop], select: Select) -> list[Crop]:
    """Leave out tiny and blurred crops."""
    if not (select.min_height or select.min_sharpness):
        return list(crops)

    def is_clear(crop: Crop) -> bool:
        grey = np.asarray(open_rgb(crop).convert("L"), np.float32)
        return len(grey) >= select.min_height and bool(ndimage.laplace(grey).var() >= select.min_sharpness)

    if not (clear := list(filter(is_clear, crops))):
        raise ReidError("No crop passes select.min_height and select.min_sharpness. Lower them.")
    return clear


def sample_identities(crops: Sequence[Crop], select: Select, seed: int) -> list[Crop]:
    """`select.identities` identities with `select.crops` crops each; either may be unlimited."""
    random = np.random.default_rng(seed)
    groups = [group for group in by_identity(crops).values() if len(group) >= (select.crops or 1)]
    wanted = select.identities or len(groups)
    if len(groups) < wanted:
        raise ReidError(
            f"select asks for {wanted} identities with {select.crops or 1} or more crops, but besides those "
            f"held out the data has {len(groups)}. Lower select.identities or select.crops."
        )
    chosen = (random.permutation(groups[n])[: select.crops] for n in random.permutation(len(groups))[:wanted])
    return [crops[position] for position in sorted(position for group in chosen for position in group)]


def at_most(crops: Sequence[Crop], select: Select, seed: int) -> list[Crop]:
    """No more identities and crops than `select` takes for training, so that judging a run does not outlast it."""
    random = np.random.default_rng(seed)
    groups = list(by_identity(crops).values())[: select.identities]
    each = select.crops and max(select.crops, 2)
    return [crops[position] for position in sorted(n for group in groups for n in random.permutation(group)[:each])]


def split_by_identity(crops: Sequence[Crop], share: float, seed: int) -> tuple[list[Crop], list[Crop]]:
    """Training crops, and the crops of a `share` of the identities that have two or more."""
    eligible = [identity for identity, group in by_identity(crops).items() if len(group) > 1]
    count = max(round(share * len(eligible)), MIN_HELD_OUT) if share else 0
    held_out = {eligible[n] for n in np.random.default_rng(seed).permutation(len(eligible))[:count]}
    return [c for c in crops if c.identity not in held_out], [c for c in crops if c.identity in held_out]
