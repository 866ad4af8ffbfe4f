"""The tables and the page of `track`."""

import secrets
from collections.abc import Sequence
from dataclasses import astuple
from datetime import UTC, datetime
from pathlib import Path

from ..video.itineraries import PICTURED_IDENTITIES, Visit, by_identity, flows
from ..video.streams import Gap
from .pages import MAX_THUMBNAILS, thumbnail, write_page
from .tables import write_csv


def _when(seconds: float, has_clock: bool = True) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="milliseconds") if has_clock else f"{seconds:.3f}"


def write_itineraries(
    folder: Path, visits: Sequence[Visit], cameras: Sequence[str], has_clock: bool, with_page: bool
) -> None:
    identities, moves = by_identity(visits), flows(visits)
    write_csv(
        folder / "itineraries.csv",
        ["identity", "label", "camera", "start", "end", "seconds", "first_frame", "last_frame"],
        (
            [
                v.identity,
                v.label,
                v.camera,
                *(_when(t, has_clock) for t in (v.start, v.end)),
                round(v.end - v.start, 3),
                v.first_frame,
                v.last_frame,
            ]
            for own in identities
            for v in own
        ),
    )
    write_csv(folder / "flows.csv", ["from", "to", "count", "median_seconds"], map(astuple, moves))
    if not with_page:
        return
    shown = identities[:PICTURED_IDENTITIES]
    each = max(MAX_THUMBNAILS // max(len(shown), 1), 1)
    start, end = min((visit.start for visit in visits), default=0), max((visit.end for visit in visits), default=0)
    write_page(
        folder / "report.html",
        "itineraries.html",
        rows=[(own, [thumbnail(v.jpeg) for v in own[:each] if v.jpeg]) for own in shown],
        identities=len(identities),
        hues={camera: (210 + 137 * number) % 360 for number, camera in enumerate(cameras)},
        flows=moves,
        start=start,
        end=end,
        when=lambda seconds: _when(seconds, has_clock) + " s" * (not has_clock),
        nonce=secrets.token_hex(),
    )


def write_gaps(folder: Path, gaps: Sequence[Gap]) -> None:
    write_csv(folder / "gaps.csv", ["camera", "start", "end"], ([g.camera, _when(g.start), _when(g.end)] for g in gaps))
