"""Reading and writing Darknet's cfg files."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import ReidError, suggestion
from ..files import PathLike, read_text
from .layers import Convolutional, Dropout, Layer, Maxpool, Net, Route, Section, Shortcut, Upsample, Yolo
from .network import Network

MAX_BYTES = 1_000_000
MAX_LAYERS = 2000
LAYERS: dict[str, type[Layer]] = {
    kind.__name__.lower(): kind for kind in (Convolutional, Shortcut, Route, Upsample, Maxpool, Dropout, Yolo)
}
SHORT_NAMES = {"network": "net", "conv": "convolutional", "max": "maxpool"}


@dataclass
class _Text:
    """One section as written: each option with its value and line."""

    kind: str
    line: int
    options: dict[str, tuple[str, int]] = field(default_factory=dict)


def read_cfg(path: PathLike) -> Network:
    if Path(path).is_file() and Path(path).stat().st_size > MAX_BYTES:
        raise ReidError(f"{path} is larger than {MAX_BYTES:,} bytes, the limit for a cfg file.")
    return parse_cfg(read_text(path), str(path))


def parse_cfg(text: str, name: str) -> Network:
    """Anything that would change the result and is not supported is refused, with its line."""
    sections = _split(text, name)
    if len(sections) < 2 or sections[0].kind != "net":
        raise ReidError(f"{name} must begin with a [net] section, and have layers after it.")
    if len(sections) > MAX_LAYERS + 1:
        raise ReidError(f"{name} has more than {MAX_LAYERS:,} layers, the limit.")
    head, *body = sections
    # All other options of [net] are about training.
    given = {key: value for key, (value, _) in head.options.items() if key in Net.model_fields}
    net = Net.check(given, f"{name}, line {head.line}, [net]")
    network = Network(name, net, tuple(_layer(s, name) for s in body), tuple(s.line for s in body))
    network.shapes()
    return network


def _split(text: str, name: str) -> list[_Text]:
    sections: list[_Text] = []
    for number, written in enumerate(text.splitlines(), 1):
        line = re.split("[#;]", written)[0].strip().lower()
        if heading := re.fullmatch(r"\[\s*(\w+)\s*\]", line):
            sections.append(_Text(SHORT_NAMES.get(heading[1], heading[1]), number))
        elif sections and (option := re.fullmatch(r"(\w+)\s*=\s*(.*)", line)):
            key, value = option.groups()
            first, first_line = sections[-1].options.setdefault(key, (value, number))
            if first != value and (len(sections) > 1 or key in Net.model_fields):
                raise ReidError(f"{name}, line {number}: {key} has another value on line {first_line}.")
        elif line:
            raise ReidError(f"{name}, line {number}: expected [section] or option=value, not '{line[:40]}'.")
    return sections


def _layer(section: _Text, name: str) -> Layer:
    if section.kind not in LAYERS:
        raise ReidError(
            f"{name}, line {section.line}: [{section.kind}] is not supported. {suggestion(section.kind, LAYERS)}"
        )
    kind = LAYERS[section.kind]
    fields = {_written(kind, field): field for field in kind.model_fields}
    given = {}
    for key, (value, line) in section.options.items():
        if key in fields:
            given[fields[key]] = value
        elif key not in kind.training_only and not _is_neutral(kind, key, value):
            raise ReidError(f"{name}, line {line}: [{section.kind}] does not support {key}={value}.")
    try:
        return kind.check(given, "")
    except ReidError as error:
        key = str(error).partition(":")[0].partition(".")[0]
        _, line = section.options.get(_written(kind, key), ("", section.line))
        raise ReidError(f"{name}, line {line}: [{section.kind}] {error}") from None


def _is_neutral(kind: type[Section], key: str, value: str) -> bool:
    try:
        return float(value) == kind.neutral.get(key)
    except ValueError:
        return False


def _written(kind: type[Section], field: str) -> str:
    return "from" if (kind, field) == (Shortcut, "layers") else field


def format_cfg(network: Network) -> str:
    """The network as a cfg file that Darknet itself reads."""
    lines = []
    for section in (network.net, *network.layers):
        lines.append(f"[{type(section).__name__.lower()}]")
        for key, value in section.model_dump(exclude_unset=True, exclude_none=True).items():
            items = value if isinstance(value, tuple) else [value]
            written = ",".join(item if isinstance(item, str) else f"{item:.9g}" for item in items)
            lines.append(f"{_written(type(section), key)}={written}")
        lines.append("")
    return "\n".join(lines)
