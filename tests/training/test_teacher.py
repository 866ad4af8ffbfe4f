import numpy as np
import pytest
from support.crops import figure

from tf_yolo_reid import ReidError, export_model, load_model, train
from tf_yolo_reid.models.build import named_weights
from tf_yolo_reid.recipe import load_recipe
from tf_yolo_reid.training.folder import read_run_data
from tf_yolo_reid.training.objective import Objective
from tf_yolo_reid.training.teacher import Teacher
from tf_yolo_reid.training.transfer import tuning_recipe

TAUGHT = {"loss": {"metric": None, "teacher": 1}, "augment.splice": 0.5, "passes": 4, "seed": 1}
IMAGES = np.array([figure(identity).resize((32, 64)) for identity in range(6)], np.float32)


@pytest.fixture(scope="module")
def pupil(tiny_recipe, tiny_export, people, tmp_path_factory):
    return train(tiny_recipe, people, tmp_path_factory.mktemp("pupil"), settings=TAUGHT, teacher=tiny_export)


def test_the_loss_is_zero_only_for_the_teachers_own_vectors(tiny_run):
    model = load_model(tiny_run.model)
    vectors, teacher = np.asarray(model(IMAGES)), Teacher(model, model)
    np.testing.assert_allclose(teacher(IMAGES, vectors, training=True), 0, atol=1e-4)
    assert np.min(teacher(IMAGES, np.roll(vectors, 1, axis=0))) > 0.01


def test_a_steady_teacher_wants_each_identitys_mean(tiny_run):
    model = load_model(tiny_run.model)
    model.recipe = model.recipe.with_settings({"loss.teacher": 1, "loss.steady": 1})
    vectors, teacher = np.asarray(model(IMAGES)), Teacher(model, model)
    means = vectors.reshape(2, 3, -1).mean(axis=1).repeat(3, axis=0)
    np.testing.assert_allclose(teacher(IMAGES, means), 0, atol=1e-4)
    assert np.min(teacher(IMAGES, vectors)) > 0.01


@pytest.mark.parametrize(
    ("steady", "augment", "differs"), [(0, {"erase": 1}, False), (1e-6, {"erase": 1}, True), (1e-6, {"dye": 1}, False)]
)
def test_only_a_steady_teacher_sees_the_crops_undisturbed(tiny_run, steady, augment, differs):
    pupil = load_model(tiny_run.model)
    loss = {"metric": None, "teacher": 1, "steady": steady}
    pupil.recipe = pupil.recipe.with_settings({"loss": loss, "augment": augment})
    losses = Objective(pupil, 2, 1, False, load_model(tiny_run.model)).network(IMAGES.astype(np.uint8))["teacher"]
    assert (np.max(losses) > 1e-3) == differs


def test_a_pupil_nears_its_teacher_and_keeps_its_terms(pupil, tiny_run):
    assert pupil.history[-1]["loss"] < pupil.history[0]["loss"]
    taught, teaching = (np.asarray(load_model(run.model)(IMAGES)) for run in (pupil, tiny_run))
    assert np.corrcoef((taught - taught.mean(axis=0)).ravel(), (teaching - teaching.mean(axis=0)).ravel())[0, 1] > 0.5
    assert read_run_data(pupil.model.parent).terms == "Drawings."


def test_all_but_norms_trains_kernels_and_keeps_the_statistics(pupil, tiny_recipe, tiny_export, people, tmp_path):
    settings = TAUGHT | {"trainable": "all-but-norms", "epochs": 1, "passes": 1}
    run = train(tiny_recipe, people, tmp_path, settings=settings, start=pupil.model, teacher=tiny_export)
    before, after = (named_weights(load_model(each.model)) for each in (pupil, run))
    changed = {name.rpartition(".")[2] for name in before if not np.array_equal(before[name], after[name])}
    assert "kernel" in changed
    assert not changed & {"moving_mean", "moving_variance", "gamma", "beta"}


def test_a_pupil_is_fine_tuned_on_labels(pupil, tmp_path):
    recipe = tuning_recipe(export_model(pupil.model, tmp_path))
    assert (recipe.loss.identity, recipe.loss.teacher, recipe.passes) == ("softmax", 0, 1)
    assert recipe.optimizer.learning_rate < load_recipe("person").optimizer.learning_rate
    assert recipe.head == load_model(pupil.model).recipe.head


def test_resuming_with_another_teacher_is_refused(pupil, tiny_recipe, tiny_export, people):
    folder = pupil.model.parent
    assert train(tiny_recipe, people, folder, settings=TAUGHT, teacher=tiny_export).history == pupil.history
    with pytest.raises(ReidError, match="another teacher"):
        train(tiny_recipe, people, folder, settings=TAUGHT, teacher=pupil.model)


def test_a_teacher_and_its_loss_come_together(cli, tiny_recipe, tiny_export, people, tmp_path):
    arguments = ["train", tiny_recipe, "--data", people, "--out", tmp_path / "run"]
    assert "with --teacher" in cli.error(*arguments, "--set", "loss.teacher=1")
    assert "set loss.teacher=1" in cli.error(*arguments, "--teacher", tiny_export)
    arguments += ["--set", "loss.teacher=1", "--teacher"]
    assert "'nobody' is not a model" in cli.error(*arguments, "nobody")
    assert "gives 32 values, and the recipe 8" in cli.error(*arguments, tiny_export, "--set", "head.dimension=8")
