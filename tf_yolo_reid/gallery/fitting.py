"""Keeping a gallery's thresholds fitted to its site as it grows."""

from dataclasses import replace

import numpy as np

from ..retrieval.site import SAMPLE, fit_thresholds
from ..runtime.card import Thresholds
from .store import Store

GROWTH = 1.2
"""They are fitted anew whenever the gallery has grown by this factor."""


def thresholds_for(arriving: np.ndarray, store: Store) -> Thresholds | None:
    """The thresholds for vectors that are about to be stored. Those that a user has set never change."""
    settings = store.settings()
    if not settings.model_thresholds or (stored := store.last_id()) + len(arriving) < GROWTH * settings.fitted_at:
        return settings.thresholds
    total = stored + len(arriving)
    chosen = np.sort(np.random.default_rng(0).choice(total, min(total, SAMPLE), replace=False))
    earlier = store.vectors_of((chosen[chosen < stored] + 1).tolist()).reshape(-1, settings.dimension)
    sample = np.vstack([earlier, arriving[chosen[chosen >= stored] - stored]])
    thresholds = fit_thresholds(sample, settings.model_thresholds)
    store.save_settings(replace(settings, thresholds=thresholds, fitted_at=total))
    return thresholds
