"""Distillation: a model learns to give each crop the vector that a larger, trained one gives it."""

import keras
from keras import ops

from ..errors import ReidError
from ..models.distances import Tensor, unit
from ..models.triplet_layer import ReidModel
from .fast_copy import fast_copy


class Teacher(keras.layers.Layer):
    """Images and the pupil's vectors of them -> each one's squared distance from the teacher's, at unit length."""

    def __init__(self, model: ReidModel, pupil: ReidModel) -> None:
        super().__init__(name="teacher")
        if (given := model.output_shape[1]) != (wanted := pupil.output_shape[1]):
            raise ReidError(f"The teacher gives {given} values, and the recipe {wanted}. Change head.dimension.")
        self.size = model.recipe.size
        self.steady, self.crops = pupil.recipe.loss.steady, pupil.recipe.batch.crops
        self.chain = [fast_copy(model.backbone, pupil.recipe.precision), *model.head_layers]
        self.trainable = False

    def compute_output_spec(self, images: keras.KerasTensor, vectors: keras.KerasTensor) -> keras.KerasTensor:
        return keras.KerasTensor((None,))

    def call(self, images: Tensor, vectors: Tensor) -> Tensor:
        x = images if images.shape[1:3] == self.size else ops.image.resize(images, self.size, antialias=True)
        for layer in self.chain:
            x = layer(x, training=False)
        if self.steady:
            views = ops.reshape(unit(x), (-1, self.crops, x.shape[1]))
            x = ops.reshape(views + self.steady * (ops.mean(views, axis=1, keepdims=True) - views), (-1, x.shape[1]))
        return ops.sum(ops.square(unit(vectors) - unit(ops.stop_gradient(x))), axis=1)
