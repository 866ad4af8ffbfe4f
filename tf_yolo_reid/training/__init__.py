"""Batches, augmentation, the training run and sweeps."""

from ..quiet import import_keras

import_keras()
