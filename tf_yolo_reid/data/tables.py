"""Lists of crops in CSV files, as people and spreadsheets save them."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from ..errors import ReidError
from ..files import read_text
from .records import Crop

COLUMNS = ("path", "identity", "camera", "time", "frame", "tracklet", "split")
SYNONYMS = {
    **dict.fromkeys(["file", "filename", "file name", "image"], "path"),
    **dict.fromkeys(["label", "pid", "person id", "vehicle id"], "identity"),
    **dict.fromkeys(["cam", "camid", "camera id"], "camera"),
    **dict.fromkeys(["timestamp", "datetime"], "time"),
}
SPLITS = {"": "", "train": "train", "query": "query", "gallery": "gallery", "test": "test"}
DELIMITERS = ",;\t|"


def read_crop_list(path: Path) -> list[tuple[Crop, str]]:
    """Each row's crop, and the split that it names ("" for none)."""
    listed = []
    for line, row in _rows(path):
        try:
            listed.append(_crop(row, path.parent))
        except ReidError as error:
            raise ReidError(f"{path}, line {line}: {error}") from None
    if not listed:
        raise ReidError(f"{path} has a header but lists no image.")
    return listed


def _crop(row: dict[str, str], folder: Path) -> tuple[Crop, str]:
    if not row.get("path"):
        raise ReidError("the path is empty.")
    split, frame = row.get("split", "").lower(), row.get("frame", "")
    if split not in SPLITS:
        raise ReidError(f"split is train, query, gallery or test, not '{split}'.")
    if frame and not re.fullmatch(r"\d+(\.0)?", frame):
        raise ReidError(f"frame is a whole number, not '{frame}'.")
    # identities.csv, like many lists, has paths from the working folder.
    given = Path(row["path"].replace("\\", "/"))
    crop = Crop(
        given if not (folder / given).exists() and given.exists() else folder / given,
        identity=row.get("identity") or None,
        camera=row.get("camera") or None,
        time=parse_time(row["time"]) if row.get("time") else None,
        frame=int(frame.removesuffix(".0")) if frame else None,
        tracklet=row.get("tracklet") or None,
    )
    return crop, split


def _column(cell: str) -> str:
    name = cell.strip().lower().replace("_", " ")
    return SYNONYMS.get(name, name)


def _rows(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    """Line numbers and rows. The header is the first line with a path column, and settles the delimiter."""
    lines = io.StringIO(read_text(path)).readlines()
    try:
        start, delimiter, header = _find_header(lines, path)
        reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True, strict=True)
        for cells in reader:
            cells = [cell.strip() for cell in cells]
            line = start + reader.line_num
            if any(cells[len(header) :]):
                raise ReidError(f"{path}, line {line}: more cells than columns. Quote those with '{delimiter}'.")
            if any(cells) and [_column(cell) for cell in cells] != header:
                yield line, dict(zip(header, cells, strict=False))
    except csv.Error as error:
        raise ReidError(f"{path} is not a CSV file: {error}.") from None


def _find_header(lines: list[str], path: Path) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines[:50], 1):
        for delimiter in DELIMITERS:
            header = [_column(cell) for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]
            if "path" not in header:
                continue
            for name in COLUMNS:
                if header.count(name) > 1:
                    raise ReidError(f"{path}, line {number}: two columns both give the {name}.")
            return number, delimiter, header
    raise ReidError(f"{path} needs a header with a 'path' column. Others: {', '.join(COLUMNS[1:])}.")


def parse_time(text: str) -> datetime:
    """A date and time in any spelling that has one meaning, in UTC. Without a zone it is local time."""
    if re.fullmatch(r"\d{9,10}(\.\d+)?", text):
        return datetime.fromtimestamp(float(text), UTC)
    try:
        return datetime.fromisoformat(text).astimezone(UTC)
    except (ValueError, OverflowError):
        pass
    from dateutil import parser

    year_first = re.match(r"\d{4}\D", text) is not None
    spelled = re.sub(r"^(\d{4}):(\d\d):", r"\1-\2-", text)  # As cameras write dates in EXIF.
    # Two readings that differ in every guess agree only if the text leaves nothing to guess.
    guesses = [(False, datetime(2000, 1, 1)), (not year_first, datetime(2004, 3, 3))]
    try:
        with warnings.catch_warnings(action="error"):
            readings = {parser.parse(spelled, dayfirst=first, default=fill).astimezone(UTC) for first, fill in guesses}
    except (ValueError, OverflowError, Warning):
        readings = set()
    if len(readings) != 1:
        problem = "could mean more than one date" if readings else "is not a date and time"
        raise ReidError(f"'{text}' {problem}. Write it like 2026-03-31 14:05:00+01:00.")
    return readings.pop()
