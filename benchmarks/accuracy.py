"""Market-1501 and VIPeR scores of the bundled model and the peers. Name models to score only those."""

import functools
import sys

from common import DATA, MARKET, show
from peers import PEERS, load_peer

from tf_yolo_reid import load_dataset, load_embedder
from tf_yolo_reid.retrieval.evaluation import evaluate

MODELS = {
    "person, int8": load_embedder,
    "person, SavedModel": functools.partial(load_embedder, twin=False),
    "hog": functools.partial(load_embedder, "hog"),
    **{name: functools.partial(load_peer, name) for name in PEERS},
}

market, viper = load_dataset(MARKET), load_dataset(DATA / "VIPeR")
rows = []
for name in sys.argv[1:] or MODELS:
    embed = MODELS[name]().embed
    scores = evaluate(market, embed).scores
    figures = {"rank1": scores.rank1, "mAP": scores.mAP, "mINP": scores.mINP}
    rows.append({"model": name, **figures, "VIPeR rank1": evaluate(viper, embed).scores.rank1})
show("Market-1501, no re-ranking", rows)
