from collections.abc import Sequence
from pathlib import Path

import click

from . import options
from .output import print_rows


@click.command("detect")
@click.argument("images", nargs=-1, required=True, type=options.PATH)
@click.option(
    "--detector",
    default="yolo-fastest-body",
    help="yolo-fastest-body, yolo-fastest-xl, yolov3, or a cfg file with its .weights beside it.",
)
@options.size
@click.option("--letterbox/--stretch", default=None, help="How a picture is fitted. Default: the cfg's, or stretch.")
@click.option("--threshold", default=0.25, type=click.FloatRange(0, 1), help="The least score.")
@click.option("--max-overlap", default=0.45, type=click.FloatRange(0, 1), help="The most IoU within a class.")
@options.as_json
def command(
    images: Sequence[Path],
    detector: str,
    size: tuple[int, int] | None,
    letterbox: bool | None,
    threshold: float,
    max_overlap: float,
    as_json: bool,
) -> None:
    """Find objects in pictures or folders of them. Boxes are in pixels, from their top-left corner."""
    from ..data.datasets import find_crops
    from ..runtime.detector import load_detector

    pictures = find_crops(images)
    found = load_detector(detector, size, letterbox).detect(pictures, threshold, max_overlap)
    rows = [
        {
            "path": picture.name,
            "x": b.x,
            "y": b.y,
            "width": b.width,
            "height": b.height,
            "score": b.score,
            "class": b.class_id,
        }
        for picture, boxes in zip(pictures, found, strict=True)
        for b in boxes
    ]
    print_rows(rows, as_json)
