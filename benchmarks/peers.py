"""The re-identification models that ours is compared with, loaded as a user would: each with a small card."""

import tempfile
from pathlib import Path

import yaml
from common import DATA

from tf_yolo_reid import load_embedder

OMZ = {"size": [256, 128], "channels": "BGR"}
OSNET = {"size": [256, 128], "channels": "RGB", "mean": [123.675, 116.28, 103.53], "deviation": [58.395, 57.12, 57.375]}
PEERS = {
    **{f"OMZ {n}": (DATA / f"models/peers/omz-{n}.xml", OMZ) for n in ("0288", "0287", "0286", "0277")},
    "OSNet x0.25": (DATA / "models/peers/osnet_x0_25_msmt17.onnx", OSNET),
}


def load_peer(name):
    file, card = PEERS[name]
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "card.yaml").write_text(yaml.safe_dump({"model": str(file), **card}))
        return load_embedder(path)
