"""How well `identify` groups crops at the default thresholds, and how well `calibrate` keeps its promise."""

import tempfile
from contextlib import contextmanager

import numpy as np
from common import DATA, MARKET, Population, show

from tf_yolo_reid import Gallery, load_dataset, load_embedder
from tf_yolo_reid.retrieval.clustering import bcubed
from tf_yolo_reid.retrieval.evaluation import stream_crops
from tf_yolo_reid.retrieval.metrics import Labels
from tf_yolo_reid.retrieval.thresholds import calibrate, error_curve

embedder, market = load_embedder(), load_dataset(MARKET)


@contextmanager
def new_gallery():
    with tempfile.TemporaryDirectory() as folder, Gallery.open(f"{folder}/a.db", embedder) as gallery:
        yield gallery


def grouping(name, vectors, identities, batches=1):
    order = np.random.default_rng(0).permutation(len(vectors))
    with new_gallery() as gallery:
        labels = [match.label for rows in np.array_split(order, batches) for match in gallery.identify(vectors[rows])]
    score = bcubed(np.array(labels), identities[order])
    sizes = {"crops": len(vectors), "identities": len(set(identities)), "batches": batches}
    return {"data": name, **sizes, "precision": score.precision, "recall": score.recall, "F": score.f}


def embedded(crops):
    return embedder.embed(crops), np.array([crop.identity for crop in crops])


def decisions(gallery, vectors):
    return np.array([best.is_match and best.label for vector in vectors for best in gallery.search(vector, 1)], str)


def false_matches(seed, vectors, labels, size=2000):
    """Calibrate on half of the identities. Each of the others is then a stranger to galleries of the rest."""
    random = np.random.default_rng(seed)
    names = random.permutation(np.unique(labels.identities))
    seen = np.isin(labels.identities, names[: len(names) // 2])
    threshold = calibrate(
        error_curve(vectors[seen], Labels(labels.identities[seen], labels.cameras[seen]), size), 0.01
    ).threshold
    vectors, identities, cameras = vectors[~seen], labels.identities[~seen], labels.cameras[~seen]
    near, same = 1 - vectors @ vectors.T < threshold, identities[:, None] == identities
    galleries = [random.permutation(len(vectors))[:size] for _ in range(20)]
    rate = np.mean([(near[:, rows] & ~same[:, rows]).any(axis=1) for rows in galleries])
    recall = (near & same & (cameras[:, None] != cameras)).any(axis=1).mean()
    return {"split": seed, "threshold": threshold, "false-match rate": rate, "recall": recall}


known = [crop for crop in market.gallery if crop.identity != "0000"]
query, gallery = embedded(market.query), embedded(known)
rows = [grouping("Market-1501 query", *query, batches) for batches in (1, 10, len(market.query))]
rows.append(grouping("Market-1501 gallery", *gallery))
rows.append(grouping("VIPeR", *embedded(stream_crops(load_dataset(DATA / "VIPeR")))))
population, held_out = Population(), embedder.card.scores["validation"]["queries"]
rows += [grouping(f"made up, {times} x calibration", *population.draw(times * held_out)) for times in (1, 10, 100)]
show("BCubed scores of identify", rows)

exact = load_embedder(twin=False)
with new_gallery() as float_gallery:
    float_gallery.identify(exact.embed(known))
    agreement = (decisions(float_gallery, query[0]) == decisions(float_gallery, exact.embed(market.query))).mean()
show("Int8 against float queries, on a float gallery", [{"same decisions": agreement}])

splits = [false_matches(seed, gallery[0], Labels.of(known, "market1501")) for seed in range(10)]
means = {name: np.mean([split[name] for split in splits]) for name in splits[0]} | {"split": "mean"}
show("A 1% false-match rate at 2,000 appearances, on unseen identities", [*splits, means])
