import numpy as np
import pytest

from tf_yolo_reid.darknet.boxes import Candidates, Grid, overlap, suppress
from tf_yolo_reid.darknet.layers import Yolo


@pytest.mark.parametrize("scale", [1.0, 1.2])
def test_decoding_follows_the_papers_equations(scale):
    yolo = Yolo(classes=2, num=3, anchors=(1, 1, 10, 20, 30, 40), mask=(1, 2), scale_x_y=scale)
    raw = np.full((2, 4, 2, 7), -20, np.float32)
    raw[1, 3, 1] = [np.log(3), 0, np.log(2), 0, 20, 0, -20]
    found = Grid(yolo, raw.shape, (64, 128)).candidates(raw.reshape(2, 4, 14), 0.25)
    x = 3 + 0.75 * scale - (scale - 1) / 2
    np.testing.assert_allclose(found.boxes, [[x / 4, 1.5 / 2, 60 / 128, 40 / 64]], rtol=1e-5)
    assert (found.classes.tolist(), found.scores.tolist()) == ([0], [0.5])


def test_overlap_of_shifted_apart_and_empty_boxes():
    others = np.array([[1, 0, 2, 2], [9, 9, 2, 2], [0, 0, 0, 0]])
    np.testing.assert_allclose(overlap(np.array([[0, 0, 2, 2]]), others), [[1 / 3, 0, 0]])


def test_suppression_is_greedy_and_within_a_class():
    boxes = np.array([[0, 0, 10, 10], [3, 0, 10, 10], [6, 0, 10, 10], [0, 0, 10, 10]])
    assert suppress(Candidates(boxes, np.array([0.9, 0.8, 0.6, 0.7]), np.array([0, 0, 0, 1])), 0.45) == [0, 3, 2]
