import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist

from tf_yolo_reid import ReidError
from tf_yolo_reid.data.layouts import known_layouts
from tf_yolo_reid.retrieval.distances import distance_blocks, paired_distances, smallest
from tf_yolo_reid.retrieval.metrics import Labels, good_and_junk, match_ranks, summarise

seeds = st.integers(0, 10_000)


@pytest.mark.parametrize(
    ("ranks", "plain", "trapezoid", "inp"), [([2], 0.5, 0.25, 0.5), ([1, 3], 0.8333, 0.7917, 0.6667)]
)
def test_the_two_formulas_for_average_precision(ranks, plain, trapezoid, inp):
    scores = summarise([np.array(ranks), np.array([], int)])
    assert (scores.mAP, scores.mAP_trapezoid, scores.mINP) == pytest.approx((plain, trapezoid, inp), abs=1e-4)
    assert (scores.rank1, scores.rank5, scores.queries, scores.queries_without_match) == (ranks[0] == 1, 1, 1, 1)


@given(seeds, st.integers(2, 100))
def test_ranks_equal_a_full_stable_sort_even_with_ties(seed, levels):
    random = np.random.default_rng(seed)
    query, gallery = (Labels(random.integers(0, 4, n), random.integers(0, 3, n)) for n in (6, 30))
    distances = random.integers(0, levels, (6, 30)).astype("float32")
    for n, ranks in enumerate(match_ranks([distances[:4], distances[4:]], query, gallery)):
        order = distances[n].argsort(kind="stable")
        same = gallery.identities[order] == query.identities[n]
        junk = same & (gallery.cameras[order] == query.cameras[n])
        assert ranks.tolist() == (np.flatnonzero(same[~junk]) + 1).tolist()


def test_data_without_any_match_is_an_error():
    with pytest.raises(ReidError, match="No query has a match"):
        summarise([np.array([], int)])


@given(seeds, st.integers(0, 3000), st.integers(1, 30))
def test_smallest_equals_sorting(seed, width, count):
    distances = np.random.default_rng(seed).random((3, width))
    assert np.array_equal(smallest(distances, count), distances.argsort()[:, :count])


@pytest.mark.parametrize(("metric", "name"), [("cosine",) * 2, ("euclidean",) * 2, ("manhattan", "cityblock")])
def test_distances_equal_scipys(metric, name):
    vectors = np.random.default_rng(0).normal(size=(20, 8)).astype("float32")
    expected = cdist(vectors[:10], vectors[10:], name)
    np.testing.assert_allclose(np.vstack([*distance_blocks(vectors[:10], vectors[10:], metric)]), expected, atol=1e-5)
    np.testing.assert_allclose(
        paired_distances(vectors, np.r_[:10], np.r_[10:20], metric), expected.diagonal(), atol=1e-5
    )


def test_good_and_junk_sets_equal_veris_official_lists(real_data, tmp_path):
    lists = real_data / "name-lists/VeRi"
    for part in ("query", "test"):
        (tmp_path / f"image_{part}").mkdir()
        for name in (lists / f"original_veri_{part}_list.txt").read_text().split():
            (tmp_path / f"image_{part}" / name).touch()
    data = known_layouts()["veri776"].read(tmp_path)
    ours = list(good_and_junk(Labels.of(data.query, data.protocol), Labels.of(data.gallery, data.protocol)))
    assert len(ours) == 1678
    for which, name in enumerate(["gt_index.txt", "jk_index.txt"]):
        official = [sorted(map(int, line.split())) for line in (lists / name).read_text().splitlines()]
        assert [(sets[which] + 1).tolist() for sets in ours] == official
