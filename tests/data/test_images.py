import numpy as np
import pytest
from PIL import Image
from support.crops import as_phone_saves, figure

from tf_yolo_reid import ReidError
from tf_yolo_reid.data import images
from tf_yolo_reid.data.images import load_pixels, readable
from tf_yolo_reid.data.records import Crop

SIZE = (128, 64)


def gap(first, second):
    return np.abs(load_pixels(first, SIZE).astype(int) - load_pixels(second, SIZE)).mean()


@pytest.mark.parametrize("orientation", range(1, 9))
def test_all_exif_orientations_come_out_upright(orientation):
    assert gap(as_phone_saves(figure(), orientation), figure()) < 2


@pytest.mark.parametrize(
    ("mode", "suffix"), [("L", "png"), ("P", "png"), ("P", "gif"), ("RGBA", "png"), ("CMYK", "jpg")]
)
def test_other_colour_modes_match_their_rgb_twins(mode, suffix, tmp_path):
    picture = figure().convert(mode)
    picture.save(tmp_path / f"a.{suffix}", quality=99)
    assert gap(tmp_path / f"a.{suffix}", np.asarray(picture.convert("RGB"))) < 1


def test_sixteen_bit_grey_is_scaled_not_clipped(tmp_path):
    grey = np.asarray(figure().convert("L"))
    Image.fromarray(grey.astype(np.uint16) * 257).save(tmp_path / "a.png")
    assert gap(tmp_path / "a.png", grey) == 0


@pytest.mark.parametrize("pixels", [np.full((8, 8, 3), 0.5), np.full((8, 8, 3), -2.0), np.full((8, 8, 3), np.nan)])
def test_arrays_outside_0_to_255_are_refused(pixels):
    with pytest.raises(ReidError, match="0 to 255"):
        load_pixels(pixels, SIZE)


def test_channels_first_arrays_are_refused():
    with pytest.raises(ReidError, match=r"\(3, 128, 64\)"):
        load_pixels(np.zeros((3, 128, 64), np.uint8), SIZE)


def test_a_box_is_clipped_to_its_picture(tmp_path):
    figure().save(path := tmp_path / "a.png")
    assert gap(Crop(path, box=(-5, -5, 37, 69)), figure().crop((0, 0, 32, 64))) == 0
    with pytest.raises(ReidError, match="covers no pixel"):
        load_pixels(Crop(path, box=(70, 0, 10, 10)), SIZE)


def test_all_bad_files_are_listed_and_can_be_skipped(tmp_path, capsys):
    figure().save(tmp_path / "good.jpg")
    (tmp_path / "cut.jpg").write_bytes((tmp_path / "good.jpg").read_bytes()[:900])
    (tmp_path / "empty.jpg").touch()
    crops = [Crop(tmp_path / f"{name}.jpg") for name in ("cut", "good", "empty", "gone")]
    with pytest.raises(ReidError, match=r"(?s)3 images.*cut\.jpg.*empty\.jpg.*gone\.jpg"):
        readable(crops, skip_bad=False)
    assert readable(crops, skip_bad=True) == [crops[1]]
    assert "Skipped 3 of 4" in capsys.readouterr().err


def test_a_picture_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(images, "MAX_PIXELS", 1000)
    with pytest.raises(ReidError, match="limit of 1,000 pixels"):
        load_pixels(as_phone_saves(figure(), 1), SIZE)
