"""The SQL that both stores share. Each adds its connection, its vectors and its way to erase."""

import abc
import json
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict, fields, replace
from datetime import UTC, datetime
from typing import Any

import numpy as np

from ..errors import ReidError
from ..runtime.card import Thresholds
from .records import Appearance, Filter, GallerySettings, Identity

FORMAT_VERSION = 1
COLUMNS = tuple(field.name for field in fields(Appearance))
ROW = ", ".join(COLUMNS)
INSERT = f"INSERT INTO reid_appearances ({ROW}, norm, features) VALUES"
CHUNK = 5000
LOCK_WAIT_SECONDS = 600
SCHEMA = """
CREATE TABLE reid_settings (settings text NOT NULL, last_id bigint NOT NULL, deletions bigint NOT NULL);
CREATE TABLE reid_site (statistics text NOT NULL);
CREATE TABLE reid_appearances (
    id {id} PRIMARY KEY, label text NOT NULL, true_label text, camera text, time {time}, source text,
    content text, distance double precision, inserted {time} NOT NULL, norm real NOT NULL, features {vector} NOT NULL
);
CREATE INDEX reid_label ON reid_appearances (label);
CREATE INDEX reid_content ON reid_appearances (content) WHERE content IS NOT NULL;
CREATE INDEX reid_camera ON reid_appearances (camera, time) WHERE camera IS NOT NULL;
CREATE INDEX reid_time ON reid_appearances (time) WHERE time IS NOT NULL
"""


