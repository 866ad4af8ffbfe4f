from collections.abc import Sequence
from pathlib import Path

import click

from . import options
from .output import print_figures


@click.command("adapt")
@click.argument("paths", nargs=-1, required=True, type=options.PATH)
@click.option("--out", required=True, type=options.FOLDER, help="The run folder. The same command resumes it.")
@click.option("--model", default="person", help="person, a model folder, a run or a .keras file.")
@click.option("--rounds", default=12, type=click.IntRange(1), help="Of clustering and training. More can be added.")
@options.settings
@options.skip_bad
@options.as_json
def command(
    paths: Sequence[Path], out: Path, model: str, rounds: int, assignments: Sequence[str], skip_bad: bool, as_json: bool
) -> None:
    """Fine-tune on a site's unlabelled crops. PATHS are images, folders or CSV lists."""
    from ..recipe import parse_settings
    from ..training.adaptation import adapt

    run = adapt(paths, out, model=model, rounds=rounds, settings=parse_settings(assignments), skip_bad=skip_bad)
    print_figures({"model": run.model}, as_json)
