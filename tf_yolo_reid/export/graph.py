"""The SavedModel: decoding, turning upright and resizing are inside its graph."""

from pathlib import Path

import keras
import tensorflow as tf

from ..models.build import named_weights
from ..runtime.card import Card

EXIF_SEARCH_BYTES = 1 << 16
# The orientation's entry: tag 0x0112, type SHORT, count 1. The byte after it is the value. Both byte orders.
ORIENTATION_ENTRIES = (b"\x01\x12\x00\x03\x00\x00\x00\x01\x00", b"\x12\x01\x03\x00\x01\x00\x00\x00")


def write_saved_model(model: keras.Model, card: Card, folder: Path) -> None:
    def resize(images: tf.Tensor) -> tf.Tensor:
        return tf.round(tf.image.resize(images, card.size, antialias=True))

    @tf.function(input_signature=[tf.TensorSpec([None], tf.string, "image_bytes")])
    def from_bytes(image_bytes: tf.Tensor) -> dict[str, tf.Tensor]:
        fitted = tf.TensorSpec([*card.size, 3])
        images = tf.map_fn(lambda data: resize(_upright(_decode(data), data)), image_bytes, fn_output_signature=fitted)
        return {"embeddings": model(images, training=False)}

    @tf.function(input_signature=[tf.TensorSpec([None, None, None, 3], tf.uint8, "pixels")])
    def from_pixels(pixels: tf.Tensor) -> dict[str, tf.Tensor]:
        return {"embeddings": model(resize(pixels), training=False)}

    # With batching on, TF Serving needs a batch axis on every input and output.
    @tf.function(input_signature=[tf.TensorSpec([None], tf.int32, "unused")])
    def own_card(unused: tf.Tensor) -> dict[str, tf.Tensor]:
        return {"card": tf.fill(tf.shape(unused), card.to_json())}

    # Tracking the bare variables, and not the Keras objects, saves each once and no optimizer state.
    module = tf.Module()
    module.named_weights = {name: variable.value for name, variable in named_weights(model).items()}
    signatures = {"serving_default": from_bytes, "pixels": from_pixels, "card": own_card}
    options = tf.saved_model.SaveOptions(experimental_custom_gradients=False)
    tf.saved_model.save(module, str(folder), signatures, options)


def _decode(data: tf.Tensor) -> tf.Tensor:
    # TensorFlow reads a BMP's palette indices as grey values.
    has_palette = (tf.strings.substr(data, 0, 2) == b"BM") & (
        tf.io.decode_raw(data, tf.uint8, fixed_length=29)[28] < 24
    )
    tf.debugging.Assert(~has_palette, ["A BMP image must have 24 or 32 bits a pixel."])
    # TensorFlow's default JPEG transform is a faster, rougher one than Pillow's.
    image = tf.cond(
        tf.io.is_jpeg(data),
        lambda: tf.io.decode_jpeg(data, channels=3, dct_method="INTEGER_ACCURATE"),
        lambda: tf.io.decode_image(data, channels=3, expand_animations=False),
    )
    return tf.ensure_shape(image, [None, None, 3])


def _upright(image: tf.Tensor, data: tf.Tensor) -> tf.Tensor:
    """Apply the EXIF orientation, which TensorFlow's decoders ignore."""
    start = tf.strings.substr(data, 0, EXIF_SEARCH_BYTES)
    after = [tf.strings.reduce_join(tf.strings.split(start, entry, maxsplit=1)[1:]) for entry in ORIENTATION_ENTRIES]
    orientation = tf.io.decode_raw(tf.strings.join(after), tf.uint8, fixed_length=1)[0]

    def among(*values: int) -> tf.Tensor:
        return tf.reduce_any(orientation == tf.constant(values, tf.uint8))

    turned = tf.cond(among(5, 6, 7, 8), lambda: tf.transpose(image, [1, 0, 2]), lambda: image)
    return tf.reverse(turned, tf.where([among(3, 4, 7, 8), among(2, 3, 6, 7)])[:, 0])
