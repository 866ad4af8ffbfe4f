"""Data sets whose labels are in their folder and file names. A layout is data, not code."""

import functools
import re
from pathlib import Path
from typing import Annotated, Any, Self

import pydantic

from ..errors import ReidError, suggestion
from ..files import read_text
from ..settings import Settings, read_yaml
from .images import image_files
from .records import Crop, Dataset, Protocol, protocol_for

GROUPS = ("identity", "camera", "sequence", "frame", "tracklet")
Places = Annotated[
    tuple[str, ...], pydantic.BeforeValidator(lambda given: [given] if isinstance(given, str) else given)
]


class Layout(Settings):
    model_config = pydantic.ConfigDict(coerce_numbers_to_str=True)

    train: Places = ()
    query: Places = ()
    gallery: Places = ()
    """Each is folders of images, or text files with one image name a line."""
    images: str = "."
    """Where the names in such text files are looked up."""
    pattern: re.Pattern[str]
    """Searched in each image's path below the data set's folder."""
    junk: str | None = None
    """Identities that are left out everywhere, as a regular expression."""
    distractors: str | None = None
    """Identities that only stand in the gallery, as wrong answers."""
    cameras: dict[str, str] = pydantic.Field(default_factory=dict)
    """Other names for the cameras that the pattern finds."""
    protocol: Protocol | None = None

    @pydantic.model_validator(mode="after")
    def _is_whole(self) -> Self:
        for group in sorted(self.pattern.groupindex.keys() - set(GROUPS)):
            raise ValueError(f"the pattern has an unknown group '{group}'. {suggestion(group, GROUPS)}")
        if "identity" not in self.pattern.groupindex:
            raise ValueError("the pattern needs a group (?P<identity>...).")
        if not (self.train or self.query) or bool(self.query) != bool(self.gallery):
            raise ValueError("name the places of train, of query and gallery, or of all three.")
        try:
            re.compile(f"{self.junk}|{self.distractors}")
        except re.error as error:
            raise ValueError(f"junk and distractors are regular expressions: {error}.") from None
        return self

    @property
    def places(self) -> tuple[str, ...]:
        return (*self.train, *self.query, *self.gallery, self.images)

    def fits(self, root: Path) -> bool:
        """Whether the folder holds this layout's training half or its test half."""
        halves = [self.train, self.query + self.gallery]
        return (
            any(half and all((root / place).exists() for place in half) for half in halves)
            and (root / self.images).is_dir()
        )

    def read(self, root: Path) -> Dataset:
        read_places = functools.cache(lambda places: self._crops(root, places))
        train, query, gallery = map(read_places, (self.train, self.query, self.gallery))
        train, query = ([c for c in part if not _is(self.distractors, c)] for part in (train, query))
        return Dataset(root.resolve().name, train, query, gallery, self.protocol or protocol_for(query + gallery))

    def _crops(self, root: Path, places: tuple[str, ...]) -> list[Crop]:
        files = [file for place in places if (root / place).exists() for file in self._files(root, root / place)]
        crops = (self.describe(file, file.relative_to(root).as_posix()) for file in files)
        return [crop for crop in crops if not _is(self.junk, crop)]

    def _files(self, root: Path, place: Path) -> list[Path]:
        if place.is_dir():
            return image_files(place)
        folder = root / self.images
        known = {key: file for file in image_files(folder) for key in (file.name, file.relative_to(folder).as_posix())}
        names = sorted(filter(None, map(str.strip, read_text(place).splitlines())))
        if missing := [name for name in names if name not in known]:
            raise ReidError(f"{place} lists {len(missing)} images that are not in {folder}, first {missing[0]}.")
        return [known[name] for name in names]

    def describe(self, file: Path, name: str) -> Crop:
        """The crop that the pattern reads from `name`."""
        found = self.pattern.search(name)
        if not found:
            raise ReidError(f"{file} is not named as its data set's layout says: {self.pattern.pattern}")
        parts: dict[str, Any] = found.groupdict()
        camera = parts.get("camera")
        camera = str(int(camera)) if camera and camera.isdecimal() else camera
        for counter in {"sequence", "frame"} & parts.keys():
            if parts[counter] and not parts[counter].isdecimal():
                raise ReidError(f"{file}: the pattern reads '{parts[counter]}' as its {counter}, which is a number.")
        return Crop(
            file,
            parts["identity"],
            self.cameras.get(camera or "", camera),
            sequence=int(parts.get("sequence") or 0),
            frame=int(parts["frame"]) if parts.get("frame") else None,
            tracklet=parts.get("tracklet"),
        )


def _is(identities: str | None, crop: Crop) -> bool:
    return identities is not None and re.fullmatch(identities, str(crop.identity)) is not None


@functools.cache
def known_layouts() -> dict[str, Layout]:
    path = Path(__file__).with_suffix(".yaml")
    return {name: Layout.check(given, path) for name, given in read_yaml(path).items()}


def find_layout(root: Path) -> Layout | None:
    """The folder's own `layout.yaml`, or else the known layout that it fits."""
    if (own := root / "layout.yaml").is_file():
        layout = Layout.check(read_yaml(own), own)
        for place in layout.places:
            if Path(place).is_absolute() or not (root / place).exists():
                raise ReidError(f"{own} names {place}, which is not a relative path to something in {root}.")
        return layout
    return next((layout for layout in known_layouts().values() if layout.fits(root)), None)
