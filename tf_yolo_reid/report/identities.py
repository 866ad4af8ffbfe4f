"""What `identify` leaves in its folder: `identities.csv` and `report.html`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..data.datasets import find_crops
from ..data.images import readable
from ..data.records import Crop
from ..files import PathLike
from ..gallery.crops import identify_crops
from ..gallery.records import Match
from ..runtime.loading import load_embedder
from .pages import MAX_THUMBNAILS, thumbnails, write_page
from .tables import write_csv

MAX_PER_IDENTITY = 30


@dataclass(frozen=True)
class _Group:
    label: str
    crops: int
    cameras: list[str]
    shown: list[Crop]


@dataclass(frozen=True)
class Summary:
    crops: int
    added: int
    """Those that the gallery did not have yet."""
    skipped: int
    identities: int
    new_identities: int
    report: Path


def identify_to_folder(
    paths: Iterable[PathLike],
    out: PathLike,
    *,
    model: PathLike = "person",
    gallery: PathLike | None = None,
    threshold: float | None = None,
    skip_bad: bool = False,
    caption: str = "",
) -> Summary:
    """The `identify` command: from images, folders and CSV lists to a table, a page and a gallery."""
    found, out = find_crops(paths), Path(out)
    crops = readable(found, skip_bad) if skip_bad else found
    embedder = load_embedder(model)
    out.mkdir(parents=True, exist_ok=True)
    matches = identify_crops(crops, embedder, gallery or out / "gallery.db", threshold)
    write_identities(out, crops, matches, caption)
    return Summary(
        crops=len(crops),
        added=sum(match.stored for match in matches),
        skipped=len(found) - len(crops),
        identities=len({match.label for match in matches}),
        new_identities=len({match.label for match in matches if match.is_new}),
        report=out / "report.html",
    )


def write_identities(folder: Path, crops: Sequence[Crop], matches: Sequence[Match], caption: str = "") -> None:
    pairs = list(zip(crops, matches, strict=True))
    write_csv(
        folder / "identities.csv",
        ["path", "identity", "distance", "camera", "time"],
        ([crop.name, match.label, match.distance, crop.camera, crop.time] for crop, match in pairs),
    )
    members: dict[str, list[Crop]] = {}
    for crop, match in pairs:
        members.setdefault(match.label, []).append(crop)
    largest = sorted(members.items(), key=lambda item: -len(item[1]))[:MAX_THUMBNAILS]
    each = max(n for n in range(MAX_PER_IDENTITY + 1) if sum(min(n, len(own)) for _, own in largest) <= MAX_THUMBNAILS)
    groups = [
        _Group(label, len(own), sorted({crop.camera for crop in own if crop.camera}), _spread(own, each))
        for label, own in largest
    ]
    pictures = thumbnails(crop for group in groups for crop in group.shown)
    content = {"crops": len(crops), "identities": len(members), "caption": caption}
    write_page(folder / "report.html", "identities.html", groups=groups, pictures=pictures, **content)


def _spread(crops: list[Crop], count: int) -> list[Crop]:
    count = min(count, len(crops))
    return [crops[n * len(crops) // count] for n in range(count)]
