"""The network that is actually trained: the model's layers, plus the parts that only training needs."""

from typing import Any

import keras
import numpy as np
from keras import layers, ops

from ..models.distances import Tensor, unit
from ..models.losses import ActiveTriplets, TripletLoss
from ..models.triplet_layer import ReidModel
from ..recipe import Recipe
from .augment import Augmenter
from .fast_copy import fast_copy
from .optimizers import build_optimizer
from .teacher import Teacher

SPHERE_SCALE = 14.0
"""As in Fan et al. 2019."""


class Classifier(layers.Layer):
    """(B, parts x D) -> (B, parts, identities) logits. On the sphere, they are scaled cosines."""

    def __init__(self, parts: int, identities: int, sphere: bool, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.parts = parts
        self.identities = identities
        self.sphere = sphere

    def build(self, shape: tuple[int, int]) -> None:
        self.kernel = self.add_weight(
            name="kernel",
            shape=(self.parts, self.identities, shape[1] // self.parts),
            initializer=keras.initializers.RandomNormal(stddev=0.01, seed=0),
        )

    def begin_at(self, centres: np.ndarray) -> None:
        """From each identity's mean vector. The neck gives a part the length of the root of its width."""
        parts = unit(ops.reshape(centres, (self.identities, self.parts, -1)))
        self.kernel.assign(ops.transpose(parts, (1, 0, 2)) * SPHERE_SCALE / self.kernel.shape[2] ** 0.5)

    def call(self, vectors: Tensor) -> Tensor:
        parts, kernel = ops.reshape(vectors, (-1, self.parts, self.kernel.shape[2])), self.kernel
        if self.sphere:
            parts, kernel = SPHERE_SCALE * unit(parts), unit(kernel)
        return ops.einsum("bpd,pnd->bpn", parts, kernel)


class IdentityLoss(keras.losses.Loss):
    """Cross-entropy with label smoothing, added up over the parts."""

    def __init__(self, smoothing: float) -> None:
        super().__init__()
        self.smoothing = smoothing

    def call(self, labels: Tensor, logits: Tensor) -> Tensor:
        identities = logits.shape[-1]
        wanted = ops.one_hot(ops.cast(ops.reshape(labels, (-1, 1)), "int32"), identities)
        wanted = wanted * (1 - self.smoothing) + self.smoothing / identities
        return -ops.sum(wanted * ops.log_softmax(logits), axis=(1, 2))


class SharedLabels(keras.Model):
    """Gives a batch's one array of labels to the loss and the metrics of every output."""

    def compute_loss(self, x: Any, y: Any, y_pred: Any, sample_weight: Any = None, training: bool = True) -> Tensor:
        return super().compute_loss(x, dict.fromkeys(y_pred, y), y_pred, sample_weight, training)

    def compute_metrics(self, x: Any, y: Any, y_pred: Any, sample_weight: Any = None) -> Any:
        return super().compute_metrics(x, dict.fromkeys(y_pred, y), y_pred, sample_weight)


def _views(inputs: keras.KerasTensor, recipe: Recipe) -> tuple[keras.KerasTensor, keras.KerasTensor]:
    """The crops as a teacher sees them, and as the model does."""
    if not recipe.loss.steady:
        images = Augmenter(recipe.augment, recipe.batch.crops, recipe.seed)(inputs)
        return images, images
    inventing, disturbing = recipe.augment.halves()
    invented = Augmenter(inventing, recipe.batch.crops, recipe.seed, "inventor")(inputs)
    return invented, Augmenter(disturbing, recipe.batch.crops, recipe.seed + 1)(invented)


class Objective:
    """`network` is compiled and ready to fit. It takes the backbone's maps if `from_maps`, and else images."""

    def __init__(
        self, model: ReidModel, identities: int, steps: int, from_maps: bool, teacher: ReidModel | None
    ) -> None:
        recipe = model.recipe
        self._model = model
        self.classifier: Classifier | None = None
        if recipe.loss.identity:
            parts = recipe.head.stripes if recipe.head.kind == "parts" else 1
            sphere, learns = recipe.loss.identity == "sphere", recipe.trainable != "pooling"
            self.classifier = Classifier(parts, identities, sphere, trainable=learns, name="identity")
        self._backbone = None if from_maps else fast_copy(model.backbone, recipe.precision)
        if self._backbone:
            inputs = keras.Input(model.input_shape[1:], dtype="uint8")
            for_teacher, images = _views(inputs, recipe)
            x = self._backbone(images)
        else:
            x = inputs = keras.Input(model.backbone.output_shape[1:])
        for layer in model.head_layers:
            x = layer(x)

        outputs, metrics = {}, {}
        losses: dict[str, Any] = {}
        if self.classifier:
            outputs["identity"], losses["identity"] = self.classifier(x), IdentityLoss(recipe.loss.smoothing)
        if recipe.loss.metric:
            triplet_layer = model.layers[-1]
            outputs["metric"], losses["metric"] = triplet_layer(x), triplet_layer.loss
            if isinstance(triplet_layer.loss, TripletLoss):
                metrics["metric"] = [ActiveTriplets(triplet_layer.loss)]
        if teacher:
            outputs["teacher"] = Teacher(teacher, model)(for_teacher, x)
            losses["teacher"] = lambda _, loss: recipe.loss.teacher * loss

        self.network = SharedLabels(inputs, outputs)
        slow = self._backbone.trainable_variables if self._backbone else ()
        self.network.compile(build_optimizer(recipe.optimizer, steps, slow), losses, metrics=metrics or None)

    def update_model(self) -> None:
        """The head's layers are the model's own; the backbone's weights have to be copied back."""
        if self._backbone:
            self._model.backbone.set_weights(self._backbone.get_weights())
