import uuid
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path

import numpy as np
import pytest
from support.crops import clustered, model_of

from tf_yolo_reid import Gallery, ReidError
from tf_yolo_reid.data.records import Crop
from tf_yolo_reid.retrieval.clustering import bcubed
from tf_yolo_reid.retrieval.open_set import earlier_neighbours
from tf_yolo_reid.retrieval.space_time import TravelTimes

NOON = datetime(2026, 5, 1, 12, tzinfo=UTC)


def labels(matches):
    return np.array([match.label for match in matches])


def at(*distances):
    """Vectors in one plane, at these signed cosine distances from the first axis."""
    angles = np.sign(distances) * np.arccos(1 - np.abs(distances))
    return np.pad(np.stack([np.cos(angles), np.sin(angles)], axis=1), ((0, 0), (0, 30)))


@pytest.mark.parametrize("seed", range(3))
def test_one_at_a_time_follows_the_papers_rule(gallery, seed):
    vectors, _ = clustered(10, 6, noise=0.5, seed=seed)
    gallery.set_thresholds(0.2)
    matches = [gallery.identify(vector)[0] for vector in vectors]
    neighbours = earlier_neighbours(vectors, 1)
    assert bcubed(labels(matches), neighbours.founders(0.2)).f == 1
    for match, (distance,) in zip(matches, neighbours.distances, strict=True):
        assert match.distance == (None if match.is_new else pytest.approx(distance, abs=1e-5))
    assert uuid.UUID(matches[0].label).version == 4


def test_a_batch_is_clustered_so_a_chain_does_not_merge_strangers(gallery):
    assert len(set(labels(gallery.identify(at(-0.3, -0.29, -0.04, 0.03, 0.29, 0.3))))) > 1


def test_later_batches_keep_the_labels_of_earlier_ones(gallery):
    vectors, identities = clustered(30, 10)
    matches = [match for batch in np.split(vectors, 10) for match in gallery.identify(batch)]
    assert bcubed(labels(matches), identities).f == 1


def test_a_batch_joins_a_known_identity_a_little_beyond_the_match_threshold(gallery):
    known = gallery.identify(at(*[0] * 4, *[1.9] * 4))[0].label
    assert labels(gallery.identify(at(0.22, 0.23))).tolist() == [known] * 2
    assert gallery.identify(at(-0.22))[0].is_new


def test_no_batch_joins_beyond_a_threshold_that_a_user_set(gallery):
    gallery.set_thresholds(0.2)
    known = gallery.identify(at(0))[0].label
    assert [match.label == known for match in gallery.identify(at(0.22, 0.23, -0.18))] == [False, False, True]


def test_a_newcomer_does_not_take_a_regulars_label_from_one_odd_view(gallery):
    regular = labels(gallery.identify(at(*[0] * 20, 0.06)))
    newcomer = labels(gallery.identify(at(*[0.4] * 10)))
    assert (len(set(regular)), len(set(newcomer)), len({*regular, *newcomer})) == (1, 1, 2)


@pytest.mark.parametrize("threshold", [None, 0.2])
def test_a_later_batch_follows_a_split(gallery, threshold):
    if threshold:
        gallery.set_thresholds(threshold)
    first = gallery.identify(at(-0.01, -0.01, 0.01))
    moved = gallery.split(first[0].label, [first[2].id])
    assert labels(gallery.identify(at(-0.011, 0.011))).tolist() == [first[0].label, moved]


def test_two_known_people_in_one_batch_keep_their_own_labels(gallery):
    known = [gallery.identify(at(side * 0.1))[0].label for side in (-1, 1)]
    assert labels(gallery.identify(at(-0.06, 0.06))).tolist() == known


def test_a_row_keeps_all_that_was_said_of_it(gallery):
    local = NOON.astimezone(timezone(timedelta(hours=2)))
    odd = "'); DROP TABLE reid_appearances; -- 100% ?"
    (match,) = gallery.identify(3 * at(0.1), sources=[odd], cameras=odd, times=[local], true_labels=[7])
    (row,) = gallery.itinerary(match.label.upper())
    assert (row.source, row.camera, row.time, row.time.tzinfo, row.true_label) == (odd, odd, NOON, UTC, "7")
    assert abs(row.inserted - datetime.now(UTC)) < timedelta(minutes=5)
    with gallery.store.transaction():
        assert gallery.store.execute("SELECT norm FROM reid_appearances")[0][0] == pytest.approx(3)
        assert np.array_equal(gallery.store.by_ids([row.id])[1], (3 * at(0.1)).astype("float32"))
    assert gallery.search(at(0), cameras=odd)[0].distance == pytest.approx(0.1, abs=1e-5)


