"""Random changes to training crops. They run in NumPy, so every back end sees the same batches."""

import numpy as np
from PIL import Image

from ..recipe import Augment

LUMA = np.array([0.299, 0.587, 0.114])
MID_GREY = (124, 116, 104)
"""ImageNet's mean colour fills shifted borders and erased patches."""
ERASED_AREA = (0.02, 0.33)
ERASED_ASPECT = 3.3


def augment(image: np.ndarray, settings: Augment, random: np.random.Generator) -> np.ndarray:
    """(H, W, 3) uint8 -> the same shape and type."""
    picture = Image.fromarray(image)
    if settings.colour or settings.gains:
        picture = picture.convert("RGB", _colour_matrix(image, settings, random))
    if settings.shift or settings.scale:
        picture = _shift_and_scale(picture, settings, random)
    image = np.array(picture)
    if random.random() < settings.flip:
        image = image[:, ::-1]
    if random.random() < settings.flip_vertical:
        image = image[::-1]
    if random.random() < settings.erase:
        _erase(image, random)
    return image


def _colour_matrix(image: np.ndarray, settings: Augment, random: np.random.Generator) -> tuple[float, ...]:
    """Saturation, contrast, brightness and channel gains as one 3 x 4 affine map."""
    saturation, contrast, brightness = 1 + random.uniform(-1, 1, 3) * settings.colour
    gains = brightness * (1 + random.uniform(-1, 1, (3, 1)) * settings.gains)
    mixing = contrast * (saturation * np.eye(3) + (1 - saturation) * LUMA)
    offset = np.full((3, 1), (1 - contrast) * image[::4, ::4].mean())
    return tuple((gains * np.hstack([mixing, offset])).ravel())


def _shift_and_scale(picture: Image.Image, settings: Augment, random: np.random.Generator) -> Image.Image:
    zoom = 1 + random.uniform(-1, 1) * settings.scale
    shift = random.integers(-settings.shift, settings.shift + 1, 2)
    left, top = np.array(picture.size) * (1 - zoom) / 2 + shift
    mapping = (zoom, 0, left, 0, zoom, top)
    return picture.transform(
        picture.size, Image.Transform.AFFINE, mapping, Image.Resampling.BILINEAR, fillcolor=MID_GREY
    )


def _erase(image: np.ndarray, random: np.random.Generator) -> None:
    """Random erasing, after Zhong et al. 2020."""
    sides = np.array(image.shape[:2])
    area = random.uniform(*ERASED_AREA) * sides.prod()
    aspect = ERASED_ASPECT ** random.uniform(-1, 1)
    height, width = np.minimum(np.sqrt([area * aspect, area / aspect]).astype(int), sides)
    top, left = random.integers(0, sides - (height, width) + 1)
    image[top : top + height, left : left + width] = MID_GREY
