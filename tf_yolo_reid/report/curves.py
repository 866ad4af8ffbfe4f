"""A training run's history, as a table and as curves."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from .plots import panels
from .tables import write_csv

SHARES = ("active", "rank1", "mAP")


def write_history(folder: Path, history: Sequence[Mapping[str, float]]) -> None:
    names = list(history[0])
    write_csv(folder / "history.csv", names, ([epoch[name] for name in names] for epoch in history))
    groups = {"loss": [n for n in names if n.endswith("loss")], "share": [n for n in names if n in SHARES]}
    groups = {label: group for label, group in groups.items() if group}
    with panels(folder / "curves.png", len(groups)) as row:
        for axes, (label, group) in zip(row, groups.items(), strict=True):
            for name in group:
                axes.plot(range(1, len(history) + 1), [epoch[name] for epoch in history], ".-", label=name)
            axes.set(xlabel="epoch", ylabel=label)
