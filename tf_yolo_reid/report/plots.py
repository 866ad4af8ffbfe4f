"""Figures that are drawn without a display."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ..files import PathLike, replacing

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@contextmanager
def panels(path: PathLike, count: int) -> Iterator[list["Axes"]]:
    """Yield a row of `count` axes to draw on, then save them with legends to `path`."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(4.5 * count, 3.6), layout="constrained")
    row = list(figure.subplots(1, count, squeeze=False)[0])
    yield row
    for axes in row:
        axes.grid(alpha=0.3)
        if axes.get_legend_handles_labels()[0]:
            axes.legend()
    with replacing(path) as scratch:
        figure.savefig(scratch, dpi=110)
