"""Giving labels to tracklets, a window at a time. The gallery is the memory between windows and between runs."""

import uuid
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ..gallery.gallery import Gallery
from ..retrieval.distances import unit
from ..retrieval.groups import group_sums
from . import motion
from .linking import Nodes, link
from .site import CLEAR_WEIGHT, Site
from .tracklets import Tracklet

ROUNDS = 3
MIN_WEIGHT = 1.5
MIN_CLARITY = 0.45
"""A new identity needs this weight and mean clarity. Less is mostly a second box on someone, or on two people."""
FALLBACK_SIMILARITY = 0.85
STORED = 8
"""Appearances that are stored for an identity, for each camera and window."""
REMEMBERED = 64
CANDIDATES = 10
Labelled = list[tuple[Tracklet, str]]


class Identifier:
    def __init__(self, gallery: Gallery, travel: motion.Travel, has_clock: bool) -> None:
        self._gallery = gallery
        self._travel = travel
        self._has_clock = has_clock
        settings = gallery.settings
        # Averaging an identity's crops takes away about half of the distance between single ones.
        self._site = Site(
            settings.dimension, 1 - settings.thresholds.match / 2 if settings.thresholds else FALLBACK_SIMILARITY
        )
        with gallery.store.transaction():
            if learnt := gallery.store.site():
                self._site.restore(learnt)
        self._recent: Labelled = []
        """Tracklets of earlier windows that a new one may go on from, or conflict with."""

    def label(self, tracklets: Sequence[Tracklet]) -> Labelled:
        """Label and store a window's tracklets. Those too unclear to be anyone are left out."""
        if not tracklets:
            return []
        window = _Window(tracklets, self._recent, self._travel, self._site)
        groups = np.arange(len(tracklets))
        for _ in range(ROUNDS - 1):
            groups = window.link(groups, {})[: len(tracklets)]
        known = {label: self._gallery.latest(label, REMEMBERED) for label in self._candidates(window, groups)}
        memories = {label: ([row.camera for row in rows], vectors) for label, (rows, vectors) in known.items()}
        groups = window.link(groups, memories, is_last=True)

        labels = dict(zip(groups[len(tracklets) :].tolist(), known, strict=True))
        groups = groups[: len(tracklets)]
        labels = {group: str(uuid.uuid4()) for group in window.clear_groups(groups)} | labels
        stored = self._gallery.labels_of([tracklet.content for tracklet in tracklets])
        labelled, fresh = [], []
        for group, label in labels.items():
            own = np.flatnonzero(groups == group).tolist()
            if anchors := [(tracklets[n], earlier) for n in own if (earlier := stored[n])]:
                labelled += [(tracklets[n], _nearest_label(tracklets[n], anchors)) for n in own]
            else:
                fresh += [(tracklets[n], label) for n in own]
        self._store(fresh)
        labelled += fresh
        self._remember(labelled)
        return labelled

    def _candidates(self, window: "_Window", groups: np.ndarray) -> list[str]:
        """The labels seen just now, and the gallery's nearest to each group."""
        labels = [label for _, label in self._recent]
        means = group_sums(window.raw_means, groups, window.weights)
        for group in window.clear_groups(groups):
            labels += [neighbour.label for neighbour in self._gallery.search(means[group], CANDIDATES * STORED)]
        return list(dict.fromkeys(labels))

    def _store(self, labelled: Labelled) -> None:
        groups: dict[tuple[str, str], list[Tracklet]] = defaultdict(list)
        for tracklet, label in sorted(labelled, key=lambda pair: pair[0].time):
            groups[label, tracklet.camera].append(tracklet)
        chosen = [
            (max((own[n] for n in part), key=lambda tracklet: tracklet.clarities.sum()), label)
            for (label, _), own in groups.items()
            for part in np.array_split(np.arange(len(own)), min(STORED, len(own)))
        ]
        chosen = [(tracklet, label) for tracklet, label in chosen if tracklet.clarities[0] >= MIN_CLARITY]
        self._gallery.identify(
            np.array([tracklet.vector for tracklet, _ in chosen]),
            sources=[tracklet.source for tracklet, _ in chosen],
            cameras=[tracklet.camera for tracklet, _ in chosen],
            times=[tracklet.time if self._has_clock else None for tracklet, _ in chosen],
            contents=[tracklet.content for tracklet, _ in chosen],
            labels=[label for _, label in chosen],
        )
        if chosen:
            with self._gallery.store.transaction(write=True):
                self._gallery.store.save_site(self._site.to_text())

    def _remember(self, labelled: Labelled) -> None:
        both = self._recent + labelled
        horizon = max([motion.MAX_GAP_SECONDS, *self._travel.values()])
        latest = {tracklet.camera: tracklet.times[-1] for tracklet, _ in sorted(both, key=lambda p: p[0].times[-1])}
        self._recent = [pair for pair in both if pair[0].times[-1] > latest[pair[0].camera] - horizon]


