"""Settings that people type into YAML files, checked with errors that name the key and the fix."""

from pathlib import Path
from typing import Any, Self

import pydantic
import yaml

from .errors import ReidError, suggestion
from .files import read_text


class Settings(pydantic.BaseModel):
    """A frozen group of settings that refuses unknown keys, whatever their letter case."""

    model_config = pydantic.ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @pydantic.model_validator(mode="before")
    @classmethod
    def _check_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        given = {plain_key(key): value for key, value in given.items()}
        for key in sorted(given.keys() - cls.model_fields.keys()):
            raise ValueError(f"unknown key '{key}'. {suggestion(key, cls.model_fields)}")
        return given

    @classmethod
    def check(cls, given: Any, origin: object) -> Self:
        """Validate `given`; errors begin with `origin`."""
        try:
            return cls.model_validate(given)
        except pydantic.ValidationError as error:
            first = error.errors()[0]
            message = first["msg"].removeprefix("Value error, ")
            if first["type"] not in ("value_error", "missing"):
                message += f", not {first['input']!r}."
            key = ".".join(str(part) for part in first["loc"])
            raise ReidError(": ".join(filter(None, [str(origin), key, message]))) from None


def plain_key(key: object) -> str:
    return str(key).strip().lower().replace("-", "_")


class _UniqueKeyLoader(yaml.SafeLoader):
    """YAML keeps the last of two equal keys in silence, which would drop a whole section."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if plain_key(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"'{key.value}' is set twice", problem_mark=key.start_mark)
            seen.add(plain_key(key.value))
        return super().construct_mapping(node, deep)


def parse_yaml(text: str, origin: object) -> Any:
    try:
        return yaml.load(text, _UniqueKeyLoader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise ReidError(f"{origin}{line}: {error.problem}.") from None
    except (yaml.YAMLError, ValueError) as error:
        raise ReidError(f"{origin} is not YAML: {str(error).splitlines()[0]}.") from None


def read_yaml(path: Path) -> dict[str, Any]:
    content = parse_yaml(read_text(path), path)
    if not isinstance(content, dict):
        raise ReidError(f"{path} must hold lines of the form 'key: value'.")
    return content
