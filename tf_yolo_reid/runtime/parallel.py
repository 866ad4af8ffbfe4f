"""Running work over many images on all cores, in order and in bounded memory."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

import numpy as np
from PIL import Image

from ..data.images import WORKERS, ImageSource, UnreadableImages, find_unreadable
from ..data.records import Crop
from ..progress import Progress

Item = TypeVar("Item")
Result = TypeVar("Result")
# Some threads decode while the others wait for the network.
THREADS = 2 * WORKERS
POOL_NAME = "reid-batches"


def in_pool() -> bool:
    """Whether the calling thread works on one of many batches."""
    return threading.current_thread().name.startswith(POOL_NAME)


def as_sources(images: ImageSource | Iterable[ImageSource]) -> Sequence[ImageSource]:
    """One image becomes a list of one."""
    if isinstance(images, np.ndarray):
        return [images] if images.ndim < 4 and images.dtype.kind in "uifb" else list(images)
    return [images] if isinstance(images, str | bytes | os.PathLike | Image.Image | Crop) else list(images)


def map_ordered(work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """Like `map`, on all cores. It reads only a few items ahead."""
    with ThreadPoolExecutor(THREADS, POOL_NAME) as pool:
        running: deque[Future[Result]] = deque()
        for item in items:
            running.append(pool.submit(work, item))
            if len(running) > 2 * THREADS:
                yield running.popleft().result()
        yield from (future.result() for future in running)


def map_batches(
    work: Callable[[Sequence[ImageSource]], Result], sources: Sequence[ImageSource], batch: int, description: str
) -> Iterator[Result]:
    """`work` on each batch in turn. At the first bad image the work stops, and all bad ones are listed."""
    try:
        if 0 < len(sources) <= batch:
            yield work(sources)
            return
        batches = (sources[start : start + batch] for start in range(0, len(sources), batch))
        with Progress(description, len(sources)) as progress:
            for result in map_ordered(work, batches):
                yield result
                progress.advance(batch)
    except UnreadableImages as first:
        raise UnreadableImages(list(find_unreadable(sources).values()) or first.problems) from None
