from collections.abc import Sequence
from pathlib import Path

import click

from . import options
from .output import print_figures


@click.command("embed")
@click.argument("paths", nargs=-1, required=True, type=options.PATH)
@click.option("--out", required=True, type=options.FILE, help="An .npz file, with 'paths' and 'embeddings'.")
@options.model
@options.cluster
@options.skip_bad
@options.as_json
def command(paths: Sequence[Path], out: Path, model: str, cluster: str | None, skip_bad: bool, as_json: bool) -> None:
    """Turn crops into vectors. PATHS are images, folders or CSV lists."""
    from ..data.datasets import find_crops
    from ..data.images import readable
    from ..runtime.embeddings import save_embeddings
    from ..runtime.loading import load_embedder
    from ..runtime.workers import embed_on_workers

    found = find_crops(paths)
    crops = readable(found, skip_bad) if skip_bad else found
    vectors = embed_on_workers(crops, model, cluster) if cluster else load_embedder(model).embed(crops)
    save_embeddings(out, crops, vectors)
    print_figures(
        {"crops": len(crops), "skipped": len(found) - len(crops), "dimension": vectors.shape[1], "out": out}, as_json
    )
