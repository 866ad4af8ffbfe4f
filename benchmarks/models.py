"""Accuracy against speed, for the bundled model and every peer: a table, and the plot `docs/models.png`."""

import functools
from pathlib import Path

import numpy as np
import openvino as ov
from common import DATA, MARKET, race, show
from peers import PEERS, load_peer

from tf_yolo_reid import load_dataset, load_embedder
from tf_yolo_reid.report.plots import panels
from tf_yolo_reid.retrieval.evaluation import evaluate

FILES = sorted((MARKET / "query").glob("*.jpg"))[:1024]
SPEED = "crops a second"


def network_alone(file):
    """The peer at its best: no decoding, and OpenVINO's own settings, with bfloat16 where the CPU has it."""
    compiled = ov.Core().compile_model(file, "CPU", {"PERFORMANCE_HINT": "THROUGHPUT"})
    queue, batch = ov.AsyncInferQueue(compiled), np.ones(compiled.input().shape, np.float32)

    def run():
        for _ in range(len(FILES) // len(batch)):
            queue.start_async([batch], share_inputs=True)
        queue.wait_all()

    return run


def plot(rows):
    with panels(Path(__file__).parents[1] / "docs/models.png", 2) as row_of_axes:
        for axes, score in zip(row_of_axes, ["Market-1501 mAP", "VIPeR rank-1"], strict=True):
            axes.set(
                xlabel="Crops a second, from JPEG files", ylabel=score, xlim=(0, 1.3 * max(r[SPEED] for r in rows))
            )
            for row in rows:
                point = row[SPEED], 100 * row[score]
                axes.plot(*point, "o", color="C3" if row["model"].startswith("person") else "C0")
                axes.annotate(
                    row["model"].removeprefix("person, "), point, (5, -3), textcoords="offset points", fontsize=8
                )


embedders = {
    "person": load_embedder(),
    "person, SavedModel": load_embedder(twin=False),
    "hog": load_embedder("hog"),
    **{name: load_peer(name) for name in PEERS},
}
contenders = {name: functools.partial(embedder.embed, FILES) for name, embedder in embedders.items()}
seconds = race(contenders | {"alone": network_alone(PEERS["OMZ 0288"][0])}, rounds=5)
market, viper, rows = load_dataset(MARKET), load_dataset(DATA / "VIPeR"), []
for name, embedder in embedders.items():
    scores = evaluate(market, embedder.embed).scores
    row = {"model": name, "Market-1501 rank-1": scores.rank1, "Market-1501 mAP": scores.mAP, "mINP": scores.mINP}
    rows.append(row | {"VIPeR rank-1": evaluate(viper, embedder.embed).scores.rank1, SPEED: len(FILES) / seconds[name]})
show("No re-ranking", rows)
show("With no decoding", [{"model": "OMZ 0288, network alone", SPEED: len(FILES) / seconds["alone"]}])
plot(rows)
