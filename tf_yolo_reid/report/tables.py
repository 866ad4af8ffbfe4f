"""CSV files in which users' text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import datetime

from ..files import PathLike, write_text

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def write_csv(path: PathLike, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows([_cell(column, value) for column, value in zip(header, row, strict=True)] for row in rows)
    write_text(path, text.getvalue())


def _cell(column: str, value: object) -> object:
    if isinstance(value, float):
        return f"{value:.6g}"
    if isinstance(value, datetime):
        return value.isoformat()
    if isinstance(value, str) and value.startswith(FORMULA_STARTS):
        # Either prefix stops a spreadsheet from running the cell, and the first still names the file.
        return f"./{value}" if column == "path" else f"'{value}"
    return value
