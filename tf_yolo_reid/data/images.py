"""From a file, bytes or an array to upright RGB pixels. Every embedder and the trainer read through here."""

import io
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from ..errors import ReidError
from ..progress import Progress, note
from .records import Crop

ImageSource = str | os.PathLike[str] | bytes | np.ndarray | Image.Image | Crop
Size = tuple[int, int]
"""Height and width."""

FORMATS = ("JPEG", "PNG", "BMP", "WEBP", "TIFF", "GIF", "PPM")
# Pillow cannot read HEIC. Such files are still listed, so that they fail by name and do not just vanish.
SUFFIXES = {*".jpg .jpeg .jfif .png .bmp .webp .tif .tiff .gif .ppm .pgm".split(), ".heic", ".heif"}
MAX_PIXELS = 80_000_000
# A large JPEG is decoded at reduced scale, but at least this many times the wanted size.
DRAFT_HEADROOM = 4
WORKERS = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class UnreadableImages(ReidError):
    """`problems` has one line for each bad image, with its path and the reason."""

    def __init__(self, problems: Sequence[str]) -> None:
        self.problems = list(problems)
        lead = "Cannot read " if len(problems) == 1 else f"Cannot read {len(problems)} images:\n"
        super().__init__(lead + "\n".join(problems))

    def __reduce__(self) -> tuple[type, tuple[list[str]]]:
        return type(self), (self.problems,)


def image_files(folder: Path) -> list[Path]:
    """All images under a folder, in order. Hidden files and folders are passed over."""
    return [Path(name) for name in sorted(_walk(str(folder), set()))]


def _walk(folder: str, seen: set[str]) -> Iterator[str]:
    if (real := os.path.realpath(folder)) in seen:
        return
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith(".") or entry.name in ("__MACOSX", "@eaDir"):
                continue
            if entry.is_dir():
                yield from _walk(entry.path, seen | {real})
            elif entry.name[entry.name.rfind(".") :].lower() in SUFFIXES:
                yield entry.path


def open_rgb(source: ImageSource, wanted: Size | None = None) -> Image.Image:
    """The picture, upright and in RGB. With `wanted`, a far larger JPEG may come back reduced."""
    if isinstance(source, np.ndarray):
        return _from_array(source)
    if isinstance(source, Crop):
        return _cut(open_rgb(source.path), source) if source.box else open_rgb(source.path, wanted)
    if isinstance(source, Image.Image):
        return _to_rgb(ImageOps.exif_transpose(source) if source.getexif() else source)
    if not isinstance(source, bytes | str | os.PathLike):
        raise ReidError(f"An image is a path, encoded bytes or an array, not a {type(source).__name__}.")
    name = "image bytes" if isinstance(source, bytes) else os.fspath(source)
    try:
        with Image.open(io.BytesIO(source) if isinstance(source, bytes) else source, formats=FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            if wanted:
                image.draft(None, (DRAFT_HEADROOM * max(wanted),) * 2)
            ImageOps.exif_transpose(image, in_place=True)
            return _to_rgb(image)
    except Image.DecompressionBombError:
        reason = f"larger than the limit of {MAX_PIXELS:,} pixels"
    except UnidentifiedImageError:
        reason = f"not an image in one of the formats {', '.join(FORMATS)}"
    except (OSError, ValueError, SyntaxError) as error:
        reason = getattr(error, "strerror", None) or str(error)
    raise UnreadableImages([f"{name}: {reason}"])


def _to_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # Pillow's own conversion clips 16-bit grey to white.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    elif image.mode == "P":
        image = image.convert("RGBA")
    return image if image.mode == "RGB" else image.convert("RGB")


def _from_array(pixels: np.ndarray) -> Image.Image:
    if pixels.ndim == 3 and pixels.shape[2] == 1:
        pixels = pixels[..., 0]
    if not pixels.size or not (pixels.ndim == 2 or (pixels.ndim == 3 and pixels.shape[2] in (3, 4))):
        raise ReidError(f"An image array has the shape (height, width, 3), not {pixels.shape}.")
    if pixels.dtype != np.uint8:
        low, high = pixels.min(), pixels.max()
        if not 0 <= low <= high <= 255 or 0 < high <= 1:
            raise ReidError(f"Pixels are RGB values from 0 to 255, but this array spans {low:g} to {high:g}.")
        pixels = np.rint(pixels)
    return _to_rgb(Image.fromarray(pixels.astype(np.uint8, copy=False)))


def _cut(frame: Image.Image, crop: Crop) -> Image.Image:
    if crop.box and (part := cut_box(frame, crop.box)):
        return part
    raise UnreadableImages([f"{crop.name}: the box covers no pixel of the picture"])


def cut_box(frame: Image.Image, box: Sequence[float]) -> Image.Image | None:
    """The part of the box that lies in the frame, if any does."""
    x, y, width, height = box
    left, top = max(round(x), 0), max(round(y), 0)
    right, bottom = min(round(x + width), frame.width), min(round(y + height), frame.height)
    return frame.crop((left, top, right, bottom)) if left < right and top < bottom else None


def load_pixels(source: ImageSource, size: Size) -> np.ndarray:
    """(height, width, 3) uint8, stretched to `size` with the same filter as the exported graph."""
    image = open_rgb(source, size)
    if image.size != size[::-1]:
        image = image.resize(size[::-1], Image.Resampling.BILINEAR)
    return np.asarray(image)


def find_unreadable(sources: Sequence[ImageSource]) -> dict[int, str]:
    """The position of each image that cannot be read, and why."""

    def problem(source: ImageSource) -> str | None:
        try:
            open_rgb(source, (1, 1))
        except UnreadableImages as error:
            return error.problems[0]
        return None

    problems = {}
    with ThreadPoolExecutor(WORKERS) as pool, Progress("Checking images", len(sources)) as progress:
        for position, reason in enumerate(pool.map(problem, sources)):
            if reason:
                problems[position] = reason
            progress.advance()
    return problems


def readable(crops: Sequence[Crop], skip_bad: bool) -> list[Crop]:
    """The crops that can be read. Any other is an error, or with `skip_bad` is named and counted."""
    problems = find_unreadable(crops)
    if problems and (not skip_bad or len(problems) == len(crops)):
        raise UnreadableImages(list(problems.values()))
    if problems:
        note("\n".join([f"Skipped {len(problems)} of {len(crops)} images:", *problems.values()]))
    return [crop for position, crop in enumerate(crops) if position not in problems]
