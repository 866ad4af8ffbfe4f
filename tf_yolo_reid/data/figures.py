"""Drawn figures, for trying the product without pictures of real people."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class Outfit:
    top: Colour
    legs: Colour
    shorts: bool = False
    stripes: Colour | None = None
    bag: Colour | None = None


OUTFITS = (
    Outfit((200, 30, 35), (30, 30, 35)),
    Outfit((240, 210, 40), (70, 100, 160), shorts=True),
    Outfit((35, 150, 70), (200, 185, 150), bag=(40, 30, 25)),
    Outfit((240, 240, 240), (35, 45, 90), stripes=(25, 25, 40)),
    Outfit((150, 70, 190), (60, 85, 130)),
    Outfit((25, 25, 28), (120, 120, 125), bag=(230, 120, 30)),
)
SKINS = ((224, 178, 150), (150, 105, 75), (200, 150, 115))
CAMERAS = (((150, 155, 150), 1.0), ((135, 128, 118), 0.88))
"""Each camera's background and exposure."""
OVERSAMPLING = 4


def draw_figures(folder: Path, shots: int = 3) -> list[Path]:
    """Each figure `shots` times from each of two cameras. The files are the same on every call."""
    folder.mkdir(parents=True, exist_ok=True)
    random = np.random.default_rng(0)
    paths = []
    for figure, outfit in enumerate(OUTFITS):
        for camera, shot in np.ndindex(len(CAMERAS), shots):
            paths.append(folder / f"figure{figure + 1}_c{camera + 1}_{shot + 1}.png")
            draw_figure(outfit, SKINS[figure % len(SKINS)], camera, random).save(paths[-1])
    return paths


def draw_figure(outfit: Outfit, skin: Colour, camera: int, random: np.random.Generator) -> Image.Image:
    background, exposure = CAMERAS[camera]
    image = Image.new("RGB", (64 * OVERSAMPLING, 128 * OVERSAMPLING), background)
    pen = ImageDraw.Draw(image)
    centre, stride = 32 + random.uniform(-3, 3), random.uniform(0, 5)

    def points(*coordinates: float) -> list[float]:
        return [OVERSAMPLING * (value + centre * (n % 2 == 0)) for n, value in enumerate(coordinates)]

    def limb(colour: Colour, width: int, *coordinates: float) -> None:
        pen.line(points(*coordinates), colour, width * OVERSAMPLING)

    for side in (-1, 1):
        hip, knee, foot = side * 6, side * (6 + stride / 2), side * (6 + stride)
        limb(skin if outfit.shorts else outfit.legs, 9, knee, 88, foot, 118)
        limb(outfit.legs, 12, hip, 64, knee, 91)
        limb((30, 30, 30), 11, foot, 117, foot, 122)
        limb(skin, 5, side * 16, 42, side * (17 + stride / 2), 70)
        limb(outfit.top, 7, side * 13, 26, side * 16, 46)
    pen.rounded_rectangle(points(-13, 23, 13, 68), 4 * OVERSAMPLING, outfit.top)
    for row in range(29, 66, 8) if outfit.stripes else ():
        limb(outfit.stripes or outfit.top, 4, -13, row, 13, row)
    if outfit.bag:
        pen.rounded_rectangle(points(-8, 30, 8, 54), 3 * OVERSAMPLING, outfit.bag)
    pen.ellipse(points(-7, 6, 7, 24), skin)
    pen.chord(points(-8, 4, 8, 22), 180, 360, (35, 28, 25))

    pixels = np.asarray(image.filter(ImageFilter.GaussianBlur(2)).reduce(OVERSAMPLING)) * exposure
    return Image.fromarray((pixels + random.normal(0, 3, pixels.shape)).clip(0, 255).astype(np.uint8))
