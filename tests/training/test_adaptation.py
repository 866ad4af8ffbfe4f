from dataclasses import astuple
from pathlib import Path

import numpy as np
import pytest
from support.crops import clustered, write_identity_folders

from tf_yolo_reid import ReidError, adapt, export_model, load_model
from tf_yolo_reid.data.records import Crop
from tf_yolo_reid.models.build import fingerprint
from tf_yolo_reid.retrieval.clustering import bcubed, cluster
from tf_yolo_reid.runtime.card import read_card
from tf_yolo_reid.training.folder import read_run_data
from tf_yolo_reid.training.pseudo_labels import UNLIKE, pseudo_labels
from tf_yolo_reid.training.transfer import tuning_recipe


def test_clusters_follow_identities_and_not_cameras():
    vectors, identities = clustered(30, 20)
    cameras = np.arange(600) % 2
    crops = [Crop(Path(str(n)), camera=str(camera)) for n, camera in enumerate(cameras)]
    labelled, centres = pseudo_labels(crops, vectors + 1.5 * np.eye(32)[cameras], 2)
    assert (len(labelled), centres.shape) == (600, (30, 32))
    assert bcubed(np.array([crop.identity for crop in labelled]), identities).f == 1


def test_a_tracklet_stays_whole():
    vectors, identities = clustered(30, 20)
    names = ["odd ones" if n < 4 else None for n in range(600)]
    labelled, _ = pseudo_labels([Crop(Path(str(n)), tracklet=name) for n, name in enumerate(names)], vectors, 2)
    assert identities[0] != identities[1]
    assert [crop.identity for crop in labelled if crop.tracklet] == [labelled[0].identity] * 4


def test_each_camera_numbers_its_own_tracklets():
    vectors, identities = clustered(40, 10, dimension=64)
    crops = [Crop(Path(str(n)), camera=str(each % 2), tracklet=f"t{each // 2}") for n, each in enumerate(identities)]
    assert score(pseudo_labels(crops, vectors, 2)[0], identities).f == 1


def unlabelled(count, tracklets=None):
    return [Crop(Path(str(n)), tracklet=None if tracklets is None else f"t{tracklets[n]}") for n in range(count)]


def score(labelled, identities):
    return bcubed(
        np.array([crop.identity for crop in labelled]), identities[[int(crop.path.name) for crop in labelled]]
    )


def test_identities_with_two_tracklets_each_are_not_merged():
    vectors, identities = clustered(40, 10, dimension=64)
    labelled, _ = pseudo_labels(unlabelled(400, 2 * identities + np.arange(400) % 2), vectors, 2)
    assert len(labelled) > 380
    assert score(labelled, identities).f > 0.97


def test_single_crops_that_share_neighbours_stay_together_though_they_look_unlike():
    vectors, identities = clustered(40, 10, dimension=256, noise=1.4)
    assert bcubed(cluster(vectors, UNLIKE), identities).recall < 0.5
    assert score(pseudo_labels(unlabelled(400), vectors, 2)[0], identities).recall > 0.9


def crowd_and_a_regular(people):
    """The regular has 240 crops in four views, and 22 in an odd one."""
    random, (vectors, identities) = np.random.default_rng(0), clustered(people, 20, dimension=256)
    look, *views = random.normal(size=(6, 256))
    visits = [(look + 0.6 * view, 60) for view in views[:4]] + [(look + 1.2 * views[4], 22)]
    regular = np.concatenate([view + 0.25 * random.normal(size=(count, 256)) for view, count in visits])
    return np.concatenate([vectors, regular]), np.append(identities, [people] * 262)


def test_a_regular_is_one_cluster_and_an_odd_view_of_them_sits_out():
    vectors, identities = crowd_and_a_regular(40)
    labelled, _ = pseudo_labels(unlabelled(1062), vectors, 42)
    assert len(labelled) == 1040
    assert score(labelled, identities).f == 1


def test_a_regular_of_the_round_before_stays_whole_while_the_crowd_is_clustered_afresh():
    vectors, identities = crowd_and_a_regular(40)
    earlier, _ = pseudo_labels(unlabelled(1062), vectors, 2)
    vectors[800:860] += 3 * np.random.default_rng(1).normal(size=256)
    swapped = [np.flatnonzero(identities == each)[0] for each in (0, 1)]
    vectors[swapped], identities[swapped] = vectors[swapped[::-1]], (1, 0)
    assert score(pseudo_labels(unlabelled(1062), vectors, 2)[0], identities).recall < 0.95
    assert score(pseudo_labels(unlabelled(1062), vectors, 2, [earlier])[0], identities).f == 1


def test_heaps_that_grow_in_later_rounds_are_not_taken_for_regulars():
    vectors, identities = clustered(45, 20, dimension=256)
    first, _ = pseudo_labels(unlabelled(900), vectors, 2)
    heaped = [Crop(Path(str(n)), str(max(each, 5))) for n, each in enumerate(identities)]
    assert score(pseudo_labels(unlabelled(900), vectors, 2, [first, heaped])[0], identities).f == 1
    vectors, _ = crowd_and_a_regular(40)
    assert len(pseudo_labels(unlabelled(1062), vectors, 2, [first])[0]) == 1062


