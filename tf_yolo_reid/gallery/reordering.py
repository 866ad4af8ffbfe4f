"""Putting a search's nearest appearances in a better order."""

from collections.abc import Sequence

import numpy as np

from ..errors import ReidError
from ..retrieval.distances import distance_blocks
from ..retrieval.reranking import reranked_blocks
from ..retrieval.space_time import TravelTimes, Whereabouts
from .inputs import When, as_time
from .records import Neighbour


def reorder(
    found: Sequence[Neighbour],
    query: np.ndarray,
    vectors: np.ndarray,
    rerank: bool,
    journey: tuple[TravelTimes, str, When] | None,
) -> list[Neighbour]:
    """Matches stay ahead of all others, so a person who returns at an odd time is still found."""
    blocks = (reranked_blocks if rerank else distance_blocks)(query, vectors)
    if journey:
        travel, camera, time = journey
        if not travel.in_seconds:
            raise ReidError("A gallery keeps clock times, so its travel times must be learnt from crops with times.")
        blocks = travel.fuse(
            blocks, _whereabouts([camera], [time]), _whereabouts([n.camera for n in found], [n.time for n in found])
        )
    return [found[position] for position in np.lexsort((next(blocks)[0], [not n.is_match for n in found]))]


def _whereabouts(cameras: Sequence[str | None], times: Sequence[When]) -> Whereabouts:
    seconds = [time.timestamp() if time else np.nan for time in map(as_time, times)]
    return Whereabouts(np.array([str(camera) for camera in cameras]), np.array(seconds))
