"""A copy of a backbone that trains faster, and whose weights go back into the plain one."""

from typing import Any

import keras

from ..models.distances import Tensor


class FusedBatchNormalization(keras.layers.BatchNormalization):
    """Trains through TensorFlow's fused kernel. Keras's own layer takes a third of a step on a CPU."""

    def call(self, inputs: Tensor, training: bool | None = None, mask: Tensor = None) -> Tensor:
        if not (training and self.trainable and self.center and self.scale and len(inputs.shape) == 4):
            return super().call(inputs, training=training, mask=mask)
        import tensorflow as tf

        outputs, *statistics = tf.compat.v1.nn.fused_batch_norm(
            inputs, self.gamma.value, self.beta.value, epsilon=self.epsilon
        )
        for moving, batch in zip((self.moving_mean, self.moving_variance), statistics, strict=True):
            moving.assign(moving * self.momentum + batch * (1 - self.momentum))
        return outputs


def fast_copy(model: keras.Model, precision: str) -> keras.Model:
    """The same network with weights of its own, computing in `precision`."""

    def copy(layer: keras.Operation) -> keras.Operation:
        config: dict[str, Any] = layer.get_config()
        if isinstance(layer, keras.Layer) and precision == "bfloat16":
            config["dtype"] = "mixed_bfloat16"
        fuse = isinstance(layer, keras.layers.BatchNormalization) and keras.config.backend() == "tensorflow"
        return (FusedBatchNormalization if fuse else type(layer)).from_config(config)

    twin = keras.models.clone_model(model, clone_function=copy)
    twin.set_weights(model.get_weights())
    return twin