def test_no_cluster_sits_out_where_large_ones_are_a_small_part_of_the_site():
    vectors, _ = crowd_and_a_regular(150)
    kept = {int(crop.path.name) for crop in pseudo_labels(unlabelled(3262), vectors, 2)[0]}
    assert kept >= set(range(3240, 3262))


def test_many_clusters_of_a_few_identities_are_refused():
    looks, _ = clustered(9, 6, dimension=256, noise=0.5)
    vectors = looks.repeat(25, axis=0) + np.random.default_rng(0).normal(0, 0.01, (1350, 256))
    assert len(pseudo_labels(unlabelled(1350), vectors, 9)[1]) > 9
    with pytest.raises(ReidError, match="in these crops: 9"):
        pseudo_labels(unlabelled(1350), vectors, 10)


def test_too_few_crops_are_refused():
    with pytest.raises(ReidError, match="in these crops: 0"):
        pseudo_labels(unlabelled(3), clustered(3, 1)[0], 2)


def test_adapting_trains_in_rounds_resumes_on_moved_crops_and_keeps_the_terms(
    cli, tiny_export, tiny_run, people, tmp_path, monkeypatch
):
    monkeypatch.setattr("tf_yolo_reid.training.adaptation.FEWEST_LOOKS", 2)
    site, out = write_identity_folders(tmp_path / "site", identities=6, crops=20, seed=3), tmp_path / "run"
    arguments = ["--model", tiny_export, "--out", out]
    cli("adapt", site, *arguments, "--rounds", 1)
    first = (out / "round-1/checkpoint.npz").read_bytes()
    site, told = site.rename(tmp_path / "moved"), []
    assert "If the crops have moved" in cli.error("export", out, "--out", tmp_path / "model")

    def spy(crops, vectors, fewest_looks, earlier):
        told.extend(crop.name in {each.name for each in crops} for crop in earlier[0])
        return pseudo_labels(crops, vectors, fewest_looks, earlier)

    monkeypatch.setattr("tf_yolo_reid.training.adaptation.pseudo_labels", spy)
    cli("adapt", site, *arguments, "--rounds", 2)
    assert told == [True] * len(read_run_data(out / "round-1").train)
    assert (out / "round-1/checkpoint.npz").read_bytes() == first
    assert fingerprint(load_model(out)) == fingerprint(load_model(out / "round-2"))
    assert tuning_recipe(out) == tuning_recipe(tiny_export) != tuning_recipe(out / "round-2")
    assert "holds other runs" in cli.error("train", tiny_export, "--data", people, "--out", out)
    data = read_run_data(out)
    assert (data.terms, data.names[-1]) == ("Drawings.", "moved")
    assert all(crop.identity.isdecimal() for crop in data.train)
    assert not np.array_equal(*(load_model(run).trainable_weights[0].numpy() for run in (out, tiny_run.model)))
    cli("adapt", site, "--model", tiny_run.model, "--out", out, "--rounds", 1)
    assert fingerprint(load_model(out)) == fingerprint(load_model(out / "round-1"))
    other = load_model(tiny_run.model)
    other.weights[0].assign(other.weights[0] * 2)
    other.save(namesake := tmp_path / "best.keras")
    assert "another model" in cli.error("adapt", site, "--model", namesake, "--out", out)
    assert "or seed" in cli.error("adapt", site, *arguments, "--set", "seed=5")
    assert "other crops" in cli.error("adapt", people, *arguments)
    rows = [f"{path},{path.parent.name}\n" for path in site.rglob("*.jpg")]
    (listed := tmp_path / "site.csv").write_text("".join(["path,tracklet\n", *rows]))
    assert "tracklets" in cli.error("adapt", listed, *arguments)


def test_thresholds_from_clusters_are_stricter_than_from_the_same_labels(tiny_export, tmp_path, monkeypatch):
    monkeypatch.setattr("tf_yolo_reid.training.adaptation.FEWEST_LOOKS", 2)
    site, out = write_identity_folders(tmp_path / "site", identities=6, crops=20, seed=3), tmp_path / "run"
    adapt(site, out, model=tiny_export, rounds=1)
    guessed, labelled = (
        astuple(read_card(export_model(out, tmp_path / "model", data)).thresholds)
        for data in (None, read_run_data(out).train)
    )
    assert guessed == pytest.approx(np.multiply(labelled, 2 / 3), rel=0.02)


@pytest.mark.parametrize(
    ("given", "cause"), [({"rounds": 0}, "one round or more"), ({"settings": {"select.crops": 4}}, "select.crops")]
)
def test_what_adapting_cannot_do_is_refused(given, cause, people, tmp_path):
    with pytest.raises(ReidError, match=cause):
        adapt(people, tmp_path, **given)


def test_a_site_with_few_people_is_refused_before_any_training(cli, tmp_path):
    site = write_identity_folders(tmp_path / "site", identities=6, crops=20, seed=3)
    assert "fewer than 32" in cli.error("adapt", site, "--out", tmp_path / "run")
    assert not list((tmp_path / "run").rglob("*.keras"))
