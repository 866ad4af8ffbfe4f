"""Which sightings, across cameras, are the same person or vehicle?

Public names load on first use, so that only those who build or train a network wait for Keras.
"""

import importlib
import os
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

# These libraries send usage data unless told otherwise before they are imported.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

if TYPE_CHECKING:
    from .data.datasets import load_dataset as load_dataset
    from .errors import ReidError as ReidError
    from .export.folder import export_model as export_model
    from .gallery.gallery import Gallery as Gallery
    from .models.build import build_model as build_model
    from .models.build import load_model as load_model
    from .models.losses import TripletLoss as TripletLoss
    from .report.tracks import track as track
    from .runtime.detector import load_detector as load_detector
    from .runtime.loading import load_embedder as load_embedder
    from .training.adaptation import adapt as adapt
    from .training.batches import IdentityBatches as IdentityBatches
    from .training.run import train as train

_HOMES = {
    "Gallery": "gallery.gallery",
    "IdentityBatches": "training.batches",
    "ReidError": "errors",
    "TripletLoss": "models.losses",
    "adapt": "training.adaptation",
    "build_model": "models.build",
    "export_model": "export.folder",
    "load_dataset": "data.datasets",
    "load_detector": "runtime.detector",
    "load_embedder": "runtime.loading",
    "load_model": "models.build",
    "track": "report.tracks",
    "train": "training.run",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
