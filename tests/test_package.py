import ast
import subprocess
import sys
from pathlib import Path

import pytest
from support.clips import write_camera

import tf_yolo_reid
from tf_yolo_reid.files import replacing
from tf_yolo_reid.urls import redact, without_password

PACKAGE = Path(tf_yolo_reid.__file__).parent
PLAIN = ["cli", "report", "video", "gallery", "retrieval", "runtime", "data", "darknet"]
KERAS = ["export", "training", "models"]
HEAVY = {"keras", "keras_hub", "tensorflow", "nncf"}


def imports(nodes, file):
    """The libraries, and the folders of this package, that these statements import."""
    depth = len(file.relative_to(PACKAGE).parts)
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level in (0, depth):
            yield (node.module or "").split(".")[0]


@pytest.mark.parametrize("folder", PLAIN + KERAS)
def test_a_folder_imports_only_those_below_it(folder):
    group = PLAIN if folder in PLAIN else KERAS
    files = list((PACKAGE / folder).glob("*.py"))
    assert files
    for file in files:
        tree = ast.parse(file.read_text())
        assert not set(imports(ast.walk(tree), file)) & {*group[: group.index(folder)], "cli"}, file
        if folder in PLAIN:
            assert not set(imports(tree.body, file)) & {*KERAS, *HEAVY}, file


def test_using_a_trained_model_neither_loads_keras_nor_connects(tmp_path):
    script = f"""
import sys
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and print("CONNECTS"))
from tf_yolo_reid.cli import main
main(["demo", "--out", "d"], standalone_mode=False)
main(["search", "d/crops/figure1_c1_1.png", "--gallery", "d/gallery.db"], standalone_mode=False)
print("heavy:", {HEAVY} & set(sys.modules))
"""
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert "heavy: set()" in output
    assert "CONNECTS" not in output


def test_fine_tuning_the_bundled_model_and_every_other_kind_of_work_stay_offline(people, tiny_cfg, tmp_path):
    video = write_camera(tmp_path, "gate", [(0, 1, 20, 0)], 20)
    short = ["--set", "epochs=1", "--set", "batch.identities=4"]
    commands = [
        ["train", "person", "--from", "person", "--data", people, "--out", "r", *short],
        ["export", "r", "--out", "m"],
        ["eval", "--data", people, "--model", "m", "--out", "e"],
        ["detect", next(people.rglob("*.jpg")), "--detector", tiny_cfg],
        ["track", video, "--detections", tmp_path, "--out", "t"],
    ]
    script = f"""
import sys
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and print("CONNECTS"))
from tf_yolo_reid.cli import main
for words in {[list(map(str, words)) for words in commands]}:
    main(words, standalone_mode=False)
"""
    assert "CONNECTS" not in subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert (tmp_path / "t/report.html").is_file()


def test_every_public_name_exists():
    assert all(callable(getattr(tf_yolo_reid, name)) for name in tf_yolo_reid.__all__)


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path):
    (target := tmp_path / "result.txt").write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(target) as scratch:
        scratch.write_text("half")
        raise KeyboardInterrupt
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    "url",
    ["postgresql://me:hunter2@db/x", "postgresql://me:a@hunter2/b@db/x", "postgresql://db/x?password=a&hunter2&b=c"],
)
def test_passwords_are_redacted_whole_and_in_pieces(url):
    assert "hunter2" not in without_password(url) + redact(f'{url} could not find host "hunter2"', url)
    assert "db/x" in without_password(url)
