"""The gallery's speed and memory on both stores, beside a bare commit and an exact NumPy scan.

Give numbers of rows to measure only those.
"""

import os
import sys
import tempfile
import uuid
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
from common import Population, in_own_process, show, timed
from support.postgres import Server

from tf_yolo_reid import Gallery, load_embedder
from tf_yolo_reid.gallery.records import Appearance

SERVER_SETTINGS = "shared_buffers = 3GB\nmaintenance_work_mem = 2GB\nmax_wal_size = 8GB"
PAPER_ROWS = 6276
QUERIES = 1000


def fill(path, vectors, identities):
    """Store the rows under their true identities, which spares clustering a million of them."""
    now = datetime.now(UTC)
    with Gallery.open(path, load_embedder()) as gallery, gallery.store.transaction(write=True):
        rows = [
            Appearance(row, str(uuid.UUID(int=identity)), None, str(row % 20), now, None, None, None, now)
            for row, identity in zip(gallery.store.take_ids(len(vectors)), identities.tolist(), strict=True)
        ]
        gallery.store.insert(rows, vectors)


def milliseconds(times):
    return 1000 * np.median(times)


def one_identify(location, queries):
    with Gallery.open(location) as gallery:

        def bare_commit():
            with gallery.store.transaction(write=True):
                gallery.store.execute("INSERT INTO bare VALUES (1)")

        gallery.store.execute("CREATE TABLE IF NOT EXISTS bare (number integer)")
        bare, whole = map(
            milliseconds, np.transpose([(timed(bare_commit)[0], timed(gallery.identify, q)[0]) for q in queries])
        )
    return {"identify ms": whole, "bare commit ms": bare, "beyond it ms": whole - bare}


def searches(location, queries):
    opening, gallery = timed(Gallery.open, location)
    with gallery:
        opening += timed(gallery.search, queries[0], 1)[0]
        seconds, found = zip(*(timed(gallery.search, query, 1) for query in queries), strict=True)
    return opening, milliseconds(seconds), np.array([best.id - 1 for (best,) in found])


def measure(folder, server, sizes):
    population, rows = Population(), []
    for size in sizes:
        vectors, identities = population.draw(size)
        queries = population.draw(QUERIES, identities.max() + 1, seed=1)[0]
        stores = {"SQLite": folder / f"{size}.db", "PostgreSQL": server.new_database()}
        fill(stores["SQLite"], vectors, identities)
        with Gallery.open(stores["SQLite"]) as source:
            print(f"Copying {size:,} rows to PostgreSQL took {timed(source.copy_to, stores['PostgreSQL'])[0]:.0f} s.")
        if size == PAPER_ROWS:
            show(
                f"One identify at {size:,} rows",
                [{"store": name, **one_identify(at, queries[:200])} for name, at in stores.items()],
            )
        else:
            rows += [{"rows": size, "store": name, **compare(at, vectors, queries)} for name, at in stores.items()]
    show("Search", rows)


def compare(location, vectors, queries):
    scan = milliseconds([timed(lambda query: (vectors @ query).argmax(), query)[0] for query in queries[:100]])
    exact = np.concatenate([(block @ vectors.T).argmax(axis=1) for block in np.array_split(queries, 10)])
    (opening, search, found), megabytes = in_own_process(searches, location, queries)
    figures = {"search ms": search, "NumPy scan ms": scan, "recall@1": (found == exact).mean()}
    return {"open and first search s": opening, **figures, "client peak MB": megabytes}


if __name__ == "__main__":
    sizes = [int(size) for size in sys.argv[1:]] or [PAPER_ROWS, 10_000, 100_000, 1_000_000]
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(os.environ["TF_YOLO_REID_POSTGRES"]), SERVER_SETTINGS) as own,
    ):
        measure(Path(scratch), own, sizes)
