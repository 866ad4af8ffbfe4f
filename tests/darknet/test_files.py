import hashlib
import struct
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.networks import TINY_CFG, conv, net, seeded_weights

from tf_yolo_reid import ReidError
from tf_yolo_reid.darknet.cfg import format_cfg, parse_cfg, read_cfg
from tf_yolo_reid.darknet.weights import read_weights
from tf_yolo_reid.darknet.yolov3 import yolov3
from tf_yolo_reid.darknet.zoo import Download

TINY = parse_cfg(TINY_CFG, "tiny")


def test_our_yolov3_is_the_official_one(debian_darknet):
    assert yolov3().layers == read_cfg(debian_darknet / "cfg/yolov3.cfg").layers


@pytest.mark.parametrize(("last", "size"), [(106, 248_007_048), (74, 162_482_580)])
def test_yolov3_has_as_many_weights_as_the_published_files(last, size):
    network = yolov3().cut(last)
    vectors = sum(
        shape[3] * (4 if network.layers[n].batch_normalize else 1) for n, shape in network.kernel_shapes.items()
    )
    assert 20 + 4 * (vectors + sum(map(np.prod, network.kernel_shapes.values()))) == size


def test_a_cfg_as_people_save_it(tmp_path):
    text = "\ufeff# mine\n" + TINY_CFG.upper().replace("=", " = ").replace("\n", " # note\r\n")
    (tmp_path / "a.cfg").write_bytes(text.encode())
    assert read_cfg(tmp_path / "a.cfg").layers == TINY.layers


def test_a_cfg_for_thirty_identities_has_105_filters():
    written = parse_cfg(format_cfg(yolov3().with_classes(30)), "written")
    assert [written.layers[index - 1].filters for index in written.yolo_layers] == [105] * 3


@pytest.mark.parametrize(
    ("tail", "message"),
    [
        ("[reorg]\nstride=2", r"line 6: \[reorg\] is not supported"),
        ("[convolutional]\nfilters=4\ndilation=2", "line 8: .*dilation=2"),
        ("[convolutional]\nfilters=4\nactivation=hardtan", "line 8: .*hardtan"),
        ("[convolutional]\nfilters=4\nfilters=5", "line 8: filters has another value on line 7"),
        ("[convolutional]\nfilters=999999999", "line 7: .*65536"),
        ("[route]\nlayers=4", "line 6: layer 0 can only take"),
        (conv(7, 1) + "[yolo]\nanchors=1,2\nclasses=3", "needs filters=8"),
        (conv(60000, 1) * 2, "limit"),
    ],
)
def test_what_would_change_the_result_is_refused_with_its_line(tail, message):
    with pytest.raises(ReidError, match=message):
        parse_cfg(net(32, 32) + tail, "a.cfg")


@given(st.data())
def test_a_damaged_cfg_is_read_or_refused_but_never_crashes(data):
    lines = TINY_CFG.splitlines()
    line = data.draw(st.integers(0, len(lines) - 1))
    value = data.draw(st.integers(-20, 70).map(str) | st.text("01,.-xe[] ", max_size=5))
    lines[line] = data.draw(st.sampled_from([f"{lines[line].partition('=')[0]}={value}", value]))
    try:
        network = parse_cfg("\n".join(lines), "a.cfg")
    except ReidError as error:
        assert str(error).startswith("a.cfg")
    else:
        assert parse_cfg(format_cfg(network), "again").layers == network.layers


@pytest.mark.parametrize("header", [struct.pack("<4i", 0, 1, 0, 9), *(struct.pack("<3iq", 0, 2, r, 9) for r in (0, 5))])
def test_each_header_version_loads(header, tiny_cfg, tmp_path):
    (tmp_path / "a.weights").write_bytes(header + tiny_cfg.with_suffix(".weights").read_bytes()[20:])
    read, written = read_weights(tmp_path / "a.weights", TINY), seeded_weights(TINY)
    assert all(
        np.array_equal(read[n].kernel, w.kernel) and np.array_equal(read[n].vectors, w.vectors)
        for n, w in written.items()
    )


@given(st.integers(0, 400), st.binary(max_size=24), st.integers(0, 24))
def test_a_damaged_weights_file_is_read_or_refused_but_never_crashes(tiny_cfg, place, inserted, removed):
    whole = tiny_cfg.with_suffix(".weights").read_bytes()
    (path := tiny_cfg.with_name("damaged.weights")).write_bytes(whole[:place] + inserted + whole[place + removed :])
    try:
        weights = read_weights(path, TINY)
    except ReidError as error:
        assert str(path) in str(error)
    else:
        assert [w.kernel.shape for w in weights.values()] == [w.kernel.shape for w in seeded_weights(TINY).values()]


@pytest.mark.parametrize("change", [-400, -1, 4])
def test_a_short_or_long_file_is_refused_with_both_sizes(change, tiny_cfg, tmp_path):
    whole = tiny_cfg.with_suffix(".weights").read_bytes()
    (tmp_path / "a.weights").write_bytes((whole + bytes(4))[: len(whole) + change])
    with pytest.raises(ReidError, match=f"{len(whole) + change:,} bytes, but tiny needs {len(whole):,}"):
        read_weights(tmp_path / "a.weights", TINY)


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"\n<!DOCTYPE html>", "HTML page"), (b"version https://git-lfs.github.com/spec/v1", "Git LFS")],
)
def test_things_saved_in_place_of_weights_are_named(content, message, tmp_path):
    (tmp_path / "a.weights").write_bytes(content)
    with pytest.raises(ReidError, match=message):
        read_weights(tmp_path / "a.weights", TINY)


def test_a_download_happens_once_and_is_checked(tmp_path, monkeypatch, closed_port):
    monkeypatch.setenv("TF_YOLO_REID_CACHE", str(cache := tmp_path / "cache"))
    (tmp_path / "a.weights").write_bytes(b"weights")
    digest, dead = hashlib.sha256(b"weights").hexdigest(), f"http://127.0.0.1:{closed_port}/a.weights"
    with pytest.raises(ReidError, match=f"{dead}.*put it in {cache}"):
        Download(digest, (dead,)).fetch()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        live = f"http://127.0.0.1:{server.server_port}/a.weights"
        with pytest.raises(ReidError, match="wrong SHA-256"):
            Download("0" * 64, (live,)).fetch()
        assert Download(digest, (dead, live)).fetch().read_bytes() == b"weights"
        server.shutdown()
    assert Download(digest, (dead,)).fetch() == cache / "a.weights"
    (cache / "a.weights").write_bytes(b"other")
    with pytest.raises(ReidError, match="SHA-256 differs"):
        Download(digest, (dead,)).fetch()
