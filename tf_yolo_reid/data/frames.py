"""Data sets of whole frames with labelled boxes: PRW, and YOLO's text files."""

from pathlib import Path

from ..errors import ReidError
from ..files import read_text
from .images import open_rgb
from .records import Crop, Dataset, protocol_for

PRW_BOX_KEYS = ("box_new", "anno_file", "anno_previous")
PRW_UNLABELLED = -2


def is_prw(root: Path) -> bool:
    return all((root / name).exists() for name in ("frames", "annotations", "frame_test.mat"))


def read_prw(root: Path) -> Dataset:
    """The labelled boxes of the test frames are the gallery; those of all other frames train."""
    from scipy.io import loadmat, matlab

    train: list[Crop] = []
    gallery: list[Crop] = []
    try:
        file = root / "frame_test.mat"
        test = {str(name.item()) for name in loadmat(file)["img_index_test"].ravel()}
        for file in sorted((root / "annotations").glob("c*.jpg.mat")):
            frame, content = file.name.removesuffix(".jpg.mat"), loadmat(file)
            boxes = content[next(filter(content.__contains__, PRW_BOX_KEYS), PRW_BOX_KEYS[0])]
            labelled = [_prw_crop(root, frame, who, box) for who, *box in boxes.tolist() if who != PRW_UNLABELLED]
            (gallery if frame in test else train).extend(labelled)
        rows = filter(None, map(str.split, read_text(file := root / "query_info.txt").splitlines()))
        query = [_prw_crop(root, frame, float(who), list(map(float, box))) for who, *box, frame in rows]
    except (matlab.MatReadError, KeyError, ValueError) as error:
        raise ReidError(f"{file} is not as PRW publishes it: {error}") from None
    return Dataset(root.resolve().name, train, query, gallery, "market1501")


def _prw_crop(root: Path, frame: str, identity: float, box: list[float]) -> Crop:
    recording, number = frame.split("_")
    camera, sequence = recording.removeprefix("c").split("s")
    x, y, width, height = box
    path = root / "frames" / f"{frame}.jpg"
    return Crop(path, str(int(identity)), camera, None, int(sequence), int(number), box=(x, y, width, height))


def yolo_label_file(image: Path) -> Path | None:
    """The `.txt` beside an image, or in the `labels` folder that mirrors its `images` folder."""
    candidates = [image]
    if "images" in image.parts[:-1]:
        last = max(position for position, part in enumerate(image.parts[:-1]) if part == "images")
        candidates.append(Path(*image.parts[:last], "labels", *image.parts[last + 1 :]))
    return next((text for path in candidates if (text := path.with_suffix(".txt")).is_file()), None)


def read_yolo(root: Path, images: list[Path]) -> Dataset:
    """Lines of `class x y width height`, a box's centre and size as shares of the frame. Classes are identities."""
    crops = []
    for image in images:
        if (labels := yolo_label_file(image)) is None:
            continue
        frame_width, frame_height = open_rgb(image).size
        for number, line in enumerate(read_text(labels).splitlines(), 1):
            if not line.strip():
                continue
            identity, x, y, width, height = _yolo_line(line, f"{labels}, line {number}")
            left, top = (x - width / 2) * frame_width, (y - height / 2) * frame_height
            crops.append(Crop(image, identity, box=(left, top, width * frame_width, height * frame_height)))
    return Dataset(root.resolve().name, crops, crops, crops, protocol_for(crops))


def _yolo_line(line: str, where: str) -> tuple[str, float, float, float, float]:
    identity, *cells = line.split()
    try:
        x, y, width, height = (float(cell.replace(",", ".")) for cell in cells)
        if all(0 <= share <= 1 for share in (x, y, width, height)):
            return identity, x, y, width, height
    except ValueError:
        pass
    raise ReidError(f"{where}: expected 'class x y width height' with shares from 0 to 1, not '{line.strip()}'.")
