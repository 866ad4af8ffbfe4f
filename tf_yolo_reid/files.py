"""Where the package's own files are, and how it reads text and writes results."""

import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from .errors import ReidError

PathLike = str | os.PathLike[str]


def as_paths(given: PathLike | Sequence[PathLike]) -> Sequence[PathLike]:
    """One path becomes a list of one."""
    return [given] if isinstance(given, str | os.PathLike) else given


def bundled(folder: str) -> Path:
    """`configs` or `saved_models`: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


def cache_folder() -> Path:
    """Where downloads and converted detectors are kept."""
    if chosen := os.environ.get("TF_YOLO_REID_CACHE"):
        return Path(chosen)
    system = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    return Path(system or Path.home() / ".cache") / "tf-yolo-reid"


def read_text(path: PathLike) -> str:
    """A UTF-8 file's text, without its byte-order mark and with plain line ends."""
    try:
        return Path(path).read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise ReidError(f"{path} is not UTF-8 text. Save it with the encoding UTF-8.") from None
    except OSError as error:
        raise ReidError(f"Cannot read {path}: {error.strerror}.") from None


@contextmanager
def replacing(path: PathLike) -> Iterator[Path]:
    """Yield a scratch path to write, which then becomes `path` by one rename.

    Readers see the old file or the whole new one. Only its owner can read it, since results
    hold pictures of people, their vectors or their movements.
    """
    target = Path(path)
    if target.is_dir():
        raise ReidError(f"{target} is a folder; name a file to write.")
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".partial-") as folder:
        scratch = Path(folder) / target.name
        yield scratch
        scratch.chmod(0o600)
        with scratch.open("r+b") as written:
            os.fsync(written.fileno())
        scratch.replace(target)


def write_text(path: PathLike, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", errors="backslashreplace", newline="")
