import re
from collections.abc import Sequence
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING

import click

from ..progress import note
from . import options
from .output import print_figures, print_rows

if TYPE_CHECKING:
    from ..gallery.gallery import Gallery

UNITS = {"h": "hours", "d": "days", "w": "weeks"}


def _open(location: str) -> "Gallery":
    from ..gallery.gallery import Gallery

    return Gallery.open(location)


def _parse_age(_context: click.Context, _option: click.Parameter, text: str) -> datetime:
    age = re.fullmatch(r"(\d{1,4}(?:\.\d+)?) ?(h|hours?|d|days?|w|weeks?)", text.strip().lower())
    if not age:
        raise click.BadParameter(f"give an age in hours, days or weeks, as in 12h, 30d or 4w, not '{text}'.")
    return datetime.now(UTC) - timedelta(**{UNITS[age[2][0]]: float(age[1])})


@click.group("gallery")
def command() -> None:
    """Look after a gallery. None of these needs its model."""


@command.command("list")
@options.gallery
@options.filters
@options.as_json
def list_identities(location: str, cameras: Sequence[str], since: str | None, until: str | None, as_json: bool) -> None:
    """List the identities."""
    with _open(location) as gallery:
        identities = gallery.identities(cameras=cameras, since=since, until=until)
        settings, cameras = gallery.settings, gallery.cameras()
    origin = "fitted" if settings.model_thresholds else "fixed"
    note(f"Model {settings.model}; {origin} thresholds: {settings.thresholds}; cameras: {cameras}.")
    print_rows([asdict(identity) for identity in identities], as_json)


@command.command()
@click.argument("label")
@options.gallery
@options.as_json
def show(label: str, location: str, as_json: bool) -> None:
    """Show an identity's itinerary: its appearances in order of time."""
    with _open(location) as gallery:
        rows = gallery.itinerary(label)
    columns = ("id", "time", "camera", "source", "distance", "true_label", "inserted")
    print_rows([{name: getattr(row, name) for name in columns} for row in rows], as_json)


@command.command()
@click.argument("kept")
@click.argument("others", nargs=-1, required=True)
@options.gallery
@options.as_json
def merge(kept: str, others: Sequence[str], location: str, as_json: bool) -> None:
    """Give the appearances of the OTHERS the label KEPT."""
    with _open(location) as gallery:
        print_figures({"label": kept, "moved": gallery.merge(kept, *others)}, as_json)


@command.command()
@click.argument("label")
@click.argument("ids", nargs=-1, required=True, type=int)
@options.gallery
@options.as_json
def split(label: str, ids: Sequence[int], location: str, as_json: bool) -> None:
    """Move the appearances IDS, as 'show' lists them, from LABEL to a new label."""
    with _open(location) as gallery:
        print_figures({"label": gallery.split(label, ids), "moved": len(set(ids))}, as_json)


@command.command()
@click.argument("label")
@options.gallery
@options.as_json
def erase(label: str, location: str, as_json: bool) -> None:
    """Delete one identity for good."""
    with _open(location) as gallery:
        print_figures({"erased": gallery.erase(label)}, as_json)
        note(f"This does not reach {gallery.store.out_of_reach}.")


@command.command()
@click.option("--older-than", "before", required=True, callback=_parse_age, metavar="AGE", help="As in 12h, 30d or 4w.")
@options.gallery
@options.as_json
def purge(before: datetime, location: str, as_json: bool) -> None:
    """Delete old appearances for good. Those with no capture time go by when they were inserted."""
    with _open(location) as gallery:
        print_figures({**asdict(gallery.purge(before)), "kept": len(gallery)}, as_json)
        note(f"Undated appearances went by when they were inserted. This does not reach {gallery.store.out_of_reach}.")


@command.command()
@click.argument("target")
@options.gallery
@options.as_json
def copy(target: str, location: str, as_json: bool) -> None:
    """Copy the gallery to TARGET, a new file or a database without one."""
    with _open(location) as gallery:
        print_figures({"copied": gallery.copy_to(target)}, as_json)
