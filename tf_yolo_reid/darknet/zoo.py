"""Darknet models by name or by cfg file. Named ones come from their makers, once, checked by hash."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from ..errors import ReidError, suggestion
from ..files import PathLike, cache_folder
from ..progress import note
from .cfg import read_cfg
from .network import Network
from .yolov3 import yolov3

TIMEOUT_SECONDS = 30


@dataclass(frozen=True)
class Download:
    sha256: str
    urls: tuple[str, ...]

    def fetch(self) -> Path:
        path = cache_folder() / self.urls[0].rpartition("/")[2]
        if not path.is_file():
            self._download(path)
        with path.open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != self.sha256:
                raise ReidError(f"{path} is not the file at {self.urls[0]}: its SHA-256 differs. Delete it.")
        return path

    def _download(self, path: Path) -> None:
        import pooch

        pooch.get_logger().setLevel("WARNING")
        for url in self.urls:
            note(f"Downloading {url}")
            try:
                downloader = pooch.HTTPDownloader(timeout=TIMEOUT_SECONDS, progressbar=True)
                pooch.retrieve(url, self.sha256, path.name, path.parent, downloader=downloader)
                return
            except OSError as error:
                reason = type(error).__name__
            except ValueError:
                reason = "what came had the wrong SHA-256"
        raise ReidError(f"Cannot download {self.urls[0]} ({reason}). Fetch it yourself and put it in {path.parent}")


def _yolo_fastest(file: str, sha256: str) -> Download:
    commit = "96a2900d163196c396e73f3fdab04ca4dd9a2f70"
    return Download(sha256, (f"https://raw.githubusercontent.com/dog-qiuqiu/Yolo-Fastest/{commit}/ModelZoo/{file}",))


CFGS = {
    "yolo-fastest-body": _yolo_fastest(
        "yolo-fastest-1.1_body/yolo-fastest-1.1_body.cfg",
        "045b8e276ebe3924474da8c866b7e709159ea067137b5d66bf9dd560411b2c1a",
    ),
    "yolo-fastest-xl": _yolo_fastest(
        "yolo-fastest-1.1_coco/yolo-fastest-1.1-xl.cfg",
        "c458427acc4fbeabceff4528ef7b65b066c0308ce599460f8ba299eba63abad3",
    ),
}
WEIGHTS = {
    "yolov3": Download(
        "523e4e69e1d015393a1b0a441cef1d9c7659e3eb2d7e15f793f060a21b32f297",
        ("https://pjreddie.com/media/files/yolov3.weights", "https://data.pjreddie.com/files/yolov3.weights"),
    ),
    "yolo-fastest-body": _yolo_fastest(
        "yolo-fastest-1.1_body/yolo-fastest-1.1_body.weights",
        "5bbb6d878f6e2eb3deee39e91dc6f9b39700e99ec83fa94d258670a554949728",
    ),
    "yolo-fastest-xl": _yolo_fastest(
        "yolo-fastest-1.1_coco/yolo-fastest-1.1-xl.weights",
        "fac5fb41786c1f38f04972a658443b189f48720d7d117f9a044100e98a35b0c5",
    ),
}


def is_darknet(model: PathLike) -> bool:
    return str(model) in WEIGHTS or Path(model).suffix.lower() == ".cfg"


def load_network(model: PathLike) -> Network:
    if not is_darknet(model):
        raise ReidError(f"'{model}' is neither a .cfg file nor a known model. {suggestion(str(model), WEIGHTS)}")
    if model == "yolov3":
        return yolov3()
    return read_cfg(CFGS[str(model)].fetch() if model in CFGS else model)


def pretrained_weights(model: PathLike) -> Path:
    """A named model's download, or the `.weights` file beside a cfg file."""
    return WEIGHTS[str(model)].fetch() if model in WEIGHTS else Path(model).with_suffix(".weights")
