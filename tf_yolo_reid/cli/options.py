"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., object])
PATH = click.Path(path_type=Path)
FOLDER = click.Path(path_type=Path, file_okay=False)
FILE = click.Path(path_type=Path, dir_okay=False)

as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
model = click.option(
    "--model", default="person", help="person, hog, a model folder, a TF Serving URL, or an ONNX or OpenVINO file."
)
cluster = click.option("--cluster", metavar="ADDRESS", help="Spread the work over this Dask scheduler, or 'local'.")
skip_bad = click.option("--skip-bad", is_flag=True, help="Leave out unreadable images, and count them.")
gallery = click.option("--gallery", "location", required=True, metavar="G", help="A file, or a postgresql:// URL.")
settings = click.option("--set", "assignments", multiple=True, metavar="KEY=VALUE", help="Change a recipe setting.")
training_data = click.option(
    "--data", type=PATH, multiple=True, required=True, help="A data set's folder or CSV list. Repeat it to mix sets."
)


def filters(command: Command) -> Command:
    command = click.option("--until", metavar="TIME", help="Only appearances captured before this.")(command)
    command = click.option("--since", metavar="TIME", help="Only appearances captured from this on.")(command)
    return click.option("--camera", "cameras", multiple=True, help="Only this camera's; repeat for more.")(command)


def parse_size(_context: click.Context, _option: click.Parameter, text: str | None) -> tuple[int, int] | None:
    """`640x480` -> (480, 640)."""
    if text is None:
        return None
    sides = [side.strip() for side in text.lower().split("x")]
    if len(sides) > 2 or not all(side.isdecimal() and int(side) for side in sides):
        raise click.BadParameter(f"give width and height, as in 640x480, not '{text}'.")
    return int(sides[-1]), int(sides[0])


size = click.option("--size", callback=parse_size, metavar="WxH", help="The network's input. Default: the cfg's.")
