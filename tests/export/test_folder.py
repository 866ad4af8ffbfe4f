import io
import shutil

import numpy as np
import pytest
import tensorflow as tf
from support.crops import as_phone_saves, figure
from support.serving import NativeSession

from tf_yolo_reid import ReidError, export_model, load_dataset, load_embedder, load_model
from tf_yolo_reid.data.datasets import find_crops
from tf_yolo_reid.data.images import load_pixels
from tf_yolo_reid.export import folder
from tf_yolo_reid.runtime.card import WARMUP, find_model_folder, read_card


def cosines(first, second):
    return (np.asarray(first) * np.asarray(second)).sum(axis=-1)


@pytest.fixture(scope="module")
def bundled():
    return NativeSession(find_model_folder("person"))


def test_keras_the_saved_model_and_the_twin_agree(tiny_run, tiny_export, people):
    pixels = np.stack([load_pixels(crop, (64, 32)) for crop in find_crops([people])[:33]])
    expected = load_model(tiny_run.model)(pixels)
    np.testing.assert_allclose(NativeSession(tiny_export).embed("pixels", pixels), expected, atol=1e-4)
    assert cosines(load_embedder(tiny_export).embed(pixels), expected).mean() > 0.99
    for twin in (True, False):
        embedder = load_embedder(tiny_export, twin=twin)
        np.testing.assert_allclose(embedder.embed(pixels[32])[0], embedder.embed(pixels)[32], atol=1e-4)


def test_the_card_says_what_the_model_is(tiny_export, tiny_run):
    card = read_card(tiny_export)
    assert (card.size, card.dimension, card.recipe["epochs"]) == ((64, 32), 32, 4)
    assert card.scores["validation"]["mAP"] == pytest.approx(tiny_run.best["mAP"])
    assert load_embedder(tiny_export.parent).card == load_embedder(tiny_export, twin=False).card == card
    assert len(list(tf.data.TFRecordDataset(str(tiny_export / WARMUP)))) == 3


def test_the_bundled_model_is_small_and_holds_each_weight_once():
    person = find_model_folder("person")
    weights = load_embedder(twin=False).module.named_weights.values()
    variables = sum(file.stat().st_size for file in (person / "variables").iterdir())
    assert variables <= 1.1 * sum(weight.numpy().nbytes for weight in weights)
    assert sum(file.stat().st_size for file in person.rglob("*")) <= 30e6
    assert "research only" in read_card(person).training["terms"].lower()


@pytest.mark.parametrize("byte_order", "<>")
def test_the_bytes_signature_and_the_twin_agree_on_large_rotated_photos(byte_order, bundled, embedder):
    photos = [as_phone_saves(figure(2).resize((1200, 2100)), number, byte_order) for number in range(1, 9)]
    served = bundled.embed("serving_default", photos)
    assert cosines(served, served[0]).min() > 0.9995
    assert cosines(served, embedder.embed(photos)).min() > 0.99


@pytest.mark.parametrize(
    ("mode", "kind"), [("RGB", "JPEG"), ("CMYK", "JPEG"), ("L", "JPEG"), ("RGBA", "PNG"), ("P", "PNG"), ("RGB", "BMP")]
)
def test_the_bytes_signature_decodes_as_pillow_does(mode, kind, bundled):
    figure().convert(mode).save(encoded := io.BytesIO(), kind)
    pixels = load_pixels(encoded.getvalue(), (128, 64))[None]
    assert cosines(bundled.embed("serving_default", [encoded.getvalue()]), bundled.embed("pixels", pixels)) > 0.9995


def test_the_bytes_signature_refuses_what_it_would_misread(bundled):
    figure().convert("P").save(encoded := io.BytesIO(), "BMP")
    with pytest.raises(AssertionError, match="24 or 32 bits"):
        bundled.embed("serving_default", [encoded.getvalue()])


def test_export_adds_the_next_version_and_a_coarse_twin_gives_way(cli, tiny_run, tiny_export, tmp_path, monkeypatch):
    shutil.copytree(tiny_export, tmp_path / "9")
    monkeypatch.setattr(folder, "TWIN_TOLERANCE", 1e-7)
    result = cli("export", tiny_run.model.parent, "--out", tmp_path)
    assert (result["model"], result["twin"]) == (str(tmp_path / "10"), "float32")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["10", "9"]


def test_a_saved_model_that_differs_is_never_published(tiny_run, tmp_path, monkeypatch):
    write = folder.write_saved_model

    def write_damaged(model, card, path):
        model.weights[0].assign(model.weights[0] * 1.05)
        write(model, card, path)

    monkeypatch.setattr(folder, "write_saved_model", write_damaged)
    monkeypatch.setattr(folder, "quantise", lambda network, _: network)
    with pytest.raises(ReidError, match="SavedModel differs"):
        export_model(tiny_run.model.parent, tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_regular_visitor_does_not_crowd_the_others_out_of_the_thresholds(tiny_run, people, tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "THRESHOLD_CROPS", 40)
    crops = load_dataset(people).train
    card = read_card(export_model(tiny_run.model, tmp_path, [crops[0]] * 40 + list(crops)))
    assert card.thresholds
