import itertools
from typing import get_args

import keras
import numpy as np
import pytest
import tensorflow as tf
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from scipy.special import log_softmax

from tf_yolo_reid import ReidError, TripletLoss
from tf_yolo_reid.models.losses import ActiveTriplets, ContrastiveLoss, MarginSampleMiningLoss, QuadrupletLoss
from tf_yolo_reid.recipe import Distance, Mining
from tf_yolo_reid.training.objective import SPHERE_SCALE, Classifier, IdentityLoss

MARGIN, SAMPLES = 0.7, 5
SCIPY_NAMES = {"squared-euclidean": "sqeuclidean", "manhattan": "cityblock"}
OTHER_LOSSES = [ContrastiveLoss, QuadrupletLoss, MarginSampleMiningLoss]
batches = given(st.lists(st.integers(0, 3), min_size=2, max_size=10), st.sampled_from(get_args(Distance)))


def batch(labels, distance):
    vectors = np.random.default_rng(labels).normal(size=(len(labels), 4)).astype("float32") / 2
    return np.array(labels), vectors, cdist(vectors, vectors, SCIPY_NAMES.get(distance, distance))


def partners(labels, anchor):
    others = [(anchor + step) % len(labels) for step in range(1, len(labels))]
    return [n for n in others if labels[n] == labels[anchor]], [n for n in others if labels[n] != labels[anchor]]


def plain_triplets(mining, labels, distances):
    for anchor, row in enumerate(distances):
        positives, negatives = partners(labels, anchor)
        if mining == "moderate":
            around = {(anchor + step) % len(labels) for step in (1, -1, 2, -2, 3)}
            positives, negatives = ([n for n in some if n in around] for some in (positives, negatives))
        if not (positives and negatives):
            continue
        near, far = row[positives], row[negatives]
        if mining == "hard":
            yield near[0], far.min()
        elif mining == "semi-hard":
            yield from ((near[0], n) for n in far if near[0] <= n < near[0] + MARGIN)
        elif mining == "nearest-semi-hard":
            yield from ((p, min(far[far > p], default=far.max())) for p in near)
        elif mining == "batch-hard" or near.max() <= far.min():
            yield near.max(), far.min()


def mean(values):
    return np.mean(values) if len(values) else 0


@pytest.mark.parametrize("mining", get_args(Mining))
@settings(max_examples=25)
@batches
def test_triplet_losses_equal_a_plain_loop(mining, labels, distance):
    labels, vectors, distances = batch(labels, distance)
    hinges = [max(p - n + MARGIN, 0) for p, n in plain_triplets(mining, labels, distances)]
    expected = sum(hinges) if mining in ("hard", "semi-hard", "moderate") else mean(hinges)
    assert float(TripletLoss(MARGIN, mining, SAMPLES, distance=distance)(labels, vectors)) == pytest.approx(
        expected, abs=1e-4
    )


def test_the_soft_margin_equals_a_plain_loop():
    labels, vectors, distances = batch([0, 0, 1, 1, 2], "euclidean")
    expected = mean([np.log1p(np.exp(8 * (p - n))) for p, n in plain_triplets("batch-hard", labels, distances)])
    loss = TripletLoss(0, "batch-hard", distance="euclidean", soft=True, scale=8)
    assert float(loss(labels, vectors)) == pytest.approx(expected, rel=1e-4)


@settings(max_examples=25)
@batches
def test_the_chapters_losses_equal_plain_loops(labels, distance):
    labels, vectors, distances = batch(labels, distance)
    pairs = list(itertools.combinations(range(len(labels)), 2))
    same = [distances[a, b] for a, b in pairs if labels[a] == labels[b]]
    different = [distances[a, b] for a, b in pairs if labels[a] != labels[b]]
    quadruplets = []
    for anchor, row in enumerate(distances):
        positives, negatives = partners(labels, anchor)
        if positives and negatives:
            others = [distances[a, b] for a, b in pairs if len({labels[a], labels[b], labels[anchor]}) == 3]
            first, second = row[negatives].min() - MARGIN, min(others, default=np.inf) - MARGIN / 2
            quadruplets.append(max(row[positives].max() - first, 0) + max(row[positives].max() - second, 0))
    power = 0.5 if distance == "squared-euclidean" else 1
    expected = [
        mean(np.power(same, 2 * power)) + mean([max(MARGIN - d**power, 0) ** 2 for d in different]),
        mean(quadruplets),
        max(max(same) - min(different) + MARGIN, 0) if same and different else 0,
    ]
    assert [float(loss(MARGIN, distance)(labels, vectors)) for loss in OTHER_LOSSES] == pytest.approx(
        expected, abs=1e-3
    )


@pytest.mark.parametrize(("parts", "sphere"), [(1, True), (3, False)])
def test_sphere_and_part_losses_equal_a_plain_loop(parts, sphere):
    vectors, labels = (np.random.default_rng(0).normal(size=(4, 6)).astype("float32") * 30, np.array([0, 4, 2, 2]))
    classifier = Classifier(parts, 5, sphere)
    ours = IdentityLoss(0.1)(labels, classifier(vectors))
    total = 0
    for vector, label in zip(vectors, labels, strict=True):
        for part, kernel in zip(np.split(vector, parts), classifier.kernel.numpy(), strict=True):
            logs = log_softmax(SPHERE_SCALE * (1 - cdist([part], kernel, "cosine")[0]) if sphere else kernel @ part)
            total -= 0.9 * logs[label] + 0.1 * logs.mean()
    assert float(ours) == pytest.approx(total / 4, rel=1e-4)


@pytest.mark.parametrize("distance", get_args(Distance))
@pytest.mark.parametrize("labels", [[0, 1, 2, 3], [0, 0, 0, 0], [0, 0, 1, 1]])
@pytest.mark.parametrize("value", [0.0, 300.0])
def test_degenerate_float16_batches_give_finite_losses_and_gradients(distance, labels, value):
    vectors = tf.Variable(np.full((4, 8), value, "float16"))
    losses = [TripletLoss(mining=m, distance=distance, soft=soft) for m in get_args(Mining) for soft in (False, True)]
    with tf.GradientTape() as tape:
        total = sum(
            loss(np.array(labels), vectors) for loss in [*losses, *(kind(distance=distance) for kind in OTHER_LOSSES)]
        )
    assert np.isfinite(total)
    assert np.isfinite(tape.gradient(total, vectors)).all()


def test_the_share_of_active_triplets():
    vectors = keras.ops.array([[0.0], [0.1], [5.0], [0.3]])
    assert float(ActiveTriplets(TripletLoss(0.05))(np.array([0, 0, 1, 1]), vectors)) == 0.5


def test_a_mistyped_kind_of_mining_is_named():
    with pytest.raises(ReidError, match="Did you mean 'semi-hard'"):
        TripletLoss(mining="semihard")
