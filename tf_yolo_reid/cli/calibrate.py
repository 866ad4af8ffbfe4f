from dataclasses import asdict
from pathlib import Path

import click

from . import options
from .output import print_figures


@click.command("calibrate")
@click.option("--data", required=True, type=options.PATH, help="Labelled crops from the site, not trained on.")
@options.gallery
@click.option(
    "--false-match-rate",
    default=0.01,
    type=click.FloatRange(0, 1, min_open=True, max_open=True),
    help="The chance that a stranger takes a stored label.",
)
@click.option("--gallery-size", required=True, type=click.IntRange(min=1), help="Appearances that it will hold.")
@click.option("--plot", default="calibration.png", type=options.FILE, help="Gets the error curves.")
@options.model
@options.as_json
def command(
    data: Path, location: str, false_match_rate: float, gallery_size: int, plot: Path, model: str, as_json: bool
) -> None:
    """Choose a gallery's threshold for a false-match rate, and store it. The gallery may be new."""
    from ..data.datasets import load_dataset
    from ..gallery.gallery import Gallery
    from ..report.evaluation import write_calibration
    from ..retrieval.evaluation import stream_crops
    from ..retrieval.metrics import Labels
    from ..retrieval.thresholds import calibrate, error_curve
    from ..runtime.loading import load_embedder

    dataset, embedder = load_dataset(data), load_embedder(model)
    crops = stream_crops(dataset)
    curve = error_curve(embedder.embed(crops), Labels.of(crops, dataset.protocol), gallery_size)
    chosen = calibrate(curve, false_match_rate)
    write_calibration(plot, curve, chosen)
    with Gallery.open(location, embedder) as gallery:
        gallery.set_thresholds(chosen.threshold)
    print_figures({**asdict(chosen), "plot": plot}, as_json)
