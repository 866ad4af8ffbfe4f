import csv
import shutil

import numpy as np
import pytest
from support.crops import figure

from tf_yolo_reid.retrieval.clustering import bcubed


def table(folder):
    with (folder / "identities.csv").open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def f_score(rows, separator="_"):
    truth = [row["path"].rpartition("/")[2].partition(separator)[0] for row in rows]
    return bcubed(np.array([row["identity"] for row in rows]), np.array(truth)).f


@pytest.fixture
def site(cli, tmp_path):
    assert "drawings" in cli.invoke("demo", "--out", tmp_path).stderr
    return tmp_path


def test_the_demo_finds_each_figure_in_both_cameras(site):
    rows = table(site)
    assert list(rows[0]) == ["path", "identity", "distance", "camera", "time"]
    assert (len(rows), f_score(rows), {row["camera"] for row in rows}) == (36, 1, {"1", "2"})
    assert {(site / name).stat().st_mode & 0o777 for name in ("identities.csv", "report.html", "gallery.db")} == {0o600}


def test_market_queries_are_grouped_at_the_default_threshold(cli, market, tmp_path):
    cli("identify", market / "query", "--out", tmp_path)
    assert f_score(table(tmp_path)) >= 0.74


def test_a_rerun_adds_only_what_is_really_new(cli, site):
    before = table(site)
    assert cli("identify", site / "crops", "--out", site)["added"] == 0
    assert table(site) == before
    (site / "crops/figure1_c1_1.png").rename(site / "crops/renamed.png")
    figure(4, seed=99).save(site / "crops/figure2_c1_1.png")
    assert cli("identify", site / "crops", "--out", site)["added"] == 1
    labels = {row["path"].rpartition("/")[2]: row["identity"] for row in table(site)}
    assert (labels["renamed.png"], labels["figure2_c1_1.png"]) == (before[0]["identity"], labels["figure5_c1_1.png"])


def test_the_table_is_a_list_that_commands_read(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cli("demo")
    assert cli("eval", "--data", "demo/identities.csv")["queries"] == 36


def test_bad_images_store_nothing_unless_skipped(cli, tmp_path):
    figure().save(tmp_path / "good.png")
    (tmp_path / "bad.png").touch()
    assert "bad.png" in cli.error("identify", tmp_path, "--out", tmp_path / "out")
    assert not (tmp_path / "out/gallery.db").exists()
    result = cli("identify", tmp_path, "--out", tmp_path / "out", "--skip-bad")
    assert (result["added"], result["skipped"]) == (1, 1)


def test_whole_frames_are_pointed_out(cli, tmp_path):
    figure().resize((640, 480)).save(tmp_path / "frame.png")
    assert "whole frames" in cli.invoke("identify", tmp_path / "frame.png", "--out", tmp_path / "out").stderr


def test_search_and_upkeep(cli, site):
    gallery, crop = ("--gallery", site / "gallery.db"), site / "crops/figure1_c1_1.png"
    first, second, *_ = (identity["label"] for identity in cli("gallery", "list", *gallery))
    found = cli("search", crop, *gallery, "--top", 3, "--camera", 2, "--rerank")
    assert (found["identity"], [n["camera"] for n in found["nearest"]]) == (first, ["2"] * 3)

    assert "cameras are ['1', '2']" in cli.error("search", crop, *gallery, "--camera", "c2")

    assert cli("gallery", "merge", first, second, *gallery)["moved"] == 6
    ids = [row["id"] for row in cli("gallery", "show", first, *gallery) if "figure2" in row["source"]]
    assert cli("gallery", "split", first, *ids, *gallery)["moved"] == 6
    assert "does not reach reports" in cli.invoke("gallery", "erase", first, *gallery).stderr
    assert cli("search", crop, *gallery)["identity"] == "unknown"
    assert cli("gallery", "copy", site / "copy.db", *gallery) == {"copied": 30}
    assert cli("gallery", "purge", "--older-than", "1d", *gallery) == {"captured": 0, "undated": 0, "kept": 30}
    assert cli("gallery", "purge", "--older-than", "0h", *gallery) == {"captured": 0, "undated": 30, "kept": 0}


def test_eval_from_a_model_and_from_its_embeddings(cli, people, tmp_path):
    cli("embed", people, "--out", tmp_path / "a.npz")
    scores = cli("eval", "--data", people)
    assert cli("eval", "--data", people, "--embeddings", tmp_path / "a.npz") == scores
    assert (scores["queries"], scores["protocol"]) == (72, "market1501")
    assert cli("eval", "--data", people, "--tracklets", "--rerank", "--distance", "manhattan")["queries"] == 24


def test_without_cameras_eval_leaves_out_only_the_query(cli, people, tmp_path):
    for path in shutil.copytree(people, tmp_path / "data").glob("*/*"):
        path.rename(path.with_name(path.name[3:]))
    scores = cli("eval", "--data", tmp_path / "data")
    assert (scores["queries"], scores["protocol"]) == (72, "leave-one-out")


def test_open_set_evaluation_leaves_its_curves(cli, people, tmp_path):
    best = cli("eval", "--data", people, "--open-set", "--out", tmp_path)
    assert [point["rank"] for point in best] == [1, 5, 10, 20]
    assert best[0]["f_score"] > cli("eval", "--data", people, "--open-set", "--shortlist", 2)[0]["f_score"]
    assert len((tmp_path / "open-set.csv").read_text().splitlines()) == 401
    assert (tmp_path / "open-set.png").exists()


def test_calibration_gives_a_threshold_to_a_model_without_one(cli, people, tmp_path):
    shared = ("--model", "hog", "--gallery", tmp_path / "a.db")
    assert "calibrate" in cli.error("identify", people, "--out", tmp_path, *shared)
    asked = ("--false-match-rate", 0.1, "--gallery-size", 60, "--plot", tmp_path / "a.png")
    chosen = cli("calibrate", "--data", people, *asked, *shared)
    assert 0 < chosen["false_match_rate"] <= 0.1
    assert (tmp_path / "a.png").exists()
    assert 12 <= cli("identify", people, "--out", tmp_path, *shared)["identities"] < 72


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("identify nowhere --out run", "nowhere does not exist"),
        ("search a.jpg --gallery typo.db", "no gallery at typo.db"),
        ("gallery list --gallery typo.db", "no gallery at typo.db"),
        ("gallery purge --older-than 30 --gallery a.db", "30d"),
        ("train persn --data . --out run", "Did you mean 'person'"),
        ("train person --data . --out run --set epoch=3", "Did you mean 'epochs'"),
        ("export . --out models", "a run with a model"),
        ("convert a.cfg a.weights --out a.keras", "Cannot read a.cfg"),
        ("embed", "Missing argument"),
    ],
)
def test_a_mistake_is_one_line_and_leaves_nothing(arguments, message, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (said,) = cli.error(*arguments.split()).splitlines()
    assert message in said
    assert not list(tmp_path.iterdir())
