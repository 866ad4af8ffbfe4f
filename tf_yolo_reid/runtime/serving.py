"""A model behind TF Serving's REST API."""

import base64
import io
import re
from typing import Any

import numpy as np
import urllib3
from PIL import Image

from ..errors import ReidError
from ..urls import redact, without_password
from .card import Card
from .embedder import Embedder
from .parallel import THREADS

BUSY = (429, 502, 503, 504)


class ServingEmbedder(Embedder):
    """Asks one version of the model for as long as it lives, whatever goes live meanwhile.

    Args:
        url: `http://host:8501/v1/models/NAME`, for the newest version now, or with `/versions/N`.
        timeout: Seconds to wait for a connection, and for each answer.
        retries: Further tries after a time-out, a lost connection or a busy server, with growing pauses.
    """

    def __init__(self, url: str, timeout: float = 30.0, retries: int = 3) -> None:
        self._given = url
        parts = re.fullmatch(r"(https?://)(?:(.+)@)?([^@]+/models/[^/:]+)(?:/versions/(\d+))?(?:/|:predict)?", url)
        if not parts:
            raise ReidError(f"A TF Serving address is http://HOST:8501/v1/models/NAME, not {without_password(url)}")
        scheme, login, address, version = parts.groups()
        again = urllib3.Retry(
            retries,
            allowed_methods=None,
            status_forcelist=BUSY,
            backoff_factor=0.25,
            redirect=0,
            respect_retry_after_header=False,
        )
        headers = urllib3.make_headers(basic_auth=login)
        self._http = urllib3.PoolManager(headers=headers, maxsize=THREADS, timeout=timeout, retries=again)
        self._url = scheme + address
        self._url += f"/versions/{version or self._newest_version()}"
        super().__init__(self._url, Card.from_json(self._predict("card", [0])[0], self._url))

    def run(self, pixels: np.ndarray) -> np.ndarray:
        # Images are decoded here first, so a bad one never fails the other clients in the server's batch.
        vectors = np.array(self._predict("serving_default", [{"b64": _png(image)} for image in pixels]), np.float32)
        if vectors.shape != (len(pixels), self.card.dimension):
            raise ReidError(f"{self._url} answered {len(pixels)} images with an array of shape {vectors.shape}.")
        return vectors

    def _newest_version(self) -> int:
        statuses = self._ask("GET", "", None, "model_version_status")
        ready = [int(status["version"]) for status in statuses if status["state"] == "AVAILABLE"]
        if not ready:
            raise ReidError(f"{self._url} has no version that is ready.")
        return max(ready)

    def _predict(self, signature: str, instances: list[Any]) -> Any:
        return self._ask("POST", ":predict", {"signature_name": signature, "instances": instances}, "predictions")

    def _ask(self, method: str, verb: str, body: dict[str, Any] | None, key: str) -> Any:
        try:
            response = self._http.request(method, self._url + verb, json=body)
        except urllib3.exceptions.HTTPError as error:
            reason = getattr(error, "reason", error)
            raise ReidError(redact(f"No answer from {self._url}: {reason}", self._given)) from None
        try:
            return response.json()[key]
        except (ValueError, KeyError, TypeError):
            said = " ".join(response.data[:300].decode(errors="replace").split())
            raise ReidError(redact(f"{self._url} answered {response.status}: {said}", self._given)) from None


def _png(image: np.ndarray) -> str:
    encoded = io.BytesIO()
    Image.fromarray(image).save(encoded, "PNG", compress_level=1)
    return base64.b64encode(encoded.getvalue()).decode()
