import numpy as np
import pytest

from tf_yolo_reid import IdentityBatches, ReidError, build_model
from tf_yolo_reid.recipe import Optimizer, load_recipe
from tf_yolo_reid.training.batches import PlainBatches
from tf_yolo_reid.training.fast_copy import fast_copy
from tf_yolo_reid.training.optimizers import Schedule


@pytest.fixture(scope="module")
def model(tiny_recipe):
    return build_model(recipe=tiny_recipe)


@pytest.mark.parametrize("crops", [2, 4, 9])
def test_each_batch_has_p_identities_by_k_crops_across_cameras(crops, people, model):
    assert IdentityBatches(people, model, identities=5, crops=crops)[0][0].shape == (5 * crops, 64, 32, 3)
    batches = PlainBatches(people, model, identities=5, crops=crops)
    batches.maps = np.arange(72)
    for positions, labels in batches:
        assert len(set(labels)) == 5
        for own, label in zip(positions.reshape(5, crops), labels[::crops], strict=True):
            assert {batches.crops[n].identity for n in own} == {batches.identities[label]}
            assert {batches.crops[n].camera for n in own} == {"1", "2"}
            assert len(set(own)) == min(crops, 6)


def test_batches_are_seeded_and_change_with_the_epoch(people, model):
    first, second = IdentityBatches(people, model), IdentityBatches(people, model)
    assert np.array_equal(first[1][0], second[1][0])
    second.on_epoch_end()
    assert not np.array_equal(first[1][0], second[1][0])


def test_too_few_identities_is_a_clear_error(people, model):
    with pytest.raises(ReidError, match="takes 16 identities, but there are 12"):
        IdentityBatches(people, model, identities=16)


def test_an_epoch_makes_as_many_passes_as_the_recipe_says(people, tiny_recipe):
    recipe = load_recipe(tiny_recipe).with_settings({"passes": 3})
    assert len(IdentityBatches(people, build_model(recipe=recipe))) * 12 == 3 * 72


def test_schedules():
    def rates(**settings):
        return [float(Schedule(Optimizer(**settings), 1.0, 100)(step)) for step in (0, 10, 55, 99)]

    assert rates(schedule="cosine", warmup=0.1) == pytest.approx([1 / 11, 1, 0.5, 0], abs=1e-3)
    assert rates(schedule="step") == pytest.approx([1, 1, 1, 0.1])


@pytest.mark.parametrize(("precision", "tolerance"), [("float32", 3e-3), ("bfloat16", 0.3)])
def test_the_fast_copy_trains_like_the_plain_backbone(precision, tolerance, tiny_recipe, people):
    model = build_model(recipe=tiny_recipe)
    images, copy = IdentityBatches(people, model)[0][0], fast_copy(model.backbone, precision)
    fast, plain = (np.asarray(each(images, training=True), "float32") for each in (copy, model.backbone))
    np.testing.assert_allclose(fast, plain, atol=tolerance)
    for ours, theirs in zip(copy.get_weights(), model.backbone.get_weights(), strict=True):
        np.testing.assert_allclose(ours, theirs, atol=tolerance / 3)
