import json

import numpy as np
import pytest
from PIL import Image
from support.crops import figure

from tf_yolo_reid import ReidError, load_dataset, load_detector, load_model, train
from tf_yolo_reid.darknet.boxes import Grid, overlap
from tf_yolo_reid.darknet.cfg import read_cfg
from tf_yolo_reid.darknet.layers import Yolo
from tf_yolo_reid.darknet.weights import read_weights
from tf_yolo_reid.data.records import Crop
from tf_yolo_reid.models.yolo_loss import YoloLoss
from tf_yolo_reid.recipe import load_recipe
from tf_yolo_reid.training.detector import FrameBatches, answering_slot, train_detector

GRIDS = [Grid(Yolo(classes=2, num=3, anchors=(8, 8, 16, 32, 60, 60), mask=m), (4, 4), (64, 64)) for m in [(2,), (0, 1)]]
TWO_PHASES = {
    "backbone.layer": 10,
    "detector": {"epochs": 2, "batch": 8, "pretrained_layers": 5},
    "trainable": "head",
    "head": {"kind": "paper"},
    "loss": {"mining": "hard"},
    "optimizer": {"kind": "sgd"},
    "augment": {},
    "epochs": 2,
}


def test_a_box_goes_to_its_best_anchor_and_a_whole_crop_to_every_scale():
    assert [answering_slot(grid, np.array([0.3, 0.8, 0.25, 0.5]), False) for grid in GRIDS] == [-1, (3 * 4 + 1) * 2 + 1]
    assert [answering_slot(grid, np.array([0.5, 0.5, 1, 1]), True) for grid in GRIDS] == [10, 21]


def test_the_yolo_loss_equals_a_plain_loop():
    grid, box, slot = GRIDS[1], np.array([0.3, 0.8, 0.25, 0.5]), 27
    raw = np.random.default_rng(0).normal(size=(32, 7)).astype("float32")
    raw[25, :4] = [5, 0, 0, 0]

    def cross_entropy(wanted, logits):
        chances = 1 / (1 + np.exp(-logits))
        return -np.sum(wanted * np.log(chances) + (1 - np.asarray(wanted)) * np.log(1 - chances))

    fits = overlap(grid.boxes(raw), box[None])[:, 0]
    assert fits[25] > 0.5
    expected = sum(cross_entropy(float(n == slot), raw[n, 4]) for n in range(32) if n == slot or fits[n] <= 0.5)
    expected += (cross_entropy([0.2, 0.2], raw[slot, :2]) + np.square(raw[slot, 2:4]).sum() / 2) * (2 - 0.125)
    expected += cross_entropy([0, 1], raw[slot, 5:])
    truths = np.array([[[*box, 1, slot], [0, 0, 0, 0, 0, -1]]], "float32")
    assert float(YoloLoss(grid)(truths, raw.reshape(1, 4, 4, 14))) == pytest.approx(expected, rel=1e-4)


def test_phase_one_learns_to_find_identities_in_frames(tiny_recipe, tmp_path):
    random = np.random.default_rng(0)
    for number in range(32):
        frame, (left, top) = (Image.new("RGB", (64, 64), (150, 155, 150)), random.integers(0, (48, 32)).tolist())
        frame.paste(figure(number % 2, number).reduce(4), (left, top))
        frame.save(tmp_path / f"{number}.png")
        (tmp_path / f"{number}.txt").write_text(f"{number % 2} {(left + 8) / 64} {(top + 16) / 64} 0.25 0.5\n")
    optimizer = {"kind": "adamw", "learning_rate": 0.03, "schedule": "cosine"}
    settings = {"size": [64, 64], "detector": {"epochs": 12, "batch": 2, "optimizer": optimizer}}
    crops = load_dataset(tmp_path).train
    cfg = train_detector(load_recipe(tiny_recipe).with_settings(settings), crops, tmp_path / ".run")
    best = [found[0] for found in load_detector(cfg).detect([crop.path for crop in crops], threshold=0.001)]
    right = [
        str(b.class_id) == c.identity and np.allclose([b.x, b.y], c.box[:2], atol=6)
        for b, c in zip(best, crops, strict=True)
    ]
    assert np.mean(right) > 0.8


def test_people_who_are_not_trained_on_are_not_background(tiny_recipe, tmp_path):
    figure().save(path := tmp_path / "a.png")
    crops = [Crop(path, name, box=(left, 0, 16, 64)) for name, left in [("11", 0), ("2", 20), ("held out", 40)]]
    recipe = load_recipe(tiny_recipe).with_settings({"detector": {}})
    _, (_, truths) = FrameBatches(crops[:2], crops[2:], GRIDS, recipe)[0]
    assert truths[0, :, 4].tolist() == [1, 0, -1]
    assert (truths[0, :, 5] >= 0).tolist() == [True, True, False]
    assert truths[0, 2, 2] == 0.25


def test_a_mistake_in_phase_two_is_found_before_phase_one(tiny_recipe, people, tmp_path):
    with pytest.raises(ReidError, match="not 99"):
        train(tiny_recipe, people, tmp_path, settings=TWO_PHASES | {"backbone.layer": 99})
    assert not (tmp_path / "detector").exists()


def test_one_recipe_runs_both_phases(tiny_recipe, people, tmp_path):
    run = train(tiny_recipe, people, tmp_path, settings=TWO_PHASES)
    network = read_cfg(tmp_path / "detector/detector.cfg")
    assert [network.layers[index - 1].filters for index in network.yolo_layers] == [2 * (5 + 8)] * 2
    trunk = load_model(run.model).backbone.get_layer("darknet_10_conv").kernel.numpy()
    assert np.array_equal(trunk, read_weights(tmp_path / "detector/detector.weights", network)[10].kernel)


def test_a_sweep_ranks_drops_and_resumes(cli, tiny_recipe, people, tmp_path):
    settings = [word for key, value in TWO_PHASES.items() for word in ("--set", f"{key}={json.dumps(value)}")]
    arguments = ["sweep", tiny_recipe, "--data", people, "--out", tmp_path, *settings]
    rows = cli(*arguments, "--grid", "optimizer.learning_rate=1e30,1e-4,1e-6")
    assert rows[0]["f_score"] >= rows[1]["f_score"] > 0
    assert (rows[2]["network"], rows[2]["dropped"]) == (1, "Training diverged in epoch 1")
    assert len(list(tmp_path.glob("detector-*"))) == 1
    trained = (tmp_path / "2/checkpoint.npz").stat().st_mtime_ns
    assert cli(*arguments, "--grid", "optimizer.learning_rate=1e30,1e-4,1e-6") == rows
    assert (tmp_path / "2/checkpoint.npz").stat().st_mtime_ns == trained
    assert "learning_rate was" in cli.error(*arguments, "--grid", "optimizer.learning_rate=1e-2")
