"""The `tf-yolo-reid` command. Each subcommand imports what it needs only when it runs."""

import importlib
from typing import Any

import click

from .. import __version__
from ..errors import ReidError
from ..quiet import ask_for_quiet

COMMANDS = "adapt calibrate convert demo detect embed evaluate export gallery identify search sweep track train"


class _Commands(click.Group):
    """Shows a user's mistake as a message, with no traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ReidError as error:
            raise click.ClickException(str(error)) from None
        except click.UsageError as error:
            if not isinstance(error, click.exceptions.NoArgsIsHelpError):
                error.ctx = None
            raise
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(
                f"{error.filename}: {error.strerror}." if error.filename else str(error)
            ) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(__version__, prog_name="tf-yolo-reid")
def main() -> None:
    """Tell which sightings, across cameras, are the same person or vehicle."""
    ask_for_quiet()


for _name in COMMANDS.split():
    main.add_command(importlib.import_module(f"{__name__}.{_name}").command)