def _nearest_label(tracklet: Tracklet, anchors: Labelled) -> str:
    """Footage that was tracked before takes its stored labels, with any merge or split since."""
    return min(anchors, key=lambda pair: (pair[0].camera != tracklet.camera, abs(pair[0].time - tracklet.time)))[1]


class _Window:
    """The tracklets that are linked together."""

    def __init__(self, tracklets: Sequence[Tracklet], recent: Labelled, travel: motion.Travel, site: Site) -> None:
        self._site = site
        self._recent_labels = [label for _, label in recent]
        every = [*tracklets, *(tracklet for tracklet, _ in recent)]
        self._continuations, self._conflicts = motion.continuations(every), motion.conflicts(every, travel)

        motion.bind_plain_walks(every, self._continuations)

        self._owners = np.arange(len(tracklets)).repeat([len(tracklet.vectors) for tracklet in tracklets])
        self._clarities = np.concatenate([tracklet.clarities for tracklet in tracklets])
        self.weights = np.bincount(self._owners, self._clarities)
        vectors = unit(np.concatenate([tracklet.vectors for tracklet in tracklets]))
        self.raw_means = group_sums(vectors, self._owners, self._clarities) / self.weights[:, None]

        cameras, clear = np.array([tracklet.camera for tracklet in tracklets]), self.weights > CLEAR_WEIGHT
        together = self._conflicts[: len(clear), : len(clear)] & (cameras[:, None] == cameras) & clear[:, None] & clear
        self._strangers = np.nonzero(np.triu(together, 1))
        site.learn_strangers(self.raw_means, cameras, *self._strangers)
        starts = np.array([tracklet.times[0] for tracklet in tracklets])
        site.most_at_once = max(site.most_at_once, (together & (starts <= starts[:, None])).sum(axis=1).max())
        self._vectors = site.centred(vectors, cameras[self._owners].tolist())

    def clear_groups(self, groups: np.ndarray) -> list[int]:
        weights, crops = np.bincount(groups, self.weights), np.bincount(groups[self._owners])
        return np.flatnonzero((weights >= MIN_WEIGHT) & (weights >= MIN_CLARITY * crops)).tolist()

    def link(
        self, groups: np.ndarray, known: dict[str, tuple[list[str | None], np.ndarray]], is_last: bool = False
    ) -> np.ndarray:
        """Group the tracklets anew, in the space that the last grouping teaches. The known identities follow them."""
        site, count = self._site, len(groups)
        site.learn_variation(self._vectors, self._clarities, groups[self._owners], keep=is_last)
        sums = group_sums(site.whitened(self._vectors), self._owners, self._clarities)
        identities = len(self.clear_groups(groups)) if groups.max() + 1 < count else 1
        threshold = site.threshold((unit(sums) @ unit(sums).T)[self._strangers], max(identities, len(known)), is_last)
        if not known:
            own = (slice(count),) * 2
            return link(Nodes(sums, self.weights, self._continuations[own], self._conflicts[own]), threshold)

        # The recent tracklets bring their motion and their conflicts to their identities.
        numbers = {label: count + number for number, label in enumerate(known)}
        homes = np.array([*range(count), *map(numbers.get, self._recent_labels), *numbers.values()])
        memories = [
            site.whitened(site.centred(vectors, cameras)) if cameras else sums[:0]
            for cameras, vectors in known.values()
        ]
        blank = np.zeros((len(self._recent_labels), sums.shape[1]))
        nodes = Nodes(
            np.vstack([sums, blank, *(MIN_WEIGHT * memory.sum(axis=0) for memory in memories)]),
            np.r_[self.weights, blank[:, 0], [MIN_WEIGHT * len(memory) for memory in memories]],
            *(np.pad(matrix, (0, len(known))) for matrix in (self._continuations, self._conflicts)),
        ).grouped(homes)
        nodes.conflicts[count:, count:] = True  # A label that has been given out never changes.
        return link(nodes, threshold)
