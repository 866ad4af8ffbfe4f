"""What `adapt` does at a site with both a crowd and a few regular visitors: `regulars.py FOLDER`. It resumes."""

import sys
from pathlib import Path

import numpy as np
from common import DATA, MARKET, show
from PIL import Image
from sites import from_true_boxes

from tf_yolo_reid import adapt
from tf_yolo_reid.data.images import load_pixels
from tf_yolo_reid.data.records import Crop
from tf_yolo_reid.recipe import load_recipe
from tf_yolo_reid.training.maps import embed_crops
from tf_yolo_reid.training.run import choose_data
from tf_yolo_reid.training.transfer import load_source
from tf_yolo_reid.training.validation import score_held_out

RECIPE = load_recipe("person-steadied")
ROUNDS = (2, 6, 12)


def crowd():
    """The identities that the bundled model never trained on. Each camera gets a tint and a gamma of its own."""
    crops = choose_data(RECIPE, [MARKET, DATA / "cuhk03-part"], False).validation
    cameras, random = sorted({crop.camera for crop in crops}), np.random.default_rng(0)
    looks = [(random.uniform(0.6, 1.4, 3), random.uniform(0.6, 1.6)) for _ in cameras]
    for crop in crops:
        gains, gamma = looks[camera := cameras.index(crop.camera)]
        pixels = 255 * np.clip(gains * load_pixels(crop, RECIPE.size) / 255, 0, 1) ** gamma
        yield Image.fromarray(np.uint8(pixels)), crop.identity, camera


def regulars(boxes, clear):
    for picture, identity, is_clear, camera in boxes:
        if is_clear == clear:
            yield picture, str(identity), 100 + int(camera.removeprefix("c"))


def saved(folder, sightings):
    """The names tell `adapt` the cameras, but not the identities."""
    folder.mkdir(parents=True, exist_ok=True)
    for number, (picture, identity, camera) in enumerate(sightings):
        picture.save(path := folder / f"crop_c{camera}_{number}.png")
        yield Crop(path, identity, str(camera))


def scored(rounds, source):
    model = load_source(source)
    scores = {name: score_held_out(embed_crops(model, crops), crops).mAP for name, crops in parts.items()}
    return {"rounds": rounds, **scores}


folder, terrace = Path(sys.argv[1]), list(from_true_boxes("terrace"))
sightings = {"crowd": crowd(), "regulars, clear": regulars(terrace, True), "regulars": regulars(terrace, False)}
parts = {name: list(saved(folder / "site" / name, own)) for name, own in sightings.items()}
parts["regulars"] += parts["regulars, clear"]
rows = [scored(0, "person")]
rows += [scored(rounds, adapt(folder / "site", folder / "adapt", rounds=rounds).model) for rounds in ROUNDS]
show("mAP across cameras", rows)
