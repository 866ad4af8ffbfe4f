"""Keeping a gallery's thresholds fitted to its site as it changes."""

from dataclasses import astuple, replace

import numpy as np

from ..retrieval.site import FEWEST, SAMPLE, fit_thresholds
from ..runtime.card import Thresholds
from .store import Store

GROWTH = 0.2
"""They are fitted anew once the gallery has grown by this share, or has lost a row."""


def thresholds_for(arriving: np.ndarray, last_id: int, store: Store) -> Thresholds | None:
    """The thresholds for vectors about to be stored up to `last_id`. Those that a user has set never change."""
    settings = store.settings()
    model, thresholds = settings.model_thresholds, settings.thresholds
    if not (model and thresholds):
        return thresholds
    if last_id >= settings.refit_at:
        ids = store.ids()
        chosen = _sample(len(ids) + len(arriving))
        earlier = store.by_ids([ids[n] for n in chosen[chosen < len(ids)]])[1].reshape(-1, settings.dimension)
        thresholds = fit_thresholds(np.vstack([earlier, arriving[chosen[chosen >= len(ids)] - len(ids)]]), model)
        refit_at = last_id + int(GROWTH * (len(ids) + len(arriving)))
        store.save_settings(replace(settings, thresholds=thresholds, refit_at=refit_at))
    if FEWEST <= len(arriving) < last_id:
        # A crowd of strangers must not be judged by the few regulars that filled the gallery before it.
        own = fit_thresholds(arriving[_sample(len(arriving))], model)
        return Thresholds(*map(min, astuple(own), astuple(thresholds)))
    return thresholds


def _sample(count: int) -> np.ndarray:
    return np.sort(np.random.default_rng(0).choice(count, min(count, SAMPLE), replace=False))
