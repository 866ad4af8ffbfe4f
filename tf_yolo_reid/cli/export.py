from pathlib import Path

import click

from . import options
from .output import print_figures


@click.command("export")
@click.argument("run", type=options.PATH)
@click.option("--out", required=True, type=options.FOLDER, help="Gets the next version folder.")
@click.option("--data", type=options.PATH, help="Labelled crops to calibrate on. Default: the run's own.")
@click.option("--terms", default="", help="What the training data permits, for the model card.")
@options.as_json
def command(run: Path, out: Path, data: Path | None, terms: str, as_json: bool) -> None:
    """Write a run's best model, or a .keras file, as a SavedModel with its fast twin."""
    from ..export.folder import export_model
    from ..runtime.card import read_card

    folder = export_model(run, out, data, terms)
    card = read_card(folder)
    thresholds = (
        {f"{name}_threshold": value for name, value in vars(card.thresholds).items()} if card.thresholds else {}
    )
    print_figures({"model": folder, "twin": card.twin, "fingerprint": card.fingerprint, **thresholds}, as_json)
