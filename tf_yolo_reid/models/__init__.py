"""Backbones, heads, losses and the triplet layer."""

from ..quiet import import_keras

import_keras()
