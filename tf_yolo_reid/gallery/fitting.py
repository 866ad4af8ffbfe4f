"""Keeping a gallery's thresholds fitted to its site as it changes."""

from dataclasses import astuple, replace

import numpy as np

from ..retrieval.distances import distance_blocks
from ..retrieval.site import FEWEST, fit_thresholds, sample_of
from ..runtime.card import Thresholds
from .records import GallerySettings
from .store import Store

GROWTH = 0.2
"""They are fitted anew once the gallery has grown by this share, or has lost a row."""


def refitted(arriving: np.ndarray, last_id: int, store: Store) -> GallerySettings:
    """The settings, with vectors about to be stored up to `last_id`. Thresholds that a user has set never change."""
    settings = store.settings()
    if (model := settings.model_thresholds) and last_id >= settings.refit_at:
        ids = store.ids()
        chosen = sample_of(len(ids) + len(arriving))
        earlier = store.by_ids([ids[n] for n in chosen[chosen < len(ids)]])[1].reshape(-1, settings.dimension)
        thresholds = fit_thresholds(np.vstack([earlier, arriving[chosen[chosen >= len(ids)] - len(ids)]]), model)
        refit_at = last_id + int(GROWTH * (len(ids) + len(arriving)))
        store.save_settings(settings := replace(settings, thresholds=thresholds, refit_at=refit_at))
    return settings


def stricter_for_batch(arriving: np.ndarray, near: np.ndarray, fitted: Thresholds, model: Thresholds) -> Thresholds:
    """A crowd of strangers must not be judged by the few regulars that filled the gallery before it.

    A batch is no such crowd if most of it matches one of the stored vectors in `near`, even by its own threshold.
    """
    if len(arriving) < FEWEST:
        return fitted
    sample = arriving[sample_of(len(arriving))]
    own = fit_thresholds(sample, model)
    known = sum((block < own.match).any(axis=1).sum() for block in distance_blocks(sample, near))
    return fitted if known > len(sample) / 2 else Thresholds(*map(min, astuple(own), astuple(fitted)))
