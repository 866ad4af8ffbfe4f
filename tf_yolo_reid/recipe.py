"""A recipe says which network to build and how to train it. Every method is a setting here."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import pydantic
import yaml
from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from .errors import ReidError, suggestion
from .files import PathLike, bundled
from .runtime.card import MAX_DIMENSION
from .settings import Settings, parse_yaml, plain_key, read_yaml

MAX_SIDE = 2048

Share = Annotated[float, Field(ge=0, lt=1)]
Chance = Annotated[float, Field(ge=0, le=1)]
Side = Annotated[int, Field(ge=16, le=MAX_SIDE)]
Width = Annotated[int, Field(ge=2, le=MAX_DIMENSION)]
Mining = Literal["hard", "semi-hard", "moderate", "batch-hard", "nearest-semi-hard"]
Distance = Literal["squared-euclidean", "euclidean", "cosine", "manhattan"]


class Backbone(Settings):
    network: str = "yolov3"
    """A Darknet model's name or cfg file, a keras-hub preset, or `dinov2-small`."""
    weights: str | None = "pretrained"
    """`pretrained`, a Darknet `.weights` file, or null for random ones."""
    layer: NonNegativeInt | str | None = None
    """Where the head attaches: a Darknet layer's number, or a keras-hub layer's name. Default: the last."""
    options: dict[str, Any] = Field(default_factory=dict)
    """Passed to keras-hub's `from_preset`."""
    rescale_kernels: bool = False
    """Bring each kernel before a batch norm to He's scale. Adam barely moves larger ones."""


class Head(Settings):
    kind: Literal["paper", "pooled", "parts"] = "paper"
    channels: Width | None = None
    """`pooled`: width of a 1 x 1 convolution before the pooling."""
    stripes: PositiveInt = 1
    """`pooled` and `parts`: horizontal bands that are pooled apart. One is global pooling."""
    refined: bool = False
    """Learn which band each cell of the map belongs to."""
    dimension: Width = 128
    """Width of the embedding; for `parts`, of each part."""
    dropout: Share = 0.2
    unit_length: bool = True


class Loss(Settings):
    identity: Literal["softmax", "sphere"] | None = None
    smoothing: Share = 0.0
    metric: Literal["triplet", "contrastive", "quadruplet", "margin-sample-mining"] | None = "triplet"
    mining: Mining = "hard"
    distance: Distance = "squared-euclidean"
    margin: NonNegativeFloat = 0.2
    samples: Annotated[int, Field(ge=2)] = 100
    soft: bool = False
    scale: PositiveFloat = 1.0
    teacher: NonNegativeFloat = 0.0
    """Weight of the loss against a teacher's vectors."""
    steady: Chance = 0.0
    """Above 0, the teacher sees crops undisturbed, and each vector moves this share towards its identity's mean."""

    @pydantic.model_validator(mode="after")
    def _has_a_loss(self) -> Self:
        if not (self.identity or self.metric or self.teacher):
            raise ValueError("set at least one of identity, metric and teacher.")
        if self.steady and not self.teacher:
            raise ValueError("steady changes a teacher's vectors, so it needs teacher above 0.")
        if self.metric == "contrastive" and not self.margin:
            raise ValueError("the contrastive loss needs a margin above 0, or nothing pushes identities apart.")
        return self


class Batch(Settings):
    identities: Annotated[int, Field(ge=2)] = 16
    crops: PositiveInt = 4


class Optimizer(Settings):
    kind: Literal["sgd", "adamw"] = "sgd"
    learning_rate: PositiveFloat = 1e-4
    momentum: Share = 0.9
    weight_decay: NonNegativeFloat = 0.0
    schedule: Literal["constant", "cosine", "step"] = "constant"
    """`step` divides the rate by ten for the last third of the run."""
    warmup: Share = 0.0
    """Share of the run over which the rate climbs from zero."""
    backbone_rate: PositiveFloat = 1.0
    """The backbone's learning rate, as a multiple of the head's."""


class Augment(Settings):
    flip: Chance = 0.0
    flip_vertical: Chance = 0.0
    shift: NonNegativeInt = 0
    """Pixels, each way."""
    scale: Share = 0.0
    """Range of the zoom, drawn apart for height and width."""
    blur: NonNegativeFloat = 0.0
    """Pixels, at most."""
    colour: Share = 0.0
    """Range of brightness, contrast, saturation and gamma."""
    gains: Share = 0.0
    """Range of each channel's gain."""
    erase: Chance = 0.0
    backdrop: Chance = 0.0
    """Paint over what looks like the scene at the crop's sides."""
    passer: Chance = 0.0
    """Put part of someone else in front, at one side."""
    dye: Chance = 0.0
    """Make up an identity: give its top, and apart from that its trousers, a new colour or pattern."""
    splice: Chance = 0.0
    """Make up an identity: give all its crops in the batch another one's lower half."""
    recolour: Chance = 0.0
    """Make up an identity: turn the hues of all its crops in the batch alike."""
    blend: Chance = 0.0
    """Make up an identity: lay another one's crops over its own, by one random share."""

    def halves(self) -> tuple["Augment", "Augment"]:
        """The changes that make up new identities, and those that only disturb a crop."""
        inventing = {"dye", "splice", "recolour", "blend"}
        return Augment(**self.model_dump(include=inventing)), Augment(**self.model_dump(exclude=inventing))


