"""The fast CPU runtime, OpenVINO, for embedders and detectors alike."""

import queue
import threading
from pathlib import Path

import numpy as np
import openvino as ov

from ..data.images import WORKERS
from ..errors import ReidError
from .card import Card
from .embedder import Embedder
from .parallel import in_pool

# OpenVINO's Python layer sets itself up during the first inference, and deadlocks if two threads meet there.
_FIRST_RUNS = threading.Lock()


def read_network(path: Path) -> ov.Model:
    try:
        return ov.Core().read_model(path)
    except RuntimeError:
        raise ReidError(f"{path} is not a whole ONNX or OpenVINO model.") from None


class CpuNetwork:
    """A network that takes (B, height, width, 3) uint8. A pool's batches get a core each; a lone one gets all."""

    def __init__(self, model: ov.Model) -> None:
        if model.input().element_type != ov.Type.u8:
            steps = ov.preprocess.PrePostProcessor(model)
            steps.input().tensor().set_element_type(ov.Type.u8)
            model = steps.build()
        self._model = model
        self._compiled: dict[int, tuple[ov.CompiledModel, queue.SimpleQueue[ov.InferRequest]]] = {}
        batch = model.input().partial_shape[0]
        self.fixed_batch: int | None = batch.get_length() if batch.is_static else None

    def __call__(self, pixels: np.ndarray) -> list[np.ndarray]:
        count = len(pixels)
        if self.fixed_batch and count < self.fixed_batch:
            pixels = np.resize(pixels, (self.fixed_batch, *pixels.shape[1:]))
        return [output[:count] for output in self._infer(pixels, WORKERS if in_pool() else 1)]

    def _infer(self, pixels: np.ndarray, streams: int) -> tuple[np.ndarray, ...]:
        with _FIRST_RUNS:
            if streams not in self._compiled:
                # OpenVINO would pick bfloat16 where it can, and vectors would differ from machine to machine.
                settings = {"INFERENCE_PRECISION_HINT": "f32", "NUM_STREAMS": streams, "ENABLE_CPU_PINNING": False}
                compiled = ov.Core().compile_model(self._model, "CPU", {"PERFORMANCE_HINT": "THROUGHPUT", **settings})
                self._compiled[streams] = compiled, queue.SimpleQueue()
                return _run(pixels, *self._compiled[streams])
        return _run(pixels, *self._compiled[streams])


def _run(
    pixels: np.ndarray, compiled: ov.CompiledModel, idle: queue.SimpleQueue[ov.InferRequest]
) -> tuple[np.ndarray, ...]:
    try:
        request = idle.get_nowait()
    except queue.Empty:
        request = compiled.create_infer_request()
    outputs = request.infer([pixels], share_inputs=True).to_tuple()
    idle.put(request)
    return outputs


class CpuEmbedder(Embedder):
    def __init__(self, name: str, card: Card, network: CpuNetwork) -> None:
        super().__init__(name, card)
        self._network = network
        self.batch = network.fixed_batch or self.batch

    def run(self, pixels: np.ndarray) -> np.ndarray:
        return self._network(pixels)[0].reshape(len(pixels), -1)
