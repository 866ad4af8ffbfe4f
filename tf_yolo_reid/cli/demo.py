from pathlib import Path

import click

from ..progress import note
from . import options
from .output import print_figures


@click.command("demo")
@click.option("--out", default="demo", type=options.FOLDER, help="Gets the drawings and the results.")
@options.as_json
def command(out: Path, as_json: bool) -> None:
    """Draw a few figures as two cameras would see them, and identify them."""
    from ..data.figures import OUTFITS, draw_figures
    from ..report.identities import identify_to_folder

    caption = f"These are drawings of {len(OUTFITS)} figures from two cameras, not photographs."
    paths = draw_figures(out / "crops")
    note(f"{caption}\nRunning: tf-yolo-reid identify {out / 'crops'} --out {out}")
    print_figures(vars(identify_to_folder(paths, out, caption=caption)), as_json)
