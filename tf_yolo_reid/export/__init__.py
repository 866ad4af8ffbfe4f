"""A trained model as a SavedModel with its fast twin."""

from ..quiet import import_keras

import_keras()