def test_a_sighting_is_known_by_its_content_and_camera(gallery):
    first = gallery.identify(at(0, 0, 1), contents=["a", "a", "b"], cameras="gate")
    assert [match.stored for match in first] == [True, False, True]
    again = gallery.identify(at(0, 0, 0), contents=["a"] * 3, cameras=["gate", None, "yard"])
    assert [(match.id, match.stored) for match in again] == [(1, False), (1, False), (3, True)]
    assert [gallery.identify(at(0.5), sources=["x.jpg"])[0].stored for _ in range(2)] == [True, False]


def test_a_repeat_fills_in_what_its_row_lacked(gallery):
    (match,) = gallery.identify(at(0), contents=["a"], cameras=[np.nan])
    gallery.identify(at(0, 0, 1, 1), contents=list("aabb"), cameras=["gate", "yard", None, "door"], times=NOON)
    assert [(row.camera, row.time) for row in gallery.itinerary(match.label)] == [("gate", NOON), ("yard", NOON)]
    assert (len(gallery), gallery.cameras()) == (3, ["door", "gate", "yard"])


@pytest.mark.parametrize("contents", ["clip.mp4", np.zeros((2, 9, 9))])
def test_contents_that_could_hide_someone_are_refused(gallery, contents):
    with pytest.raises(ReidError, match="contents"):
        gallery.identify(at(0, 1), contents=contents)


def test_a_rerun_keeps_merges_and_splits(gallery):
    vectors, contents = at(0, 0.01, 0.02, 1), list("abcd")
    first = gallery.identify(vectors, contents=contents)
    assert gallery.merge(first[0].label, first[3].label) == 1
    new = gallery.split(first[0].label, [first[1].id])
    assert labels(gallery.identify(vectors, contents=contents)).tolist() == [first[0].label, new, *[first[0].label] * 2]
    assert [identity.appearances for identity in gallery.identities()] == [3, 1]
    with pytest.raises(ReidError, match="does not belong"):
        gallery.split(new, [first[0].id])
    with pytest.raises(ReidError, match="has no identity"):
        gallery.merge(new, first[3].label)


@pytest.mark.parametrize("bad", [np.zeros(32), np.full(32, np.nan), np.full(32, np.inf), np.ones(31), "a.jpg"])
def test_a_bad_vector_is_refused_and_nothing_is_stored(gallery, bad):
    with pytest.raises(ReidError):
        gallery.identify([np.ones_like(bad, float), bad])
    with pytest.raises(ReidError):
        gallery.search(bad)
    assert (len(gallery), gallery.identify([]), gallery.search(at(0))) == (0, [], [])


def test_another_models_vectors_are_refused(gallery, location):
    with pytest.raises(ReidError, match="needs the model test"):
        Gallery.open(location, model_of(fingerprint="other"))


def test_a_newer_format_is_refused(gallery, location):
    with gallery.store.transaction(write=True):
        gallery.store.execute("""UPDATE reid_settings SET settings = '{"format_version": 2}'""")
    with pytest.raises(ReidError, match="format 2"):
        Gallery.open(location)


def test_search_and_upkeep_never_create_a_gallery(location):
    for arguments in ({}, {"embedder": model_of(), "create": False}):
        with pytest.raises(ReidError, match="There is no gallery"):
            Gallery.open(location, **arguments)
    assert not Path(location).exists()


def test_the_threshold_is_the_gallerys_own(gallery, location):
    gallery.identify(at(0))
    with Gallery.open(location) as other:
        other.set_thresholds(0.05)
    assert gallery.identify(at(0.1))[0].is_new
    with Gallery.open(location, model_of()) as again:
        assert again.settings.thresholds.match == 0.05


