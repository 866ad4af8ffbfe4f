import io
from types import SimpleNamespace

import numpy as np
from PIL import Image

from tf_yolo_reid.data.figures import OUTFITS, SKINS, Outfit, draw_figure
from tf_yolo_reid.runtime.card import Card, Thresholds

UNDO_ORIENTATION = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def figure(number=0, seed=0):
    return draw_figure(OUTFITS[number], SKINS[0], 0, np.random.default_rng(seed))


def write_identity_folders(root, identities, crops, seed=0):
    random = np.random.default_rng(seed)
    for identity in range(identities):
        outfit = Outfit(*(tuple(colour) for colour in random.integers(0, 256, (2, 3)).tolist()))
        folder = root / f"person {identity}"
        folder.mkdir(parents=True)
        for shot in range(crops):
            draw_figure(outfit, SKINS[0], shot % 2, random).save(folder / f"c{shot % 2 + 1}_{shot}.jpg")
    return root


def as_phone_saves(image, orientation, byte_order=">"):
    """JPEG bytes that show `image` once the orientation tag is applied."""
    exif = Image.Exif()
    exif.endian = byte_order
    exif[0x0112] = orientation
    encoded = io.BytesIO()
    stored = image.transpose(UNDO_ORIENTATION[orientation]) if orientation > 1 else image
    stored.save(encoded, "JPEG", quality=98, subsampling=0, exif=exif)
    return encoded.getvalue()


def clustered(identities, each, dimension=32, noise=0.25, seed=0):
    """Unit vectors in random order, and their identities."""
    random = np.random.default_rng(seed)
    labels = random.permutation(np.arange(identities).repeat(each))
    vectors = random.normal(size=(identities, dimension))[labels] + noise * random.normal(size=(len(labels), dimension))
    return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float32), labels


def model_of(dimension=32, fingerprint="test", match=0.2, cluster=0.3):
    """As much of an embedder as a gallery looks at."""
    return SimpleNamespace(name=fingerprint, card=Card(fingerprint, (16, 16), dimension, Thresholds(match, cluster)))
