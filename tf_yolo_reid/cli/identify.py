from collections.abc import Sequence
from pathlib import Path

import click

from . import options
from .output import print_figures


@click.command("identify")
@click.argument("paths", nargs=-1, required=True, type=options.PATH)
@click.option("--out", required=True, type=options.FOLDER, help="Gets identities.csv, report.html and gallery.db.")
@click.option("--gallery", "location", metavar="G", help="Another gallery: a file, or a postgresql:// URL.")
@click.option("--threshold", type=click.FloatRange(0, 2), help="A cosine distance, which the gallery then keeps.")
@options.model
@options.skip_bad
@options.as_json
def command(
    paths: Sequence[Path],
    out: Path,
    location: str | None,
    threshold: float | None,
    model: str,
    skip_bad: bool,
    as_json: bool,
) -> None:
    """Group crops into identities. PATHS are images, folders or CSV lists."""
    from ..report.identities import identify_to_folder

    summary = identify_to_folder(paths, out, model=model, gallery=location, threshold=threshold, skip_bad=skip_bad)
    print_figures(vars(summary), as_json)
