"""Training on all of a machine's GPUs, through TensorFlow's mirrored strategy. Each takes a whole batch.

Splitting a batch instead would leave anchors without their positives and their hardest negatives.
"""

import functools
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import keras


@functools.cache
def _strategy() -> Any:
    """None where there is one device, or another back end."""
    if keras.config.backend() != "tensorflow":
        return None
    import tensorflow as tf

    devices = tf.config.list_logical_devices("GPU") or tf.config.list_logical_devices("CPU")
    return tf.distribute.MirroredStrategy([device.name for device in devices]) if len(devices) > 1 else None


def device_count() -> int:
    return _strategy().num_replicas_in_sync if _strategy() else 1


def on_all_devices() -> AbstractContextManager[None]:
    """Networks that are built in here have a copy on each device."""
    return _strategy().scope() if _strategy() else nullcontext()


def steps_per_epoch(batches: int) -> int:
    return max(batches // device_count(), 1)


def train_step(network: keras.Model, batches: Sequence[Any]) -> dict[str, float]:
    """One update, from a batch for each device. Returns what it logs."""
    if not _strategy():
        return network.train_on_batch(*batches[0], return_dict=True)
    # `train_on_batch` would give every device the same batch, and refuses distributed ones.
    tensors = keras.tree.map_structure(keras.ops.convert_to_tensor, list(batches))
    spread = _strategy().experimental_distribute_values_from_function(lambda at: tensors[at.replica_id_in_sync_group])
    if not network.train_function:
        network.test_on_batch(*batches[0])  # Builds the metrics, which a distributed step cannot do.
        network.make_train_function()
    network.reset_metrics()
    return {name: float(value) for name, value in network.train_function([spread]).items()}
