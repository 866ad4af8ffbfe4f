import numpy as np
import pytest
from support.crops import clustered, model_of

from tf_yolo_reid import Gallery, load_dataset
from tf_yolo_reid.data.records import by_identity
from tf_yolo_reid.gallery.fitting import stricter_for_batch
from tf_yolo_reid.retrieval.clustering import bcubed, cluster
from tf_yolo_reid.retrieval.distances import unit
from tf_yolo_reid.retrieval.evaluation import stream_crops
from tf_yolo_reid.retrieval.site import cluster_centred, fit_thresholds
from tf_yolo_reid.runtime.card import Thresholds

MODEL = Thresholds(0.2, 0.3)


def at_a_new_site(identities, each):
    """Everyone has much in common, and strangers average about the model's threshold."""
    vectors, labels = clustered(identities, each, dimension=64)
    return vectors + 1.4 * np.eye(64)[0], labels


def identified(path, model, vectors, batches=1):
    with Gallery.open(path, model) as gallery:
        return np.array(
            [match.label for batch in np.array_split(vectors, batches) for match in gallery.identify(batch)]
        )


def test_the_models_thresholds_stay_where_strangers_are_far_apart():
    assert fit_thresholds(clustered(40, 6, dimension=64)[0], MODEL) == MODEL


def test_a_gallery_tells_apart_strangers_that_the_models_threshold_merges(tmp_path):
    vectors, identities = at_a_new_site(100, 4)
    assert bcubed(cluster(vectors, MODEL.cluster), identities).precision < 0.5
    for batches in (1, 10):
        assert bcubed(identified(tmp_path / f"{batches}.db", model_of(64), vectors, batches), identities).f > 0.9


def test_strangers_whom_the_first_fit_parts_lower_the_threshold_further():
    vectors, identities = clustered(10, 40, dimension=64, noise=0.7)
    vectors += 1.4 * np.eye(64, dtype=np.float32)[0]
    assert bcubed(cluster(vectors, fit_thresholds(vectors, MODEL).cluster), identities).f > 0.9


def test_thresholds_that_a_user_set_are_never_fitted(tmp_path):
    with Gallery.open(tmp_path / "a.db", model_of(64)) as gallery:
        gallery.set_thresholds(MODEL)
        gallery.identify(at_a_new_site(100, 4)[0])
        assert gallery.settings.thresholds == MODEL


@pytest.mark.parametrize("count", [10, 500])
def test_crops_of_one_identity_stay_together(count, tmp_path):
    vectors, _ = clustered(1, count, dimension=64, noise=0.45)
    assert len(set(identified(tmp_path / "a.db", model_of(64), vectors))) == 1


def test_look_alikes_near_the_sites_centre_are_told_apart():
    """Two people look as the average one does, and so resemble each other far more than the rest do."""
    axes, identities = np.eye(64), np.arange(120) % 6
    looks = axes[0] + np.array([0.35, 0.35, 1, 1, 1, 1])[:, None] * axes[1:7]
    vectors = looks[identities] + np.random.default_rng(0).normal(0, 0.03, (120, 64))
    assert bcubed(cluster(vectors, 0.2), identities).precision < 0.9
    assert bcubed(cluster_centred(vectors, 0.2), identities).f == 1


def test_twelve_unlike_views_of_one_person_at_most_halve_the_threshold():
    views = np.c_[np.full(12, 3), np.random.default_rng(0).normal(size=(12, 8))]
    assert fit_thresholds(views, MODEL).cluster == pytest.approx(MODEL.cluster / 2)


def test_until_someone_is_seen_twice_groups_join_no_more_readily_than_crops():
    assert fit_thresholds(clustered(40, 1, dimension=256)[0], MODEL) == Thresholds(MODEL.match, MODEL.match)


def test_centring_keeps_copies_of_one_crop_together():
    assert set(cluster_centred(np.tile(clustered(1, 1)[0], (20, 1)), 0.2)) == {0}


def test_strangers_who_follow_one_regular_are_told_apart(tmp_path):
    regular, crowd = at_a_new_site(1, 300)[0], at_a_new_site(41, 1)[0]
    identified(tmp_path / "a.db", model_of(64), regular)
    assert len(set(identified(tmp_path / "a.db", model_of(64), crowd))) == 41


def test_a_batch_lowers_the_thresholds_only_if_most_of_it_is_unknown():
    crowd = unit(at_a_new_site(12, 1)[0])
    assert stricter_for_batch(crowd, crowd[:6], MODEL, MODEL).cluster < MODEL.match
    assert stricter_for_batch(crowd, crowd[:7], MODEL, MODEL) == MODEL


def test_purged_rows_no_longer_count(tmp_path):
    with Gallery.open(tmp_path / "a.db", model_of(64)) as gallery:
        gallery.identify(at_a_new_site(100, 4)[0], times="2020-01-31")
        assert gallery.settings.thresholds.cluster < MODEL.cluster
        gallery.purge("2021-01-31")
        gallery.identify(clustered(4, 5, dimension=64)[0])
        assert gallery.settings.thresholds == MODEL


def test_viper_is_not_merged_and_ten_batches_agree_with_one(real_data, embedder, tmp_path):
    crops = stream_crops(load_dataset(real_data / "VIPeR"))
    vectors = embedder.embed(crops)
    whole, daily = (identified(tmp_path / f"{batches}.db", embedder, vectors, batches) for batches in (1, 10))
    assert bcubed(whole, np.array([crop.identity for crop in crops])).precision >= 0.8
    assert bcubed(daily, whole).f > 0.9
    strangers = [rows[0] for rows in by_identity(crops).values()][:10]
    assert len(set(identified(tmp_path / "ten.db", embedder, vectors[strangers]))) == 10
