import subprocess
import sys

import keras
import numpy as np
import pytest
from support.crops import figure
from support.networks import seeded_weights

from tf_yolo_reid import (
    Gallery,
    IdentityBatches,
    ReidError,
    TripletLoss,
    build_model,
    export_model,
    load_dataset,
    load_embedder,
)
from tf_yolo_reid.darknet.weights import write_weights
from tf_yolo_reid.darknet.yolov3 import yolov3
from tf_yolo_reid.data.images import load_pixels
from tf_yolo_reid.models.backbones import rescale_kernels
from tf_yolo_reid.models.heads import RefinedPartPooling
from tf_yolo_reid.recipe import load_recipe

IMAGES = np.stack([load_pixels(figure(number), (64, 32)) for number in range(4)])


@pytest.fixture(autouse=True)
def seeded():
    keras.utils.set_random_seed(0)


def test_the_papers_network_goes_the_whole_way_on_real_crops(market, tmp_path):
    write_weights(tmp_path / "yolov3.weights", seeded_weights(yolov3()))
    model = build_model(tmp_path / "yolov3.weights")
    shapes = [model.get_layer(name).output.shape[1:] for name in ("head_1_conv", "head_2_conv", "fc_1", "fc_2")]
    assert [model.backbone.output_shape[1:], *shapes] == [(52, 52, 128), (26, 26, 128), (26, 26, 64), (1024,), (128,)]

    train = load_dataset(market).train
    crops = [crop for identity in ("0002", "0007") for crop in [c for c in train if c.identity == identity][:2]]
    frozen = model.backbone.get_weights()
    model.compile(optimizer=keras.optimizers.SGD(1e-3))
    losses = model.fit(IdentityBatches(crops, model, identities=2, crops=2), epochs=5, verbose=0).history["loss"]
    assert losses[-1] < losses[0]
    assert all(map(np.array_equal, frozen, model.backbone.get_weights()))

    embedder = load_embedder(export_model(model, tmp_path / "paper", crops))
    with Gallery.open(tmp_path / "site.db", embedder) as gallery:
        matches = gallery.identify(embedder.embed(crops))
        assert gallery.search(embedder.embed(crops[3])[0])[0].id == matches[3].id


def test_a_model_fits_plain_arrays_with_its_own_loss(tiny_recipe):
    model = build_model(
        recipe=load_recipe(tiny_recipe).with_settings({"trainable": "head", "loss.margin": 4, "head.dropout": 0})
    )
    frozen = model.backbone.get_weights()
    model.compile(optimizer="sgd")
    assert isinstance(model.loss, TripletLoss)
    history = model.fit(IMAGES, np.array([0, 0, 1, 1]), epochs=10, verbose=0).history
    assert history["loss"][-1] < history["loss"][0]
    assert history["active"][0] == 1
    assert all(map(np.array_equal, frozen, model.backbone.get_weights()))
    np.testing.assert_allclose(np.linalg.norm(model(IMAGES), axis=1), 1, rtol=1e-5)


def test_each_head_reloads_in_safe_mode_in_a_fresh_process(tiny_recipe, tmp_path):
    heads = [{"kind": "paper"}, {"kind": "pooled", "channels": 8}, {"kind": "parts", "stripes": 3, "refined": True}]
    np.save(tmp_path / "images.npy", IMAGES)
    for number, head in enumerate(heads):
        model = build_model(recipe=load_recipe(tiny_recipe).with_settings({"head": head}))
        model.compile(optimizer="sgd")
        model.save(tmp_path / f"{number}.keras")
        np.save(tmp_path / f"{number}.npy", model(IMAGES))
    script = """
import numpy as np
from tf_yolo_reid import load_model
for number, kind in enumerate(["paper", "pooled", "parts"]):
    model = load_model(f"{number}.keras")
    assert model.recipe.head.kind == kind and model.loss.mining == "batch-hard"
    np.testing.assert_allclose(model(np.load("images.npy")), np.load(f"{number}.npy"), atol=1e-6)
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path).returncode == 0


def test_random_weights_must_be_asked_for(tiny_recipe, tmp_path):
    with pytest.raises(ReidError, match=r"missing\.weights does not exist"):
        build_model(tmp_path / "missing.weights", tiny_recipe)
    kernels = [
        build_model(weights, tiny_recipe).backbone.get_weights()[0] for weights in (None, "pretrained", "pretrained")
    ]
    assert not np.array_equal(kernels[0], kernels[1])
    assert np.array_equal(kernels[1], kernels[2])


def test_rescaling_kernels_keeps_what_the_backbone_computes(tiny_recipe):
    backbone = build_model(recipe=tiny_recipe).backbone
    kernel = backbone.get_layer("darknet_1_conv").kernel
    kernel.assign(kernel * 9)
    before = backbone(IMAGES)
    rescale_kernels(backbone)
    np.testing.assert_allclose(backbone(IMAGES), before, atol=1e-3)
    assert kernel.numpy().std() == pytest.approx(np.sqrt(2 / 72), rel=1e-3)


def test_a_keras_hub_backbone_is_cut_and_keeps_its_weights(tmp_path):
    import keras_hub

    whole = keras_hub.models.ResNetBackbone([64], [7], [64, 16], [1, 1], [1, 2], "basic_block")
    whole.save_to_preset(str(tmp_path / "preset"))
    backbone = {"network": str(tmp_path / "preset"), "layer": "stack0_block0_out"}
    model = build_model(recipe=load_recipe("person").with_settings({"backbone": backbone, "size": [64, 32]}))
    scaled = (IMAGES / 255 - [0.485, 0.456, 0.406]) / [0.229, 0.224, 0.225]
    expected = keras.Model(whole.input, whole.get_layer("stack0_block0_out").output)(scaled)
    np.testing.assert_allclose(model.backbone(IMAGES), expected, atol=1e-4)


def test_refined_pooling_gathers_cells_by_content_not_by_place():
    maps = np.array([[[[9, 0], [0, 5]], [[0, 7], [11, 0]]]], "float32")
    pooling = RefinedPartPooling(2)
    pooling.build(maps.shape)
    pooling.kernel.assign(10 * np.eye(2))
    np.testing.assert_allclose(pooling(maps), [[[10, 0], [0, 6]]], atol=1e-4)
