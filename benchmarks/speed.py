"""Crops a second from JPEG files, ours beside the peers; and start-up times."""

import functools
import subprocess
import sys
import tempfile

import numpy as np
from common import MARKET, race, show
from peers import PEERS, load_peer

from tf_yolo_reid import load_embedder

FILES = sorted((MARKET / "query").glob("*.jpg"))


def network_alone(file, count):
    """The peer at its best: no decoding, and OpenVINO's own settings, with bfloat16 where the CPU has it."""
    import openvino as ov

    compiled = ov.Core().compile_model(file, "CPU", {"PERFORMANCE_HINT": "THROUGHPUT"})
    queue, batch = ov.AsyncInferQueue(compiled), np.ones(compiled.input().shape, np.float32)

    def run():
        for _ in range(count // len(batch)):
            queue.start_async([batch], share_inputs=True)
        queue.wait_all()

    return run


def embedding(count=1024):
    embedders = {"person, int8": load_embedder(), **{name: load_peer(name) for name in PEERS}}
    contenders = {name: functools.partial(each.embed, FILES[:count]) for name, each in embedders.items()}
    contenders["OMZ 0288, network alone"] = network_alone(PEERS["OMZ 0288"][0], count)
    show(
        "Embedding", [{"model": name, "crops a second": count / seconds} for name, seconds in race(contenders).items()]
    )


def commands(folder):
    def run(*arguments):
        return lambda: subprocess.run(
            [sys.executable, *map(str, arguments)], cwd=folder, check=True, capture_output=True
        )

    def ours(*arguments):
        return run("-m", "tf_yolo_reid", *arguments)

    ours("identify", MARKET / "query", "--out", "run")()
    seconds = race(
        {
            "search, one crop": ours("search", FILES[0], "--gallery", "run/gallery.db"),
            "--help": ours("--help"),
            "python -c 'import keras'": run("-c", "import keras"),
        }
    )
    show("Whole processes", [{"command": name, "seconds": value} for name, value in seconds.items()])


embedding()
with tempfile.TemporaryDirectory() as scratch:
    commands(scratch)
