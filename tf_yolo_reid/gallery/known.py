"""Telling which sightings a gallery has already."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .inputs import Sighting
from .records import Appearance
from .store import Store

DETAILS = ("camera", "time", "true_label")


@dataclass
class Entry:
    """One sighting, however often it was given."""

    record: Appearance | Sighting
    position: int
    """Where the batch gives it first, if it is new."""


def recognise(sightings: Sequence[Sighting], store: Store) -> list[Entry]:
    """The entry of each sighting. A repeat fills in the details that its earlier record lacks."""
    seen: dict[str | None, list[Entry]] = {}
    for row in store.where_in("content", list({s.content for s in sightings if s.content})):
        seen.setdefault(row.content, []).append(Entry(row, -1))
    entries = []
    for position, sighting in enumerate(sightings):
        alike = seen.setdefault(sighting.content, []) if sighting.content else []
        # An unknown camera may be any, so a file whose new name hides its camera is still known.
        fitting = [e for e in alike if e.record.camera == sighting.camera] or [
            e for e in alike if None in (e.record.camera, sighting.camera)
        ]
        if fitting:
            _complete(fitting[0], sighting, store)
        else:
            alike.append(Entry(sighting, position))
        entries.append(fitting[0] if fitting else alike[-1])
    return entries


def _complete(entry: Entry, sighting: Sighting, store: Store) -> None:
    for name in DETAILS:
        if getattr(entry.record, name) is None and (value := getattr(sighting, name)) is not None:
            entry.record = replace(entry.record, **{name: value})
            if isinstance(entry.record, Appearance):
                store.update([entry.record.id], name, value)
