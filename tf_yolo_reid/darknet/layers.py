"""The sections of a cfg file that a YOLOv3-family network is made of, with Darknet's names and defaults."""

from typing import Annotated, Any, ClassVar, Literal, Self

import pydantic
from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from ..settings import Settings

MAX_SIDE = 4096
MAX_FILTERS = 65536
MAX_WINDOW = 63


def _items(given: Any) -> Any:
    return [item.strip() for item in given.split(",") if item.strip()] if isinstance(given, str) else given


Activation = Literal["linear", "leaky", "relu", "relu6", "logistic", "tanh", "elu", "selu", "swish", "mish"]
Window = Annotated[int, Field(ge=1, le=MAX_WINDOW)]
Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]
Numbers = Annotated[tuple[int, ...], pydantic.BeforeValidator(_items), Field(min_length=1)]


class Section(Settings):
    training_only: ClassVar[frozenset[str]] = frozenset(
        ["stopbackward", "onlyforward", "dont_update", "burnin_update", "train_only_bn", "learning_rate"]
    )
    """Options that do not change what a trained network computes."""
    neutral: ClassVar[dict[str, float]] = {}
    """Unsupported options, each with the one value at which it changes nothing."""


class Net(Section):
    width: Side
    height: Side
    channels: Annotated[int, Field(ge=3, le=3)] = 3
    letter_box: bool = False


class Convolutional(Section):
    neutral: ClassVar = {"dilation": 1} | dict.fromkeys(["xnor", "binary", "flipped", "antialiasing", "dontload"], 0)

    filters: Annotated[int, Field(ge=1, le=MAX_FILTERS)] = 1
    size: Window = 1
    stride: Window = 1
    pad: bool = False
    padding: Annotated[int, Field(ge=0, le=MAX_WINDOW)] = 0
    groups: PositiveInt = 1
    batch_normalize: bool = False
    activation: Activation = "logistic"

    @property
    def border(self) -> int:
        """Zeros added on every side."""
        return self.size // 2 if self.pad else self.padding


class Shortcut(Section):
    neutral: ClassVar = {"alpha": 1, "beta": 1}

    layers: Numbers
    """Written `from` in the file."""
    activation: Activation = "linear"


class Route(Section):
    layers: Numbers
    groups: PositiveInt = 1
    group_id: NonNegativeInt = 0


class Upsample(Section):
    neutral: ClassVar = {"scale": 1}

    stride: Window = 2


class Maxpool(Section):
    neutral: ClassVar = {"maxpool_depth": 0, "antialiasing": 0}

    stride: Window = 1
    size: Window | None = None


class Dropout(Section):
    training_only = Section.training_only | {"dropblock", "dropblock_size", "dropblock_size_abs"}

    probability: Annotated[float, Field(ge=0, lt=1)] = 0.5


class Yolo(Section):
    training_only = Section.training_only | {
        *("jitter", "random", "resize", "max", "max_delta", "truth_thresh", "iou_thresh", "iou_thresh_kind"),
        *("iou_loss", "iou_normalizer", "cls_normalizer", "obj_normalizer", "label_smooth_eps", "focal_loss"),
        *("counters_per_class", "objectness_smooth", "show_details", "beta_nms"),
    }
    neutral: ClassVar = {"new_coords": 0}

    classes: PositiveInt = 20
    num: PositiveInt = 1
    anchors: Annotated[tuple[PositiveFloat, ...], pydantic.BeforeValidator(_items)]
    mask: Numbers | None = None
    scale_x_y: PositiveFloat = 1.0
    ignore_thresh: float = 0.5
    nms_kind: Literal["default", "greedynms"] = "default"

    @pydantic.model_validator(mode="after")
    def _has_its_anchors(self) -> Self:
        if len(self.anchors) != 2 * self.num:
            raise ValueError(f"num={self.num} needs {2 * self.num} anchor values, not {len(self.anchors)}.")
        if not all(0 <= anchor < self.num for anchor in self.own):
            raise ValueError(f"mask must name anchors from 0 to {self.num - 1}.")
        return self

    @property
    def own(self) -> tuple[int, ...]:
        """Which of the anchors this layer predicts for."""
        return self.mask or tuple(range(self.num))

    @property
    def channels(self) -> int:
        return len(self.own) * (5 + self.classes)


Layer = Convolutional | Shortcut | Route | Upsample | Maxpool | Dropout | Yolo
