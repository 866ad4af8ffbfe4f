"""A recipe's optimizer and learning-rate schedule."""

from collections.abc import Sequence

import keras
from keras import ops
from keras.optimizers import schedules

from ..models.distances import Tensor
from ..recipe import Optimizer

STEP_AT = 2 / 3
STEP_FACTOR = 0.1


class Schedule(schedules.LearningRateSchedule):
    """A linear warm-up, then the recipe's decay. It follows the optimizer's step count, which checkpoints keep."""

    def __init__(self, settings: Optimizer, peak: float, steps: int) -> None:
        self._warmup = round(settings.warmup * steps)
        rest = max(steps - self._warmup, 1)
        self._decay = {
            "constant": lambda _: peak,
            "cosine": schedules.CosineDecay(peak, rest),
            "step": lambda step: ops.where(step < STEP_AT * rest, peak, STEP_FACTOR * peak),
        }[settings.schedule]

    def __call__(self, step: Tensor) -> Tensor:
        step = ops.cast(step, "float32")
        return ops.minimum((step + 1) / (self._warmup + 1), 1.0) * self._decay(ops.relu(step - self._warmup))


def build_optimizer(settings: Optimizer, steps: int, backbone: Sequence[keras.Variable] = ()) -> keras.Optimizer:
    """For a run of `steps` batches. The `backbone` variables learn at their own rate."""
    head = _single(settings, settings.learning_rate, steps)
    if settings.backbone_rate == 1 or not backbone:
        return head
    slow = _single(settings, settings.learning_rate * settings.backbone_rate, steps)
    in_backbone = set(map(id, backbone))
    return keras.optimizers.MultiOptimizer(lambda variable: slow if id(variable) in in_backbone else head)


def _single(settings: Optimizer, peak: float, steps: int) -> keras.Optimizer:
    rate = Schedule(settings, peak, steps)
    if settings.kind == "adamw":
        optimizer = keras.optimizers.AdamW(rate, weight_decay=settings.weight_decay, beta_1=settings.momentum)
    else:
        # Keras decays weights outside the momentum. This equals the L2 term that published settings mean.
        decay = settings.weight_decay / (1 - settings.momentum)
        optimizer = keras.optimizers.SGD(rate, settings.momentum, weight_decay=decay or None)
    optimizer.exclude_from_weight_decay(var_names=["bias", "beta", "gamma"])
    return optimizer
