"""What a gallery stores and answers with."""

from dataclasses import dataclass
from datetime import datetime

from ..errors import ReidError
from ..runtime.card import Thresholds


class NoGallery(ReidError):
    def __init__(self, location: object) -> None:
        super().__init__(f"There is no gallery at {location}.")


class NoThreshold(ReidError):
    def __init__(self, model: str) -> None:
        super().__init__(f"{model} comes with no threshold. Run 'calibrate', or give --threshold.")


@dataclass(frozen=True)
class GallerySettings:
    """Saved in the gallery, so that it outlives its model's files."""

    model: str
    fingerprint: str
    dimension: int
    thresholds: Thresholds | None
    """Those in force."""
    model_thresholds: Thresholds | None = None
    """What they are fitted from; None once a user has set them."""
    refit_at: int = 0
    """The id at which they are next fitted."""


@dataclass(frozen=True, slots=True)
class Appearance:
    """A stored row, without its vector. Times are in UTC."""

    id: int
    label: str
    """A random UUID, shared by all appearances of one identity."""
    true_label: str | None
    camera: str | None
    time: datetime | None
    """When it was captured, if known."""
    source: str | None
    content: str | None
    """A digest by which the same sighting is known again."""
    distance: float | None
    """To the nearest appearance that it was joined with; None if it began its label alone."""
    inserted: datetime


@dataclass(frozen=True, slots=True)
class Match:
    """What `identify` decided for one vector."""

    label: str
    distance: float | None
    id: int
    is_new: bool
    """The label did not exist before this call."""
    stored: bool
    """False if the gallery had this sighting already."""


@dataclass(frozen=True, slots=True)
class Neighbour:
    """A stored appearance that `search` found."""

    id: int
    label: str
    distance: float
    is_match: bool
    """Its distance is under the gallery's threshold."""
    camera: str | None
    time: datetime | None
    source: str | None


@dataclass(frozen=True, slots=True)
class Identity:
    label: str
    appearances: int
    cameras: int
    first_seen: datetime | None
    last_seen: datetime | None


@dataclass(frozen=True)
class Filter:
    """Appearances from one of `cameras`, captured from `since` up to but not at `until`."""

    cameras: tuple[str, ...] = ()
    since: datetime | None = None
    until: datetime | None = None


@dataclass(frozen=True)
class Purged:
    captured: int
    """Appearances that were captured before the cut-off."""
    undated: int
    """Appearances with no capture time that were inserted before it."""
