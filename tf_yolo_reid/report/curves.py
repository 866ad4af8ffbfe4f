"""A training run's history, as a table and as curves."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..files import read_text, write_text
from ..retrieval.open_set import PAPER_RANK, RANKS, OpenSetPoint
from .plots import panels
from .tables import write_csv

PANELS = {
    "loss": ("loss", "identity_loss", "metric_loss"),
    "share": ("active", "rank1", "mAP"),
    "open-set F-score at rank": tuple(f"F@{rank}" for rank in RANKS),
    "best threshold": ("threshold",),
}


def write_history(folder: Path, history: Sequence[Mapping[str, float]]) -> None:
    names = list(history[0])
    write_csv(folder / "history.csv", names, ([epoch[name] for name in names] for epoch in history))
    groups = {label: own for label, group in PANELS.items() if (own := [name for name in group if name in names])}
    with panels(folder / "curves.png", len(groups)) as row:
        for axes, (label, group) in zip(row, groups.items(), strict=True):
            for name in group:
                axes.plot(range(1, len(history) + 1), [epoch[name] for epoch in history], ".-", label=name)
            axes.set(xlabel="epoch", ylabel=label)


def add_open_set_curves(folder: Path, epoch: int, points: Sequence[OpenSetPoint]) -> None:
    """Precision and F-score by threshold, as training goes on: the paper's figures 12 and 13."""
    saved = folder / "open-set.json"
    curves = json.loads(read_text(saved)) if saved.exists() else {}
    own = [point for point in points if point.rank == PAPER_RANK and point.recall]
    curves[str(epoch)] = {name: [getattr(p, name) for p in own] for name in ("threshold", "precision", "f_score")}
    write_text(saved, json.dumps(curves))
    with panels(folder / "open-set.png", 2) as row:
        for axes, name in zip(row, ("precision", "f_score"), strict=True):
            for number, curve in curves.items():
                axes.plot(curve["threshold"], curve[name], label=f"epoch {number}")
            axes.set(xlabel="threshold", ylabel=f"{name.replace('f_', 'F-')} at rank {PAPER_RANK}")
