"""Self-contained HTML pages: no scripts, no requests, and all text escaped."""

import base64
import io
from collections.abc import Iterable
from typing import Any

import jinja2

from ..data.images import open_rgb
from ..data.records import Crop
from ..files import PathLike, write_text
from ..progress import Progress

THUMBNAIL = (128, 96)
"""The most width and height."""


def write_page(path: PathLike, template: str, **content: Any) -> None:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__), autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    pages.filters["count"] = lambda number, one, many: f"{number:,} {one if number == 1 else many}"
    write_text(path, pages.get_template(template).render(content))


def thumbnails(crops: Iterable[Crop]) -> dict[Crop, str]:
    """A small JPEG of each crop, as a data URL."""
    pictures = dict.fromkeys(crops, "")
    with Progress("Drawing the page", len(pictures)) as progress:
        for crop in pictures:
            image = open_rgb(crop, THUMBNAIL)
            image.thumbnail(THUMBNAIL)
            encoded = io.BytesIO()
            image.save(encoded, "JPEG", quality=80, comment=b"")
            pictures[crop] = f"data:image/jpeg;base64,{base64.b64encode(encoded.getvalue()).decode()}"
            progress.advance()
    return pictures
