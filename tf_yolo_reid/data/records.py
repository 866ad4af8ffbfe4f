"""The record that every data source reduces to."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

Protocol = Literal["market1501", "leave-one-out", "viper"]


@dataclass(frozen=True, slots=True)
class Crop:
    """One picture of one person or vehicle, and what is known of it."""

    path: Path
    identity: str | None = None
    camera: str | None = None
    time: datetime | None = None
    sequence: int = 0
    """Which recording of the camera `frame` counts in."""
    frame: int | None = None
    tracklet: str | None = None
    box: tuple[float, float, float, float] | None = None
    """Where the crop lies in the file: x, y, width and height in pixels. None is the whole picture."""

    @property
    def name(self) -> str:
        """The path, with the box as a media fragment if there is one."""
        return f"{self.path}#xywh={','.join(f'{n:g}' for n in self.box)}" if self.box else str(self.path)

    def digest(self) -> bytes:
        """Stands for the content, whatever the file is called."""
        with self.path.open("rb") as file:
            content = hashlib.sha256(file.read())
        content.update(repr(self.box).encode())
        return content.digest()[:16]


@dataclass(frozen=True)
class Dataset:
    name: str
    train: Sequence[Crop]
    query: Sequence[Crop]
    gallery: Sequence[Crop]
    protocol: Protocol


def protocol_for(crops: Sequence[Crop]) -> Protocol:
    """Market-1501's rule where the crops come from known, different cameras."""
    cameras = {crop.camera for crop in crops}
    return "leave-one-out" if None in cameras or len(cameras) < 2 else "market1501"


def by_identity(crops: Sequence[Crop]) -> dict[str, list[int]]:
    """The positions of each identity's crops, in the order of the identities' names."""
    groups: dict[str, list[int]] = {}
    for position, crop in enumerate(crops):
        groups.setdefault(str(crop.identity), []).append(position)
    return dict(sorted(groups.items()))
