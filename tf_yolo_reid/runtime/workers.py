"""Spreading work over Dask workers, which hand their results back."""

import functools
import logging
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from types import ModuleType
from typing import Any, TypeVar

import numpy as np

from ..data.images import WORKERS, UnreadableImages, find_unreadable
from ..data.records import Crop
from ..errors import ReidError, import_extra
from ..files import PathLike, bundled
from ..progress import Progress, note
from .embedder import Embedder
from .loading import load_embedder

Job = TypeVar("Job")
Result = TypeVar("Result")
LOCAL_WORKERS = min(max(WORKERS, 2), 4)
"""Each uses all cores, so more would only take memory."""
CONNECT_SECONDS = 10
POLL_SECONDS = 0.2
CROPS_PER_JOB = 1024


@dataclass(frozen=True)
class ModelReference:
    """Lets a worker load the model that the caller has."""

    name: str
    fingerprint: str

    @classmethod
    def of(cls, model: PathLike, embedder: Embedder) -> "ModelReference":
        is_named = isinstance(model, str) and (model == "hog" or (bundled("saved_models") / model).is_dir())
        return cls(str(model) if is_named and str(model)[0] != "." else absolute(model), embedder.card.fingerprint)


def absolute(name: PathLike) -> str:
    """A file as a worker in another folder must name it. Anything else stays as it is."""
    return os.path.abspath(name) if os.path.exists(name) else str(name)  # noqa: PTH100, PTH110


@functools.lru_cache(maxsize=1)
def load_on_worker(model: ModelReference) -> Embedder:
    embedder = load_embedder(model.name)
    if embedder.card.fingerprint != model.fingerprint:
        raise ReidError(f"A worker has another model under the name {embedder.name}. Install the same one everywhere.")
    return embedder


@contextmanager
def connected(address: str) -> Iterator[Any]:
    distributed = import_extra("distributed", "cluster")
    with ExitStack() as stack:
        scheduler = stack.enter_context(_local_cluster(distributed)) if address == "local" else address
        try:
            if address != "local":  # A client that fails on these hangs while it closes.
                distributed.comm.resolve_address(address)
                if address.startswith("tls:") and not distributed.Security().tls_ca_file:
                    raise ValueError("Dask's configuration has no TLS certificates.")
            client = stack.enter_context(distributed.Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False))
        except (OSError, ValueError) as error:
            raise ReidError(f"No Dask scheduler answers at {address}: {error}") from None
        if not client.nthreads():
            note(f"Waiting for a worker to join {address}.")
        yield client


def _local_cluster(distributed: ModuleType) -> Any:
    # Whoever reaches a scheduler can run code on it, so even on loopback it asks for a one-off certificate.
    private = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "security": True, "protocol": "tls"}
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            # The workers inherit this, so Ctrl-C reaches only the caller, who then closes them.
            stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN))
        return distributed.LocalCluster(
            n_workers=LOCAL_WORKERS, threads_per_worker=1, silence_logs=logging.CRITICAL, **private
        )


def run_jobs(
    address: str, work: Callable[[Job], Result], jobs: Sequence[Job], title: str, stop: threading.Event | None = None
) -> list[Result]:
    """All results in order, or an error. Dask runs a lost worker's jobs again."""
    results: dict[int, Result] = {}
    stop = stop or threading.Event()
    with connected(address) as client, Progress(title, len(jobs)) as progress:
        from distributed import KilledWorker

        running = dict(enumerate(client.map(work, jobs, pure=False)))
        while running:
            if stop.wait(POLL_SECONDS):
                raise ReidError("Stopped before the workers were done. No result was written.")
            for number in [number for number, future in running.items() if future.done()]:
                try:
                    results[number] = running.pop(number).result()
                except KilledWorker:
                    raise ReidError("One job ended every worker that took it. They may be short of memory.") from None
                except CancelledError:
                    raise ReidError(f"The scheduler at {address} went away. No result was written.") from None
                progress.advance()
    return [results[number] for number in sorted(results)]


def embed_on_workers(crops: Sequence[Crop], model: PathLike, address: str) -> np.ndarray:
    """As `load_embedder(model).embed(crops)`. Workers must see the files under the same absolute paths.

    Args:
        address: A Dask scheduler's, or `local` to start workers on this machine.
    """
    work = functools.partial(_embed, ModelReference.of(model, load_embedder(model)))
    crops = [replace(crop, path=crop.path.absolute()) for crop in crops]
    jobs = [crops[start : start + CROPS_PER_JOB] for start in range(0, len(crops), CROPS_PER_JOB)]
    try:
        return np.concatenate(run_jobs(address, work, jobs, "Batches embedded"))
    except UnreadableImages as error:
        if problems := find_unreadable(crops):
            raise UnreadableImages(list(problems.values())) from None
        raise ReidError(
            f"A worker cannot read {error.problems[0]}. Workers need the files at the same paths."
        ) from None


def _embed(model: ModelReference, crops: Sequence[Crop]) -> np.ndarray:
    return load_on_worker(model).embed(crops)
