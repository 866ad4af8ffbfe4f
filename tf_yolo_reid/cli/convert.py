from pathlib import Path

import click

from . import options
from .output import print_figures


@click.command("convert")
@click.argument("cfg", type=options.FILE)
@click.argument("weights", type=options.FILE)
@click.option("--out", required=True, type=options.FILE, help="A .keras file.")
@options.size
@options.as_json
def command(cfg: Path, weights: Path, out: Path, size: tuple[int, int] | None, as_json: bool) -> None:
    """Convert a Darknet model to Keras."""
    from ..models.build import save_model
    from ..models.darknet import convert

    model = convert(cfg, weights, size)
    save_model(model, out)
    print_figures({"model": out, "weights": model.count_params(), "outputs": model.output_shape}, as_json)
