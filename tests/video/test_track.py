import csv
import threading

import numpy as np
import pytest
from support.clips import write_camera
from support.crops import figure

from tf_yolo_reid import load_dataset, track
from tf_yolo_reid.report.itineraries import write_itineraries
from tf_yolo_reid.video.cameras import find_cameras
from tf_yolo_reid.video.frames import recorded_frames
from tf_yolo_reid.video.itineraries import Visit
from tf_yolo_reid.video.mot import MotBoxes

ODD_NAME = "=1+1<b>"
SHOWN = "return [...document.querySelectorAll('section:not([hidden])')].map(row => row.dataset.number)"


def table(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Two figures go from the gate to a second camera, where one joins them; the first returns to the gate."""
    folder = tmp_path_factory.mktemp("site")
    write_camera(folder, "gate", [(0, 1, 30, 0), (1, 5, 34, 1), (0, 111, 140, 1)], 140)
    write_camera(folder, ODD_NAME, [(0, 51, 80, 0), (1, 61, 90, 1), (2, 95, 125, 0)], 140)
    return folder


@pytest.fixture(scope="module")
def arguments(site):
    return ["track", site / "gate.mov", site / f"{ODD_NAME}.mov", "--detections", site]


@pytest.fixture(scope="module")
def tracked(cli, site, arguments):
    starts = [word for name in ("gate", ODD_NAME) for word in ("--start", name, "2026-03-31 09:00Z")]
    return cli(*arguments, *starts, "--out", site / "out", "--truth", site, "--video", "--save-crops")


def test_ids_are_shared_by_cameras_and_kept_on_return(tracked, site):
    assert (tracked["identities"], tracked["visits"], tracked["scores"][-1]["camera"]) == (3, 6, "all")
    assert min(min(score["idf1"], score["hota"]) for score in tracked["scores"]) > 0.95
    first = [(row["camera"], row["end"]) for row in table(site / "out/itineraries.csv") if row["identity"] == "1"]
    times = [f"2026-03-31T09:00:{seconds}.900+00:00" for seconds in ("02", "07", "13")]
    assert first == list(zip(["gate", f"'{ODD_NAME}", "gate"], times, strict=True))
    flows = {row["from"]: (row["count"], float(row["median_seconds"])) for row in table(site / "out/flows.csv")}
    assert flows["gate"] == ("2", pytest.approx(2.5, abs=0.1))


def test_search_finds_a_person_in_tracked_footage(cli, tracked, site, tmp_path):
    figure(2, seed=999).save(tmp_path / "photo.png")
    found = cli("search", tmp_path / "photo.png", "--gallery", site / "out/gallery.db")
    assert found["identity"] == table(site / "out/itineraries.csv")[-1]["label"]
    assert f"{ODD_NAME}.mov#t=" in found["nearest"][0]["source"]


def test_a_rerun_keeps_the_labels_and_adds_nothing(cli, tracked, site, arguments, tmp_path):
    gallery = ("--gallery", site / "out/gallery.db")
    before = cli("gallery", "list", *gallery)
    cli(*arguments, "--out", tmp_path, *gallery)
    assert cli("gallery", "list", *gallery) == before
    assert {row["label"] for row in table(tmp_path / "itineraries.csv")} == {row["label"] for row in before}


def test_clips_and_crops_are_written(tracked, site):
    drawn = list(recorded_frames(find_cameras([site / "out/gate.tracked.mp4"], {}), 0))
    assert (len(drawn), drawn[-1].time) == (140, pytest.approx(13.9))
    assert np.ptp(drawn[20].picture().getpixel((90, 100))) > 60
    crops = load_dataset(site / "out/crops")
    assert (len({crop.identity for crop in crops.train}), crops.protocol) == (3, "market1501")


def test_the_page_filters_and_names_stay_text(browser, tracked, site):
    browser.get((site / "out/report.html").as_uri())
    assert browser.execute_script(SHOWN) == ["1", "2", "3"]
    assert not browser.find_elements("tag name", "b")
    assert ODD_NAME in browser.find_element("tag name", "table").text
    browser.find_element("tag name", "input").send_keys("gat")
    assert browser.execute_script(SHOWN) == ["1", "2"]


def test_a_page_of_5000_identities_loads_and_filters(browser, tmp_path):
    figure().save(tmp_path / "a.jpg")
    jpeg = (tmp_path / "a.jpg").read_bytes()
    visits = [Visit(n, f"label{n}", "gate", 1, 9, n, n + 9, None, jpeg) for n in range(1, 5001)]
    write_itineraries(tmp_path, visits, ["gate"], has_clock=False, with_page=True)
    browser.get((tmp_path / "report.html").as_uri())
    assert len(browser.execute_script(SHOWN)) == 5000
    browser.find_element("tag name", "input").send_keys("4321")
    assert browser.execute_script(SHOWN) == ["4321"]


def test_empty_and_off_screen_boxes_shift_nothing(site, tmp_path):
    junk = "".join(f"{n},-1,900,900,50,50,0.9\n{n},-1,200,9,0,0,0.9\n{n},-1,-70,9,60,99,0.9\n" for n in range(1, 141))
    (tmp_path / "gate.txt").write_text(junk + (site / "gate.txt").read_text())
    result = track([site / "gate.mov"], tmp_path / "out", boxes=tmp_path, truth=site)
    assert (result.identities, result.scores[0].idf1 > 0.95) == (2, True)


def test_a_clip_with_no_one_or_an_early_stop_leaves_whole_outputs(site, tmp_path):
    (tmp_path / "gate.txt").touch()
    (stop := threading.Event()).set()
    for out, options in {"empty": {"boxes": tmp_path, "truth": site}, "stopped": {"boxes": site, "stop": stop}}.items():
        assert track([site / "gate.mov"], tmp_path / out, **options).report.is_file()
        assert table(tmp_path / out / "itineraries.csv") == table(tmp_path / out / "flows.csv") == []


def test_sparse_detections_with_low_scores_and_a_bad_frame(site, tmp_path):
    (tmp_path / "gate").mkdir()
    for frame in recorded_frames(find_cameras([site / "gate.mov"], {}), 0):
        frame.picture().save(tmp_path / f"gate/{frame.number}.jpg")
    (tmp_path / "gate/12.jpg").write_bytes(b"")
    lines = (site / "gate.txt").read_text().replace("0.95", "0.4").splitlines()
    (tmp_path / "gate.txt").write_text("\n".join(line for line in lines if int(line.split(",")[0]) % 4 == 0))
    assert track(tmp_path / "gate", tmp_path / "out", boxes=tmp_path).identities == 2


def test_a_folder_with_another_runs_tracks_is_refused(cli, tracked, site):
    assert "earlier run" in cli.error("track", site / "gate.mov", "--detections", site, "--out", site / "out")


def test_the_inputs_are_never_overwritten(cli, site, arguments):
    assert "would overwrite" in cli.error(*arguments, "--out", site)


def test_real_people_keep_their_ids_across_the_terrace(real_data, tmp_path):
    terrace, body = real_data / "terrace", real_data / "models/darknet/yolo-fastest-1.1_body.cfg"
    result = track(sorted(terrace.glob("*.mp4")), tmp_path, detector=body, truth=terrace)
    assert result.scores[-1].idf1 >= 0.6
    rows = [MotBoxes(tmp_path / f"{camera}.txt").rows for camera in ("c0", "c1")]
    assert all(len(np.unique(own[:, :2], axis=0)) == len(own) for own in rows)
    assert 6 <= (np.bincount(np.vstack(rows)[:, 1].astype(int)) > 50).sum() <= 12
