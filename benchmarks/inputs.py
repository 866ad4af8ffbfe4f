"""Inputs of several sizes for `everything.py`, made once from the real data."""

import itertools
import os

import av
import numpy as np
from common import DATA, MARKET
from PIL import Image

from tf_yolo_reid.data.images import image_files, load_pixels
from tf_yolo_reid.recipe import Augment

VARIED = Augment(flip=0.5, shift=6, scale=0.15, colour=0.3, gains=0.1)
CROPS = (1, 10_000, 100_000)
PHOTOS = (1, 40)
FRAMES = (50, 500)
IDENTITIES = (24, 240)


def crops(folder):
    """The 41,000 real crops of three data sets, and then changed copies of them."""
    from tf_yolo_reid.training.augment import Augmenter

    files = [file for name in (MARKET, "cuhk03-part", "VIPeR") for file in image_files(DATA / name)]
    files = np.random.default_rng(0).permutation(files)
    vary = Augmenter(VARIED, 1, 0)
    for count in CROPS:
        (folder / f"crops-{count}").mkdir()
    real = np.stack([load_pixels(file, (128, 64)) for file in files])
    changed = (each for batch in itertools.cycle(np.array_split(real, 200)) for each in np.uint8(vary(batch)))
    for number, pixels in enumerate(itertools.islice(itertools.chain(real, changed), CROPS[-1])):
        Image.fromarray(pixels).save(path := folder / f"crops-{CROPS[-1]}/{number}.jpg", quality=95)
        for count in CROPS[:-1]:
            if number < count:
                os.link(path, folder / f"crops-{count}/{number}.jpg")


def street(count):
    with av.open(str(DATA / "pets09-s2l1/view1.mp4")) as container:
        yield from itertools.islice(container.decode(video=0), count)


def photos(folder):
    for count in PHOTOS:
        (folder / f"photos-{count}").mkdir()
        for number, frame in enumerate(street(count)):
            frame.reformat(4000, 3000).to_image().save(folder / f"photos-{count}/{number}.jpg", quality=92)


def videos(folder):
    for count in FRAMES:
        with av.open(str(folder / f"1080p-{count}.mp4"), "w") as container:
            stream = container.add_stream("h264", 7, {"preset": "veryfast"}, width=1920, height=1080)
            for frame in street(count):
                container.mux(stream.encode(av.VideoFrame.from_ndarray(frame.to_ndarray(), format="yuv420p")))
            container.mux(stream.encode())


def labelled(folder):
    for count in IDENTITIES:
        (folder / f"people-{count}").mkdir()
        for person in sorted(filter(os.path.isdir, (DATA / "cuhk03-part").iterdir()))[:count]:
            (folder / f"people-{count}" / person.name).symlink_to(person)


def make(folder):
    if not folder.exists():
        (partial := folder.with_suffix(".partial")).mkdir(parents=True)
        for write in (labelled, videos, photos, crops):
            write(partial)
        partial.rename(folder)
