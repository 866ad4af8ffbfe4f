import shutil

import numpy as np
import pytest
from PIL import Image
from support.networks import Darknet, conv, net, with_debians_batch_norm, write_darknet_model

from tf_yolo_reid import ReidError, load_detector
from tf_yolo_reid.darknet.boxes import overlap
from tf_yolo_reid.darknet.cfg import read_cfg
from tf_yolo_reid.darknet.weights import ConvWeights, read_weights, write_weights
from tf_yolo_reid.export import twin


@pytest.mark.parametrize("name", ["yolo-fastest-1.1-xl", "yolo-fastest-1.1_body"])
def test_real_models_find_what_darknet_finds(name, real_data, debian_darknet, tmp_path):
    cfg = real_data / f"models/darknet/{name}.cfg"
    write_weights(
        tmp_path / "a.weights", with_debians_batch_norm(read_weights(cfg.with_suffix(".weights"), read_cfg(cfg)))
    )
    reference, detector = Darknet(cfg, tmp_path / "a.weights"), load_detector(cfg, letterbox=True)
    compared = 0
    for picture in sorted((debian_darknet / "data").glob("*.jpg")):
        pixels = np.asarray(Image.open(picture).convert("RGB"))
        # Where the grey bars cannot be equally high, Darknet maps its boxes back half a pixel off.
        while min(pixels.shape[:2]) * 320 // max(pixels.shape[:2]) % 2:
            pixels = pixels[:-1]
        reference.see(pixels)
        found = detector.detect(pixels, threshold=0.2)[0]
        ours = [(b.class_id, b.score, [b.x + b.width / 2, b.y + b.height / 2, b.width, b.height]) for b in found]
        theirs = reference.objects(threshold=0.2)
        for these, those in [(ours, theirs), (theirs, ours)]:
            for kind, score, box in (each for each in these if each[1] > 0.25):
                twins = [other for k, s, other in those if k == kind and abs(s - score) <= 0.02]
                assert overlap(np.array([box]), np.reshape(twins, (-1, 4))).max(initial=0) >= 0.95, picture
                compared += 1
    assert compared >= 10


@pytest.fixture(scope="module")
def spot_finder(tmp_path_factory):
    """A detector that puts an 8 x 8 box on each white 8 x 8 cell."""
    cfg = tmp_path_factory.mktemp("spots") / "spots.cfg"
    cfg.write_text(
        net(64, 64) + "[conv]\nfilters=6\nsize=8\nstride=8\nactivation=linear\n[yolo]\nanchors=8,8\nclasses=1\n"
    )
    kernel = np.zeros((8, 8, 3, 6))
    kernel[..., 4] = 50 / 192
    write_weights(cfg.with_suffix(".weights"), {0: ConvWeights(kernel, np.array([[0, 0, 0, 0, -38, 9]]))})
    return cfg


@pytest.mark.parametrize(
    ("size", "letterbox", "box"),
    [
        ((640, 320), True, (160, 80, 80, 80)),
        ((320, 640), True, (80, 400, 80, 80)),
        ((640, 320), False, (160, 80, 80, 40)),
        ((320, 640), False, (80, 400, 40, 80)),
    ],
)
def test_boxes_map_back_onto_portrait_and_landscape_frames(size, letterbox, box, spot_finder):
    frame = Image.new("RGB", size)
    frame.paste("white", (*box[:2], box[0] + box[2], box[1] + box[3]))
    ((found,),) = load_detector(spot_finder, letterbox=letterbox).detect(frame)
    assert (found.x, found.y, found.width, found.height) == pytest.approx(box, abs=1)


def test_detect_prints_one_list_and_converts_only_once(cli, spot_finder, tmp_path, monkeypatch):
    for name, colour in [("a", "white"), ("b", "black")]:
        Image.new("RGB", (32, 16), colour).save(tmp_path / f"{name}.png")
    boxes = cli("detect", tmp_path, "--detector", spot_finder, "--size", "16x8")
    assert [list(box) for box in boxes] == [["path", "x", "y", "width", "height", "score", "class"]] * 2
    monkeypatch.delattr(twin, "save_detector")
    assert cli("detect", tmp_path, "--detector", spot_finder, "--size", "16x8") == boxes


def test_grouped_convolutions_and_newer_activations_run(tmp_path):
    layers = (
        conv(8, extra="activation=mish")
        + conv(8, extra="groups=2\nactivation=swish")
        + conv(6, extra="activation=linear")
    )
    cfg = write_darknet_model(tmp_path / "a.cfg", net(4, 4) + layers + "[yolo]\nanchors=1,1\nclasses=1\n")
    assert len(load_detector(cfg).detect(np.zeros((4, 4, 3), np.uint8), threshold=0, max_overlap=1)[0]) == 16


def test_a_detector_without_its_weights_or_at_a_bad_size_is_refused(tiny_cfg, tmp_path):
    with pytest.raises(ReidError, match=r"beside it, as tiny\.weights"):
        load_detector(shutil.copy(tiny_cfg, tmp_path))
    with pytest.raises(ReidError, match="multiples of 32"):
        load_detector(tiny_cfg, size=(36, 36))