class Select(Settings):
    """Which training crops to keep."""

    min_height: NonNegativeInt = 0
    min_sharpness: NonNegativeFloat = 0.0
    """Least variance of the Laplacian of the grey crop."""
    identities: PositiveInt | None = None
    crops: PositiveInt | None = None
    """Keep identities with at least this many crops, and this many of each."""


class Detector(Settings):
    """The paper's first phase: the Darknet detector learns one class per identity."""

    epochs: PositiveInt = 30
    batch: PositiveInt = 16
    pretrained_layers: NonNegativeInt = 80
    optimizer: Optimizer = Optimizer(learning_rate=1e-3, warmup=0.1)


class Recipe(Settings):
    subject: str = "person"
    size: tuple[Side, Side] = (416, 416)
    """Height and width of the input."""
    backbone: Backbone = Backbone()
    head: Head = Head()
    trainable: Literal["all", "all-but-norms", "head", "pooling"] = "all"
    loss: Loss = Loss()
    batch: Batch = Batch()
    optimizer: Optimizer = Optimizer()
    augment: Augment = Augment()
    select: Select = Select()
    detector: Detector | None = None
    epochs: PositiveInt = 30
    passes: PositiveInt = 1
    """Times through the data in each epoch. On a GPU, one pass is over sooner than its validation."""
    validation: Share = 0.1
    """Share of the identities that is held out."""
    precision: Literal["float32", "bfloat16"] = "float32"
    """Of the backbone while it trains. bfloat16 is faster only on hardware that has it."""
    seed: NonNegativeInt = 0

    @pydantic.model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.loss.metric and self.batch.crops < 2:
            raise ValueError("a metric loss needs batch.crops of 2 or more.")
        if self.loss.identity and self.augment.halves()[0] != Augment():
            raise ValueError("made-up identities have no class: dye, splice, recolour, blend need loss.identity: null.")
        if self.trainable == "pooling" and not self.head.refined:
            raise ValueError("trainable: pooling needs head.refined: true.")
        return self

    def with_settings(self, settings: Mapping[str, Any]) -> "Recipe":
        """A copy with dotted keys changed, as in `{"optimizer.momentum": 0.95}`."""
        content = self.model_dump(mode="json")
        for dotted, value in settings.items():
            *sections, key = map(plain_key, dotted.split("."))
            place = content
            for section in sections:
                if not isinstance(place.get(section), dict):
                    place[section] = {}
                place = place[section]
            place[key] = value
        return Recipe.check(content, "Recipe")

    def flat(self) -> dict[str, Any]:
        """Every setting under its dotted key."""
        return _flatten(self.model_dump(mode="json"))

    def to_yaml(self) -> str:
        return yaml.safe_dump(self.model_dump(mode="json"), sort_keys=False, allow_unicode=True)


def _flatten(content: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in content.items():
        flat |= _flatten(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return flat


def parse_settings(assignments: Iterable[str], as_lists: bool = False) -> dict[str, Any]:
    """`["epochs=3"]` -> `{"epochs": 3}`. Values are YAML, or with `as_lists` several between commas."""
    settings = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        if not equals or not value.strip():
            raise ReidError(f"A setting has the form key=value, not '{assignment}'.")
        settings[key.strip()] = parse_yaml(f"[{value}]" if as_lists else value, assignment)
    return settings


def named_recipes() -> dict[str, Path]:
    return {path.stem: path for path in sorted(bundled("configs").glob("*.yaml"))}


def load_recipe(source: Recipe | PathLike) -> Recipe:
    """A recipe from `configs/` by name, or from a YAML file. Files that it names are relative to it."""
    if isinstance(source, Recipe):
        return source
    named = named_recipes()
    path = named.get(str(source), Path(source))
    if not path.is_file():
        raise ReidError(f"'{source}' is neither a recipe's name nor a file. {suggestion(path.stem, named)}")
    recipe = Recipe.check(read_yaml(path), path)
    return with_absolute_files(recipe, path.parent)


def with_absolute_files(recipe: Recipe, folder: Path) -> Recipe:
    """Anchor the backbone's files at `folder`, so that the recipe means the same from anywhere."""
    files = {}
    if recipe.backbone.network.lower().endswith(".cfg"):
        files["backbone.network"] = recipe.backbone.network
    if recipe.backbone.weights and recipe.backbone.weights != "pretrained":
        files["backbone.weights"] = recipe.backbone.weights
    return recipe.with_settings({key: str((folder / Path(name).expanduser()).resolve()) for key, name in files.items()})
