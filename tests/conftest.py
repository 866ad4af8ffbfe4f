import json
import os
import shutil
import socket
from pathlib import Path

import hypothesis
import pytest
from click.testing import CliRunner
from support.crops import write_identity_folders
from support.networks import TINY_CFG, TINY_RECIPE, write_darknet_model
from support.postgres import Server

from tf_yolo_reid.quiet import ask_for_quiet

ask_for_quiet()
hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session")
def program():
    """Finds a program, or skips; but fails where the run has promised to have them all."""

    def find(name, folder=None):
        give_up = pytest.fail if os.environ.get("TF_YOLO_REID_REQUIRE_PROGRAMS") else pytest.skip
        return shutil.which(name, path=folder) or give_up(f"needs {name}; see docs/development.md")

    return find


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    os.environ["TF_YOLO_REID_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def real_data():
    if not os.environ.get("TF_YOLO_REID_TEST_DATA"):
        pytest.skip("needs real data in TF_YOLO_REID_TEST_DATA")
    return Path(os.environ["TF_YOLO_REID_TEST_DATA"])


@pytest.fixture(scope="session")
def market(real_data):
    return real_data / "Market-1501-v15.09.15"


@pytest.fixture(scope="session")
def debian_darknet(program):
    program("darknet")
    return Path("/usr/share/darknet")


@pytest.fixture(scope="session")
def postgres(program):
    with Server(Path(program("pg_ctl", os.environ.get("TF_YOLO_REID_POSTGRES", ""))).parent) as server:
        yield server


@pytest.fixture(scope="session")
def browser(program):
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    for flag in [
        "headless",
        "disable-gpu",
        "disable-background-networking",
        "disable-component-update",
        "no-first-run",
    ]:
        options.add_argument(f"--{flag}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    with webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver"))) as driver:
        yield driver


@pytest.fixture
def closed_port():
    """A loopback port that this test holds, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture(scope="session")
def people(tmp_path_factory):
    """A folder for each of twelve drawn identities, with six crops from two cameras."""
    return write_identity_folders(tmp_path_factory.mktemp("people"), identities=12, crops=6)


@pytest.fixture(scope="session")
def tiny_cfg(tmp_path_factory):
    return write_darknet_model(tmp_path_factory.mktemp("tiny") / "tiny.cfg", TINY_CFG)


@pytest.fixture(scope="session")
def tiny_recipe(tiny_cfg):
    path = tiny_cfg.with_name("recipe.yaml")
    path.write_text(TINY_RECIPE)
    return path


@pytest.fixture(scope="session")
def tiny_run(tiny_recipe, people, tmp_path_factory):
    from tf_yolo_reid import train

    return train(tiny_recipe, people, tmp_path_factory.mktemp("run"))


@pytest.fixture(scope="session")
def tiny_export(tiny_run, tmp_path_factory):
    from tf_yolo_reid import export_model

    return export_model(tiny_run.model.parent, tmp_path_factory.mktemp("models") / "tiny", terms="Drawings.")


@pytest.fixture(scope="session")
def embedder():
    from tf_yolo_reid import load_embedder

    return load_embedder()


class Commands:
    def invoke(self, *arguments):
        from tf_yolo_reid.cli import main

        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    def __call__(self, *arguments):
        """The JSON result of a command that succeeds."""
        result = self.invoke(*arguments, "--json")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    def error(self, *arguments):
        result = self.invoke(*arguments)
        assert result.exit_code != 0
        assert not result.stdout
        return result.stderr


@pytest.fixture(scope="session")
def cli():
    return Commands()
