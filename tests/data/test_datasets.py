import numpy as np
import pytest
from PIL import ImageFilter
from scipy.io import savemat
from support.crops import figure

from tf_yolo_reid import ReidError, load_dataset
from tf_yolo_reid.data.datasets import find_crops, training_crops
from tf_yolo_reid.data.records import Crop, by_identity
from tf_yolo_reid.data.selection import clear_crops, sample_identities, split_by_identity
from tf_yolo_reid.recipe import Select


def tree(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    return root


def labels(crops):
    return [(crop.identity, crop.camera) for crop in crops]


def test_market_names_with_long_ids_junk_and_litter(tmp_path):
    train = ["123456_c12s3_000451_03.JPG", "0002_c1s1_000001_00.jpg.jpg", "Thumbs.db", ".DS_Store", "._0002_c1.jpg"]
    tree(tmp_path / "bounding_box_train", *train)
    tree(tmp_path / "query", "0001_c1_1.png")
    tree(tmp_path / "bounding_box_test", "-1_c1s1_000401_03.jpg", "0000_c2s1_000001_00.jpg", "0001_c2_5.png")
    data = load_dataset(tmp_path)
    assert labels(data.train) == [("0002", "1"), ("123456", "12")]
    assert (data.train[1].sequence, data.train[1].frame) == (3, 451)
    assert labels(data.gallery) == [("0000", "2"), ("0001", "2")]
    assert labels(load_dataset(tmp_path / "bounding_box_train").train) == labels(data.train)


def test_a_folder_per_identity_needs_no_cameras(tmp_path):
    data = load_dataset(tree(tmp_path, "Zoë Müller/a b.jpg", "Zoë Müller/walk/c.PNG", "007/d.jpg"))
    assert labels(data.train) == [("007", None), ("Zoë Müller", None), ("Zoë Müller", None)]
    assert data.protocol == "leave-one-out"


def test_a_csv_with_splits(tmp_path):
    rows = "path,identity,camera,split\na.jpg,1,x,train\nb.jpg,2,x,query\nc.jpg,2,y,gallery\n"
    (tmp_path / "list.csv").write_text(rows)
    data = load_dataset(tmp_path / "list.csv")
    assert [labels(part) for part in (data.train, data.query, data.gallery)] == [
        [("1", "x")],
        [("2", "x")],
        [("2", "y")],
    ]


def test_rpifield_keeps_reappearances_and_distractors_apart(tmp_path):
    names = ["Cam_10/2_1/Cam_10f_77.png", "Cam_9/21/Cam_9f_5.png", "Cam_9/10003/Cam_9f_6.png"]
    data = load_dataset(tree(tmp_path, *(f"Data/{name}" for name in names)))
    assert labels(data.train) == [("2", "10"), ("21", "9")]
    assert (data.train[0].tracklet, data.train[0].frame, len(data.gallery)) == ("2_1", 77, 3)


def test_cuhk01_has_two_cameras(tmp_path):
    data = load_dataset(tree(tmp_path, *(f"campus/0007{shot:03}.png" for shot in range(1, 5))))
    assert labels(data.query) == [("0007", "a"), ("0007", "a"), ("0007", "b"), ("0007", "b")]


def test_prw_boxes_under_each_of_their_keys(tmp_path):
    tree(tmp_path, "frames/.keep", "annotations/.keep")
    for frame, key in [("c1s3_016471", "box_new"), ("c2s1_000001", "anno_file"), ("c3s1_000002", "anno_previous")]:
        savemat(tmp_path / f"annotations/{frame}.jpg.mat", {key: [[7, -3, 5, 20, 40], [-2, 0, 0, 9, 9]]})
    savemat(tmp_path / "frame_test.mat", {"img_index_test": np.array([["c2s1_000001"], ["c3s1_000002"]], object)})
    (tmp_path / "query_info.txt").write_text("007 1.5 2 20 40 c2s1_000001\r\n")
    data = load_dataset(tmp_path)
    assert data.train == [Crop(tmp_path / "frames/c1s3_016471.jpg", "7", "1", None, 3, 16471, box=(-3, 5, 20, 40))]
    assert (labels(data.query), labels(data.gallery)) == ([("7", "2")], [("7", "2"), ("7", "3")])


@pytest.mark.parametrize("folder", ["images", "labels"])
def test_yolo_boxes_become_pixels(folder, tmp_path):
    tree(tmp_path, "images/.keep", "labels/.keep")
    figure().save(tmp_path / "images/a.jpg")
    (tmp_path / folder / "a.txt").write_text("3 0.5 0.25 0.5 0.25\r\n\r\n")
    assert [(crop.identity, crop.box) for crop in load_dataset(tmp_path).train] == [("3", (16, 16, 32, 32))]
    (tmp_path / folder / "a.txt").write_text("3 16 16 32 32\n")
    with pytest.raises(ReidError, match=r"a\.txt, line 1"):
        load_dataset(tmp_path)


def test_users_state_their_own_layout(tmp_path):
    tree(tmp_path, "fit/gate-AB12.jpg", "ask/gate-XY9.jpg", "all/yard-XY9.jpg")
    (tmp_path / "layout.yaml").write_text(
        "train: fit\nquery: ask\ngallery: all\npattern: '(?P<camera>\\w+)-(?P<identity>\\w+)'"
    )
    data = load_dataset(tmp_path)
    assert labels([*data.train, *data.gallery]) == [("AB12", "gate"), ("XY9", "yard")]
    tree(tmp_path, "fit/odd.jpg")
    with pytest.raises(ReidError, match=r"odd\.jpg is not named"):
        load_dataset(tmp_path)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("a.jpg", "has no identity"),
        ("train/7/a.jpg", "is a split"),
        ("a.doc", "holds no images"),
        ("7/a.jpg", "only the folder 7"),
        ("rpi/Data/Cam_1/7/Cam_1f_2.png", "own folder is .*rpi"),
    ],
)
def test_unlabelled_folders_are_refused(name, message, tmp_path):
    with pytest.raises(ReidError, match=message):
        load_dataset(tree(tmp_path, name))


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("Market-1501-v15.09.15", (12936, 3368, 15913)),
        ("VIPeR", (0, 632, 632)),
        ("cuhk03-part", (8177,) * 3),
        ("vehicles-2cam", (1014, 120, 120)),
    ],
)
def test_real_data_sets(name, counts, real_data):
    data = load_dataset(real_data / name)
    assert (len(data.train), len(data.query), len(data.gallery)) == counts
    assert data.protocol != "leave-one-out"


