"""The part of the network before the head: a cut Darknet network, an ImageNet one from keras-hub, or DINOv2."""

from pathlib import Path

import keras
import numpy as np
from keras import layers

from ..darknet import zoo
from ..darknet.network import Network
from ..darknet.weights import Weights, last_covered, read_weights
from ..errors import ReidError, suggestion
from ..recipe import Backbone
from . import transformer
from .darknet import NORM_MOMENTUM, build_darknet, set_darknet_weights

IMAGENET_MEAN = np.array([0.485, 0.456, 0.406])
IMAGENET_DEVIATION = np.array([0.229, 0.224, 0.225])


def build_backbone(settings: Backbone, size: tuple[int, int]) -> keras.Model:
    """A model named `backbone`: RGB images in 0..255 -> one feature map."""
    if settings.network == transformer.NAME:
        return _transformer(settings, size)
    backbone = _from_darknet(settings, size) if zoo.is_darknet(settings.network) else _from_hub(settings, size)
    if settings.rescale_kernels and settings.weights:
        rescale_kernels(backbone)
    return backbone


def darknet_weights(settings: Backbone, network: Network) -> tuple[Path, Weights]:
    """The file that the settings ask for, and what it holds."""
    pretrained = settings.weights == "pretrained"
    path = zoo.pretrained_weights(settings.network) if pretrained else Path(str(settings.weights))
    return path, read_weights(path, network)


def _from_darknet(settings: Backbone, size: tuple[int, int]) -> keras.Model:
    network = zoo.load_network(settings.network)
    last = len(network.layers) - 1 if settings.layer is None else settings.layer
    if not isinstance(last, int):
        raise ReidError(f"For a Darknet network, backbone.layer is a layer's number, not '{last}'.")
    trunk = network.cut(last)
    weights: Weights = {}
    if settings.weights:
        path, weights = darknet_weights(settings, network)
        if (covered := last_covered(weights, network)) < last:
            raise ReidError(
                f"{path} holds layers 0 to {covered}, but the head attaches at layer {last}. "
                f"Set backbone.layer={covered}, or use the whole network's weights."
            )
    backbone = build_darknet(trunk, size, outputs=[last], name="backbone")
    set_darknet_weights(backbone, weights)
    return backbone


def _is_pretrained(settings: Backbone) -> bool:
    if settings.weights not in (None, "pretrained"):
        raise ReidError(f"{settings.network} is not a Darknet network: its weights are 'pretrained' or null.")
    return settings.weights is not None


def _imagenet_scale() -> layers.Rescaling:
    factor, offset = 1 / 255 / IMAGENET_DEVIATION, -IMAGENET_MEAN / IMAGENET_DEVIATION
    return layers.Rescaling(factor.tolist(), offset.tolist(), name="imagenet_scale")


def _transformer(settings: Backbone, size: tuple[int, int]) -> keras.Model:
    if settings.layer is not None or settings.options:
        raise ReidError(f"{settings.network} needs backbone.layer=null and backbone.options={{}}.")
    images = keras.Input((*size, 3), name="images")
    backbone = transformer.build_transformer(images, _imagenet_scale()(images))
    if _is_pretrained(settings):
        transformer.load_pretrained(backbone)
    return backbone


def _from_hub(settings: Backbone, size: tuple[int, int]) -> keras.Model:
    import keras_hub

    pretrained = _is_pretrained(settings)
    try:
        whole = keras_hub.models.Backbone.from_preset(settings.network, load_weights=pretrained, **settings.options)
    except Exception as error:  # Each model hub's client raises its own kinds.
        reason = str(error).strip().partition("\n")[0][:200]
        options = f" with backbone.options={settings.options}" if settings.options else ""
        raise ReidError(f"Cannot load the keras-hub backbone {settings.network}{options}: {reason}") from error
    names = [layer.name for layer in whole.layers]
    last = names[-1] if settings.layer is None else str(settings.layer)
    if last not in names:
        raise ReidError(f"{settings.network} has no layer '{last}'. {suggestion(last, names)}")
    trunk = keras.Model(whole.input, whole.get_layer(last).output)

    # The same layers are called anew on scaled pixels, so that the result is one flat graph of plain Keras.
    images = keras.Input((*size, 3), name="images")
    scale = _imagenet_scale()

    def call(layer: keras.Layer, x: keras.KerasTensor, *args: object, **kwargs: object) -> keras.KerasTensor:
        return layer(scale(x) if x is images else x, *args, **kwargs)

    for norm in trunk.layers:
        if isinstance(norm, layers.BatchNormalization):
            norm.momentum = NORM_MOMENTUM
    flat = keras.models.clone_model(
        trunk,
        input_tensors=images,
        clone_function=lambda layer: type(layer).from_config(layer.get_config()),
        call_function=call,
    )
    flat.set_weights(trunk.get_weights())
    return keras.Model(images, flat.output, name="backbone")


def rescale_kernels(model: keras.Model) -> None:
    """Bring each kernel that feeds a batch norm to He's deviation. The model computes what it did."""
    convolutions = {id(layer.output): layer for layer in model.layers if isinstance(layer, layers.Conv2D)}
    for norm in model.layers:
        if isinstance(norm, layers.BatchNormalization) and (conv := convolutions.get(id(norm.input))):
            kernel = conv.kernel.numpy()
            factor = np.sqrt(2 / np.prod(kernel.shape[:3])) / kernel.std()
            for variable in (*conv.weights, norm.moving_mean):
                variable.assign(variable * factor)
            variance = (norm.moving_variance.numpy() + norm.epsilon) * factor**2 - norm.epsilon
            norm.moving_variance.assign(np.maximum(variance, 0))
