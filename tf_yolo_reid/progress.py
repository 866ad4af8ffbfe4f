"""Progress on standard error: a bar on a terminal, a line now and then in a log, nothing for quick work."""

import sys
import time
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    import rich.progress

QUIET_SECONDS = 1.0
LOG_SECONDS = 20.0


def note(message: str) -> None:
    """Tell the user something that is not a result."""
    print(message, file=sys.stderr, flush=True)


class Progress:
    """A context that counts finished items towards `total`, which is 0 if the end is unknown."""

    def __init__(self, description: str, total: int) -> None:
        self._description = description
        self._total = total
        self._done = 0
        self._due = time.monotonic() + (QUIET_SECONDS if sys.stderr.isatty() else LOG_SECONDS / 4)
        self._bar: rich.progress.Progress | None = None

    def advance(self, items: int = 1) -> None:
        self._done += items
        if self._bar:
            self._bar.update(self._bar.task_ids[0], completed=self._done)
        elif time.monotonic() < self._due or 0 < self._total <= self._done:
            return
        elif sys.stderr.isatty():
            self._start_bar()
        else:
            note(f"{self._description}: {self._done:,}" + f" of {self._total:,}" * bool(self._total))
            self._due = time.monotonic() + LOG_SECONDS

    def _start_bar(self) -> None:
        from rich.console import Console
        from rich.progress import Progress

        self._bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
        self._bar.add_task(self._description, total=self._total or None, completed=self._done)
        self._bar.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()
