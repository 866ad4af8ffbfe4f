"""A gallery in PostgreSQL, searched through pgvector's HNSW index."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np
import psycopg2
from psycopg2 import errors, extras

from ..errors import ReidError
from ..progress import note
from ..urls import redact, without_password
from .records import Filter
from .store import INSERT, LOCK_WAIT_SECONDS, SCHEMA, Store, filter_clause

MAX_DIMENSION = 4000
EXTENSION = "vector"
MIN_PGVECTOR = (0, 8)
SEARCH_WIDTH = 100
"""HNSW's `ef_search`. Raising it misses fewer neighbours, and is slower."""
SPARE_CANDIDATES = 4
"""The index holds half-precision vectors, so a few more than asked for are ranked again exactly."""
REINDEX_SHARE = 0.05
WRITER_LOCK = 0x72656964
SESSION = f"""
SET hnsw.ef_search = {SEARCH_WIDTH}; SET hnsw.iterative_scan = relaxed_order;
SET enable_seqscan = off; SET jit = off; SET lock_timeout = '{LOCK_WAIT_SECONDS}s'; SET datestyle = iso;
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""


class PostgresStore(Store):
    features_as_bytes = "vector_send(features)"
    out_of_reach = "reports, embedding files, copies, backups, and PostgreSQL's logs and freed disk space"

    def __init__(self, url: str) -> None:
        super().__init__(without_password(url))
        self._url = url
        with self._translated():
            self._connect()

    def _connect(self) -> None:
        timeout = {} if "connect_timeout" in self._url else {"connect_timeout": 10}
        self._connection = psycopg2.connect(self._url, client_encoding="utf8", **timeout)  # type: ignore[call-overload]
        self._connection.autocommit = True
        self.execute(SESSION)

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except (psycopg2.Error, UnicodeError) as error:
            reason = redact(str(error), self._url).strip().partition("\n")[0]
            raise ReidError(f"Gallery {self.name}: {reason}") from None

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[None]:
        begin = (
            f"BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock({WRITER_LOCK})"
            if write
            else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        )
        with self.lock, self._translated():
            try:
                self._begin(begin)
                yield
                self.execute("COMMIT")
            except BaseException:
                with suppress(psycopg2.Error):
                    self.execute("ROLLBACK")
                raise

    def _begin(self, statement: str) -> None:
        try:
            self.execute(statement)
        except psycopg2.Error as error:
            if error.pgcode and not self._connection.closed:
                raise
            # The server restarted since the last call. Nothing is under way, so it is safe to begin anew.
            self._connect()
            self.execute(statement)

    def execute(self, sql: str, values: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        with self._connection.cursor() as cursor:
            cursor.execute(sql.replace("?", "%s"), values)
            return cursor.fetchall() if cursor.description else []

    def has_tables(self) -> bool:
        # A query, not to_regclass(): the catalog cache may predate the lock that this writer waited for.
        tables = "SELECT 1 FROM pg_tables WHERE tablename = ? AND schemaname = ANY(current_schemas(false))"
        return bool(self.execute(tables, ["reid_settings"]))

    def create_tables(self, dimension: int) -> None:
        if dimension > MAX_DIMENSION:
            raise ReidError(
                f"pgvector indexes up to {MAX_DIMENSION:,} dimensions, and this model has {dimension:,}. "
                "Use a SQLite gallery, or a model with a smaller head.dimension."
            )
        self._require_pgvector()
        self.execute(SCHEMA.format(id="bigint", time="timestamptz", vector=f"vector({dimension})"))
        # Before 0.8.4, vacuuming an HNSW index during an insert can corrupt it. So autovacuum leaves the
        # indexes alone, and `scrub` cleans them while it keeps the writers out.
        self.execute("ALTER TABLE reid_appearances SET (vacuum_index_cleanup = off)")
        self._create_index(dimension)

    def _require_pgvector(self) -> None:
        offered = self.execute(
            "SELECT coalesce(installed_version, default_version) FROM pg_available_extensions WHERE name = ?",
            [EXTENSION],
        )
        if not offered or tuple(map(int, offered[0][0].split(".")[:2])) < MIN_PGVECTOR:
            raise ReidError(
                f"{self.name} needs pgvector 0.8 or newer, and has {offered[0][0] if offered else 'none'}. "
                "Install it on the server (https://github.com/pgvector/pgvector), or use deploy/compose.yaml."
            )
        try:
            self.execute(f"CREATE EXTENSION IF NOT EXISTS {EXTENSION}")
        except errors.InsufficientPrivilege:
            raise ReidError(f"Ask an administrator to run 'CREATE EXTENSION vector' in {self.name}.") from None

    def _create_index(self, dimension: int) -> None:
        self.execute(
            f"CREATE INDEX reid_features ON reid_appearances USING hnsw (({_indexed(dimension)}) halfvec_ip_ops)"
        )

    @contextmanager
    def bulk_load(self) -> Iterator[None]:
        """Building the index once is many times faster than adding to it."""
        self.execute("DROP INDEX reid_features")
        yield
        note("Building the search index. It is quickest if it fits in the server's maintenance_work_mem.")
        self._create_index(self.settings().dimension)
        self.execute("ANALYZE reid_appearances")

    def insert_rows(self, rows: list[list[Any]], vectors: np.ndarray) -> None:
        values = [[*row, _literal(vector)] for row, vector in zip(rows, vectors, strict=True)]
        with self._connection.cursor() as cursor:
            extras.execute_values(cursor, f"{INSERT} %s", values, page_size=500)

    def decode(self, features: Sequence[bytes]) -> np.ndarray:
        # Each vector is a four-byte header, then big-endian floats.
        words = np.frombuffer(b"".join(features), ">f4").reshape(len(features), -1 if features else 0)
        return words[:, 1:].astype(np.float32)

    def nearest(self, vectors: np.ndarray, count: int, only: Filter) -> list[list[tuple[int, float]]]:
        clause, values = filter_clause(only)
        select = f"SELECT id, features <=> ?::vector AS gap FROM reid_appearances WHERE {clause}"
        by_index = f"{select} ORDER BY {_indexed(vectors.shape[1])} <#> ?::halfvec LIMIT ?"
        found = []
        for vector in map(_literal, vectors):
            rows = self.execute(by_index, [vector, *values, vector, count + SPARE_CANDIDATES])
            if len(rows) < count:  # An index scan gives up among many filtered or deleted rows.
                rows = self.execute(f"{select} ORDER BY gap LIMIT ?", [vector, *values, count])
            found.append([(row_id, gap) for gap, row_id in sorted((gap, row_id) for row_id, gap in rows)[:count]])
        return found

    def delete(self, clause: str, values: Sequence[Any]) -> int:
        if not self.execute(
            "SELECT pg_has_role(relowner, 'USAGE') FROM pg_class WHERE oid = 'reid_features'::regclass"
        )[0][0]:
            raise ReidError(f"Only the role that owns {self.name} can clear its index, so nothing was deleted.")
        return super().delete(clause, values)

    def scrub(self, deleted: int) -> None:
        with self.lock, self._translated():
            self._begin(f"SELECT pg_advisory_lock({WRITER_LOCK})")
            try:
                # Mending the graph round many deleted rows takes far longer than building it anew.
                if deleted > REINDEX_SHARE * self.count():
                    self.execute("REINDEX INDEX reid_features")
                self.execute("VACUUM (INDEX_CLEANUP ON) reid_appearances")
            finally:
                self.execute(f"SELECT pg_advisory_unlock({WRITER_LOCK})")

    def close(self) -> None:
        self._connection.close()


def _indexed(dimension: int) -> str:
    return f"l2_normalize(features)::halfvec({dimension})"


def _literal(vector: np.ndarray) -> str:
    return f"[{('%.9g,' * len(vector) % tuple(vector.tolist()))[:-1]}]"
