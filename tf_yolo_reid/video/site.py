"""What a site teaches without labels. Boxes seen at once are strangers, and a tracklet's crops are one identity."""

import base64
import io
import json
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ..retrieval.distances import unit
from ..retrieval.groups import group_sums

CLEAR_WEIGHT = 0.7
"""A tracklet with less clarity in all may be a second box on the same person, and is no evidence."""
MIN_STRANGER_PAIRS = 5
SHRINKAGE = 0.5
PRIOR_CROPS = 30
MAX_WHITENED_WIDTH = 1024
THRESHOLD_RANGE = (0.4, 0.8)
HIGHEST_FALLBACK = 0.87
"""Linking damps the similarity of small groups: two identical pieces of three crops reach only 0.88."""
FALSE_LINKS = 0.2
"""The threshold lets through this many of one identity's comparisons with all others."""
KEPT_SIMILARITIES = 20_000


class Site:
    """Maps a model's vectors to a space in which the site's strangers are about orthogonal."""

    def __init__(self, dimension: int, fallback: float) -> None:
        """`fallback` is the least similarity for a link until strangers have been seen together."""
        self._fallback = fallback
        self.most_at_once = 1
        self._sums: dict[str | None, np.ndarray] = defaultdict(lambda: np.zeros(dimension + 2))
        """For each camera, and under None for all: over its pairs of strangers, their mean, product and count."""
        self._scatter = np.zeros((dimension, dimension)) if dimension <= MAX_WHITENED_WIDTH else None
        self._crops = 0.0
        self._whitening: np.ndarray | None = None
        self._similarities = np.empty(0, np.float32)

    def to_text(self) -> str:
        np.savez(
            content := io.BytesIO(),
            cameras=json.dumps(list(self._sums)),
            sums=list(self._sums.values()),
            scatter=[] if self._scatter is None else self._scatter.astype(np.float32),
            counts=[self._crops, self.most_at_once],
            similarities=self._similarities,
        )
        return base64.b64encode(content.getvalue()).decode()

    def restore(self, text: str) -> None:
        with np.load(io.BytesIO(base64.b64decode(text))) as saved:
            self._sums.update(zip(json.loads(saved["cameras"].item()), saved["sums"], strict=True))
            self._scatter = saved["scatter"] if saved["scatter"].size else None
            self._crops, self.most_at_once = saved["counts"]
            self._similarities = saved["similarities"]

    def learn_strangers(self, means: np.ndarray, cameras: np.ndarray, first: np.ndarray, second: np.ndarray) -> None:
        """`means[first[n]]` and `means[second[n]]` were seen at once."""
        products = np.einsum("nd,nd->n", means[first], means[second])
        for camera in np.unique(cameras[first]).tolist():
            own = cameras[first] == camera
            members = np.bincount(np.r_[first[own], second[own]], minlength=len(means)) / 2
            for key in (camera, None):
                self._sums[key] += np.r_[members @ means, products[own].sum(), own.sum()]

    def centre(self, camera: str | None) -> np.ndarray:
        """What the camera's strangers have in common. One person alone teaches nothing, and so is never erased."""
        for sums in (self._sums[camera], self._sums[None]):
            if sums[-1] >= MIN_STRANGER_PAIRS:
                mean, product = sums[:-2] / sums[-1], sums[-2] / sums[-1]
                # Their mean also holds some of each one's own looks. This much of it leaves them orthogonal.
                return mean * (1 - np.sqrt(1 - np.clip(product / (mean @ mean), 0, 1)))
        return np.zeros(len(sums) - 2)

    def centred(self, vectors: np.ndarray, cameras: Sequence[str | None]) -> np.ndarray:
        centres = {camera: self.centre(camera) for camera in set(cameras)}
        return (unit(vectors) - np.array([centres[camera] for camera in cameras])).astype(np.float32)

    def learn_variation(self, vectors: np.ndarray, weights: np.ndarray, groups: np.ndarray, keep: bool) -> None:
        """Play down the directions in which one identity varies. Only with `keep` does later footage inherit it."""
        if self._scatter is None:
            return
        totals = np.bincount(groups, weights)
        means = group_sums(vectors, groups, weights) / np.maximum(totals, 1e-9)[:, None]
        residuals = (vectors - means[groups]) * np.sqrt(weights)[:, None]
        scatter, crops = self._scatter + residuals.T @ residuals, self._crops + weights.sum()
        if keep:
            self._scatter, self._crops = scatter, crops
        values, axes = np.linalg.eigh(scatter * len(scatter) / max(np.trace(scatter), 1e-9))
        # A few crops show only a few directions, and should not be trusted for those.
        values = values.clip(0) * crops / (crops + PRIOR_CROPS * len(scatter) / 8)
        self._whitening = (axes / np.sqrt(values + SHRINKAGE)).astype(np.float32)

    def whitened(self, centred: np.ndarray) -> np.ndarray:
        return unit(centred if self._whitening is None else centred @ self._whitening)

    def threshold(self, strangers: np.ndarray, identities: int, keep: bool) -> float:
        """The least similarity for a link, from the similarities of strangers. More identities make it stricter."""
        known = np.r_[self._similarities, strangers][-KEPT_SIMILARITIES:]
        if keep:
            self._similarities = known
        if self._sums[None][-1] < MIN_STRANGER_PAIRS:
            return min(self._fallback, HIGHEST_FALLBACK)
        # A centre that few people have taught leaves all newcomers alike in not being those few.
        lowest = THRESHOLD_RANGE[0] + max(1 / (self.most_at_once + 1) - 0.1, 0)
        return float(np.clip(np.quantile(known, 1 - FALSE_LINKS / max(identities, 2)), lowest, THRESHOLD_RANGE[1]))
