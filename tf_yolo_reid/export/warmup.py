"""The requests that TF Serving replays before a version goes live.

The records are `PredictionLog` messages. They are encoded here because TF Serving's own package would
pin TensorFlow; the reference check parses them with that package.
"""

from pathlib import Path

import numpy as np
import tensorflow as tf

BATCH_SIZES = (1, 16)


def write_warmup(path: Path, size: tuple[int, int]) -> None:
    """The images are plain grey, so that no training picture travels with the model."""
    grey = np.full((*size, 3), 128, np.uint8)
    with tf.io.TFRecordWriter(str(path)) as writer:
        for count in BATCH_SIZES:
            writer.write(_prediction_log("serving_default", "image_bytes", [tf.io.encode_jpeg(grey).numpy()] * count))
        writer.write(_prediction_log("pixels", "pixels", grey[None]))


def _prediction_log(signature: str, input_name: str, value: object) -> bytes:
    model_spec = _field(3, signature.encode())
    inputs = _field(1, input_name.encode()) + _field(2, tf.make_tensor_proto(value).SerializeToString())
    predict_log = _field(1, _field(1, model_spec) + _field(2, inputs))
    return _field(6, predict_log)


def _field(number: int, payload: bytes) -> bytes:
    """A length-delimited protobuf field."""
    header, length = [number << 3 | 2], len(payload)
    while length > 0x7F:
        header.append(length & 0x7F | 0x80)
        length >>= 7
    return bytes([*header, length]) + payload
