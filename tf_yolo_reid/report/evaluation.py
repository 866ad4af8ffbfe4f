"""The pages and plots of `eval --out` and `calibrate`."""

import base64
from collections.abc import Sequence
from dataclasses import asdict, astuple, fields
from pathlib import Path

from ..retrieval.evaluation import Evaluation
from ..retrieval.metrics import average_precision, cmc
from ..retrieval.open_set import RANKS, OpenSetPoint
from ..retrieval.thresholds import Calibration, ErrorCurve
from .pages import thumbnails, write_page
from .plots import panels
from .tables import write_csv

CMC_RANKS = 50
STRIPS = 12


def write_evaluation(folder: Path, name: str, settings: str, evaluation: Evaluation) -> None:
    matched = [ranking for ranking in evaluation.rankings if len(ranking.ranks)]
    with panels(folder / "cmc.png", 1) as (axes,):
        axes.plot(range(1, CMC_RANKS + 1), cmc([ranking.ranks for ranking in matched], CMC_RANKS), ".-")
        axes.set(xlabel="rank", ylabel="share of queries matched")
    by_query = {ranking.query: (average_precision(ranking.ranks), ranking) for ranking in matched}
    scored = sorted(by_query.values(), key=lambda pair: -pair[0])
    sections = {"Best queries": scored[:STRIPS], "Worst queries": scored[STRIPS:][::-1][:STRIPS]}
    shown = [ranking for section in sections.values() for _, ranking in section]
    write_page(
        folder / "report.html",
        "evaluation.html",
        name=name,
        settings=settings,
        scores=asdict(evaluation.scores),
        curve=base64.b64encode((folder / "cmc.png").read_bytes()).decode(),
        sections=sections,
        pictures=thumbnails(crop for ranking in shown for crop in (ranking.query, *ranking.nearest)),
    )


def write_open_set(folder: Path, points: Sequence[OpenSetPoint]) -> None:
    write_csv(folder / "open-set.csv", [field.name for field in fields(OpenSetPoint)], map(astuple, points))
    pairs = [("threshold", "precision"), ("threshold", "recall"), ("threshold", "f_score"), ("recall", "precision")]
    with panels(folder / "open-set.png", len(pairs)) as row:
        for axes, (x, y) in zip(row, pairs, strict=True):
            for rank in RANKS:
                own = [asdict(point) for point in points if point.rank == rank and point.recall]
                axes.plot([point[x] for point in own], [point[y] for point in own], label=f"rank {rank}")
            axes.set(xlabel=x, ylabel=y.replace("f_", "F-"), ylim=(0, 1.02))


def write_calibration(path: Path, curve: ErrorCurve, chosen: Calibration) -> None:
    shown = curve.thresholds <= max(curve.thresholds[(curve.recalls < 0.999).sum() - 1], 1.5 * chosen.threshold)
    with panels(path, 2) as (errors, recalls):
        errors.plot(curve.thresholds[shown], curve.false_match_rates[shown])
        errors.set(ylabel=f"false-match rate, {curve.gallery_size:,} appearances", ylim=(curve.resolution / 5, 1))
        errors.set_yscale("log")
        recalls.plot(curve.thresholds[shown], curve.recalls[shown])
        recalls.set(ylabel="recall")
        for axes in (errors, recalls):
            axes.axvline(chosen.threshold, color="black", linestyle=":", label=f"threshold {chosen.threshold:.3g}")
            axes.set(xlabel="cosine distance")
