"""The paper's re-identification layer, and the model that ends in it."""

from typing import Any, Self

import keras

from ..recipe import Recipe
from .distances import Tensor, unit
from .losses import ActiveTriplets, MetricLoss, TripletLoss, serializable


@serializable
class TripletLayer(keras.layers.Layer):
    """Scales vectors to unit length, and carries the loss that they are trained with."""

    def __init__(self, loss: MetricLoss | None = None, unit_length: bool = True, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.loss = keras.saving.deserialize_keras_object(loss) if isinstance(loss, dict) else loss or TripletLoss()
        self.unit_length = unit_length

    def call(self, vectors: Tensor) -> Tensor:
        return unit(vectors) if self.unit_length else vectors

    def get_config(self) -> dict[str, Any]:
        loss = keras.saving.serialize_keras_object(self.loss)
        return {**super().get_config(), "loss": loss, "unit_length": self.unit_length}


@serializable
class ReidModel(keras.Model):
    """A functional model: images -> `backbone` -> a chain of head layers -> a `TripletLayer`."""

    recipe: Recipe

    @property
    def backbone(self) -> keras.Model:
        return self.get_layer("backbone")

    @property
    def head_layers(self) -> list[keras.Layer]:
        """The layers between the backbone and the triplet layer."""
        return self.layers[self.layers.index(self.backbone) + 1 : -1]

    def compile(self, optimizer: Any = "rmsprop", loss: Any = None, **kwargs: Any) -> None:
        """As in Keras, but `loss` defaults to the triplet layer's, and the share of active triplets is logged."""
        loss = self.layers[-1].loss if loss is None else loss
        if isinstance(loss, TripletLoss):
            kwargs.setdefault("metrics", [ActiveTriplets(loss)])
        super().compile(optimizer, loss, **kwargs)

    def compile_from_config(self, config: dict[str, Any]) -> None:
        """Keras leaves a loaded model uncompiled if its class has a `compile` of its own."""
        self.compile(**keras.saving.deserialize_keras_object(config))
        self.optimizer.build(self.trainable_variables)

    def get_config(self) -> dict[str, Any]:
        return {**super().get_config(), "recipe": self.recipe.model_dump_json()}

    @classmethod
    def from_config(cls, config: dict[str, Any], custom_objects: Any = None) -> Self:
        config = dict(config)
        recipe = Recipe.model_validate_json(config.pop("recipe"))
        model = super().from_config(config, custom_objects)
        model.recipe = recipe
        return model
