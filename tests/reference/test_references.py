"""Our code against tensorflow-addons, keras-cv and TF Serving's messages, which live in their own environment."""

import os
import subprocess
from pathlib import Path

import numpy as np
import pytest

from tf_yolo_reid import TripletLoss
from tf_yolo_reid.darknet.boxes import Candidates, overlap, suppress
from tf_yolo_reid.runtime.card import WARMUP, find_model_folder

RANDOM = np.random.default_rng(0)
LABELS = np.arange(8).repeat(4)
BATCHES = (RANDOM.normal(size=(5, 8, 16))[:, LABELS] / 8 + RANDOM.normal(size=(5, 32, 16)) / 6).astype("float32")
BOXES = RANDOM.uniform([50, 50, 20, 20], [150, 150, 80, 80], (120, 4)).astype("float32")
SCORES = RANDOM.random((120, 3), "float32")


@pytest.fixture(scope="module")
def answers(tmp_path_factory, program):
    python = program("python", os.environ.get("TF_YOLO_REID_REFERENCE", ""))
    folder, warmup = tmp_path_factory.mktemp("reference"), str(find_model_folder("person") / WARMUP)
    np.savez(folder / "asked.npz", labels=LABELS, batches=BATCHES, boxes=BOXES, scores=SCORES, warmup=warmup)
    subprocess.run([python, Path(__file__).with_name("answer.py"), "asked.npz", "answers.npz"], cwd=folder, check=True)
    return np.load(folder / "answers.npz")


@pytest.mark.parametrize("mining", ["batch-hard", "nearest-semi-hard"])
@pytest.mark.parametrize("distance", ["euclidean", "squared-euclidean", "cosine"])
def test_triplet_losses_equal_tensorflow_addons(mining, distance, answers):
    ours = [TripletLoss(0.3, mining, distance=distance)(LABELS, batch) for batch in BATCHES]
    assert min(ours) > 0
    np.testing.assert_allclose(ours, answers[f"{mining} {distance}"], atol=1e-5)


def test_box_overlap_equals_keras_cv(answers):
    np.testing.assert_allclose(overlap(BOXES, BOXES), answers["overlap"], atol=1e-5)


def test_suppression_equals_keras_cv(answers):
    rows, classes = np.nonzero(SCORES > 0.25)
    kept = suppress(Candidates(BOXES[rows], SCORES[rows, classes], classes), 0.45)
    assert 10 < len(kept) < len(rows) - 100
    assert classes[kept].tolist() == answers["kept classes"].tolist()
    np.testing.assert_allclose(BOXES[rows[kept]], answers["kept boxes"], atol=1e-3)


def test_tf_servings_own_messages_parse_the_warmup_file(answers):
    expected = [
        "serving_default image_bytes (1,)",
        "serving_default image_bytes (16,)",
        "pixels pixels (1, 128, 64, 3)",
    ]
    assert answers["warmup"].tolist() == expected
