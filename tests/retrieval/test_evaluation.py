import tracemalloc
from pathlib import Path

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from support.crops import clustered

from tf_yolo_reid import ReidError
from tf_yolo_reid.data.records import Crop, Dataset
from tf_yolo_reid.retrieval.evaluation import evaluate, stream_crops
from tf_yolo_reid.retrieval.metrics import Labels, match_ranks
from tf_yolo_reid.retrieval.reranking import reranked_blocks
from tf_yolo_reid.retrieval.space_time import TravelTimes


def dense_reranking(vectors, queries, metric, k1=20, k2=6, weight=0.3):
    """The definitions of Zhong et al., with sets and loops."""
    distances = cdist(vectors, vectors, metric) ** 2
    distances /= distances.max(axis=1, keepdims=True)
    order = distances.argsort(axis=1)

    def reciprocal(n, k):
        return {m for m in order[n, : k + 1] if n in order[m, : k + 1]}

    encodings = np.zeros_like(distances)
    for n in range(len(vectors)):
        own = reciprocal(n, k1)
        halves = [reciprocal(m, k1 // 2) for m in own]
        members = list(own.union(*(half for half in halves if len(half & own) > 2 / 3 * len(half))))
        encodings[n, members] = np.exp(-distances[n, members]) / np.exp(-distances[n, members]).sum()
    encodings = encodings[order[:, :k2]].mean(axis=1)
    first, second = encodings[:queries, None], encodings[None, queries:]
    jaccard = 1 - np.minimum(first, second).sum(axis=2) / np.maximum(first, second).sum(axis=2)
    return (1 - weight) * jaccard + weight * distances[:queries, queries:]


@pytest.mark.parametrize(("identities", "each"), [(20, 8), (1, 4)])
@pytest.mark.parametrize("metric", ["cosine", "euclidean"])
def test_reranking_equals_its_definition(identities, each, metric):
    vectors, _ = clustered(identities, each, dimension=8, noise=0.6)
    ours = np.vstack([*reranked_blocks(vectors[:identities], vectors[identities:], metric)])
    np.testing.assert_allclose(ours, dense_reranking(vectors, identities, metric), atol=1e-4)


def test_reranked_evaluation_holds_no_full_matrix():
    vectors, identities = clustered(2000, 10, dimension=16)
    query, gallery = (Labels(own, np.full(10_000, n)) for n, own in enumerate(np.split(identities, 2)))
    tracemalloc.start()
    ranks = match_ranks(reranked_blocks(*np.split(vectors, 2)), query, gallery)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(ranks) == 10_000
    assert peak < 10_000 * 10_000 * 4 / 2


def journeys(identities, seed):
    """Each identity reaches camera b about 300 frames after camera a."""
    random = np.random.default_rng(seed)
    return [
        Crop(Path(f"{identity}{camera}"), str(identity), camera, frame=int(start + delay))
        for identity, start in zip(identities, random.integers(0, 50_000, len(identities)), strict=True)
        for camera, delay in (("a", 0), ("b", random.normal(300, 30)))
    ]


def test_travel_times_tell_look_alikes_apart():
    test = journeys(range(1000, 1040), seed=1)
    data = Dataset("site", journeys(range(200), seed=0), test[::2], test[1::2], "market1501")

    def embed(crops):
        return np.random.default_rng(0).normal(1, 0.1, (len(crops), 8))

    assert evaluate(data, embed).scores.rank1 < 0.2
    assert evaluate(data, embed, space_time=True).scores.rank1 > 0.7
    with pytest.raises(ReidError, match="other identities"):
        evaluate(Dataset("site", test, test, test, "market1501"), embed, space_time=True)


def test_one_camera_a_new_camera_and_no_time_are_no_evidence():
    travel = TravelTimes(journeys(range(200), seed=0))
    seen = [("a", 1000), ("a", 1300), ("new", 1300), ("b", None), ("b", 1300), ("b", 700)]
    places = travel.locate([Crop(Path(), None, camera, frame=frame) for camera, frame in seen])
    fused = next(travel.fuse([np.zeros((1, 5), "float32")], places[:1], places[1:]))[0]
    assert np.sign(fused).tolist() == [0, 0, 0, -1, 1]


def test_frames_count_on_through_a_cameras_sequences():
    train = [*journeys(range(9), seed=0), Crop(Path(), "x", "a", frame=60_000)]
    assert TravelTimes(train).locate([Crop(Path(), None, "a", sequence=1, frame=5)]).times == [60_005]


def test_a_tracklet_is_one_query():
    looks = {"q1": [1, 1.1, 0], "q2": [1, 0, 1.1], "right": [1, 0, 0], "wrong1": [0, 1, 0], "wrong2": [0, 0, 1]}
    query = [Crop(Path(name), "right", "a") for name in ("q1", "q2")]
    data = Dataset("site", [], query, [Crop(Path(name), name, "b") for name in list(looks)[2:]], "market1501")
    single, pooled = (
        evaluate(data, lambda crops: np.array([looks[c.name] for c in crops]), tracklets=t).scores
        for t in (False, True)
    )
    assert (single.queries, single.rank1, pooled.queries, pooled.rank1) == (2, 0, 1, 1)


def test_a_query_that_the_gallery_repeats_arrives_once():
    query, repeat, other, distractor = (
        Crop(Path(n), who, "a", frame=f) for n, who, f in zip("qgod", "1110", (5, 5, 6, 7), strict=True)
    )
    assert stream_crops(Dataset("site", [], [query], [repeat, other, distractor], "market1501")) == [query, other]


def test_viper_is_scored_on_ten_halves_in_both_directions():
    first, second = ([Crop(Path(f"{camera}{n}"), str(n), camera) for n in range(8)] for camera in "ab")
    scores = evaluate(Dataset("VIPeR", [], first, second, "viper"), lambda crops: np.ones((len(crops), 2))).scores
    assert (scores.queries, scores.rank1) == (10 * 2 * 4, 0.25)
