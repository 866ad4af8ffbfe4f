"""What the benchmarks share: the real data, timing, and vectors shaped like real embeddings."""

import multiprocessing
import os
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from tf_yolo_reid import load_dataset, load_embedder
from tf_yolo_reid.cli.output import print_rows
from tf_yolo_reid.data.records import by_identity
from tf_yolo_reid.quiet import ask_for_quiet
from tf_yolo_reid.retrieval.distances import unit
from tf_yolo_reid.retrieval.evaluation import stream_crops

ask_for_quiet()
sys.path.append(str(Path(__file__).parents[1] / "tests"))
DATA = Path(
    os.environ.get("TF_YOLO_REID_TEST_DATA") or sys.exit("Set TF_YOLO_REID_TEST_DATA; see docs/development.md.")
)
MARKET = DATA / "Market-1501-v15.09.15"
CROPS_PER_IDENTITY = 20


def show(title, rows):
    print(f"\n{title}", flush=True)
    print_rows(rows, as_json=False)


def timed(work, *arguments):
    started = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - started, result


def race(contenders, rounds=3):
    """Each one's median seconds. They take turns, so that a noisy spell hits all alike."""
    times = [[timed(work)[0] for work in contenders.values()] for _ in range(rounds)]
    return dict(zip(contenders, map(statistics.median, zip(*times, strict=True)), strict=True))


def _with_peak(work, arguments):
    result = work(*arguments)
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    return result, int(status["VmHWM"].split()[0]) * 1024 / 1e6


def in_own_process(work, *arguments):
    """The result, and the peak megabytes of the whole process."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_with_peak, work, arguments).result()


class Population:
    """Made-up identities in the shape of the bundled model's vectors of Market-1501's test crops.

    Each is a real identity's crops, moved and blurred by noise with the real covariances. So a large population
    is full of look-alikes, as a real one is.
    """

    LIKENESS = 0.8

    def __init__(self):
        crops = stream_crops(load_dataset(MARKET))
        vectors = load_embedder().embed(crops)
        groups = [vectors[rows] for rows in by_identity(crops).values()]
        self.mean = vectors.mean(axis=0)
        self.centres = np.array([group.mean(axis=0) for group in groups]) - self.mean
        self.residuals = np.vstack([group - group.mean(axis=0) for group in groups])
        self.bounds = np.cumsum([0, *map(len, groups)])

    def _like(self, real, chosen, random):
        values, axes = np.linalg.eigh(np.cov(real.T) * (1 - self.LIKENESS**2))
        noise = random.standard_normal((len(chosen), len(values)), np.float32)
        return self.LIKENESS * real[chosen] + noise @ (axes * np.sqrt(values.clip(0))).T.astype(np.float32)

    def draw(self, count, identities=None, seed=0):
        """Unit vectors and their identities. Another seed gives other crops of the same identities."""
        models = np.arange(identities or count // CROPS_PER_IDENTITY) % len(self.centres)
        centres = self.mean + self._like(self.centres, models, np.random.default_rng(99))
        random = np.random.default_rng(seed)
        labels = random.integers(len(models), size=count)
        crops = random.integers(self.bounds[models[labels]], self.bounds[models[labels] + 1])
        return unit(centres[labels] + self._like(self.residuals, crops, random)), labels
