from datetime import UTC, datetime

import pytest

from tf_yolo_reid import ReidError
from tf_yolo_reid.data.records import Crop
from tf_yolo_reid.data.tables import parse_time, read_crop_list

CLEAN = "path,identity,camera,time\na/x.jpg,José,12,2026-03-31T14:05:00Z\n"
WHEN = datetime(2026, 3, 31, 14, 5, tzinfo=UTC)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        "Crops of March,,,\n\n" + CLEAN + ",,,\n\n",
        CLEAN.replace("path,identity,camera", '"File Name",IDENTITY,Camera_ID').replace("a/", "a\\"),
    ],
)
def test_lists_as_people_save_them(text, tmp_path):
    (tmp_path / "list.csv").write_bytes(text.encode())
    assert read_crop_list(tmp_path / "list.csv") == [(Crop(tmp_path / "a/x.jpg", "José", "12", WHEN), "")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.encode("cp1252"), "UTF-8"),
        (b"name,identity\nx.jpg,1\n", "'path' column"),
        (b"path,identity\nx,y.jpg,1\n", "line 2: more cells"),
        (b"path,time\nx.jpg,01/02/2026 10:00\n", "line 2: .*more than one date"),
        (b"path,time\nx.jpg,14:05\n", "more than one date"),
        (b"path,split\nx.jpg,tarin\n", "line 2: split"),
        (b"path,label,identity\nx.jpg,1,2\n", "two columns"),
    ],
)
def test_unclear_lists_are_refused_with_the_cause(content, message, tmp_path):
    (tmp_path / "list.csv").write_bytes(content)
    with pytest.raises(ReidError, match=message):
        read_crop_list(tmp_path / "list.csv")


@pytest.mark.parametrize(
    "text",
    ["2026-03-31 16:05+02:00", "31.03.2026 14:05 UTC", "3/31/2026 2:05 PM UTC", "2026:03:31 14:05:00Z", "1774965900"],
)
def test_times_with_one_meaning(text):
    assert parse_time(text) == WHEN
