from collections.abc import Sequence
from pathlib import Path

import click

from . import options
from .output import print_rows


@click.command("sweep")
@click.argument("recipe")
@options.training_data
@click.option("--out", required=True, type=options.FOLDER, help="Gets a run for each cell. The same command resumes.")
@click.option(
    "--grid",
    "axes",
    multiple=True,
    metavar="KEY=A,B,...",
    help="Values to try; repeat for more keys. Default: the paper's 4 learning rates by 10 momenta.",
)
@options.settings
@options.skip_bad
@options.as_json
def command(
    recipe: str,
    data: Sequence[Path],
    out: Path,
    axes: Sequence[str],
    assignments: Sequence[str],
    skip_bad: bool,
    as_json: bool,
) -> None:
    """Train a recipe over a grid of settings, and rank the runs by F-score."""
    from ..recipe import parse_settings
    from ..training.sweep import sweep

    grid = parse_settings(axes, as_lists=True)
    trials = sweep(recipe, data, out, grid, settings=parse_settings(assignments), skip_bad=skip_bad)
    print_rows([trial.row() for trial in trials], as_json)
