from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import click

from . import options
from .output import print_json, print_rows


@click.command("search")
@click.argument("images", nargs=-1, required=True, type=options.FILE)
@options.gallery
@click.option("--top", default=5, type=click.IntRange(min=1), help="How many appearances to list.")
@options.filters
@click.option("--rerank", is_flag=True, help="Order them by k-reciprocal re-ranking.")
@click.option(
    "--space-time",
    type=(options.PATH, str, str),
    metavar="DATA CAMERA TIME",
    help="Weigh in the travel times of the labelled DATA, for a query taken by CAMERA at TIME.",
)
@options.model
@options.as_json
def command(
    images: Sequence[Path],
    location: str,
    top: int,
    cameras: Sequence[str],
    since: str | None,
    until: str | None,
    rerank: bool,
    space_time: tuple[Path, str, str] | None,
    model: str,
    as_json: bool,
) -> None:
    """Find a crop's nearest stored appearances. Several IMAGES of one tracklet are one query."""
    from ..gallery.gallery import Gallery
    from ..runtime.loading import load_embedder

    journey = None
    if space_time:
        from ..data.datasets import training_crops
        from ..retrieval.space_time import TravelTimes

        journey = (TravelTimes(training_crops(space_time[:1])), *space_time[1:])
    embedder = load_embedder(model)
    with Gallery.open(location, embedder, create=False) as gallery:
        vectors = embedder.embed(images)
        found = gallery.search(vectors, top, cameras=cameras, since=since, until=until, rerank=rerank, journey=journey)
        if not found and (cameras or since or until):
            raise click.ClickException(
                f"No appearance passes these filters. The gallery's cameras are {gallery.cameras()}, "
                "and appearances with no capture time never pass --since or --until."
            )
    identity = found[0].label if found and found[0].is_match else "unknown"
    if as_json:
        print_json({"identity": identity, "nearest": [asdict(neighbour) for neighbour in found]})
    else:
        click.echo(f"identity: {identity}")
        print_rows([asdict(neighbour) for neighbour in found], as_json=False)
