import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster.hierarchy import fcluster, linkage
from support.crops import clustered

from tf_yolo_reid import ReidError
from tf_yolo_reid.retrieval import clustering
from tf_yolo_reid.retrieval.clustering import bcubed, cluster
from tf_yolo_reid.retrieval.metrics import Labels
from tf_yolo_reid.retrieval.open_set import earlier_neighbours, sweep_thresholds
from tf_yolo_reid.retrieval.thresholds import calibrate, default_thresholds, error_curve


@given(st.integers(0, 10_000), st.integers(1, 15), st.floats(0.01, 1.2))
def test_clustering_equals_scipys_average_linkage(seed, identities, threshold):
    vectors, _ = clustered(identities, 5, dimension=6, noise=0.7, seed=seed)
    assert (
        bcubed(cluster(vectors, threshold), fcluster(linkage(vectors, "average", "cosine"), threshold, "distance")).f
        == 1
    )


def test_clustering_by_regions_comes_close_to_the_exact_groups(monkeypatch):
    vectors, _ = clustered(400, 6, noise=0.5)
    exact = cluster(vectors, 0.3)
    monkeypatch.setattr(clustering, "EXACT_GROUPS", 100)
    monkeypatch.setattr(clustering, "REGION", 150)
    assert bcubed(cluster(vectors, 0.3), exact).f > 0.97


def test_thousands_of_copies_of_one_vector_are_one_group():
    assert not cluster(np.ones((3000, 8)), 0.3).any()


def test_bcubed_by_hand():
    score = bcubed(np.array([0, 0, 0, 1]), np.array(list("aabb")))
    assert (score.precision, score.recall) == pytest.approx(((2 / 3 + 2 / 3 + 1 / 3 + 1) / 4, (1 + 1 + 0.5 + 0.5) / 4))


@pytest.mark.parametrize("shortlist", [None, 7])
def test_the_open_set_sweep_equals_labelling_one_by_one(shortlist):
    vectors, identities = clustered(12, 6, dimension=8, noise=0.7)
    norms = np.abs(vectors).sum(axis=1)
    points = sweep_thresholds(earlier_neighbours(vectors, 20, shortlist=shortlist), identities)
    assert len(points) == 400
    for point in points[::13]:
        stands_for, taken, right = [], 0, 0
        for n, vector in enumerate(vectors):
            listed = sorted(range(n), key=lambda m: abs(norms[m] - norms[n]))[:shortlist]
            near = sorted((d, m) for m in listed if (d := 1 - vector @ vectors[m]) < point.threshold)
            stands_for.append(stands_for[near[0][1]] if near else identities[n])
            taken += bool(near)
            right += any(stands_for[m] == identities[n] for _, m in near[: point.rank])
        assert (point.precision, point.recall, point.labels) == (right / max(taken, 1), right / 60, 72 - taken)


def test_default_thresholds_tighten_for_a_larger_site():
    vectors, identities = clustered(40, 8, dimension=16, noise=0.6)
    small, large = (default_thresholds(vectors, identities, population) for population in (40, 4000))
    assert large.match < small.match < small.cluster > large.cluster
    assert bcubed(cluster(vectors, small.cluster), identities).f > 0.75


def test_thresholds_from_a_few_identities_keep_a_crowd_apart():
    vectors, identities = clustered(120, 8, dimension=16, noise=0.6)
    samples = [identities // 4 == number for number in range(8)]
    thresholds = [default_thresholds(vectors[few], identities[few], 120).cluster for few in samples]
    assert np.mean([bcubed(cluster(vectors, threshold), identities).precision for threshold in thresholds]) > 0.7


@pytest.mark.parametrize("gallery_size", [200, 2000, 6000])
def test_a_calibrated_threshold_keeps_its_rate_on_strangers(gallery_size):
    vectors, identities = clustered(1000, 2, noise=0.8)
    chosen = calibrate(error_curve(vectors, Labels(identities, np.arange(2000)), gallery_size), 0.1)
    gallery, strangers = clustered(gallery_size // 2, 2, noise=0.8, seed=1)[0], clustered(3000, 1, seed=2)[0]
    assert 0.07 < ((1 - strangers @ gallery.T).min(axis=1) < chosen.threshold).mean() < 0.13
    order = identities.argsort()
    assert chosen.recall == pytest.approx(
        (1 - (vectors[order[::2]] * vectors[order[1::2]]).sum(axis=1) < chosen.threshold).mean()
    )


def test_a_rate_that_the_crops_cannot_measure_is_refused():
    vectors, identities = clustered(20, 5)
    with pytest.raises(ReidError, match="cannot measure"):
        calibrate(error_curve(vectors, Labels(identities, np.arange(100)), 1_000_000), 0.01)
