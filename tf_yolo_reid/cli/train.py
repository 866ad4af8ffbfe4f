from collections.abc import Sequence
from pathlib import Path

import click

from . import options
from .output import print_figures


@click.command("train")
@click.argument("recipe")
@options.training_data
@click.option("--out", required=True, type=options.FOLDER, help="The run folder. The same command resumes it.")
@options.settings
@click.option("--from", "start", metavar="MODEL", help="Fine-tune this run, .keras file or model folder.")
@click.option("--teacher", metavar="MODEL", help="Learn the vectors of this run, .keras file or model folder.")
@options.skip_bad
@options.as_json
def command(
    recipe: str,
    data: Sequence[Path],
    out: Path,
    assignments: Sequence[str],
    start: str | None,
    teacher: str | None,
    skip_bad: bool,
    as_json: bool,
) -> None:
    """Train a model. RECIPE is a name such as person, a YAML file, or a model folder to fine-tune."""
    from ..recipe import parse_settings
    from ..training.run import train

    run = train(
        recipe, data, out, settings=parse_settings(assignments), start=start, teacher=teacher, skip_bad=skip_bad
    )
    print_figures({**run.best, "model": run.model}, as_json)
