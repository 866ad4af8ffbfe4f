import keras
import numpy as np
import pytest
from PIL import Image
from support.networks import Darknet, conv, net, resized_cfg, seeded_weights, write_darknet_model

from tf_yolo_reid import ReidError, build_model, load_model
from tf_yolo_reid.darknet.cfg import read_cfg
from tf_yolo_reid.darknet.weights import read_weights, write_weights
from tf_yolo_reid.models.darknet import build_darknet, convert, get_darknet_weights, set_darknet_weights
from tf_yolo_reid.recipe import load_recipe


def assert_matches_darknet(cfg, layers, picture):
    network = read_cfg(cfg)
    pixels = np.asarray(Image.open(picture).resize((network.net.width, network.net.height)))
    model = build_darknet(network, outputs=layers)
    set_darknet_weights(model, read_weights(cfg.with_suffix(".weights"), network))
    reference = Darknet(cfg, cfg.with_suffix(".weights"))
    reference.see(pixels)
    for index, ours in zip(layers, keras.tree.flatten(model(pixels[None].astype("float32"))), strict=True):
        theirs = reference.layer(index)
        assert 0.5 < np.ptp(theirs) < 1000
        assert np.abs(ours[0] - theirs).max() < 1e-3 * np.ptp(theirs), index


@pytest.mark.parametrize("name", ["yolov3", "yolov3-spp", "yolov3-tiny"])
def test_the_official_networks_match_darknet(name, debian_darknet, tmp_path):
    text = resized_cfg((debian_darknet / f"cfg/{name}.cfg").read_text(), 160, 96)
    cfg = write_darknet_model(tmp_path / "a.cfg", text)
    raw_maps = [index - 1 for index in read_cfg(cfg).yolo_layers]
    assert_matches_darknet(cfg, raw_maps + [103] * (name == "yolov3"), debian_darknet / "data/dog.jpg")


@pytest.mark.parametrize("size", [(32, 48), (37, 51)])
def test_each_kind_of_layer_matches_darknet_at_even_and_odd_sizes(size, debian_darknet, tmp_path):
    layers = [
        conv(8, 3, 2),
        conv(16, 5, 2, "groups=8\nactivation=relu"),
        conv(12, 2, 1, "groups=4\nactivation=elu"),
        "[maxpool]\nsize=2\nstride=1\n",
        "[maxpool]\nsize=3\nstride=2\n",
        "[upsample]\nstride=3\n",
        "[maxpool]\nsize=2\nstride=2\n",
        conv(12, 3, 1, "activation=tanh"),
        "[shortcut]\nfrom=-2\nactivation=leaky\n",
        conv(6, 1, 1, "activation=logistic"),
    ]
    cfg = write_darknet_model(tmp_path / "a.cfg", net(*size) + "".join(layers))
    assert_matches_darknet(cfg, list(range(len(layers))), debian_darknet / "data/dog.jpg")


def test_a_converted_model_reloads_with_its_weights(cli, tiny_cfg, tmp_path):
    cli("convert", tiny_cfg, tiny_cfg.with_suffix(".weights"), "--out", tmp_path / "a.keras")
    model = load_model(tmp_path / "a.keras")
    assert model.output_shape == [(None, 8, 4, 14), (None, 16, 8, 14)]
    write_weights(tmp_path / "a.weights", get_darknet_weights(model, read_cfg(tiny_cfg)))
    assert (tmp_path / "a.weights").read_bytes() == tiny_cfg.with_suffix(".weights").read_bytes()


def test_a_route_can_take_one_group_of_channels(tmp_path):
    cfg = write_darknet_model(tmp_path / "a.cfg", net(8, 8) + conv(6) + "[route]\nlayers=-1\ngroups=2\ngroup_id=1\n")
    whole, half = build_darknet(read_cfg(cfg), outputs=[0, 1])(np.ones((1, 8, 8, 3)))
    np.testing.assert_array_equal(half, whole[..., 3:])


def test_a_backbone_only_file_loads_as_far_as_it_goes(tiny_cfg, tiny_recipe, tmp_path):
    write_weights(partial := tmp_path / "tiny.conv.4", seeded_weights(read_cfg(tiny_cfg).cut(3)))
    assert convert(tiny_cfg, partial).output_shape == (None, 16, 8, 16)
    assert build_model(partial, load_recipe(tiny_recipe).with_settings({"backbone.layer": 3})).output_shape == (
        None,
        32,
    )
    with pytest.raises(ReidError, match="holds layers 0 to 3, but the head attaches at layer 4"):
        build_model(partial, tiny_recipe)