def test_narrow_filters_return_all_that_was_asked_for(gallery):
    vectors, _ = clustered(50, 120)
    cameras = ["rare" if n % 100 == 0 else "busy" for n in range(6000)]
    gallery.identify(vectors, cameras=cameras, times=[NOON + timedelta(seconds=n) for n in range(6000)])
    hour = {"since": NOON + timedelta(seconds=60), "until": NOON + timedelta(seconds=120)}
    for only, rows in [
        ({"cameras": "rare"}, np.r_[0:6000:100]),
        (hour, np.r_[60:120]),
        ({"cameras": ["busy"]}, None),
        ({}, None),
    ]:
        for top in (20, 100, 1500):
            found = gallery.search(vectors[7], top, **only)
            assert len(found) == (top if rows is None else min(top, 60))
            assert [n.distance for n in found] == sorted(n.distance for n in found)
            assert {n.camera for n in found} == {"busy"} or only != {"cameras": ["busy"]}
            if rows is not None and top > 60:
                assert [n.id - 1 for n in found] == rows[np.argsort(-vectors[rows] @ vectors[7])].tolist()


def test_live_rows_come_back_after_the_nearest_are_deleted(gallery):
    crowd = clustered(1, 500)[0]
    label = gallery.identify(crowd)[0].label
    gallery.identify(clustered(50, 2, seed=1)[0])
    with gallery.store.transaction(write=True):
        assert gallery.store.delete("label = ?", [label]) == 500
    assert len({n.id for n in gallery.search(crowd[0], 40) if n.label != label}) == 40


def test_other_connections_see_writes_and_erasures_and_ids_are_not_reused(gallery, location):
    gallery.identify(at(1))
    with Gallery.open(location) as other:
        assert not other.search(at(0))[0].is_match
        (match,) = gallery.identify(at(0))
        assert other.search(at(0))[0].label == match.label
        assert gallery.erase(match.label) == 1
        assert gallery.identify(at(2))[0].id > match.id
        assert [n.distance for n in other.search(at(0))] == pytest.approx([1, 2], abs=1e-5)
    with pytest.raises(ReidError, match="has no identity"):
        gallery.erase(match.label)


def test_purge_goes_by_capture_time_or_else_by_insertion(gallery):
    future = datetime.now(UTC) + timedelta(days=2)
    gallery.identify(at(0, 1, 2), times=[NOON, None, future])
    assert vars(gallery.purge(NOON + timedelta(days=1))) == {"captured": 1, "undated": 0}
    assert vars(gallery.purge(future - timedelta(days=1))) == {"captured": 0, "undated": 1}
    assert [n.time for n in gallery.search(at(0))] == [future]


def test_a_copy_there_and_back_is_the_same_gallery(location, tmp_path):
    vectors, _ = clustered(5, 4)
    with Gallery.open(tmp_path / "first.db", model_of()) as first:
        first.identify(vectors, cameras="gate", times=NOON, sources=range(20))
        first.erase(first.identify(at(0))[0].label)
        assert first.copy_to(location) == 20
        with pytest.raises(ReidError, match="holds a gallery already"):
            first.copy_to(location)
        with Gallery.open(location) as second:
            second.copy_to(tmp_path / "third.db")
            assert second.search(vectors[3])[0].id == 4
        with Gallery.open(tmp_path / "third.db", model_of()) as third:
            assert [third.itinerary(i.label) for i in third.identities()] == [
                first.itinerary(i.label) for i in first.identities()
            ]
            assert third.identify(at(0))[0].id == 22


def test_travel_times_reorder_a_search_yet_a_return_to_one_camera_is_found(gallery):
    stops = [
        (n, camera, NOON + timedelta(minutes=7 * n + delay))
        for n in range(99)
        for camera, delay in [("a", 0), ("b", 2)]
    ]
    journey = (TravelTimes([Crop(Path(), str(n), camera, time) for n, camera, time in stops]), "b", NOON)
    gallery.identify(at(0.3, -0.35), cameras="a", times=[NOON + timedelta(hours=3), NOON - timedelta(minutes=2)])
    assert [n.id for n in gallery.search(at(0))] == [1, 2]
    assert [n.id for n in gallery.search(at(0), journey=journey)] == [2, 1]
    gallery.identify(at(0.19), cameras="b", times=NOON - timedelta(hours=5))
    assert gallery.search(at(0), journey=journey, rerank=True)[0].id == 3
