"""Self-contained HTML pages: no scripts, no requests, and all text escaped."""

import base64
import io
from collections.abc import Iterable
from typing import Any

import jinja2

from ..data.images import ImageSource, open_rgb
from ..data.records import Crop
from ..files import PathLike, write_text
from ..progress import Progress

MAX_THUMBNAILS = 6000
THUMBNAIL = (128, 96)
"""The most width and height."""


def write_page(path: PathLike, template: str, **content: Any) -> None:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__), autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    pages.filters["count"] = lambda number, one, many: f"{number:,} {one if number == 1 else many}"
    write_text(path, pages.get_template(template).render(content))


def thumbnail(source: ImageSource) -> str:
    """A small JPEG, as a data URL."""
    image = open_rgb(source, THUMBNAIL)
    image.thumbnail(THUMBNAIL)
    image.save(encoded := io.BytesIO(), "JPEG", quality=80, comment=b"")
    return f"data:image/jpeg;base64,{base64.b64encode(encoded.getvalue()).decode()}"


def thumbnails(crops: Iterable[Crop]) -> dict[Crop, str]:
    pictures = dict.fromkeys(crops, "")
    with Progress("Drawing the page", len(pictures)) as progress:
        for crop in pictures:
            pictures[crop] = thumbnail(crop)
            progress.advance()
    return pictures
