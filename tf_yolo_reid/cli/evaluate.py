import functools
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from . import options
from .output import print_figures, print_rows

if TYPE_CHECKING:
    from ..retrieval.distances import Metric


@click.command("eval")
@click.option("--data", required=True, type=options.PATH, help="A labelled data set's folder or CSV list.")
@options.model
@click.option("--embeddings", type=options.FILE, help="Score this .npz file in place of a model.")
@click.option("--distance", "metric", default="cosine", type=click.Choice(["cosine", "euclidean", "manhattan"]))
@click.option("--rerank", is_flag=True, help="Use k-reciprocal re-ranking.")
@click.option("--space-time", is_flag=True, help="Weigh in travel times, learnt from the training half.")
@click.option("--tracklets", is_flag=True, help="Make one query of each tracklet's crops.")
@click.option("--open-set", is_flag=True, help="The YOLO paper's test: label appearances as they arrive.")
@click.option("--shortlist", type=click.IntRange(min=1), help="With --open-set: compare only this many, by L1 norm.")
@click.option("--out", type=options.FOLDER, help="Gets the curves, and a page of the best and worst queries.")
@options.as_json
@click.pass_context
def command(
    context: click.Context,
    /,
    data: Path,
    model: str,
    embeddings: Path | None,
    metric: "Metric",
    open_set: bool,
    shortlist: int | None,
    out: Path | None,
    as_json: bool,
    **methods: bool,
) -> None:
    """Score a model on a labelled data set."""
    from ..data.datasets import load_dataset
    from ..report.evaluation import write_evaluation, write_open_set
    from ..retrieval.evaluation import evaluate, stream_crops
    from ..retrieval.open_set import RANKS, best_point, evaluate_open_set
    from ..runtime.embeddings import load_embeddings
    from ..runtime.loading import load_embedder

    if embeddings and context.get_parameter_source("model") is not click.core.ParameterSource.DEFAULT:
        raise click.UsageError("Give --model or --embeddings, not both.")
    if (open_set and any(methods.values())) or (shortlist and not open_set):
        raise click.UsageError("--shortlist needs --open-set, which takes no --rerank, --space-time or --tracklets.")
    dataset = load_dataset(data)
    embed = functools.partial(load_embeddings, embeddings) if embeddings else (embedder := load_embedder(model)).embed
    if open_set:
        crops = stream_crops(dataset)
        points = evaluate_open_set(crops, embed(crops), metric, shortlist)
        if out:
            write_open_set(out, points)
        print_rows([asdict(best_point(points, rank)) for rank in RANKS], as_json)
    else:
        evaluation = evaluate(dataset, embed, metric=metric, strips=out is not None, **methods)
        if out:
            used = [name.replace("_", "-") for name, on in methods.items() if on]
            settings = ", ".join(
                [str(embeddings or embedder.name), f"{metric} distance", f"{dataset.protocol} protocol", *used]
            )
            write_evaluation(out, dataset.name, settings, evaluation)
        print_figures({**asdict(evaluation.scores), "protocol": dataset.protocol}, as_json)
