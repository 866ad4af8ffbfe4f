import ctypes
import re

import numpy as np

from tf_yolo_reid.darknet.cfg import read_cfg
from tf_yolo_reid.darknet.layers import Shortcut
from tf_yolo_reid.darknet.weights import ConvWeights, write_weights


def conv(filters, size=3, stride=1, extra="batch_normalize=1\nactivation=leaky"):
    return f"[convolutional]\nfilters={filters}\nsize={size}\nstride={stride}\npad=1\n{extra}\n"


def net(width, height):
    return f"[net]\nbatch=1\nwidth={width}\nheight={height}\nchannels=3\n"


def yolo(mask):
    return (
        conv(14, 1, extra="activation=linear")
        + f"[yolo]\nmask={mask}\nanchors=4,8, 8,16, 14,28, 28,56\nclasses=2\nnum=4\n"
    )


TINY_CFG = "\n".join(
    [
        *(net(32, 64), conv(8, stride=2), conv(16, stride=2), conv(16), "[shortcut]\nfrom=-2\nactivation=linear\n"),
        *(conv(16, stride=2), yolo("2,3"), "[route]\nlayers=-3\n", "[upsample]\nstride=2\n", "[route]\nlayers=-1,3\n"),
        *(conv(16, 1), yolo("0,1")),
    ]
)
TINY_RECIPE = """
size: [64, 32]
backbone: {network: tiny.cfg, layer: 4}
head: {kind: pooled, stripes: 4, dimension: 32}
loss: {identity: softmax, mining: batch-hard}
batch: {identities: 4, crops: 3}
optimizer: {kind: adamw, learning_rate: 0.003, schedule: cosine, warmup: 0.1}
augment: {flip: 0.5, shift: 2, scale: 0.05, colour: 0.1, erase: 0.2}
validation: 0.3
epochs: 4
"""


def seeded_weights(network, seed=0):
    """Random weights under which activations keep a sane scale through a hundred layers."""
    random = np.random.default_rng(seed)
    weights = {}
    for index, shape in network.kernel_shapes.items():
        kernel = random.standard_normal(shape, np.float32) * np.float32(np.sqrt(2 / np.prod(shape[:3])))
        beta, mean = random.normal(0, 0.1, (2, shape[3]))
        gamma, variance = random.uniform(0.8, 1.2, (2, shape[3]))
        if any(isinstance(layer, Shortcut) for layer in network.layers[index + 1 : index + 2]):
            gamma *= 0.2
        vectors = [beta, gamma, mean, variance] if network.layers[index].batch_normalize else [beta]
        weights[index] = ConvWeights(kernel, np.array(vectors, np.float32))
    return weights


def write_darknet_model(cfg, text):
    cfg.write_text(text)
    write_weights(cfg.with_suffix(".weights"), seeded_weights(read_cfg(cfg)))
    return cfg


def resized_cfg(text, width, height):
    for key, value in {"width": width, "height": height, "batch": 1, "subdivisions": 1}.items():
        text = re.sub(rf"(?m)^{key}\s*=.*$", f"{key}={value}", text)
    return text


def with_debians_batch_norm(weights):
    """Weights for which Debian's `sqrt(variance) + 1e-6` is our `sqrt(variance + 1e-5)`."""

    def adjusted(vectors):
        return vectors if len(vectors) == 1 else np.vstack([vectors[:3], (np.sqrt(vectors[3] + 1e-5) - 1e-6) ** 2])

    return {index: ConvWeights(layer.kernel, adjusted(layer.vectors)) for index, layer in weights.items()}


class _Image(ctypes.Structure):
    _fields_ = (("w", ctypes.c_int), ("h", ctypes.c_int), ("c", ctypes.c_int), ("data", ctypes.POINTER(ctypes.c_float)))


class _Found(ctypes.Structure):
    _fields_ = (
        ("box", ctypes.c_float * 4),
        ("classes", ctypes.c_int),
        ("scores", ctypes.POINTER(ctypes.c_float)),
        ("mask", ctypes.c_void_p),
        ("objectness", ctypes.c_float),
        ("sort_class", ctypes.c_int),
    )


class Darknet:
    """Debian's build of Darknet itself."""

    def __init__(self, cfg, weights):
        self.library = ctypes.CDLL("/usr/lib/darknet/libdarknet.so")
        self.library.load_network.restype = ctypes.c_void_p
        self.library.get_network_image_layer.restype = _Image
        self.library.get_network_boxes.restype = ctypes.POINTER(_Found)
        self.network = ctypes.c_void_p(self.library.load_network(bytes(cfg), bytes(weights), 0))
        self.library.set_batch_network(self.network, 1)

    def see(self, pixels):
        """Run the network on an RGB picture, which Darknet letterboxes."""
        planes = np.ascontiguousarray(pixels.transpose(2, 0, 1), np.float32) / 255
        self.seen = _Image(*planes.shape[::-1], planes.ctypes.data_as(ctypes.POINTER(ctypes.c_float)))
        self.library.network_predict_image(self.network, self.seen)

    def layer(self, index):
        found = self.library.get_network_image_layer(self.network, index)
        return np.ctypeslib.as_array(found.data, (found.c, found.h, found.w)).transpose(1, 2, 0).copy()

    def objects(self, threshold):
        """Class, score, and the box's centre and size in pixels."""
        count, limits = ctypes.c_int(), (ctypes.c_float(threshold), ctypes.c_float(0.5))
        found = self.library.get_network_boxes(
            self.network, self.seen.w, self.seen.h, *limits, None, 0, ctypes.byref(count)
        )
        if count.value:
            self.library.do_nms_sort(found, count, found[0].classes, ctypes.c_float(0.45))
        boxes = found[: count.value]
        return [(k, box.scores[k], list(box.box)) for box in boxes for k in range(box.classes) if box.scores[k] > 0]
