import re
from pathlib import Path

import pytest

from tf_yolo_reid.recipe import Detector, Recipe

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/gallery.md"])
def test_the_python_example_runs(page, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cli("demo")
    exec(re.search(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)[1], {})
    assert cli("gallery", "list", "--gallery", "site.db")[0]["appearances"] == 2


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#:]*)#?([\w-]*)\)", page.read_text()):
        headings = re.findall(r"(?m)^#+ (.*)", (page.parent / file if file else page).read_text())
        assert anchor in ["", *(re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings)]


def test_every_recipe_setting_is_documented():
    manual = (ROOT / "docs/training.md").read_text()
    names = {key.rpartition(".")[2] for key in Recipe(detector=Detector()).flat()}
    assert not [name for name in names if not re.search(rf"[`.]{name}`", manual)]
