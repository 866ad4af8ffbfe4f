"""Metric losses. Each takes a batch's integer identities and its embeddings, and gives one number."""

from typing import Any, get_args

import keras
from keras import ops

from ..errors import ReidError, suggestion
from ..recipe import Distance, Loss, Mining
from .distances import Tensor, pairwise_distances
from .mining import Pairs, Triplets, farthest, mine, nearest

serializable = keras.saving.register_keras_serializable("tf_yolo_reid")
SUMMED = ("hard", "semi-hard", "moderate")
"""The paper adds up its triplets (equation 25). tensorflow-addons takes their mean."""


def _checked(name: str, value: Any, choices: Any) -> Any:
    if value not in get_args(choices):
        raise ReidError(f"There is no {name} '{value}'. {suggestion(str(value), get_args(choices))}")
    return value


def _mean(values: Tensor, valid: Tensor) -> Tensor:
    return ops.sum(ops.where(valid, values, 0.0)) / ops.maximum(ops.sum(ops.cast(valid, "float32")), 1.0)


class MetricLoss(keras.losses.Loss):
    """What all losses over pairwise distances share.

    Args:
        margin: How much farther than a positive a negative must be. Raising it keeps more of them active.
        distance: `squared-euclidean`, `euclidean`, `cosine` or `manhattan`.
        soft: Use softplus for the hinge, so that satisfied triplets still pull a little.
        scale: Multiplies distances. Raising it sharpens the soft hinge on unit vectors.
    """

    def __init__(
        self,
        margin: float = 0.2,
        distance: Distance = "squared-euclidean",
        soft: bool = False,
        scale: float = 1.0,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs, dtype="float32")
        self.margin = margin
        self.distance: Distance = _checked("distance", distance, Distance)
        self.soft = soft
        self.scale = scale

    def call(self, labels: Tensor, embeddings: Tensor) -> Tensor:
        # Keras averages an array over several devices, but would add up a plain number.
        return ops.reshape(self.value(labels, embeddings), (1,))

    def value(self, labels: Tensor, embeddings: Tensor) -> Tensor:
        raise NotImplementedError

    def pairs(self, labels: Tensor, embeddings: Tensor) -> Pairs:
        return Pairs.of(self.scale * pairwise_distances(ops.cast(embeddings, "float32"), self.distance), labels)

    def hinges(self, triplets: Triplets, margin: float) -> Tensor:
        """Each triplet's loss, and zero for those that do not count."""
        gaps = ops.where(triplets.valid, triplets.positive - triplets.negative + margin, 0.0)
        return ops.where(triplets.valid, ops.softplus(gaps) if self.soft else ops.relu(gaps), 0.0)

    def get_config(self) -> dict[str, Any]:
        own = {"margin": self.margin, "distance": self.distance, "soft": self.soft, "scale": self.scale}
        return {**super().get_config(), **own}


@serializable
class TripletLoss(MetricLoss):
    """The triplet loss. For the other arguments, see `MetricLoss`.

    Args:
        mining: The paper's `hard`, `semi-hard` or `moderate`; or `batch-hard` or `nearest-semi-hard`,
            which are tensorflow-addons' `TripletHardLoss` and `TripletSemiHardLoss`.
        samples: How many candidates `moderate` looks at. Raising it finds harder triplets, and keeps fewer.
    """

    def __init__(self, margin: float = 0.2, mining: Mining = "hard", samples: int = 100, **kwargs: Any) -> None:
        super().__init__(margin, **kwargs)
        self.mining: Mining = _checked("mining", mining, Mining)
        self.samples = samples

    def triplets(self, labels: Tensor, embeddings: Tensor) -> Triplets:
        return mine(self.pairs(labels, embeddings), self.mining, self.margin, self.samples)

    def value(self, labels: Tensor, embeddings: Tensor) -> Tensor:
        triplets = self.triplets(labels, embeddings)
        hinges = self.hinges(triplets, self.margin)
        return ops.sum(hinges) if self.mining in SUMMED else _mean(hinges, triplets.valid)

    def get_config(self) -> dict[str, Any]:
        return {**super().get_config(), "mining": self.mining, "samples": self.samples}


@serializable
class ContrastiveLoss(MetricLoss):
    """Pull each positive pair together, and push each negative pair out to the margin."""

    def __init__(self, margin: float = 1.0, distance: Distance = "euclidean", **kwargs: Any) -> None:
        # The loss squares its distances itself.
        super().__init__(margin, "euclidean" if distance == "squared-euclidean" else distance, **kwargs)

    def value(self, labels: Tensor, embeddings: Tensor) -> Tensor:
        pairs = self.pairs(labels, embeddings)
        pushes = ops.square(ops.relu(self.margin - pairs.distances))
        return _mean(ops.square(pairs.distances), pairs.positive) + _mean(pushes, pairs.negative)


@serializable
class QuadrupletLoss(MetricLoss):
    """Batch-hard triplets, plus half the margin to the nearest negative pair of two other identities."""

    def value(self, labels: Tensor, embeddings: Tensor) -> Tensor:
        pairs = self.pairs(labels, embeddings)
        own = mine(pairs, "batch-hard", self.margin, samples=0)
        strangers = pairs.negative[None] & pairs.negative[:, :, None] & pairs.negative[:, None, :]
        others = Triplets(
            own.positive,
            ops.min(nearest(pairs.distances[None], strangers), axis=1),
            own.valid & ops.any(strangers, axis=(1, 2)),
        )
        return _mean(self.hinges(own, self.margin) + self.hinges(others, self.margin / 2), own.valid)


@serializable
class MarginSampleMiningLoss(MetricLoss):
    """One hinge a batch: its farthest positive pair against its nearest negative pair."""

    def value(self, labels: Tensor, embeddings: Tensor) -> Tensor:
        pairs = self.pairs(labels, embeddings)
        extremes = Triplets(
            ops.max(farthest(pairs.distances, pairs.positive)),
            ops.min(nearest(pairs.distances, pairs.negative)),
            ops.any(pairs.positive) & ops.any(pairs.negative),
        )
        return self.hinges(extremes, self.margin)


@serializable
class ActiveTriplets(keras.metrics.Mean):
    """The share of anchors with a triplet inside the margin. At zero, a hard hinge teaches nothing."""

    def __init__(self, loss: TripletLoss, name: str = "active", **kwargs: Any) -> None:
        super().__init__(name=name, **kwargs)
        self.loss = keras.saving.deserialize_keras_object(loss) if isinstance(loss, dict) else loss

    def update_state(self, labels: Tensor, embeddings: Tensor, sample_weight: Tensor = None) -> None:
        triplets = self.loss.triplets(labels, embeddings)
        active = triplets.valid & (triplets.positive + self.loss.margin > triplets.negative)
        super().update_state(ops.any(active, axis=1) if ops.ndim(active) > 1 else active)

    def get_config(self) -> dict[str, Any]:
        return {**super().get_config(), "loss": keras.saving.serialize_keras_object(self.loss)}


def metric_loss(settings: Loss) -> MetricLoss:
    """The recipe's metric loss; the triplet loss if it names none."""
    shared = settings.model_dump(include={"margin", "distance", "soft", "scale"})
    others = {
        "contrastive": ContrastiveLoss,
        "quadruplet": QuadrupletLoss,
        "margin-sample-mining": MarginSampleMiningLoss,
    }
    if settings.metric in others:
        return others[settings.metric](**shared)
    return TripletLoss(mining=settings.mining, samples=settings.samples, **shared)
