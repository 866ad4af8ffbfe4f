import numpy as np
import pytest
from support.clips import scene, write_video
from support.crops import figure

from tf_yolo_reid import ReidError
from tf_yolo_reid.video.cameras import find_cameras
from tf_yolo_reid.video.detections import check_class, from_detector
from tf_yolo_reid.video.frames import count_frames, recorded_frames
from tf_yolo_reid.video.mot import MotBoxes

PICTURES = scene([(0, 1, 4, 0)], 4)[0]


def frames_of(*videos, **starts):
    return list(recorded_frames(find_cameras(videos, starts), folder_rate=2))


def test_a_lossless_frame_and_its_picture_give_one_vector(embedder, tmp_path):
    (frame,) = frames_of(write_video(tmp_path / "a.mov", [figure()]))
    np.testing.assert_allclose(*embedder.embed([frame.picture(), figure()]), atol=1e-6)


@pytest.mark.parametrize("rotation", [90, 180, -90])
def test_rotation_tags_are_applied(rotation, tmp_path):
    assert frames_of(write_video(tmp_path / "a.mov", PICTURES, rotation=rotation))[0].picture() == PICTURES[0]


def test_times_come_from_presentation_timestamps(tmp_path):
    video = write_video(tmp_path / "a.mov", PICTURES, times=[0, 0.1, 2.5, 2.6])
    assert [frame.time for frame in frames_of(video, a=1000.0)] == pytest.approx([1000, 1000.1, 1002.5, 1002.6])


def test_consecutive_sources_share_a_camera_and_frames_sort_by_number(tmp_path):
    (folder := tmp_path / "frames").mkdir()
    for number in (9, 10):
        PICTURES[number - 9].save(folder / f"f{number}.png")
    frames = frames_of(f"gate={folder}", f"gate={write_video(tmp_path / 'a.mov', PICTURES[2:])}")
    assert [(frame.camera, frame.number) for frame in frames] == [("gate", n) for n in (1, 2, 3, 4)]
    assert [frame.time for frame in frames] == pytest.approx([0, 0.5, 1, 1.1])
    assert [np.array_equal(f.picture(), p) for f, p in zip(frames, PICTURES, strict=True)] == [True] * 4


def test_clashing_names_are_made_unique(tmp_path):
    videos = [tmp_path / name for name in ("cam1/video.mp4", "cam2/video.mp4", "cam2/video.avi", "cam2/a=b.mp4")]
    for video in videos:
        video.parent.mkdir(exist_ok=True)
        video.touch()
    assert [camera.name for camera in find_cameras(videos, {})] == ["cam1-video", "cam2-video", "cam2-video-3", "a=b"]
    with pytest.raises(ReidError, match="is not a video"):
        count_frames(find_cameras(videos, {}))
    with pytest.raises(ReidError, match="every camera or for none"):
        find_cameras(videos, {"a=b": "2026-01-01"})


@pytest.mark.parametrize(
    "text",
    [
        "2,-1,1.5,2,3,4,0.5,-1,-1,-1\n",
        "\ufeffMy boxes\r\nframe;id;x;y;w;h;score\r\n\r\n2;-1;1,5;2;3;4;0,5\r\n;;;\r\n",
        "2 -1  1.5 2 3 4 0.5",
        '"2", "-1", "1.5", 2, 3, 4, 5e-1',
    ],
)
def test_box_files_as_people_save_them(text, tmp_path):
    (tmp_path / "a.txt").write_bytes(text.encode())
    assert MotBoxes(tmp_path / "a.txt").in_frame(2).tolist() == [[2, -1, 1.5, 2, 3, 4, 0.5]]


@pytest.mark.parametrize("line", ["0,1,1,2,3,4", "1,1,1,2", "1,1,nan,2,3,4"])
def test_a_bad_box_is_refused_with_its_line(line, tmp_path):
    (tmp_path / "a.txt").write_text(f"1,1,1,2,3,4\n{line}")
    with pytest.raises(ReidError, match="line 2"):
        MotBoxes(tmp_path / "a.txt")


def test_a_class_must_suit_the_model_and_the_detector(tiny_cfg):
    assert (check_class(None, "vehicle"), check_class("bus", "vehicle"), check_class("car", None)) == (
        "vehicle",
        "bus",
        "car",
    )
    for kind, subject in [("car", "person"), ("person", "vehicle")]:
        with pytest.raises(ReidError, match=f"trained on the class {subject}"):
            check_class(kind, subject)
    with pytest.raises(ReidError, match="--class from 0 to 1"):
        from_detector(tiny_cfg, "person", None)


@pytest.mark.parametrize(
    "text",
    [
        '"1";"-1";"10,5";"20,5";"30";"40";"0,9"',
        '1,-1,"10,5","20,5",30,40,"0,9"',
        "1  -1 10,5 20,5 30 40 0,9",
        "2026-03-31 gate detections\nframe,id,x,y,w,h,score\n1, -1, 10.5, 20.5, 30, 40, 0.9\t",
    ],
)
def test_boxes_are_read_under_any_one_delimiter(text, tmp_path):
    (tmp_path / "a.txt").write_text(text)
    assert MotBoxes(tmp_path / "a.txt").rows.tolist() == [[1, -1, 10.5, 20.5, 30, 40, 0.9]]


@pytest.mark.parametrize(
    "text",
    [
        "1\t\t10\t20\t30\t40\t0.9",
        "frame,x,y,w,h,score\n1,10,20,30,40,0.9",
        '"1,000",-1,10,20,30,40,1',
        '1,-1,"1,050",20,30,40,0.9',
        "1 200,-1,10,20,30,40,0.9",
        "frame_1,-1,10,20,30,40,0.9",
    ],
)
def test_boxes_that_could_be_misread_are_refused_by_line(text, tmp_path):
    (tmp_path / "a.txt").write_text(text)
    with pytest.raises(ReidError, match="line 1: expected"):
        MotBoxes(tmp_path / "a.txt")
