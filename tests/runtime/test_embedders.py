import shutil
import time
from dataclasses import replace

import numpy as np
import openvino as ov
import pytest
from openvino import opset13 as ops
from support.crops import as_phone_saves, figure

from tf_yolo_reid import ReidError, load_dataset, load_embedder
from tf_yolo_reid.data.datasets import find_crops
from tf_yolo_reid.data.records import Crop
from tf_yolo_reid.retrieval.evaluation import evaluate
from tf_yolo_reid.runtime import cpu
from tf_yolo_reid.runtime.embeddings import load_embeddings


def test_a_file_its_bytes_and_its_array_give_one_vector(embedder, tmp_path):
    (picture := figure().resize((90, 200))).save(path := tmp_path / "a.png")
    vectors = embedder.embed(
        [path, str(path), path.read_bytes(), picture, np.asarray(picture), np.asarray(picture, float)]
    )
    assert (vectors.shape, vectors.dtype) == ((6, embedder.card.dimension), np.float32)
    np.testing.assert_allclose(vectors, embedder.embed(np.asarray(picture)).repeat(6, axis=0), atol=1e-6)
    assert embedder.embed([]).shape == (0, embedder.card.dimension)


def test_all_eight_orientations_embed_alike(embedder):
    vectors = embedder.embed(as_phone_saves(figure(), orientation) for orientation in range(1, 9))
    assert (vectors @ vectors[0]).min() > 0.99


def test_many_images_keep_their_order_and_all_bad_ones_are_listed(embedder):
    images = [figure(number % 6, number) for number in range(200)]
    np.testing.assert_allclose(embedder.embed(images)[::-1], embedder.embed(images[::-1]), atol=1e-5)
    with pytest.raises(ReidError, match=r"(?s)2 images.*first\.jpg.*last\.jpg"):
        embedder.embed(["first.jpg", *images, "last.jpg"])


def test_the_bundled_model_reaches_its_scores_on_market(embedder, market):
    scores = evaluate(load_dataset(market), embedder.embed).scores
    assert scores.rank1 >= 0.9
    assert scores.mAP >= 0.77


def test_the_bundled_model_reaches_its_score_at_a_new_site(embedder, real_data):
    assert evaluate(load_dataset(real_data / "VIPeR"), embedder.embed).scores.rank1 >= 0.4


def test_a_foreign_model_gets_the_pixels_that_its_card_asks_for(tmp_path):
    image = ops.parameter([4, 3, 32, 16], np.float32)
    ov.save_model(ov.Model([ops.reduce_mean(image, [2, 3])], [image]), tmp_path / "means.xml")
    with pytest.raises(ReidError, match=r"needs means\.yaml beside it"):
        load_embedder(tmp_path / "means.xml")
    (tmp_path / "means.yaml").write_text("size: [32, 16]\nchannels: BGR\nmean: [10, 0, 0]\ndeviation: [1, 2, 5]")
    vectors = load_embedder(tmp_path / "means.xml").embed(np.full((5, 9, 9, 3), (50, 100, 200), np.uint8))
    np.testing.assert_allclose(vectors, [[190, 50, 10]] * 5)
    (tmp_path / "means.yaml").write_text("size: [64, 16]\nchannels: BGR")
    with pytest.raises(ReidError, match="does not take"):
        load_embedder(tmp_path / "means.yaml")


def test_the_hog_baseline_tells_drawn_people_apart(people):
    data = replace(load_dataset(people), protocol="leave-one-out")
    assert evaluate(data, load_embedder("hog").embed).scores.rank1 > 0.8


def test_what_is_not_a_whole_model_is_named(tiny_export, tiny_run, tmp_path):
    (shutil.copytree(tiny_export, tmp_path / "1") / "assets.extra/twin.bin").unlink()
    for model, message in [
        ("persn", "not a model"),
        (tiny_run.model.parent, "not exported"),
        (tmp_path, "not a whole"),
    ]:
        with pytest.raises(ReidError, match=message):
            load_embedder(model)


def test_saved_embeddings_are_found_after_the_data_moved(cli, embedder, people, tmp_path):
    cli("embed", people, "--out", tmp_path / "a.npz")
    crops = find_crops([shutil.copytree(people, tmp_path / "moved")])[::-1]
    np.testing.assert_allclose(load_embeddings(tmp_path / "a.npz", crops), embedder.embed(crops), atol=1e-5)
    with pytest.raises(ReidError, match="has 12 vectors for"):
        load_embeddings(tmp_path / "a.npz", [Crop(tmp_path / "c1_0.jpg")])
    cli("embed", people / "person 1", "--out", tmp_path / "one.npz")
    assert "lacks some crops" in cli.error("eval", "--data", people, "--embeddings", tmp_path / "one.npz")
    np.savez(tmp_path / "b.npz", paths=np.array([{}]), embeddings=np.ones((1, 2)))
    with pytest.raises(ReidError, match="plain arrays"):
        load_embeddings(tmp_path / "b.npz", crops)


def test_the_first_inference_runs_alone(monkeypatch):
    events, run = [], cpu._run

    def watched(*arguments):
        events.append("start")
        time.sleep(0.05)
        outputs = run(*arguments)
        events.append("end")
        return outputs

    monkeypatch.setattr(cpu, "_run", watched)
    load_embedder().embed(np.zeros((100, 128, 64, 3), np.uint8))
    assert events[:4] == ["start", "end", "start", "start"]
