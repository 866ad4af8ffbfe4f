"""The gallery: appearances go in, labels come out."""

import re
import uuid
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from ..errors import ReidError, import_extra
from ..files import PathLike
from ..progress import Progress
from ..retrieval.distances import unit
from ..runtime.card import Thresholds
from ..urls import is_url, without_password
from .fitting import refitted
from .inputs import Sighting, When, as_filter, as_label, as_time, checked_sightings, checked_vectors, content_digest
from .known import Entry, recognise
from .matching import Decision, decide
from .records import Appearance, GallerySettings, Identity, Match, Neighbour, NoGallery, Purged
from .sqlite import SqliteStore
from .store import Store

if TYPE_CHECKING:
    from ..retrieval.space_time import TravelTimes
    from ..runtime.embedder import Embedder

SHORTLIST = 300
"""Re-ranking and travel times reorder this many of the nearest appearances, or `top` if that is more."""


class Gallery:
    """Stored appearances, in a SQLite file or in PostgreSQL. Processes and threads can share one."""

    def __init__(self, store: Store, dimension: int) -> None:
        self.store = store
        self._dimension = dimension

    @classmethod
    def open(cls, location: PathLike, embedder: "Embedder | None" = None, *, create: bool = True) -> Self:
        """Open a file or a `postgresql://` URL.

        With an embedder, a missing gallery is created unless `create` is false, and one of another model is
        refused. Without one, as for upkeep, the gallery must exist.
        """
        wanted = None
        if embedder:
            if not hasattr(embedder, "card"):
                raise ReidError("Gallery.open takes an embedder from load_embedder() as its second argument.")
            card = embedder.card
            wanted = GallerySettings(embedder.name, card.fingerprint, card.dimension, card.thresholds, card.thresholds)
        store = _connect(location, create and wanted is not None)
        try:
            settings = _read_or_create(store, wanted if create else None)
            if wanted and wanted.fingerprint != settings.fingerprint:
                raise ReidError(
                    f"{store.name} needs the model {settings.model} (fingerprint {settings.fingerprint[:12]}). "
                    f"The vectors of {wanted.model} ({wanted.fingerprint[:12]}) do not fit it. "
                    "Give that model with --model, or start a new gallery for this one."
                )
        except BaseException:
            store.close()
            raise
        return cls(store, settings.dimension)

    @property
    def settings(self) -> GallerySettings:
        with self.store.transaction():
            return self.store.settings()

    def set_thresholds(self, thresholds: Thresholds | float) -> None:
        """For all later decisions, by any process, in place of fitted ones. One number serves for both thresholds."""
        both = thresholds if isinstance(thresholds, Thresholds) else Thresholds(float(thresholds), float(thresholds))
        with self.store.transaction(write=True):
            self.store.save_settings(replace(self.store.settings(), thresholds=both, model_thresholds=None))

    def identify(
        self,
        vectors: np.ndarray,
        *,
        sources: Any = None,
        cameras: Any = None,
        times: Any = None,
        true_labels: Any = None,
        contents: Any = None,
        labels: Sequence[str] | None = None,
    ) -> list[Match]:
        """Label the vectors and store them, all or none. Each keyword is a list; all but `contents` can be one value.

        A sighting that is stored already keeps its label and adds no row. It is known by its camera and its
        entry in `contents`, such as a digest of its file; or without that by its source, time and vector.
        `labels` are decisions made elsewhere, as by a tracker, and take the place of the matching rule.
        """
        vectors = checked_vectors(vectors, self._dimension)
        sightings = checked_sightings(
            vectors, sources=sources, cameras=cameras, times=times, true_labels=true_labels, contents=contents
        )
        with self.store.transaction(write=True):
            entries = recognise(sightings, self.store)
            fresh = {entry.position: entry.record for entry in entries if isinstance(entry.record, Sighting)}
            added = dict(
                zip(
                    fresh,
                    self._add(vectors[list(fresh)], list(fresh.values()), labels and [labels[n] for n in fresh]),
                    strict=True,
                )
            )

        def match(position: int, entry: Entry) -> Match:
            if isinstance(row := entry.record, Appearance):
                return Match(row.label, row.distance, row.id, is_new=False, stored=False)
            return added[position] if position in added else replace(added[entry.position], stored=False)

        return [match(position, entry) for position, entry in enumerate(entries)]

    def _add(self, vectors: np.ndarray, sightings: Sequence[Sighting], labels: Sequence[str] | None) -> list[Match]:
        if not sightings:
            return []
        ids = self.store.take_ids(len(vectors))
        settings = refitted(vectors, ids[-1], self.store)
        if labels:
            decisions = [Decision(as_label(label), None, is_new=False) for label in labels]
        else:
            decisions = decide(vectors, self.store, settings, has_rows=ids[0] > 1)
        now = datetime.now(UTC)
        rows = [
            Appearance(row_id, d.label, s.true_label, s.camera, s.time, s.source, s.content, d.distance, now)
            for row_id, d, s in zip(ids, decisions, sightings, strict=True)
        ]
        self.store.insert(rows, vectors)
        return [Match(d.label, d.distance, row.id, d.is_new, True) for row, d in zip(rows, decisions, strict=True)]

    def search(
        self,
        vector: np.ndarray,
        top: int = 5,
        *,
        cameras: str | Sequence[str] | None = None,
        since: When = None,
        until: When = None,
        rerank: bool = False,
        journey: "tuple[TravelTimes, str, When] | None" = None,
    ) -> list[Neighbour]:
        """The nearest stored appearances, best first. Nothing is stored.

        Args:
            vector: One vector; or several of one tracklet, which are averaged.
            cameras, since, until: Look only at appearances from these cameras and capture times.
            rerank: Order the nearest by k-reciprocal re-ranking.
            journey: Travel times, with the query's camera and time, to weigh into the order.
                Neither this nor `rerank` changes a distance, or whether it is a match.
        """
        given = checked_vectors(vector, self._dimension)
        if top < 1 or not len(given):
            raise ReidError(f"A search needs a vector and a top of 1 or more, not {len(given)} and {top}.")
        query = unit(unit(given).mean(axis=0, keepdims=True))
        count = max(top, SHORTLIST) if rerank or journey else top
        with self.store.transaction():
            thresholds = self.store.settings().thresholds
            hits = self.store.nearest(query, count, as_filter(cameras, since, until))[0]
            rows, vectors = self.store.by_ids([row_id for row_id, _ in hits])
        found = [
            Neighbour(
                r.id, r.label, max(gap, 0.0), bool(thresholds and gap < thresholds.match), r.camera, r.time, r.source
            )
            for r, (_, gap) in zip(rows, hits, strict=True)
        ]
        if found and (rerank or journey):
            from .reordering import reorder

            found = reorder(found, query, vectors, rerank, journey)
        return found[:top]

    def identities(
        self, *, cameras: str | Sequence[str] | None = None, since: When = None, until: When = None
    ) -> list[Identity]:
        with self.store.transaction():
            return self.store.identities(as_filter(cameras, since, until))

    def cameras(self) -> list[str]:
        with self.store.transaction():
            return self.store.cameras()

    def itinerary(self, label: str) -> list[Appearance]:
        """An identity's appearances by capture time; those without one come last."""
        with self.store.transaction():
            rows = self._rows_of(as_label(label))
        return sorted(rows, key=lambda row: (row.time is None, row.time or row.inserted, row.id))

    def labels_of(self, contents: Sequence[str | bytes]) -> list[str | None]:
        """The label under which each of these contents is stored, if it is."""
        digests = list(map(content_digest, contents))
        with self.store.transaction():
            stored: dict[str | None, str] = {row.content: row.label for row in self.store.where_in("content", digests)}
        return list(map(stored.get, digests))

    def latest(self, label: str, count: int) -> tuple[list[Appearance], np.ndarray]:
        """An identity's last stored appearances, and their vectors."""
        with self.store.transaction():
            return self.store.latest(as_label(label), count)

    def _rows_of(self, label: str) -> list[Appearance]:
        if rows := self.store.where_in("label", [label]):
            return rows
        raise ReidError(f"{self.store.name} has no identity {label}.")

    def merge(self, kept: str, *others: str) -> int:
        """Give the appearances of `others` the label `kept`, and return how many they are."""
        kept, gone = as_label(kept), set(map(as_label, others)) - {as_label(kept)}
        if not gone:
            raise ReidError("A merge needs two different labels.")
        with self.store.transaction(write=True):
            self._rows_of(kept)
            ids = [row.id for label in gone for row in self._rows_of(label)]
            self.store.update(ids, "label", kept)
        return len(ids)

    def split(self, label: str, ids: Sequence[int]) -> str:
        """Move some of an identity's appearances to a new label, and return that."""
        moved, new = set(map(int, ids)), str(uuid.uuid4())
        with self.store.transaction(write=True):
            own = {row.id for row in self._rows_of(as_label(label))}
            if strangers := moved - own:
                raise ReidError(f"Appearance {min(strangers)} does not belong to {label}.")
            if not moved or moved == own:
                raise ReidError(f"A split moves some of the {len(own)} appearances of {label}, not none or all.")
            self.store.update(sorted(moved), "label", new)
        return new

    def erase(self, label: str) -> int:
        """Delete an identity and clear its bytes. Returns the number of its appearances."""
        with self.store.transaction(write=True):
            deleted = self.store.delete("label = ?", [as_label(label)])
        # Also when nothing was found: an earlier call may have been stopped between these two steps.
        self.store.scrub(deleted)
        if not deleted:
            raise ReidError(f"{self.store.name} has no identity {label}.")
        return deleted

    def purge(self, before: When) -> Purged:
        """Delete what was captured before a time. A row with no capture time goes by when it was inserted."""
        with self.store.transaction(write=True):
            purged = Purged(
                captured=self.store.delete("time < ?", [as_time(before)]),
                undated=self.store.delete("time IS NULL AND inserted < ?", [as_time(before)]),
            )
        self.store.scrub(purged.captured + purged.undated)
        return purged

    def copy_to(self, location: PathLike) -> int:
        """Copy everything, with its ids and settings, to where there is no gallery yet. All or nothing."""
        target = _connect(location, create=True)
        try:
            with self.store.transaction(), target.transaction(write=True):
                if target.has_tables():
                    raise ReidError(f"{target.name} holds a gallery already. Copy to a new file or database.")
                count = self.store.count()
                target.create(self.store.settings())
                target.save_site(self.store.site())
                target.continue_from(self.store.last_id(), count)
                with target.bulk_load(), Progress("Copying", count) as progress:
                    for rows, vectors in self.store.everything():
                        target.insert(rows, vectors)
                        progress.advance(len(rows))
        finally:
            target.close()
        return count

    def __len__(self) -> int:
        with self.store.transaction():
            return self.store.count()

    def close(self) -> None:
        self.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _connect(location: PathLike, create: bool) -> Store:
    url = str(location).strip()
    if re.search(r"(^|\s)(host|dbname|user|password)\s*=", url):
        raise ReidError("Give a PostgreSQL gallery as a URL: postgresql://USER@HOST/DATABASE")
    if not is_url(url):
        return SqliteStore(Path(location).expanduser(), create)
    if not url.startswith(("postgresql://", "postgres://")):
        raise ReidError(f"A gallery is a file or a postgresql:// URL, not {without_password(url)}")
    import_extra("psycopg2", "postgres")
    from .postgres import PostgresStore

    return PostgresStore(url)


def _read_or_create(store: Store, new: GallerySettings | None) -> GallerySettings:
    with store.transaction():
        if store.has_tables():
            return store.settings()
    if new is None:
        raise NoGallery(store.name)
    with store.transaction(write=True):
        if not store.has_tables():
            store.create(new)
        return store.settings()
