"""A gallery in one SQLite file, searched by an exact scan of its vectors in memory."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import ReidError
from ..retrieval.distances import row_blocks, smallest
from .records import Filter, NoGallery
from .store import CHUNK, INSERT, LOCK_WAIT_SECONDS, SCHEMA, Store, filter_clause

READER_WAIT_SECONDS = 30


class SqliteStore(Store):
    features_as_bytes = "features"
    out_of_reach = "reports, embedding files, copies and backups"

    def __init__(self, path: Path, create: bool) -> None:
        super().__init__(str(path))
        if path.is_dir():
            raise ReidError(f"{path} is a folder. Name the gallery's file, such as {path / 'gallery.db'}.")
        if not path.exists():
            if not create:
                raise NoGallery(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            # SQLite gives its log files the same permissions.
            path.touch(0o600)
        with self._translated():
            self._connection = sqlite3.connect(
                path.absolute(), LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            for pragma in ("synchronous = FULL", "secure_delete = ON"):
                self.execute(f"PRAGMA {pragma}")
            if create and not self.execute("SELECT 1 FROM sqlite_schema"):
                path.chmod(0o600)
                self._use_log()
        self._deletions = -1
        self._forget()

    def _use_log(self) -> None:
        """SQLite does not wait its turn to change the journal mode, so the loser of a race tries again."""
        for tries_left in reversed(range(200)):
            try:
                self.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                    raise
                time.sleep(0.05)

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise ReidError(f"Gallery {self.name}: {str(error).rstrip('.')}.") from None

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[None]:
        with self.lock, self._translated(), self._connection:
            self.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield

    def execute(self, sql: str, values: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        return self._connection.execute(sql, _plain(values)).fetchall()

    def has_tables(self) -> bool:
        tables = self.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")
        if tables and ("reid_settings",) not in tables:
            raise ReidError(f"{self.name} is a database of something else, not a gallery.")
        return bool(tables)

    def create_tables(self, dimension: int) -> None:
        for statement in SCHEMA.format(id="integer", time="text", vector="blob").split(";"):
            self.execute(statement)

    def insert_rows(self, rows: list[list[Any]], vectors: np.ndarray) -> None:
        values = ([*_plain(row), vector.tobytes()] for row, vector in zip(rows, vectors.astype("<f4"), strict=True))
        self._connection.executemany(f"{INSERT} ({', '.join('?' * (len(rows[0]) + 1))})", values)

    def decode(self, features: Sequence[bytes]) -> np.ndarray:
        return np.frombuffer(b"".join(features), "<f4").reshape(len(features), -1 if features else 0)

    def nearest(self, vectors: np.ndarray, count: int, only: Filter) -> list[list[tuple[int, float]]]:
        self._catch_up(vectors.shape[1])
        ids, stored = self._ids[: self._count], self._vectors[: self._count]
        allowed: slice | np.ndarray = slice(None)
        if only != Filter():
            clause, values = filter_clause(only)
            wanted = [row[0] for row in self.execute(f"SELECT id FROM reid_appearances WHERE {clause}", values)]
            allowed = ids.searchsorted(np.sort(np.array(wanted, np.int64)))
            if len(allowed) < len(ids) / 8:  # Few rows are quicker to copy out than all are to scan.
                ids, stored, allowed = ids[allowed], stored[allowed], slice(None)
        found = []
        for block in row_blocks(len(vectors), len(stored)):
            negated = (-vectors[block] @ stored.T)[:, allowed]
            for row, best in zip(negated, smallest(negated, count), strict=True):
                found.append(list(zip(ids[allowed][best].tolist(), (1 + row[best]).tolist(), strict=True)))
        return found

    def _forget(self, capacity: int = 0, dimension: int = 0) -> None:
        self._count = 0
        self._ids = np.empty(capacity, np.int64)
        self._vectors = np.empty((capacity, dimension), np.float32)

    def _catch_up(self, dimension: int) -> None:
        """Bring the unit vectors in memory up to date with what any process has added or deleted."""
        last_id, deletions = self.execute("SELECT last_id, deletions FROM reid_settings")[0]
        if deletions != self._deletions or last_id - deletions > len(self._ids):
            # Memory that is never written costs nothing, and reading anew spares holding two copies.
            self._forget(2 * (last_id - deletions) + CHUNK, dimension)
            self._deletions = deletions
        seen = int(self._ids[self._count - 1]) if self._count else 0
        cursor = self._connection.execute(
            "SELECT id, norm, features FROM reid_appearances WHERE id > ? ORDER BY id", [seen]
        )
        while rows := cursor.fetchmany(CHUNK):
            ids, norms, features = zip(*rows, strict=True)
            span = slice(self._count, self._count + len(rows))
            self._ids[span] = ids
            np.divide(self.decode(features), np.array(norms, np.float32)[:, None], out=self._vectors[span])
            self._count = span.stop

    def scrub(self, deleted: int) -> None:
        """Rewrite the file, since moving rows between pages leaves stray copies, and empty the log."""
        with self.lock, self._translated():
            self._forget()
            self.execute("VACUUM")
            self.execute(f"PRAGMA busy_timeout = {READER_WAIT_SECONDS * 1000}")
            busy = self.execute("PRAGMA wal_checkpoint(TRUNCATE)")[0][0]
            self.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000}")
        if busy:
            raise ReidError(
                f"The rows are deleted, but another program is in the middle of reading {self.name}, so their "
                "bytes remain. Close it, and run the same command again."
            )

    def close(self) -> None:
        self._connection.close()
        self._forget()


def _plain(values: Sequence[Any]) -> list[Any]:
    """Times become text of one length, which sorts as they do."""
    return [v.astimezone(UTC).isoformat(timespec="microseconds") if isinstance(v, datetime) else v for v in values]
