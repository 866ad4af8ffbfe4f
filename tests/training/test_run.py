import shutil
import signal
import subprocess
import sys

import numpy as np
import pytest
from support.crops import figure, write_identity_folders

from tf_yolo_reid import ReidError, load_model, train
from tf_yolo_reid.training import maps, run
from tf_yolo_reid.training.epochs import TrainingFailed
from tf_yolo_reid.training.folder import claim, read_run_data

ONE_EPOCH = {"epochs": 1}
FROZEN = {"trainable": "head", "augment": {}, "epochs": 2}


def without_times(history):
    return [{name: value for name, value in epoch.items() if name != "seconds"} for epoch in history]


def command(recipe, data, out, *more):
    return [sys.executable, "-m", "tf_yolo_reid", "train", recipe, "--data", data, "--out", out, *more]


def test_a_run_learns_and_leaves_its_curves(tiny_run):
    assert tiny_run.history[-1]["loss"] < tiny_run.history[0]["loss"]
    assert tiny_run.best["mAP"] == max(epoch["mAP"] for epoch in tiny_run.history)
    assert all(tiny_run.model.with_name(name).is_file() for name in ("curves.png", "open-set.png", "history.csv"))


def test_a_run_killed_and_resumed_equals_one_straight(tiny_run, tiny_recipe, people, tmp_path):
    with subprocess.Popen(command(tiny_recipe, people, tmp_path), stderr=subprocess.PIPE, text=True) as process:
        said = []
        for line in process.stderr:
            said.append(line)
            if line.startswith("epoch 2"):
                process.kill()
    assert process.returncode == -signal.SIGKILL
    assert said[0].startswith("Training on 48 crops"), "TensorFlow's start-up noise came first"
    assert without_times(train(tiny_recipe, people, tmp_path).history) == without_times(tiny_run.history)
    with (
        np.load(tmp_path / "checkpoint.npz") as resumed,
        np.load(tiny_run.model.with_name("checkpoint.npz")) as straight,
    ):
        assert all(np.array_equal(resumed[name], straight[name]) for name in straight if name != "history")


def test_resuming_is_refused_after_a_change(tiny_run, tiny_recipe, people, tmp_path):
    folder, moved = (
        shutil.copytree(tiny_run.model.parent, tmp_path / "run"),
        shutil.copytree(people, tmp_path / "data"),
    )
    assert train(tiny_recipe, moved, folder).history == tiny_run.history
    with pytest.raises(ReidError, match=r"loss\.margin was 0\.2 and is 0\.5"):
        train(tiny_recipe, moved, folder, settings={"loss.margin": 0.5})
    figure().save(moved / "person 3/c1_0.jpg")
    with pytest.raises(ReidError, match=r"data changed.*person 3/c1_0\.jpg"):
        train(tiny_recipe, moved, folder)


def test_two_processes_cannot_train_in_one_folder(tiny_recipe, people, tmp_path):
    with claim(tmp_path), pytest.raises(ReidError, match="Another process"):
        train(tiny_recipe, people, tmp_path)


def test_a_corrupt_image_stops_the_run_before_it_starts(cli, tiny_recipe, people, tmp_path):
    data = shutil.copytree(people, tmp_path / "data")
    (data / "person 9/bad.jpg").write_text("no picture")
    assert "person 9/bad.jpg" in cli.error("train", tiny_recipe, "--data", data, "--out", tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_a_collapse_fails_the_run_and_is_never_best(tiny_recipe, people, tmp_path):
    wiping = {"kind": "adamw", "learning_rate": 1e-3, "weight_decay": 1000}
    settings = {"loss.identity": None, "head.kind": "paper", "optimizer": wiping}
    with pytest.raises(TrainingFailed, match="collapsed in epoch 1"):
        train(tiny_recipe, people, tmp_path, settings=settings)
    assert not (tmp_path / "best.keras").exists()


def test_mining_that_keeps_nothing_is_a_stall(tiny_recipe, people, tmp_path):
    with pytest.raises(TrainingFailed, match="stalled in epoch 3"):
        train(tiny_recipe, people, tmp_path, settings={"loss": {"mining": "semi-hard", "margin": 0}})


def test_fine_tuning_a_model_folder_on_other_identities(tiny_export, tiny_run, tmp_path):
    data = write_identity_folders(tmp_path / "data", identities=7, crops=4, seed=5)
    tuned = train(tiny_export, data, tmp_path / "run", settings={"optimizer.learning_rate": 1e-9, **ONE_EPOCH})
    assert read_run_data(tmp_path / "run").terms == "Drawings."
    before, after = (load_model(each.model).trainable_weights for each in (tiny_run, tuned))
    assert all(np.allclose(a.numpy(), b.numpy(), atol=1e-6) for a, b in zip(before, after, strict=True))


def test_refined_pooling_is_learnt_on_a_fixed_pcb(tiny_recipe, people, tmp_path):
    pcb = {"head.kind": "parts", "loss.metric": None, "optimizer.backbone_rate": 0.1, **ONE_EPOCH}
    first = train(tiny_recipe, people, tmp_path / "pcb", settings=pcb)
    refining = pcb | {"head.refined": True, "trainable": "pooling"}
    with pytest.raises(ReidError, match="needs --from a run"):
        train(tiny_recipe, people, tmp_path / "rpp", settings=refining)
    second = train(tiny_recipe, people, tmp_path / "rpp", settings=refining, start=tmp_path / "pcb")
    before, after = load_model(first.model), load_model(second.model)
    assert [weight.path for weight in after.trainable_weights] == ["pooling/kernel"]
    for name in ("backbone", "reduction", "neck"):
        assert all(map(np.array_equal, before.get_layer(name).get_weights(), after.get_layer(name).get_weights()))
    assert np.array_equal(*(np.load(tmp_path / name / "classifier.npz")["kernel"] for name in ("pcb", "rpp")))


@pytest.mark.parametrize("metric", ["contrastive", "quadruplet", "margin-sample-mining"])
def test_each_loss_is_a_setting_of_the_one_trainer(metric, tiny_recipe, people, tmp_path):
    settings = {"loss": {"identity": "sphere", "metric": metric, "margin": 1}, **FROZEN}
    history = train(tiny_recipe, people, tmp_path, settings=settings).history
    assert 0 < history[1]["loss"] < history[0]["loss"]


def test_frozen_maps_are_computed_once_and_change_nothing(tiny_recipe, people, tmp_path, monkeypatch):
    computed, predict = [], maps._predict
    monkeypatch.setattr(
        maps, "_predict", lambda model, crops, text: computed.append(len(crops)) or predict(model, crops, text)
    )
    cached = run.train(tiny_recipe, people, tmp_path / "cached", settings=FROZEN)
    assert computed == [48, 24]
    monkeypatch.setattr(maps, "fits_in_memory", lambda _: False)
    direct = run.train(tiny_recipe, people, tmp_path / "direct", settings=FROZEN)
    assert [epoch["loss"] for epoch in direct.history] == pytest.approx(
        [epoch["loss"] for epoch in cached.history], rel=1e-3
    )
