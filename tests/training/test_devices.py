import os
import subprocess
import sys

import numpy as np
import pytest

from tf_yolo_reid import load_model

ON_TWO_DEVICES = """
import sys
import numpy as np, tensorflow as tf
tf.config.set_logical_device_configuration(
    tf.config.list_physical_devices("CPU")[0], [tf.config.LogicalDeviceConfiguration()] * 2
)
from tf_yolo_reid import train
from tf_yolo_reid.training import objective

loss, seen = objective.IdentityLoss.call, []

def spy(self, labels, logits):
    if replica := tf.distribute.get_replica_context():
        record = lambda device, labels: seen.append([device, *labels.ravel()])
        tf.numpy_function(record, [replica.replica_id_in_sync_group, labels], [])
    return loss(self, labels, logits)

objective.IdentityLoss.call = spy
recipe, data, out = sys.argv[1:]
run = train(recipe, data, out)
np.savez(f"{out}/seen.npz", batches=seen, losses=[epoch["loss"] for epoch in run.history])
assert train(recipe, data, out).history == run.history
"""


def test_each_of_two_devices_gets_a_whole_batch_of_its_own(tiny_recipe, tiny_run, people, tmp_path):
    subprocess.run([sys.executable, "-c", ON_TWO_DEVICES, tiny_recipe, people, tmp_path], check=True)
    with np.load(tmp_path / "seen.npz") as seen:
        batches, losses = seen["batches"].astype(int), seen["losses"]
    first, second = (batches[batches[:, 0] == device, 1:][-8:] for device in (0, 1))
    assert first.shape == second.shape == (8, 12)
    assert not np.array_equal(first, second)
    assert all(np.unique(labels, return_counts=True)[1].tolist() == [3] * 4 for labels in [*first, *second])
    assert losses[-1] < losses[0] == pytest.approx(tiny_run.history[0]["loss"], rel=0.2)
    assert np.isfinite(load_model(tmp_path).predict_on_batch(np.full((1, 64, 32, 3), 99.0))).all()


def test_the_same_recipe_trains_under_jax(tiny_recipe, people, tmp_path):
    arguments = ["train", tiny_recipe, "--data", people, "--out", tmp_path]
    subprocess.run(
        [sys.executable, "-m", "tf_yolo_reid", *arguments], env=os.environ | {"KERAS_BACKEND": "jax"}, check=True
    )
    history = np.genfromtxt(tmp_path / "history.csv", delimiter=",", names=True)
    assert history["loss"][-1] < history["loss"][0]
    assert load_model(tmp_path).output_shape == (None, 32)
