"""Printing results, as text or as JSON."""

import json
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

import click


def print_json(content: object) -> None:
    click.echo(
        json.dumps(content, default=lambda value: value.isoformat() if isinstance(value, datetime) else str(value))
    )


def print_figures(figures: Mapping[str, Any], as_json: bool) -> None:
    """A name and its value on each line."""
    if as_json:
        print_json(figures)
    else:
        _print_columns([[name, _text(value)] for name, value in figures.items()])


def print_rows(rows: Sequence[Mapping[str, Any]], as_json: bool) -> None:
    """A table with a header, or a JSON list."""
    if as_json:
        print_json(rows)
    elif rows:
        _print_columns([list(rows[0]), *([_text(value) for value in row.values()] for row in rows)])


def _print_columns(lines: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    click.echo("\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines))


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.4g}" if abs(value) < 1000 else f"{value:.0f}"
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    # A name must not send control codes to the terminal.
    text = "-" if value is None else str(value)
    return text if text.isprintable() else ascii(text)[1:-1]
