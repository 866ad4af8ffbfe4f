import csv
import os
import signal
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from support.clips import scene, write_video

from tf_yolo_reid import Gallery, ReidError
from tf_yolo_reid.video import detections, pipeline, streams
from tf_yolo_reid.video.cameras import find_cameras


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    pictures = scene([(0, 1, 1, 0)], 1)[0] * 80
    return write_video(tmp_path_factory.mktemp("stream") / "a.ts", pictures, codec="h264").read_bytes()


@contextmanager
def camera(clip, hangs):
    """Sends the clip to each caller, then hangs up or goes silent."""
    done = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            with suppress(OSError):
                self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n" + clip)
            done.wait(60 * hangs)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://me:hunter2@127.0.0.1:{server.server_port}/live?pwd=hunter2"
        done.set()
        server.shutdown()


def test_a_silent_stream_is_reopened_while_others_go_on_and_lag_drops_frames(clip, closed_port, monkeypatch):
    for name, value in {"TIMEOUT_SECONDS": 0.5, "RETRY_SECONDS": 0.05, "WAITING_FRAMES": 2}.items():
        monkeypatch.setattr(streams, name, value)
    with camera(clip, hangs=True) as url:
        cameras = find_cameras([f"silent={url}", f"dead=http://127.0.0.1:{closed_port}/"], {})
        live, deadline = streams.LiveFrames(cameras, stop := threading.Event()), time.monotonic() + 60
        for _ in live:
            time.sleep(0.05)
            if [gap.camera for gap in live.gaps].count("silent") > 1 or time.monotonic() > deadline:
                stop.set()
    assert (live.gaps[0].camera, "dead" in {gap.camera for gap in live.gaps}) == ("silent", True)
    assert all(gap.start <= gap.end for gap in live.gaps)
    assert live.dropped["silent"] > 0


def test_when_no_stream_can_be_read_the_run_says_why(closed_port):
    cameras = find_cameras([f"rtsp://me:hunter2@127.0.0.1:{closed_port}/live"], {})
    with pytest.raises(ReidError, match=r"^Cannot read stream1: Connection refused\.$"):
        list(streams.LiveFrames(cameras, threading.Event()))


def test_identities_are_stored_as_it_runs_and_ctrl_c_leaves_whole_outputs(cli, clip, tmp_path, monkeypatch):
    monkeypatch.setattr(pipeline, "LIVE_WINDOW_SECONDS", 0.3)
    monkeypatch.setattr(detections, "from_detector", lambda *_: lambda *_: np.array([[10, 0, 64, 128, 0.95]]))
    stored_meanwhile = []

    def interrupt_once_someone_is_stored():
        deadline = time.monotonic() + 60
        while not any(stored_meanwhile) and time.monotonic() < deadline:
            time.sleep(0.1)
            with suppress(ReidError), Gallery.open(tmp_path / "gallery.db") as gallery:
                stored_meanwhile.append(len(gallery))
        os.kill(os.getpid(), signal.SIGINT)

    with camera(clip, hangs=False) as url:
        threading.Thread(target=interrupt_once_someone_is_stored).start()
        result = cli.invoke("track", url, "--out", tmp_path)
    assert (result.exit_code, any(stored_meanwhile)) == (0, True)
    assert {row["identity"] for row in csv.DictReader((tmp_path / "itineraries.csv").read_text().splitlines())} == {"1"}
    assert {"stream1.txt", "report.html", "flows.csv", "gaps.csv"} <= {path.name for path in tmp_path.iterdir()}
    assert b"hunter2" not in b"".join([result.output.encode(), *(path.read_bytes() for path in tmp_path.iterdir())])
