import numpy as np
import pytest
from support.crops import figure

from tf_yolo_reid.recipe import Augment
from tf_yolo_reid.training.augment import Augmenter

IMAGES = np.array([figure(identity) for identity in range(6) for _ in range(2)])


def augmented(images=IMAGES, **settings):
    return np.asarray(Augmenter(Augment(**settings), crops=2, seed=1)(images))


def test_with_no_settings_nothing_changes():
    assert np.array_equal(augmented(), IMAGES)


@pytest.mark.parametrize("setting", Augment.model_fields)
def test_each_setting_changes_the_crops_and_keeps_them_pixels(setting):
    changed = augmented(**{setting: {"shift": 9, "blur": 3}.get(setting, 0.99)})
    assert changed.shape == IMAGES.shape
    assert np.abs(changed - IMAGES).mean() > 0.1
    assert -0.01 < changed.min() < changed.max() < 255.01


def test_flips_and_shifts_move_whole_pixels():
    assert np.array_equal(augmented(flip=1, flip_vertical=1), IMAGES[:, ::-1, ::-1])
    dots = np.zeros((200, 16, 16, 3))
    dots[:, 8, 8] = 255
    found, rows, columns = np.nonzero(augmented(dots, shift=2)[..., 0] == 255)
    assert found.tolist() == list(range(200))
    assert set(rows) == set(columns) == {6, 7, 8, 9, 10}


def test_zoom_and_blur_leave_an_even_colour_as_it_is():
    np.testing.assert_allclose(augmented(np.full((4, 32, 16, 3), 90), scale=0.5, blur=4, shift=9), 90, atol=1e-3)


def test_erasing_happens_by_its_chance_and_takes_a_third_at_most():
    erased = (augmented(np.zeros((400, 64, 32, 3)), erase=0.25) > 0).mean(axis=(1, 2, 3))
    assert (erased > 0).mean() == pytest.approx(0.25, abs=0.07)
    assert erased.max() < 0.36


@pytest.mark.parametrize("setting", ["splice", "recolour", "blend", "dye"])
def test_a_made_up_identity_is_the_same_in_all_its_crops(setting):
    changed = augmented(**{setting: 1})
    assert np.array_equal(changed[::2], changed[1::2])


@pytest.mark.parametrize("setting", ["backdrop", "passer"])
def test_intruders_leave_the_middle_of_the_body_alone(setting):
    change = np.abs(augmented(**{setting: 1}) - IMAGES).mean(axis=(0, 3))
    height, width = change.shape
    assert change[height // 4 : 3 * height // 4, width // 2].max() < 1
    assert change[height // 2 :, [0, -1]].mean() > 10


def test_dye_changes_the_clothes_and_not_the_scene():
    change = np.abs(augmented(dye=1) - IMAGES).mean(axis=(0, 3))
    height, width = change.shape
    assert change[height // 3, width // 2] > 20
    assert change[:, [0, -1]].max() < 3
