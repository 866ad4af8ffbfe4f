"""MOTChallenge text files: `frame, id, x, y, width, height, score, ...` on each line."""

import re
from pathlib import Path

import numpy as np

from ..errors import ReidError
from ..files import read_text


class MotBoxes:
    """`rows` is (N, 7), in order of frame."""

    def __init__(self, path: Path) -> None:
        rows = []
        for number, line in enumerate(read_text(path).splitlines(), 1):
            # A spreadsheet that separates by semicolons or tabs may write decimal commas.
            spelled = line.replace(",", ".") if re.search(r"\d[;\t]", line) else line
            cells = re.split(r"\s*[,;]\s*|\s+", spelled.replace('"', "").strip(",; \t"))
            try:
                row = [float(cell) for cell in cells[:7]]
            except ValueError:
                row = []
            if len(row) >= 6 and np.isfinite(row).all() and row[0] >= 1:
                rows.append([*row, 1][:7])
            elif cells[0][:1].isdigit() or (rows and cells[0]):
                raise ReidError(f"{path}, line {number}: expected frame (from 1), id, x, y, width, height, score.")
        self.rows = np.array(sorted(rows, key=lambda row: row[0])).reshape(-1, 7)
        self._frames = self.rows[:, 0].copy()

    def in_frame(self, number: int) -> np.ndarray:
        return self.rows[slice(*self._frames.searchsorted([number, number + 1]))]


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