def test_mixed_sets_share_no_identity(people):
    assert len(by_identity(training_crops([people, people]))) == 24


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("0001_c3s1_000551_00.jpg", ("0001", "3")),
        ("20260331_c3_140500.jpg", (None, "3")),
        ("gate-cam07.jpg", (None, "7")),
        ("12_c4f9a0b7.jpg", (None, None)),
        ("550e8400-c123-41d4.jpg", (None, None)),
    ],
)
def test_what_a_name_tells(name, told, tmp_path):
    assert labels(find_crops([tree(tmp_path, name)])) == [told]


def test_a_file_given_twice_is_one_crop(people):
    assert len(find_crops([people, people / "person 1"])) == 72


def test_the_split_is_by_identity_and_seeded(people):
    crops = load_dataset(people).train
    train, held_out = split_by_identity(crops, 0.25, seed=1)
    assert (len(by_identity(train)), len(by_identity(held_out)), len(train) + len(held_out)) == (9, 3, 72)
    assert split_by_identity(crops, 0.25, seed=1)[1] == held_out != split_by_identity(crops, 0.25, seed=2)[1]


def test_n_identities_by_m_crops(people):
    crops = load_dataset(people).train
    assert [len(own) for own in by_identity(sample_identities(crops, Select(identities=5, crops=4), 0)).values()] == [
        4
    ] * 5
    with pytest.raises(ReidError, match="the data has 0"):
        sample_identities(crops, Select(identities=5, crops=7), 0)


def test_blurred_and_tiny_crops_are_left_out(tmp_path):
    pictures = {"clear": figure(), "blurred": figure().filter(ImageFilter.GaussianBlur(3)), "tiny": figure().reduce(4)}
    for name, picture in pictures.items():
        picture.save(tmp_path / f"{name}.png")
    kept = clear_crops(find_crops([tmp_path]), Select(min_height=64, min_sharpness=30))
    assert [crop.path.stem for crop in kept] == ["clear"]
