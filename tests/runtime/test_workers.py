import csv
import ipaddress
import os
import signal
import threading
import time

import distributed
import numpy as np
import psutil
import pytest
from support.clips import write_camera

from tf_yolo_reid import ReidError, track
from tf_yolo_reid.data.datasets import find_crops
from tf_yolo_reid.runtime import workers
from tf_yolo_reid.video import pipeline


@pytest.fixture(scope="module")
def cluster():
    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "n_workers": 2, "threads_per_worker": 1}
    with distributed.LocalCluster(**settings) as own:
        yield own


@pytest.fixture
def a_busy_worker_is_killed(cluster):
    killed = []

    def kill():
        deadline = time.monotonic() + 60
        while not killed and time.monotonic() < deadline:
            for busy in [worker for worker in list(cluster.scheduler.workers.values()) if worker.processing][:1]:
                os.kill(busy.pid, signal.SIGKILL)
                killed.append(busy.pid)
            time.sleep(0.002)

    with distributed.Client(cluster, set_as_default=False) as client:
        client.wait_for_workers(2)
    (killer := threading.Thread(target=kill)).start()
    yield
    killer.join()
    assert killed


def test_embedding_equals_one_process_though_a_worker_dies(
    cli, cluster, a_busy_worker_is_killed, embedder, people, tmp_path, monkeypatch
):
    monkeypatch.setattr(workers, "CROPS_PER_JOB", 16)
    monkeypatch.chdir(people.parent)
    cli("embed", people.name, "--out", tmp_path / "a.npz", "--cluster", cluster.scheduler_address)
    with np.load(tmp_path / "a.npz") as saved:
        assert np.array_equal(saved["embeddings"], embedder.embed(saved["paths"]))


def test_tracking_equals_one_process_though_a_worker_dies(cluster, a_busy_worker_is_killed, tmp_path, monkeypatch):
    monkeypatch.setattr(pipeline, "WINDOW_TRACKLETS", 5)
    monkeypatch.chdir(tmp_path)
    write_camera(tmp_path, "yard", [(0, 1, 30, 0), (1, 5, 34, 1), (2, 41, 70, 1)], 70)
    write_camera(tmp_path, "gate", [(2, 1, 30, 0), (1, 41, 60, 1)], 60)
    results = []
    for out, address in {"alone": None, "spread": cluster.scheduler_address}.items():
        assert track(["yard.mov", "gate.mov"], out, boxes=".", cluster=address).identities == 3
        visits = csv.DictReader((tmp_path / out / "itineraries.csv").read_text().splitlines())
        files = [(tmp_path / out / name).read_text() for name in ("yard.txt", "gate.txt", "flows.csv")]
        results.append([*files, *(visit | {"label": ""} for visit in visits)])
    assert results[0] == results[1]


def test_a_stop_leaves_the_earlier_runs_tracks(cluster, tmp_path):
    video, stop = write_camera(tmp_path, "gate", [(0, 1, 20, 0)], 20), threading.Event()
    track(video, tmp_path / "out", boxes=tmp_path)
    before = (tmp_path / "out/gate.txt").read_text()
    stop.set()
    with pytest.raises(ReidError, match="Stopped before"):
        track(video, tmp_path / "out", boxes=tmp_path, cluster=cluster.scheduler_address, stop=stop)
    assert (tmp_path / "out/gate.txt").read_text() == before != ""


def test_a_bad_image_on_a_worker_is_named(cluster, people, tmp_path):
    (tmp_path / "bad.jpg").write_text("no picture")
    with pytest.raises(ReidError, match=r"^Cannot read \S*bad\.jpg: not an image"):
        workers.embed_on_workers(find_crops([people, tmp_path]), "person", cluster.scheduler_address)


def test_a_worker_with_another_model_is_refused():
    with pytest.raises(ReidError, match="another model"):
        workers.load_on_worker(workers.ModelReference("person", "0" * 32))


@pytest.mark.parametrize("form", ["127.0.0.1:{}", "tpc://127.0.0.1:{}", "tcp://127.0.0.1:{}x", "tls://127.0.0.1:{}"])
def test_no_scheduler_is_one_line(form, cli, people, closed_port, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.3)
    message = cli.error("embed", people, "--out", tmp_path / "a.npz", "--cluster", form.format(closed_port))
    assert "No Dask scheduler answers" in message


def test_a_local_cluster_is_private():
    with workers.connected("local") as client:
        family = [psutil.Process(), *psutil.Process().children(recursive=True)]
        listening = [c.laddr.ip for process in family for c in process.net_connections() if c.status == "LISTEN"]
        assert listening
        assert all(ipaddress.ip_address(address).is_loopback for address in listening)
        assert client.scheduler.address.startswith("tls://")
