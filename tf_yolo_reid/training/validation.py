"""Judging the model after each epoch: its score on held-out identities, and the ways a run goes wrong."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from ..data.records import Crop, protocol_for
from ..models.triplet_layer import ReidModel
from ..report.curves import add_open_set_curves
from ..retrieval.distances import distance_blocks, unit
from ..retrieval.metrics import Labels, Scores, good_and_junk, match_ranks, summarise
from ..retrieval.open_set import RANKS, best_point, evaluate_open_set
from .epochs import History, TrainingFailed
from .folder import RunData
from .maps import MapCache, embed_crops

COLLAPSED_SPREAD = 1e-3
"""Mean cosine distance between crops, below which a model tells nothing apart."""
STALLED_EPOCHS = 3
COLLAPSE_SAMPLE = 256
OPEN_SET_CURVES = 5


def score_held_out(vectors: np.ndarray, crops: Sequence[Crop]) -> Scores:
    """Each crop against all others: across cameras if any identity was seen by two."""
    labels = Labels.of(crops, protocol_for(crops))
    if not any(len(good) for good, _ in good_and_junk(labels, labels)):
        labels = Labels.of(crops, "leave-one-out")
    return summarise(match_ranks(distance_blocks(vectors, vectors), labels, labels))


class Reviewer:
    """Keeps the best model: by validation mAP, or with nothing held out the latest."""

    def __init__(
        self, model: ReidModel, data: RunData, folder: Path, cache: MapCache, save: Callable[[], None]
    ) -> None:
        self._save = save
        self._model = model
        self._folder = folder
        self._cache = cache
        self._held_out = bool(data.validation)
        self._crops = data.validation or data.train[:: -(-len(data.train) // COLLAPSE_SAMPLE)]

    def __call__(self, history: History) -> dict[str, float]:
        vectors = embed_crops(self._model, self._crops, self._cache)
        self._check_health(vectors, history)
        figures = {}
        if self._held_out:
            figures = self._score(vectors, len(history))
        if not figures or all(figures["mAP"] >= earlier["mAP"] for earlier in history[:-1]):
            self._save()
        return figures

    def _score(self, vectors: np.ndarray, epoch: int) -> dict[str, float]:
        scores, points = score_held_out(vectors, self._crops), evaluate_open_set(self._crops, vectors)
        epochs = self._model.recipe.epochs
        if (epochs - epoch) % -(-epochs // OPEN_SET_CURVES) == 0:
            add_open_set_curves(self._folder, epoch, points)
        f_scores = {f"F@{rank}": best_point(points, rank).f_score for rank in RANKS}
        return {"rank1": scores.rank1, "mAP": scores.mAP, **f_scores, "threshold": best_point(points).threshold}

    def _check_health(self, vectors: np.ndarray, history: History) -> None:
        when, loss = f"in epoch {len(history)}", self._model.recipe.loss
        if not np.isfinite(vectors).all():
            raise TrainingFailed(f"Training diverged {when}. Lower the learning rate.")
        if 1 - np.square(unit(vectors).mean(axis=0)).sum() < COLLAPSED_SPREAD or not vectors.any():
            raise TrainingFailed(
                f"Training collapsed {when}: every crop gets nearly the same vector. "
                "Lower the learning rate, or add an identity loss."
            )
        idle = [epoch.get("active") for epoch in history[-STALLED_EPOCHS:]] == [0] * STALLED_EPOCHS
        # With the other kinds of mining, no active triplet means that all are satisfied.
        if idle and not loss.identity and loss.mining in ("moderate", "semi-hard"):
            raise TrainingFailed(
                f"Training stalled {when}: {loss.mining} mining kept no triplet for {STALLED_EPOCHS} epochs."
            )
