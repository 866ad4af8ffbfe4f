"""The one builder of Darknet networks in Keras."""

import functools
from collections.abc import Sequence

import keras
import numpy as np
from keras import KerasTensor, layers

from ..darknet import layers as cfg
from ..darknet.cfg import read_cfg
from ..darknet.network import Network
from ..darknet.weights import ConvWeights, Weights, last_covered, read_weights
from ..files import PathLike
from ..progress import note

# Darknet's values. Keras's defaults, 1e-3 and 0.3, would change what trained weights compute.
EPSILON = 1e-5
LEAKY_SLOPE = 0.1
NORM_MOMENTUM = 0.9
KERAS_ACTIVATIONS = {"logistic": "sigmoid", "swish": "silu"}

batch_norm = functools.partial(layers.BatchNormalization, epsilon=EPSILON, momentum=NORM_MOMENTUM)


def build_darknet(
    network: Network, size: tuple[int, int] | None = None, outputs: Sequence[int] | None = None, name: str = "darknet"
) -> keras.Model:
    """RGB images in 0..255 -> the maps of the layers in `outputs`, with random weights.

    `outputs` defaults to the YOLO layers, whose maps are raw, or without any to the last layer.
    Layer 12's parts are named `darknet_12_conv`, `darknet_12_norm` and so on. Layers that no output
    needs are left out.
    """
    images = keras.Input(network.shapes(size)[-1], name="images")
    maps = {-1: layers.Rescaling(1 / 255, name="darknet_scale")(images)}
    for index, layer in enumerate(network.layers):
        maps[index] = _apply(layer, [maps[source] for source in network.sources(index)], f"darknet_{index}")
    wanted = [maps[index] for index in outputs or network.yolo_layers or [len(network.layers) - 1]]
    return keras.Model(images, wanted[0] if len(wanted) == 1 else wanted, name=name)


def convert(cfg_path: PathLike, weights_path: PathLike, size: tuple[int, int] | None = None) -> keras.Model:
    """A Darknet model in Keras. From a backbone-only weights file, the layers that it covers."""
    network = read_cfg(cfg_path)
    weights = read_weights(weights_path, network)
    if (last := last_covered(weights, network)) < len(network.layers) - 1:
        note(f"{weights_path} holds layers 0 to {last} of {len(network.layers)}; converting those.")
        model = build_darknet(network.cut(last), size, outputs=[last])
    else:
        model = build_darknet(network, size)
    set_darknet_weights(model, weights)
    return model


def _apply(layer: cfg.Layer, inputs: list[KerasTensor], name: str) -> KerasTensor:
    x = inputs[0]
    match layer:
        case cfg.Convolutional():
            return convolution(x, layer, name)
        case cfg.Shortcut():
            return activate(layers.Add(name=f"{name}_add")(inputs), layer.activation, name)
        case cfg.Route():
            parts = [_channel_group(source, layer) for source in inputs]
            return parts[0] if len(parts) == 1 else layers.Concatenate(name=f"{name}_route")(parts)
        case cfg.Upsample():
            return layers.UpSampling2D(layer.stride, name=f"{name}_upsample")(x)
        case cfg.Maxpool():
            return _max_pool(x, layer.size or layer.stride, layer.stride, name)
        case cfg.Dropout():
            return layers.Dropout(layer.probability, name=f"{name}_dropout")(x)
        case cfg.Yolo():
            return layers.Identity(name=f"{name}_yolo")(x)


def convolution(x: KerasTensor, layer: cfg.Convolutional, name: str) -> KerasTensor:
    # Darknet pads every side alike. Keras's "same" does so only for odd kernels at stride 1.
    same = layer.stride == 1 and 2 * layer.border == layer.size - 1
    if layer.border and not same:
        x = layers.ZeroPadding2D(layer.border, name=f"{name}_pad")(x)
    shared = {
        "kernel_size": layer.size,
        "strides": layer.stride,
        "padding": "same" if same else "valid",
        "use_bias": not layer.batch_normalize,
        "name": f"{name}_conv",
    }
    if layer.groups == x.shape[-1] > 1:
        x = layers.DepthwiseConv2D(depth_multiplier=layer.filters // layer.groups, **shared)(x)
    else:
        x = layers.Conv2D(layer.filters, groups=layer.groups, kernel_initializer="he_normal", **shared)(x)
    if layer.batch_normalize:
        x = batch_norm(name=f"{name}_norm")(x)
    return activate(x, layer.activation, name)


def activate(x: KerasTensor, activation: cfg.Activation, name: str) -> KerasTensor:
    if activation == "linear":
        return x
    if activation == "leaky":
        return layers.LeakyReLU(LEAKY_SLOPE, name=f"{name}_leaky")(x)
    return layers.Activation(KERAS_ACTIVATIONS.get(activation, activation), name=f"{name}_{activation}")(x)


def _channel_group(x: KerasTensor, route: cfg.Route) -> KerasTensor:
    width = x.shape[-1] // route.groups
    return x if route.groups == 1 else x[:, :, :, route.group_id * width : (route.group_id + 1) * width]


def _max_pool(x: KerasTensor, size: int, stride: int, name: str) -> KerasTensor:
    if stride == 1 or size <= 2:
        return layers.MaxPooling2D(size, stride, "same", name=f"{name}_pool")(x)
    # Here "same" would start the windows a cell later than Darknet does.
    x = layers.MaxPooling2D(size, 1, "same", name=f"{name}_pool")(x)
    return layers.MaxPooling2D(1, stride, name=f"{name}_stride")(x)


def _variables(model: keras.Model, index: int) -> list[keras.Variable]:
    """A convolution's kernel, then its vectors in the order of the file. Empty if the model left it out."""
    named = {layer.name: layer for layer in model.layers}
    conv, norm = named.get(f"darknet_{index}_conv"), named.get(f"darknet_{index}_norm")
    if norm:
        return [*named[f"darknet_{index}_conv"].weights, norm.beta, norm.gamma, norm.moving_mean, norm.moving_variance]
    return conv.weights if conv else []


def set_darknet_weights(model: keras.Model, weights: Weights) -> None:
    for index, layer in weights.items():
        for variable, value in zip(_variables(model, index), [layer.kernel, *layer.vectors], strict=False):
            # A depthwise kernel holds the same values as (height, width, inputs, multiplier).
            variable.assign(value.reshape(variable.shape))


def get_darknet_weights(model: keras.Model, network: Network) -> Weights:
    weights = {}
    for index, shape in network.kernel_shapes.items():
        kernel, *vectors = (variable.numpy() for variable in _variables(model, index))
        weights[index] = ConvWeights(kernel.reshape(shape), np.stack(vectors))
    return weights
