"""What place and time say about pairs of tracklets."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..darknet.boxes import centred
from .tracklets import Tracklet

MAX_GAP_SECONDS = 3.0
POSITION_ERROR = 0.1
"""In box heights. It grows by `POSITION_DRIFT` a second."""
POSITION_DRIFT = 0.3
HEIGHT_ERROR = 0.15
HEIGHT_DRIFT = 0.1
PLAIN_GAP_SECONDS = 0.3
PLAIN_CLARITY = 0.6
JUMP = 2.5
"""A change of appearance this many times the usual one is a jump."""
BINDING = 5.0
Travel = Mapping[tuple[str, str], float]
"""The least seconds between two cameras, either way."""


def _spans(tracklets: Sequence[Tracklet]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each one's start, end and camera."""
    starts, ends = (np.array([tracklet.times[end] for tracklet in tracklets]) for end in (0, -1))
    return starts, ends, np.array([tracklet.camera for tracklet in tracklets])


def conflicts(tracklets: Sequence[Tracklet], travel: Travel) -> np.ndarray:
    """(N, N): the pairs that cannot be one identity, since it cannot be in two places."""
    starts, ends, cameras = _spans(tracklets)
    found = (cameras[:, None] == cameras) & (starts <= ends[:, None])
    found &= found.T
    for (first, second), seconds in travel.items():
        too_soon = starts < ends[:, None] + seconds
        found |= (cameras[:, None] == first) & (cameras == second) & too_soon & too_soon.T
    return found | found.T


def continuations(tracklets: Sequence[Tracklet]) -> np.ndarray:
    """(N, N) from 0 to 1: how surely one of the two goes on from the other, in the same camera."""
    starts, ends, cameras = _spans(tracklets)
    soon = (starts > ends[:, None]) & (starts < ends[:, None] + MAX_GAP_SECONDS)
    before, after = np.nonzero((cameras[:, None] == cameras) & soon)
    first, last = (centred(np.array([tracklet.boxes[end] for tracklet in tracklets])) for end in (0, -1))
    # The added time keeps the speed of a tracklet with two or three boxes from being mere noise.
    speeds = (last - first)[:, :2] / (0.2 + ends - starts)[:, None]
    gap, leaving, arriving = starts[after] - ends[before], last[before], first[after]

    expected = leaving[:, :2] + (speeds[before] + speeds[after]) / 2 * gap[:, None]
    spread = POSITION_ERROR + POSITION_DRIFT * gap
    off = np.linalg.norm(expected - arriving[:, :2], axis=1) / ((leaving[:, 3] + arriving[:, 3]) / 2) / spread
    grown = np.log(leaving[:, 3] / arriving[:, 3]) / (HEIGHT_ERROR + HEIGHT_DRIFT * gap)
    fit = np.exp(-(off**2 + grown**2) / 2) * np.sqrt(POSITION_ERROR / spread)

    # Where several would fit, none is sure.
    rivals = np.maximum(np.bincount(before, fit)[before], np.bincount(after, fit)[after])
    sure = np.zeros(soon.shape, np.float32)
    sure[before, after] = sure[after, before] = fit**2 / np.maximum(rivals, 1e-9)
    return sure


def bind_plain_walks(tracklets: Sequence[Tracklet], sure: np.ndarray) -> None:
    """Someone whom the tracker follows in plain view is still the same, even in uniform, unless their looks jump."""
    latest: dict[tuple[str, int], int] = {}
    pairs, changes = [], []
    for now in sorted(range(len(tracklets)), key=lambda position: tracklets[position].times[0]):
        key = tracklets[now].camera, tracklets[now].track
        before, latest[key] = latest.get(key, now), now
        both = tracklets[before], tracklets[now]
        if (
            0 < both[1].times[0] - both[0].times[-1] < PLAIN_GAP_SECONDS
            and min(t.clarities.min() for t in both) > PLAIN_CLARITY
        ):
            pairs.append((before, now))
            changes.append(1 - both[0].vector @ both[1].vector)
    if pairs:
        first, second = np.array(pairs)[np.array(changes) <= JUMP * max(np.median(changes), 1e-3)].T
        sure[first, second] = sure[second, first] = BINDING
