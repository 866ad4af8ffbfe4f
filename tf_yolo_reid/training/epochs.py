"""Fitting an epoch at a time, with a checkpoint after each that survives `kill -9`."""

import json
import math
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import keras
import numpy as np

from ..errors import ReidError
from ..files import replacing
from ..progress import Progress, note
from ..report.curves import write_history
from .batches import SeededBatches
from .devices import device_count, steps_per_epoch, train_step
from .folder import CHECKPOINT

History = list[dict[str, float]]
"""What was logged in each finished epoch."""


class TrainingFailed(ReidError):
    """The run diverged, collapsed or stalled."""


def fit_epochs(
    network: keras.Model,
    batches: SeededBatches,
    epochs: int,
    folder: Path,
    review: Callable[[History], dict[str, float]] = lambda _: {},
) -> History:
    """Train up to `epochs`, from the folder's checkpoint if it has one.

    `review` sees the history after each epoch, before it is saved. It may add figures to it, or raise.
    """
    network.optimizer.build(network.trainable_variables)
    # `variables` includes the state of the dropout layers' random numbers, which Keras's own files leave out.
    state = [*network.variables, *network.optimizer.variables]
    history = _restore(folder / CHECKPOINT, state)
    if 0 < len(history) < epochs:
        note(f"Resuming after epoch {len(history)} of {epochs}.")
    for epoch in range(len(history), epochs):
        started = time.monotonic()
        logs = _fit_one(network, batches, epoch, f"Epoch {epoch + 1} of {epochs}")
        history.append({"epoch": epoch + 1, **logs})
        history[-1] |= review(history)
        history[-1]["seconds"] = time.monotonic() - started
        write_history(folder, history)
        with replacing(folder / CHECKPOINT) as scratch:
            np.savez(scratch, *(variable.numpy() for variable in state), history=json.dumps(history))
        note("  ".join(f"{name} {value:.4g}" for name, value in history[-1].items()))
    return history


def _fit_one(network: keras.Model, batches: SeededBatches, epoch: int, description: str) -> dict[str, float]:
    """The mean of each logged figure. `fit` is slower on a CPU: its data pipeline retunes the allocator."""
    batches.epoch = epoch
    totals: dict[str, float] = defaultdict(float)
    steps, devices = steps_per_epoch(len(batches)), device_count()

    def load(step: int) -> list[Any]:
        return [batches[(step * devices + device) % len(batches)] for device in range(devices)]

    with Progress(description, steps) as progress, ThreadPoolExecutor(1) as loader:
        coming = loader.submit(load, 0)
        for following in range(1, steps + 1):
            loaded = coming.result()
            if following < steps:
                coming = loader.submit(load, following)
            for name, value in train_step(network, loaded).items():
                totals["active" if name.endswith("active") else name] += value / steps
            if not math.isfinite(totals["loss"]):
                raise TrainingFailed(f"Training diverged in epoch {epoch + 1}. Lower the learning rate.")
            progress.advance()
    return totals


def _restore(checkpoint: Path, state: list[keras.Variable]) -> History:
    if not checkpoint.exists():
        return []
    with np.load(checkpoint) as saved:
        for position, variable in enumerate(state):
            variable.assign(saved[f"arr_{position}"])
        return json.loads(saved["history"].item())
