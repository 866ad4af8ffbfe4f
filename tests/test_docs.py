import re
import shlex
import shutil
from pathlib import Path

import click
import numpy as np
import pytest
from support.clips import scene, write_video
from support.crops import figure

from tf_yolo_reid.cli import main
from tf_yolo_reid.recipe import Detector, Recipe
from tf_yolo_reid.video import detections

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page, language):
    return "".join(re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL))


def commands(page):
    lines = re.findall(r"(?m)(?:^|&& )tf-yolo-reid (.*)", examples(page, "sh").replace("\\\n", " "))
    return [shlex.split(line, comments=True) for line in lines]


@pytest.fixture
def stand_ins(people, tmp_path, monkeypatch):
    """A working folder with drawings under the names that the examples use."""
    monkeypatch.chdir(tmp_path)
    for name in ("crops", "Market-1501-v15.09.15"):
        (tmp_path / name).symlink_to(people)
    figure().save("photo.jpg")
    for name in ("gate", "yard", "0900", "1000"):
        write_video(tmp_path / f"{name}.mp4", scene([(0, 1, 20, 0)], 20)[0], codec="h264")
    (tmp_path / "frames").mkdir()
    figure().save("frames/1.png")
    monkeypatch.setattr(detections, "from_detector", lambda *_: lambda *_: np.array([[10, 0, 64, 128, 0.95]]))


@pytest.mark.parametrize("page", ["README.md", "docs/gallery.md"])
def test_the_python_example_runs(page, cli, stand_ins):
    cli("demo")
    exec(examples(page, "python"), {})
    assert cli("gallery", "list", "--gallery", "site.db")[0]["appearances"] == 2


@pytest.mark.parametrize("page", ["README.md", "docs/video.md", "docs/evaluation.md", "docs/scaling.md"])
def test_the_commands_run(page, cli, stand_ins):
    runnable = [words for words in commands(page) if "://" not in " ".join(words)]
    assert runnable
    for words in runnable:
        if words[0] == "track":  # Each has other cameras, and needs a folder of its own.
            shutil.rmtree("run", ignore_errors=True)
        assert cli(*words)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_shown_has_only_options_that_exist(page):
    for words in commands(page):
        command = main
        while isinstance(command, click.Group):
            command = command.commands[words.pop(0)]
        assert command.make_context(command.name, words).params


def test_the_map_of_the_papers_names_only_files_that_exist():
    files = re.findall(r"`([\w/]+\.py)`", (ROOT / "docs/papers.md").read_text())
    assert len(files) > 20
    assert [file for file in files if not (ROOT / "tf_yolo_reid" / file).is_file()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#:]*)#?([\w-]*)\)", page.read_text()):
        headings = re.findall(r"(?m)^#+ (.*)", (page.parent / file if file else page).read_text(errors="ignore"))
        assert anchor in ["", *(re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings)]


def test_every_recipe_setting_is_documented():
    manual = (ROOT / "docs/training.md").read_text()
    names = {key.rpartition(".")[2] for key in Recipe(detector=Detector()).flat()}
    assert not [name for name in names if not re.search(rf"[`.]{name}`", manual)]
