"""MOTChallenge text files: `frame, id, x, y, width, height, score, ...` on each line."""

import csv
import math
import re
from contextlib import suppress
from pathlib import Path

import numpy as np

from ..errors import ReidError
from ..files import read_text


class MotBoxes:
    """`rows` is (N, 7), in order of frame."""

    def __init__(self, path: Path) -> None:
        rows: list[list[float]] = []
        for number, line in enumerate(read_text(path).splitlines(), 1):
            if row := _numbers(line.strip(" ,;\t")):
                rows.append([*row, 1][:7])
            elif _is_damaged(line, after_rows=bool(rows)):
                raise ReidError(
                    f"{path}, line {number}: expected frame (from 1), id, x, y, width, height, score, "
                    "with no thousands separators."
                )
        self.rows = np.array(sorted(rows, key=lambda row: row[0])).reshape(-1, 7)
        self._frames = self.rows[:, 0].copy()

    def in_frame(self, number: int) -> np.ndarray:
        return self.rows[slice(*self._frames.searchsorted([number, number + 1]))]


def _numbers(line: str) -> list[float] | None:
    """The first seven cells, under the delimiter that makes them numbers. Commas in a cell are decimal ones."""
    for delimiter in filter(line.__contains__, ";\t, "):
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))[:7]
        text = "".join(cells)
        if len(cells) >= 6 and "," not in cells[0] and not ("," in text and "." in text):
            with suppress(ValueError):
                row = [float(cell.replace(",", ".")) for cell in cells]
                return row if all(map(math.isfinite, row)) and row[0] >= 1 and row[0].is_integer() else None
    return None


def _is_damaged(line: str, after_rows: bool) -> bool:
    """Whether a line without a box is more than a blank, a title, or a header with our columns."""
    words = re.findall(r"[^\s,;\"]+", line.lower())
    if after_rows:
        return bool(words)
    other_columns = len(words) >= 6 and "frame" in words[0] and re.fullmatch(r"(bb_)?(x|x1|xmin|left)", words[1])
    return bool(other_columns) or sum(bool(re.fullmatch(r"-?[\d.]+", word)) for word in words) >= 4


def find_file(folder: Path, camera: str, kind: str) -> Path:
    """A camera's `det` or `gt` file."""
    names = (f"{camera}.{kind}.txt", f"{camera}.txt", f"{camera}/{kind}/{kind}.txt")
    for path in filter(Path.is_file, map(folder.joinpath, names)):
        return path
    raise ReidError(f"{folder} has none of {', '.join(names)}.")


def format_boxes(frames: np.ndarray, identity: int, boxes: np.ndarray) -> str:
    """Lines for (N,) frame numbers and (N, 5) boxes with scores."""
    line = "%d,%d,%.2f,%.2f,%.2f,%.2f,%.3f,-1,-1,-1\n"
    return "".join(line % (frame, identity, *box) for frame, box in zip(frames.tolist(), boxes.tolist(), strict=True))
