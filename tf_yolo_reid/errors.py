"""Errors that are the user's to mend, and the phrases that their messages share."""

import difflib
import importlib
from collections.abc import Iterable
from types import ModuleType


class ReidError(ValueError):
    """A mistake in the input or the set-up. The message names the cause; commands show nothing else."""


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The choice that `word` was probably meant to be, or else all of them."""
    choices = sorted(choices)
    close = difflib.get_close_matches(word.lower(), choices, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"Choose from: {', '.join(choices)}."


def import_extra(module: str, extra: str) -> ModuleType:
    """Import a library that only one of the package's extras installs."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError:
        raise ReidError(f"This needs {module}. In the project's folder, run: pip install '.[{extra}]'") from None