class Store(abc.ABC):
    """All methods but `transaction`, `scrub` and `close` are called inside a transaction."""

    features_as_bytes: str
    """SQL for a row's vector, in the form that `decode` takes."""
    out_of_reach: str
    """Where erased data may live on."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.lock = threading.RLock()

    @abc.abstractmethod
    def transaction(self, write: bool = False) -> AbstractContextManager[None]:
        """Readers see one state throughout. Writers take turns, and their work is durable on exit."""

    @abc.abstractmethod
    def execute(self, sql: str, values: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        """Run one statement with `?` placeholders."""

    @abc.abstractmethod
    def has_tables(self) -> bool: ...

    @abc.abstractmethod
    def create_tables(self, dimension: int) -> None: ...

    @abc.abstractmethod
    def insert_rows(self, rows: list[list[Any]], vectors: np.ndarray) -> None:
        """Each row is the values for `INSERT`, but for its vector."""

    @abc.abstractmethod
    def decode(self, features: Sequence[bytes]) -> np.ndarray: ...

    @abc.abstractmethod
    def nearest(self, vectors: np.ndarray, count: int, only: Filter) -> list[list[tuple[int, float]]]:
        """For each unit vector, the ids and cosine distances of its nearest rows, nearest first."""

    @abc.abstractmethod
    def scrub(self, deleted: int) -> None:
        """Clear what deleted rows left behind."""

    @abc.abstractmethod
    def close(self) -> None: ...

    def bulk_load(self) -> AbstractContextManager[None]:
        """Surrounds the filling of an empty store."""
        return nullcontext()

    def create(self, settings: GallerySettings) -> None:
        self.create_tables(settings.dimension)
        self.execute("INSERT INTO reid_settings VALUES ('', 0, 0)")
        self.save_settings(settings)

    def save_settings(self, settings: GallerySettings) -> None:
        content = {"format_version": FORMAT_VERSION, **asdict(settings)}
        self.execute("UPDATE reid_settings SET settings = ?", [json.dumps(content)])

    def settings(self) -> GallerySettings:
        content = json.loads(self.execute("SELECT settings FROM reid_settings")[0][0])
        if (version := content.pop("format_version")) != FORMAT_VERSION:
            raise ReidError(
                f"{self.name} has format {version}; this release reads {FORMAT_VERSION}. Upgrade tf-yolo-reid."
            )
        thresholds = {key: Thresholds(**content[key]) for key in ("thresholds", "model_thresholds") if content[key]}
        return GallerySettings(**content | thresholds)

    def site(self) -> str | None:
        """What tracking has learnt of the site's cameras."""
        return next((row[0] for row in self.execute("SELECT statistics FROM reid_site")), None)

    def save_site(self, statistics: str | None) -> None:
        self.execute("DELETE FROM reid_site")
        if statistics:
            self.execute("INSERT INTO reid_site VALUES (?)", [statistics])

    def take_ids(self, count: int) -> range:
        """The next ids. The counter never goes back, so an erased row's id is not used again."""
        last = self.execute("UPDATE reid_settings SET last_id = last_id + ? RETURNING last_id", [count])[0][0]
        return range(last - count + 1, last + 1)

    def last_id(self) -> int:
        return self.execute("SELECT last_id FROM reid_settings")[0][0]

    def continue_from(self, last_id: int, rows: int) -> None:
        """Take over the counters of a store that is being copied."""
        self.execute("UPDATE reid_settings SET last_id = ?, deletions = ?", [last_id, last_id - rows])

    def insert(self, appearances: Sequence[Appearance], vectors: np.ndarray) -> None:
        norms = np.linalg.norm(vectors, axis=1).tolist()
        for start in range(0, len(vectors), CHUNK):
            span = slice(start, start + CHUNK)
            rows = [
                [*(getattr(row, name) for name in COLUMNS), norm]
                for row, norm in zip(appearances[span], norms[span], strict=True)
            ]
            self.insert_rows(rows, vectors[span])

    def count(self) -> int:
        return self.execute("SELECT count(*) FROM reid_appearances")[0][0]

    def where_in(self, column: str, values: Sequence[Any]) -> list[Appearance]:
        """The rows whose `column` has one of the values."""
        return [
            _appearance(row)
            for marks, chunk in _chunks(values)
            for row in self.execute(f"SELECT {ROW} FROM reid_appearances WHERE {column} IN ({marks})", chunk)
        ]

    def with_vectors(self, clause: str, values: Sequence[Any]) -> tuple[list[Appearance], np.ndarray]:
        rows = self.execute(f"SELECT {ROW}, {self.features_as_bytes} FROM reid_appearances WHERE {clause}", values)
        return [_appearance(row[:-1]) for row in rows], self.decode([row[-1] for row in rows])

    def by_ids(self, ids: Sequence[int]) -> tuple[list[Appearance], np.ndarray]:
        """These rows and their vectors, in the order asked for."""
        found: dict[int, tuple[Appearance, np.ndarray]] = {}
        for marks, chunk in _chunks(ids):
            found |= {
                row.id: (row, vector) for row, vector in zip(*self.with_vectors(f"id IN ({marks})", chunk), strict=True)
            }
        return [found[row_id][0] for row_id in ids], np.array([found[row_id][1] for row_id in ids])

    def ids(self) -> list[int]:
        return sorted(row[0] for row in self.execute("SELECT id FROM reid_appearances"))

    def latest(self, label: str, count: int) -> tuple[list[Appearance], np.ndarray]:
        # Without the + 0, PostgreSQL may walk the whole table backwards by its key.
        return self.with_vectors("label = ? ORDER BY id + 0 DESC LIMIT ?", [label, count])

    def everything(self) -> Iterator[tuple[list[Appearance], np.ndarray]]:
        last = 0
        while (chunk := self.with_vectors("id > ? ORDER BY id LIMIT ?", [last, CHUNK]))[0]:
            yield chunk
            last = chunk[0][-1].id

    def identities(self, only: Filter) -> list[Identity]:
        clause, values = filter_clause(only)
        rows = self.execute(
            "SELECT label, count(*), count(DISTINCT camera), min(time), max(time) FROM reid_appearances "
            f"WHERE {clause} GROUP BY label ORDER BY min(id)",
            values,
        )
        return [
            Identity(label, count, cameras, _time(first), _time(last)) for label, count, cameras, first, last in rows
        ]

    def cameras(self) -> list[str]:
        return sorted(row[0] for row in self.execute("SELECT DISTINCT camera FROM reid_appearances WHERE camera > ''"))

    def update(self, ids: Sequence[int], column: str, value: Any) -> None:
        for marks, chunk in _chunks(ids):
            self.execute(f"UPDATE reid_appearances SET {column} = ? WHERE id IN ({marks})", [value, *chunk])

    def delete(self, clause: str, values: Sequence[Any]) -> int:
        deleted = len(self.execute(f"DELETE FROM reid_appearances WHERE {clause} RETURNING 1", values))
        self.execute("UPDATE reid_settings SET deletions = deletions + ?", [deleted])
        if deleted:
            self.save_site(None)  # Its sums hold the deleted vectors too.
            self.save_settings(replace(self.settings(), refit_at=0))
        return deleted


def filter_clause(only: Filter) -> tuple[str, list[Any]]:
    tests = ["TRUE"]
    values: list[Any] = [*only.cameras]
    if only.cameras:
        tests.append(f"camera IN ({', '.join('?' * len(only.cameras))})")
    for test, time in (("time >= ?", only.since), ("time < ?", only.until)):
        if time:
            tests.append(test)
            values.append(time)
    return " AND ".join(tests), values


def _chunks(values: Sequence[Any]) -> Iterator[tuple[str, Sequence[Any]]]:
    for start in range(0, len(values), CHUNK):
        chunk = values[start : start + CHUNK]
        yield ", ".join("?" * len(chunk)), chunk


def _time(stored: str | datetime | None) -> Any:
    return datetime.fromisoformat(stored) if isinstance(stored, str) else stored and stored.astimezone(UTC)


def _appearance(row: Sequence[Any]) -> Appearance:
    row_id, label, true_label, camera, time, source, content, distance, inserted = row
    return Appearance(row_id, label, true_label, camera, _time(time), source, content, distance, _time(inserted))
