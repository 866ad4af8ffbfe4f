"""The model card, and where things are in a model folder."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from ..errors import ReidError
from ..files import PathLike, bundled, read_text

FORMAT_VERSION = 1
MAX_DIMENSION = 16384
EXTRAS = Path("assets.extra")
CARD = EXTRAS / "card.json"
BACKBONE = EXTRAS / "backbone.json"
TWIN = EXTRAS / "twin.xml"
WARMUP = EXTRAS / "tf_serving_warmup_requests"


@dataclass(frozen=True)
class Thresholds:
    """Cosine distances. Raising either joins more appearances, strangers among them."""

    match: float
    """An appearance takes its nearest neighbour's label if that is nearer than this."""
    cluster: float
    """In a batch, two groups join if their members are on average nearer than this."""

    def __post_init__(self) -> None:
        if not (0 <= self.match <= 2 and 0 <= self.cluster <= 2):
            raise ReidError(f"A threshold is a cosine distance from 0 to 2, not {self.match} and {self.cluster}.")

    def __str__(self) -> str:
        return f"match {self.match:.3g} and cluster {self.cluster:.3g}"


@dataclass(frozen=True)
class Card:
    fingerprint: str
    """Vectors can be compared only if their models have the same one."""
    size: tuple[int, int]
    dimension: int
    thresholds: Thresholds | None = None
    subject: str | None = None
    twin: str | None = None
    """The precision of the fast twin."""
    training: dict[str, Any] = field(default_factory=dict)
    scores: dict[str, Any] = field(default_factory=dict)
    recipe: dict[str, Any] | None = None

    def to_json(self) -> str:
        return json.dumps({"format_version": FORMAT_VERSION, **asdict(self)}, indent=2)

    @classmethod
    def from_json(cls, text: str, origin: object) -> "Card":
        try:
            content = json.loads(text)
            version = content.pop("format_version")
            if version == FORMAT_VERSION:
                thresholds = content["thresholds"] and Thresholds(**content["thresholds"])
                return cls(**content | {"size": tuple(content["size"]), "thresholds": thresholds})
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise ReidError(f"{origin} is not a whole model card: {error!r}") from None
        raise ReidError(f"{origin} has format {version}; this release reads {FORMAT_VERSION}. Upgrade tf-yolo-reid.")


def read_card(folder: Path) -> Card:
    return Card.from_json(read_text(folder / CARD), folder / CARD)


def versions(folder: Path) -> list[Path]:
    """A model's numbered version folders, oldest first."""
    found = [path for path in folder.glob("[0-9]*") if path.name.isdecimal()]
    return sorted(found, key=lambda path: int(path.name))


def find_model_folder(model: PathLike) -> Path | None:
    """The version folder that `model` means: a bundled name or a path, with or without its version."""
    # A bare name is looked up among the bundled models first; "./person" is the folder here.
    is_name = isinstance(model, str) and model[:1].isalnum()
    for folder in [bundled("saved_models") / model] * is_name + [Path(model)]:
        for candidate in [folder, *versions(folder)[-1:]]:
            if (candidate / CARD).is_file():
                return candidate
    return None
