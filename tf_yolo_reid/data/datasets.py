"""From the paths that users give to lists of crops."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from ..errors import ReidError
from ..files import PathLike
from . import frames
from .images import image_files
from .layouts import find_layout, known_layouts
from .records import Crop, Dataset, protocol_for
from .tables import read_crop_list

TABLE_SUFFIXES = (".csv", ".tsv", ".txt")
CAMERA_IN_NAME = re.compile(r"(?:(?:^|[_ ])c|(?:^|[_ -])cam(?:era)?_?)0*(\d+)(?=s\d+_|[_. ])", re.IGNORECASE)
PUBLIC_NAMES = {
    "market1501": re.compile(r"-?\d+_c\d+s\d+_\d{6}_\d\d\."),
    "veri776": re.compile(r"\d+_c\d{3}_\d{8}_\d\."),
}


def load_dataset(path: PathLike) -> Dataset:
    """A labelled data set: a known layout, a `layout.yaml`, a CSV list, or a folder per identity."""
    root = _existing(path)
    if root.is_file():
        return _from_table(root)
    if layout := find_layout(root):
        return layout.read(root)
    if frames.is_prw(root):
        return frames.read_prw(root)
    files = _images_in(root)
    if any(map(frames.yolo_label_file, files[:100])):
        return frames.read_yolo(root, files)
    if all(file.parent == root for file in files):
        market = known_layouts()["market1501"]
        if all(market.pattern.search(file.name) for file in files):
            return market.model_copy(update=dict.fromkeys(["train", "query", "gallery"], (".",))).read(root)
    _refuse_misplaced(root, files[0])
    crops = [_in_identity_folder(file, root) for file in files]
    if len({crop.identity for crop in crops}) < 2:
        raise ReidError(f"{root} holds only the folder {crops[0].identity}. Give the one with a folder per identity.")
    return Dataset(root.resolve().name, crops, crops, crops, protocol_for(crops))


def training_crops(paths: Sequence[PathLike]) -> list[Crop]:
    """The training halves of several data sets. Two sets never share an identity or a camera."""
    crops: list[Crop] = []
    for number, path in enumerate(paths, 1):
        train = load_dataset(path).train
        if not train:
            raise ReidError(f"{path} has no training crops.")
        if len(paths) > 1:
            train = [
                replace(c, identity=f"{number}:{c.identity}", camera=c.camera and f"{number}:{c.camera}") for c in train
            ]
        crops += train
    return crops


def find_crops(paths: Iterable[PathLike]) -> list[Crop]:
    """Every image in the given files, folders and CSV lists, once each. They need no labels."""
    crops: list[Crop] = []
    for path in map(_existing, paths):
        if path.is_dir():
            crops += map(_from_name, _images_in(path))
        elif path.suffix.lower() in TABLE_SUFFIXES:
            crops += (crop for crop, _ in read_crop_list(path))
        else:
            crops.append(_from_name(path))
    unique: dict[tuple[object, ...], Crop] = {}
    for crop in crops:
        unique.setdefault((crop.path.absolute(), crop.camera, crop.time), crop)
    return list(unique.values())


def _existing(path: PathLike) -> Path:
    if not Path(path).exists():
        raise ReidError(f"{path} does not exist.")
    return Path(path)


def _images_in(folder: Path) -> list[Path]:
    files = image_files(folder)
    if not files:
        raise ReidError(f"{folder} holds no images.")
    return files


def _from_name(file: Path) -> Crop:
    """A crop with whatever its name tells: all of it in Market-1501's or VeRi's style, or just a camera."""
    for layout, whole_name in PUBLIC_NAMES.items():
        if whole_name.match(file.name):
            return known_layouts()[layout].describe(file, file.name)
    camera = CAMERA_IN_NAME.search(file.name)
    return Crop(file, camera=camera[1] if camera else None)


def _refuse_misplaced(root: Path, file: Path) -> None:
    """A known data set one level up or down would pass for a folder per identity, and give false scores."""
    for folder in file.absolute().parents:
        for layout in known_layouts().values():
            name = file.absolute().relative_to(folder).as_posix()
            if name.partition("/")[0] in layout.places and layout.pattern.search(name) and layout.fits(folder):
                raise ReidError(f"{root} is not a folder per identity. The data set's own folder is {folder}")


def _in_identity_folder(file: Path, root: Path) -> Crop:
    if file.parent == root:
        raise ReidError(
            f"{file} has no identity. Put each identity's crops in a folder of its own, or give a CSV list."
        )
    identity, *below = file.relative_to(root).parent.parts
    if below and identity.lower() in ("train", "test", "val", "query", "gallery"):
        raise ReidError(f"{root / identity} is a split, not an identity. Give that folder, or write a layout.yaml.")
    return replace(_from_name(file), identity=identity, tracklet="/".join(below) or None)


def _from_table(path: Path) -> Dataset:
    if path.suffix.lower() not in TABLE_SUFFIXES:
        raise ReidError(f"{path} is not a data set. Give a folder or a CSV list.")
    listed = read_crop_list(path)
    split_given = any(split for _, split in listed)
    for crop, split in listed:
        if crop.identity is None or (split_given and not split):
            raise ReidError(f"{path} gives no {'split' if crop.identity else 'identity'} for {crop.path.name}.")
    train, query, gallery = (
        [crop for crop, split in listed if split in ("", *names)]
        for names in (["train"], ["query", "test"], ["gallery", "test"])
    )
    return Dataset(path.stem, train, query, gallery, protocol_for(query + gallery))
