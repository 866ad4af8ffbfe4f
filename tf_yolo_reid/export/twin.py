"""From Keras to the fast CPU runtime."""

import contextlib
import logging
import sys
from pathlib import Path

import keras
import numpy as np
import openvino as ov
import tensorflow as tf

from ..darknet.network import Network
from ..darknet.weights import Weights
from ..errors import ReidError
from ..files import replacing
from ..models.darknet import build_darknet, set_darknet_weights


def to_openvino(model: keras.Model, batch: int | None = None) -> ov.Model:
    if keras.config.backend() != "tensorflow":
        raise ReidError("Exporting needs Keras's TensorFlow back end. Set KERAS_BACKEND=tensorflow.")
    spec = tf.TensorSpec([batch, *model.input_shape[1:]], name="pixels")
    graph = tf.function(lambda pixels: model(pixels, training=False), input_signature=[spec])
    converted = ov.convert_model(graph)
    # An operation with a custom gradient, such as swish, would leave outputs of its own.
    wanted = [converted.output(tensor.name).node for tensor in graph.get_concrete_function().outputs]
    return ov.Model(wanted, converted.get_parameters())


def quantise(network: ov.Model, pixels: np.ndarray) -> ov.Model:
    """Int8, with the ranges of the activations taken from `pixels`: (N, height, width, 3) real crops."""
    import nncf
    from nncf.quantization.range_estimator import RangeEstimatorParametersSet

    nncf.set_log_level(logging.ERROR)
    advanced = nncf.AdvancedQuantizationParameters(
        # Seven-bit weights: with eight, sums overflow on CPUs that lack VNNI, and their vectors would differ.
        overflow_fix=nncf.OverflowFix.ENABLE,
        # The default, the mean of each crop's extremes, clips the activations of brightly dressed people.
        activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX,
    )
    crops = nncf.Dataset(pixels, lambda crop: crop[None].astype(np.float32))
    # Scaling to unit length costs nothing in float, and in int8 would be off by a tenth.
    exact = nncf.Scope(patterns=[".*/triplet[^/]*/.*"], validate=False)
    with contextlib.redirect_stdout(sys.stderr):
        return nncf.quantize(network, crops, subset_size=len(pixels), ignored_scope=exact, advanced_parameters=advanced)


def save_network(network: ov.Model, path: Path) -> None:
    ov.save_model(network, path, compress_to_fp16=False)


def save_detector(network: Network, weights: Weights, size: tuple[int, int], path: Path) -> None:
    model = build_darknet(network, size)
    set_darknet_weights(model, weights)
    with replacing(path) as scratch:
        save_network(to_openvino(model, batch=1), scratch)
        # The weights go first: whoever sees the .xml file takes the detector to be whole.
        scratch.with_suffix(".bin").replace(path.with_suffix(".bin"))
