import io
import pickle
from collections import deque

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from support.crops import model_of

from tf_yolo_reid import Gallery
from tf_yolo_reid.retrieval.clustering import bcubed
from tf_yolo_reid.video.frames import Frame
from tf_yolo_reid.video.identities import Identifier
from tf_yolo_reid.video.itineraries import Itineraries, flows
from tf_yolo_reid.video.linking import Nodes, link
from tf_yolo_reid.video.tracklets import Follower, Tracklet

LOOKS = np.linalg.qr(np.random.default_rng(0).normal(size=(32, 32)))[0] * np.sqrt(32)
PICTURE = Image.new("RGB", (64, 48))


def walk(who, start, seconds, camera="a", lane=None, shared=0.0):
    """A tracklet for each second. `shared` is how much everyone looks alike in this camera."""
    random = np.random.default_rng([who, start, ord(camera), lane or 0])
    for second in range(start, start + seconds):
        times = second + np.array([0, 0.4, 0.9])
        boxes = np.array([[30 * (t - start), 200 * (who if lane is None else lane), 40, 100, 0.9] for t in times])
        vectors = LOOKS[who] + shared * LOOKS[-ord(camera) % 8 - 8] + 0.3 * random.normal(size=(3, 32))
        frames = np.rint(times * 10).astype(int) + 1
        yield Tracklet(
            camera,
            frames,
            times,
            boxes,
            np.full(3, 0.9),
            [],
            random.bytes(8),
            str(who),
            second,
            who if lane is None else lane,
            vectors,
        )


@pytest.fixture
def label(tmp_path):
    with Gallery.open(tmp_path / "a.db", model_of()) as gallery:

        def run(*walks, window=10_000, travel=None):
            identifier = Identifier(gallery, travel or {}, has_clock=False)
            tracklets = sorted((t for own in walks for t in own), key=lambda t: t.time)
            return [
                pair for n in range(0, len(tracklets), window) for pair in identifier.label(tracklets[n : n + window])
            ]

        yield run


def f_score(labelled):
    return bcubed(np.array([label for _, label in labelled]), np.array([t.source for t, _ in labelled])).f


@pytest.mark.parametrize(("window", "least"), [(10_000, 1), (25, 0.95)])
def test_strangers_seen_together_teach_a_site_where_all_look_alike(window, least, label):
    visits = [(0, "a"), (20, "b"), (40, "a")]
    walks = [walk(who, start + who, 8, camera, shared=3) for who in range(6) for start, camera in visits]
    assert f_score(label(*walks, window=window)) >= least


def test_one_person_alone_is_one_identity(label):
    assert len({given for _, given in label(*(walk(0, start, 5) for start in (0, 30, 60)))}) == 1


@pytest.mark.parametrize("window", [10_000, 3])
def test_twins_seen_at_once_stay_apart_by_their_motion(window, label):
    labelled = label(walk(0, 0, 9, lane=0), walk(0, 0, 9, lane=1), window=window)
    assert len({(t.boxes[0, 1], given) for t, given in labelled}) == len({given for _, given in labelled}) == 2


def test_a_track_that_swaps_people_is_split(label):
    first, second = list(walk(0, 0, 12, lane=0)), list(walk(1, 0, 12, lane=1))
    for one, other in zip(first[6:], second[6:], strict=True):
        one.boxes, one.track, other.boxes, other.track = other.boxes, other.track, one.boxes, one.track
    assert f_score(label(first, second)) == 1


@pytest.mark.parametrize(("least", "identities"), [(5, 1), (20, 2)])
def test_no_one_travels_faster_than_the_least_time(least, identities, label):
    labelled = label(walk(0, 0, 3, "a"), walk(0, 13, 3, "b"), travel={("b", "a"): least})
    assert len({given for _, given in labelled}) == identities


def test_labels_last_from_run_to_run(label):
    runs = [
        label(*(walk(who, start, 6, shared=2) for who in people)) for start, people in [(0, (0, 1, 2)), (1, (1, 2, 3))]
    ]
    assert f_score(runs[0] + runs[1]) == 1


def test_a_quiet_clip_profits_from_what_the_site_taught_before(label):
    busy = label(*(walk(who, 0, 6, shared=4) for who in range(6)))
    assert f_score(busy + label(walk(7, 100, 6, shared=4)) + label(walk(2, 200, 6, shared=4))) == 1


def test_a_rerun_keeps_an_operators_merge(label, tmp_path):
    def run():
        return {tracklet.source: given for tracklet, given in label(walk(0, 0, 4), walk(1, 20, 4))}

    first = run()
    with Gallery.open(tmp_path / "a.db") as gallery:
        gallery.merge(first["0"], first["1"])
    assert run() == {"0": first["0"], "1": first["0"]}


@given(st.integers(0, 10_000), st.integers(1, 25))
def test_conflicting_nodes_never_share_a_group(seed, count):
    random = np.random.default_rng(seed)
    conflicts, motion = random.random((count, count)) < 0.1, random.random((count, count)).astype("float32") ** 8
    conflicts = (conflicts | conflicts.T) & ~np.eye(count, dtype=bool)
    groups = link(Nodes(random.normal(1, 1, (count, 4)), np.ones(count), motion + motion.T, conflicts), 0.4)
    assert not (conflicts & (groups[:, None] == groups)).any()


def test_visits_flows_and_filled_boxes():
    itineraries = Itineraries(files := {"a": io.StringIO(), "b": io.StringIO()})
    for window in (walk(0, 0, 1), walk(0, 1, 1), walk(0, 10, 1, "b"), walk(0, 30, 1)):
        itineraries.add([(tracklet, "x") for tracklet in window])
    assert [(v.camera, v.start, v.end) for v in itineraries.visits] == [("a", 0, 1.9), ("b", 10, 10.9), ("a", 30, 30.9)]
    assert [(f.origin, f.count, round(f.median_seconds, 1)) for f in flows(itineraries.visits)] == [
        ("a", 1, 8.1),
        ("b", 1, 19.1),
    ]
    assert [int(line.split(",")[0]) for line in files["a"].getvalue().split()] == [*range(1, 21), *range(301, 311)]


def follow(follower, times, boxes_at):
    for number, time in enumerate(times, 1):
        yield from follower.see(Frame("a", number, time, "", None), PICTURE, np.reshape(boxes_at(number), (-1, 5)))


def test_a_gap_in_the_video_ends_its_tracklets():
    ended = list(follow(Follower(), [0, 0.1, 0.2, 9, 9.1], lambda _: [5, 5, 10, 20, 0.9]))
    assert [tracklet.times[-1] for tracklet in ended] == [0.2]


def test_state_stays_bounded_over_100_000_frames():
    def now_and_then(number):
        return [5.0, 5, 10, 20, 0.9] * (number % 500 < 15)

    follower, sizes = Follower(), []
    for start in (0, 1000):
        deque(follow(follower, (start + np.arange(start * 99 or 1000)) / 10, now_and_then), 0)
        sizes.append(len(pickle.dumps(follower)))
    assert sizes[1] < 1.1 * sizes[0]
