"""Trains and scores each training method: `methods.py paper|vehicles|parts|adapt FOLDER`. It resumes."""

import functools
import sys
from pathlib import Path

import numpy as np
from common import DATA, MARKET, show

from tf_yolo_reid import adapt, build_model, load_dataset, load_embedder, load_model, train
from tf_yolo_reid.recipe import load_recipe
from tf_yolo_reid.retrieval.evaluation import evaluate, stream_crops
from tf_yolo_reid.retrieval.metrics import average_precision
from tf_yolo_reid.retrieval.open_set import best_point, evaluate_open_set
from tf_yolo_reid.training.maps import MapCache, embed_crops
from tf_yolo_reid.training.sweep import sweep

QUICK = {"backbone": load_recipe("vehicle").backbone.model_dump(), "precision": "bfloat16"}
"""Three stages of ResNet-18."""


def paper(folder):
    """The three kinds of triplet on one phase-1 trunk, scored on VIPeR."""
    viper, cache = load_dataset(DATA / "VIPeR"), MapCache()

    def score(name, model):
        embed = functools.partial(embed_crops, model, cache=cache)
        scores, crops = evaluate(viper, embed).scores, stream_crops(viper)
        f_score = best_point(evaluate_open_set(crops, embed(crops)), rank=5).f_score
        return {
            "model": name,
            "rank1": scores.rank1,
            "rank10": scores.rank10,
            "mAP": scores.mAP,
            "open-set F at 5": f_score,
        }

    trials = sweep("paper-fastest", MARKET, folder, {"loss.mining": ["hard", "semi-hard", "moderate"]})
    show("On held-out Market-1501 identities", [trial.row() for trial in trials])
    recipe = load_recipe("paper-fastest")
    after_phase_one = recipe.with_settings({"backbone.network": str(next(folder.glob("*/detector.cfg")))})
    rows = [score("COCO trunk, untrained head", build_model(recipe=recipe))]
    rows.append(score("phase-1 trunk, untrained head", build_model(recipe=after_phase_one)))
    rows += [score(t.settings["loss.mining"], load_model(folder / str(t.network))) for t in trials if not t.dropped]
    show("VIPeR", rows)


def with_intervals(name, rankings):
    """95% intervals, from resampling the test vehicles."""
    by_vehicle = {}
    for ranking in rankings:
        first = ranking.ranks[0]
        by_vehicle.setdefault(ranking.query.identity, []).append(
            (first == 1, first <= 5, average_precision(ranking.ranks))
        )
    means = np.array([np.mean(own, axis=0) for own in by_vehicle.values()])
    bounds = np.percentile(np.random.default_rng(0).choice(means, (5000, len(means))).mean(axis=1), [2.5, 97.5], axis=0)
    texts = [
        f"{mean:.3f} ({low:.3f} to {high:.3f})" for mean, low, high in zip(means.mean(axis=0), *bounds, strict=True)
    ]
    return {"model": name, **dict(zip(["rank1", "rank5", "mAP"], texts, strict=True))}


def vehicles(folder):
    data = load_dataset(DATA / "vehicles-2cam")
    embeds = {"hog": load_embedder("hog").embed}
    for name, settings in {"softmax": {"loss.metric": None}, "triplet": {"loss.identity": None}, "both": {}}.items():
        run = train("vehicle", DATA / "vehicles-2cam", folder / name, settings=settings | {"precision": "bfloat16"})
        embeds[name] = functools.partial(embed_crops, load_model(run.model))
    show("vehicles-2cam", [with_intervals(name, evaluate(data, embed).rankings) for name, embed in embeds.items()])


def parts(folder):
    """The person recipe's schedule for four epochs, with softmax alone, under each head."""
    budget = QUICK | {"epochs": 4, "loss.metric": None}
    rows = []
    for name, stripes in {"global pooling": 1, "PCB": 4}.items():
        head = {"kind": "parts", "stripes": stripes, "dimension": 256}
        model = load_model(train("person", MARKET, folder / name, settings=budget | {"head": head}).model)
        scores = evaluate(load_dataset(MARKET), functools.partial(embed_crops, model)).scores
        rows.append({"head": name, "rank1": scores.rank1, "mAP": scores.mAP})
    show("Market-1501", rows)


def adaptation(folder):
    """A short model from CUHK03 alone, before and after it sees Market-1501's training crops without their labels."""
    first = train("person", DATA / "cuhk03-part", folder / "cuhk", settings=QUICK | {"epochs": 7})
    adapted = adapt(MARKET / "bounding_box_train", folder / "adapt", model=first.model.parent)
    rows = []
    for name, run in {"CUHK03 alone": first, "adapted": adapted}.items():
        scores = evaluate(load_dataset(MARKET), functools.partial(embed_crops, load_model(run.model))).scores
        rows.append({"model": name, "rank1": scores.rank1, "mAP": scores.mAP})
    show("Market-1501", rows)


{"paper": paper, "vehicles": vehicles, "parts": parts, "adapt": adaptation}[sys.argv[1]](Path(sys.argv[2]))
