import keras
import numpy as np
import pytest
from support.crops import figure

from tf_yolo_reid import ReidError, build_model, load_model
from tf_yolo_reid.models.transformer import REPOSITORY
from tf_yolo_reid.recipe import load_recipe


def test_dinov2_computes_what_keras_hubs_does():
    import keras_hub

    try:
        ours = build_model(recipe=load_recipe("person-teacher").with_settings({"size": [32, 32]})).backbone
    except ReidError:
        pytest.skip(f"needs {REPOSITORY} from huggingface.co")
    theirs = keras_hub.models.Backbone.from_preset(f"hf://{REPOSITORY}", image_shape=(56, 56, 3))
    images = np.array([figure().resize((32, 32))], np.float32)
    enlarged = keras.Model(ours.input, ours.get_layer("enlarge").output)(images)
    np.testing.assert_allclose(np.reshape(ours(images), (1, 16, -1)), theirs({"images": enlarged})[:, 1:], atol=1e-3)


def test_an_upright_crop_gets_an_upright_map_and_the_model_reloads(tmp_path):
    model = build_model(None, load_recipe("person-teacher").with_settings({"size": [32, 16]}))
    assert model.backbone.output_shape == (None, 4, 2, 384)
    model.save(tmp_path / "a.keras")
    images = np.array([figure().resize((16, 32))], np.float32)
    np.testing.assert_allclose(load_model(tmp_path / "a.keras")(images), model(images), atol=1e-6)
