"""How well `identify` groups crops at the default thresholds, and how well `calibrate` keeps its promise."""

import tempfile
from contextlib import contextmanager

import numpy as np
from common import MARKET, Population, show
from peers import load_peer
from sites import from_true_boxes, new_sites

from tf_yolo_reid import Gallery, load_dataset, load_embedder
from tf_yolo_reid.retrieval.clustering import bcubed, cluster
from tf_yolo_reid.retrieval.metrics import Labels
from tf_yolo_reid.retrieval.thresholds import calibrate, error_curve

embedder, market = load_embedder(), load_dataset(MARKET)


@contextmanager
def new_gallery():
    with tempfile.TemporaryDirectory() as folder, Gallery.open(f"{folder}/a.db", embedder) as gallery:
        yield gallery


def identified(vectors, batches=1):
    with new_gallery() as gallery:
        return np.array(
            [match.label for batch in np.array_split(vectors, batches) for match in gallery.identify(batch)]
        )


def in_hindsight(vectors, identities):
    """Plain clustering, with the threshold chosen on the true identities."""
    scores = [bcubed(cluster(vectors, threshold), identities) for threshold in np.arange(0.02, 0.7, 0.02)]
    return {
        "best F": max(score.f for score in scores),
        "best F at precision 0.8": max(score.f for score in scores if score.precision >= 0.8),
    }


def new_site(name, vectors, identities):
    """In the order of capture. The counts of labels are the median and the worst of 20 draws."""
    whole, daily, random = identified(vectors), identified(vectors, 10), np.random.default_rng(0)
    score, unfitted = bcubed(whole, identities), bcubed(cluster(vectors, embedder.card.thresholds.cluster), identities)
    people = [np.flatnonzero(identities == identity) for identity in np.unique(identities)]
    strangers = [[random.choice(people[n]) for n in random.permutation(len(people))[:10]] for _ in range(20)]
    alone = {
        size: [random.permutation(people[random.integers(len(people))])[:size] for _ in range(20)] for size in (10, 500)
    }

    def counts(draws, worst):
        labels = [len(set(identified(vectors[rows]))) for rows in draws]
        return f"{np.median(labels):g} ({worst(labels)})"

    return {
        "data": name,
        "precision": score.precision,
        "F": score.f,
        "unfitted precision": unfitted.precision,
        **in_hindsight(vectors, identities),
        "10 batches: precision": bcubed(daily, identities).precision,
        "F against 1 batch": bcubed(daily, whole).f,
        "10 strangers: labels": counts(strangers, min),
        **{f"{size} of one: labels": counts(draws, max) for size, draws in alone.items()},
    }


def grouping(name, vectors, identities, batches=1):
    order = np.random.default_rng(0).permutation(len(vectors))
    score = bcubed(identified(vectors[order], batches), identities[order])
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
population, held_out = Population(), embedder.card.scores["validation"]["queries"]
rows += [grouping(f"made up, {times} x calibration", *population.draw(times * held_out)) for times in (1, 10, 100)]
show("BCubed scores of identify", rows)
show("At new sites", [new_site(name, *site) for name, site in new_sites(embedder).items()])
crops, people, *_ = zip(*from_true_boxes("terrace"), strict=True)
show("The most accurate peer on terrace", [in_hindsight(load_peer("OMZ 0277").embed(crops), np.array(people))])

exact = load_embedder(twin=False)
with new_gallery() as float_gallery:
    float_gallery.identify(exact.embed(known))
    agreement = (decisions(float_gallery, query[0]) == decisions(float_gallery, exact.embed(market.query))).mean()
show("Int8 against float queries, on a float gallery", [{"same decisions": agreement}])

splits = [false_matches(seed, gallery[0], Labels.of(known, "market1501")) for seed in range(10)]
means = {name: np.mean([split[name] for split in splits]) for name in splits[0]} | {"split": "mean"}
show("A 1% false-match rate at 2,000 appearances, on unseen identities", [*splits, means])
