import pytest

from tf_yolo_reid import ReidError
from tf_yolo_reid.recipe import load_recipe, named_recipes, parse_settings


@pytest.mark.parametrize("name", named_recipes())
def test_each_recipe_survives_being_saved(name, tmp_path):
    (tmp_path / "saved.yaml").write_text(load_recipe(name).to_yaml())
    assert load_recipe(tmp_path / "saved.yaml") == load_recipe(name)


def test_the_paper_recipe_has_the_published_settings():
    recipe = load_recipe("paper")
    assert (recipe.optimizer.kind, recipe.optimizer.learning_rate, recipe.optimizer.momentum) == ("sgd", 1e-4, 0.91)
    assert (recipe.batch.identities * recipe.batch.crops, recipe.loss.margin, recipe.size) == (64, 0.2, (416, 416))


def test_settings_override_one_key_and_keep_its_neighbours():
    recipe = load_recipe("person").with_settings(parse_settings(["optimizer.learning_rate=1e-3", "size=[32, 16]"]))
    assert (recipe.optimizer.learning_rate, recipe.optimizer.kind, recipe.size) == (0.001, "adamw", (32, 16))


def test_a_recipe_as_windows_saves_it(tmp_path):
    (tmp_path / "r.yaml").write_bytes(b"\xef\xbb\xbfEpochs: 3\r\n\r\nOptimizer: {Learning-Rate: 1e-2}\r\n")
    recipe = load_recipe(tmp_path / "r.yaml")
    assert (recipe.epochs, recipe.optimizer.learning_rate) == (3, 0.01)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("epoch: 3", "Did you mean 'epochs'"),
        ("loss: {margn: 1}", "loss: unknown key 'margn'. Did you mean 'margin'"),
        ("epochs: 0", "epochs: .*greater than 0, not 0"),
        ("epochs: 1\nepochs: 2", "line 2: 'epochs' is set twice"),
        ("size: [9000, 64]", "2048"),
        ("loss: {metric: null}", "one of identity, metric and teacher"),
        ("epochs: !!python/object/apply:os.getcwd []", "line 1"),
        ("", "key: value"),
    ],
)
def test_mistakes_are_named(text, message, tmp_path):
    (tmp_path / "r.yaml").write_text(text)
    with pytest.raises(ReidError, match=message):
        load_recipe(tmp_path / "r.yaml")
