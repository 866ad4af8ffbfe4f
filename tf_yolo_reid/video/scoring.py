"""Scoring tracks against ground truth, with the metrics of the `trackers` library."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from trackers.eval import compute_hota_metrics, compute_identity_metrics

from ..darknet.boxes import centred, overlap
from .mot import MotBoxes


@dataclass(frozen=True)
class TrackScores:
    camera: str
    idf1: float
    hota: float


def score_tracks(truths: Mapping[str, MotBoxes], tracks: Mapping[str, MotBoxes]) -> list[TrackScores]:
    """For each camera, and then for `all` of them as one sequence, with ids shared."""
    frames = {camera: _frames(truths[camera], tracks[camera]) for camera in tracks}
    every = [("all", [frame for own in frames.values() for frame in own])] * (len(frames) > 1)
    scores = []
    for camera, own in [*frames.items(), *every]:
        columns = [[frame[column] for frame in own] for column in range(3)]
        idf1, hota = compute_identity_metrics(*columns)["IDF1"], compute_hota_metrics(*columns)["HOTA"]
        scores.append(TrackScores(camera, float(idf1), float(hota)))
    return scores


def _frames(truth: MotBoxes, track: MotBoxes) -> list[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    frames = []
    for number in np.union1d(truth.rows[:, 0], track.rows[:, 0]):
        wanted, found = truth.in_frame(number), track.in_frame(number)
        wanted = wanted[wanted[:, 6] != 0]  # Ground truth marks the boxes to ignore with a zero.
        fits = overlap(centred(wanted[:, 2:]), centred(found[:, 2:]))
        frames.append((wanted[:, 1].astype(int), found[:, 1].astype(int), fits))
    return frames
