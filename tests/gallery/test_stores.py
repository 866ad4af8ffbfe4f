"""What is particular to each store."""

import sqlite3
import traceback
from contextlib import closing

import psycopg2
import pytest
from support.crops import clustered, model_of

from tf_yolo_reid import Gallery, ReidError
from tf_yolo_reid.gallery import postgres as postgres_store
from tf_yolo_reid.gallery import sqlite


def test_erasing_leaves_no_byte_even_with_a_second_reader(tmp_path):
    vectors, _ = clustered(20, 30)
    with Gallery.open(tmp_path / "a.db", model_of()) as gallery, Gallery.open(tmp_path / "a.db") as reader:
        matches = [gallery.identify(vector, sources=[f"crop-{n}.jpg"])[0] for n, vector in enumerate(vectors)]
        label = reader.search(vectors[0])[0].label
        own = [n for n, match in enumerate(matches) if match.label == label]
        traces = [label.encode(), *(vectors[n].tobytes()[:16] for n in own), *(f"crop-{n}.jpg".encode() for n in own)]

        def left():
            content = b"".join(file.read_bytes() for file in tmp_path.iterdir())
            return [trace for trace in traces if trace in content]

        assert left() == traces
        gallery.erase(label)
        assert left() == []
        assert {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()} == {0o600}


def test_an_erasure_that_a_busy_reader_holds_up_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "READER_WAIT_SECONDS", 0)
    with Gallery.open(tmp_path / "a.db", model_of()) as gallery, Gallery.open(tmp_path / "a.db") as reader:
        label = gallery.identify(clustered(1, 1)[0])[0].label
        with reader.store.transaction(), pytest.raises(ReidError, match="bytes remain"):
            reader.store.count()
            gallery.erase(label)


def test_other_files_are_not_taken_over(tmp_path):
    (tmp_path / "notes.db").write_text("not a database, but precious" * 9)
    with closing(sqlite3.connect(tmp_path / "shop.db")) as shop:
        shop.execute("CREATE TABLE orders (id)")
    for path in tmp_path.iterdir():
        before = path.read_bytes()
        with pytest.raises(ReidError, match="not a"):
            Gallery.open(path, model_of())
        assert path.read_bytes() == before


def test_searches_use_the_hnsw_index_and_autovacuum_leaves_it_alone(postgres):
    with Gallery.open(postgres.new_database(), model_of()) as gallery:
        vectors, _ = clustered(50, 4)
        gallery.identify(vectors)
        with gallery.store.transaction():
            scans = "SELECT pg_stat_get_xact_numscans('reid_features'::regclass)"
            before = gallery.store.execute(scans)
            gallery.store.nearest(vectors[:1], 5, postgres_store.Filter())
            assert gallery.store.execute(scans) > before
            options = gallery.store.execute("SELECT reloptions FROM pg_class WHERE relname = 'reid_appearances'")
        assert options == [(["vacuum_index_cleanup=off"],)]


def test_scrubbing_waits_for_writers(postgres):
    with Gallery.open(url := postgres.new_database(), model_of()) as gallery, Gallery.open(url) as writer:
        gallery.store.execute("SET lock_timeout = '50ms'")
        with writer.store.transaction(write=True), pytest.raises(ReidError, match="lock timeout"):
            gallery.store.scrub(0)


def test_a_role_that_cannot_clear_the_index_deletes_nothing(postgres):
    with Gallery.open(url := postgres.new_database(), model_of()) as owner:
        label = owner.identify(clustered(1, 1)[0])[0].label
        owner.store.execute("CREATE ROLE app LOGIN; GRANT ALL ON reid_settings, reid_site, reid_appearances TO app")
        with Gallery.open(url.replace("reid@", "app@")) as app, pytest.raises(ReidError, match="role that owns"):
            app.erase(label)
        assert len(owner) == 1


def test_a_server_that_cannot_hold_the_gallery_says_what_to_do(postgres, monkeypatch):
    with pytest.raises(ReidError, match=r"4,000 dimensions.*Use a SQLite gallery"):
        Gallery.open(postgres.new_database(), model_of(4001))
    with closing(psycopg2.connect(postgres.new_database())) as admin, admin, admin.cursor() as cursor:
        cursor.execute("CREATE ROLE guest LOGIN")
    with pytest.raises(ReidError, match="administrator to run 'CREATE EXTENSION vector'"):
        Gallery.open(postgres.new_database("guest"), model_of())
    monkeypatch.setattr(postgres_store, "EXTENSION", "absent")
    with pytest.raises(ReidError, match=r"needs pgvector 0\.8 or newer, and has none"):
        Gallery.open(postgres.new_database(), model_of())


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:{}@/x?host={}",
        "postgresql://me:{}%zz@/x?host={}",
        "postgresql:///x?password={}&host={}",
        "pg://me:{}@/{}",
        "password={} host={}",
        " postgresql://me:{}%ff@/x?host={}",
    ],
)
def test_a_password_is_in_no_message_or_traceback(url, tmp_path):
    url = url.format("hunter" + "2", tmp_path)
    with pytest.raises(ReidError) as raised:
        Gallery.open(url, model_of())
    assert "hunter2" not in "".join(traceback.format_exception(raised.value))
