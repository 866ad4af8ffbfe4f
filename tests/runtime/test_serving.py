import base64
import json
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import yaml
from support.crops import as_phone_saves, figure
from support.serving import RestServer

from tf_yolo_reid import Gallery, ReidError, load_embedder
from tf_yolo_reid.runtime.card import find_model_folder
from tf_yolo_reid.runtime.serving import ServingEmbedder

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def server():
    with RestServer(find_model_folder("person").parent) as running:
        yield running


def test_the_client_batches_and_agrees_with_the_twin(server, embedder):
    photos = [as_phone_saves(figure(number % 6).resize((600, 1100)), number % 8 + 1) for number in range(20)]
    client = load_embedder(server.url)
    server.batches.clear()
    assert (client.embed(photos) * embedder.embed(photos)).sum(axis=1).min() > 0.99
    assert sorted(server.batches) == [4, 16]
    assert client.card == embedder.card


def test_a_client_keeps_its_version_and_a_gallery_refuses_the_next(tiny_export, tmp_path):
    shutil.copytree(tiny_export, tmp_path / "model/1")
    with RestServer(tmp_path / "model") as server:
        client = load_embedder(server.url)
        Gallery.open(tmp_path / "a.db", client).close()
        before = client.embed(figure())
        shutil.copytree(find_model_folder("person"), tmp_path / "model/2")
        assert np.array_equal(client.embed(figure()), before)
        with pytest.raises(ReidError, match=r"needs the model .*/versions/1"):
            Gallery.open(tmp_path / "a.db", load_embedder(server.url))
        Gallery.open(tmp_path / "a.db", load_embedder(f"{server.url}/versions/1")).close()


def test_retries_get_past_a_busy_or_hung_server_and_are_bounded(server):
    load_embedder(server.url).embed(figure())
    client = ServingEmbedder(server.url, timeout=2, retries=2)
    server.troubles[:] = [503, 2.5]
    assert len(client.embed(figure())) == 1
    server.troubles[:] = [503] * 5
    with pytest.raises(ReidError, match="503"):
        client.embed(figure())
    assert len(server.troubles) == 2
    server.troubles.clear()


def test_errors_name_the_cause_and_no_password(server, closed_port):
    with pytest.raises(ReidError, match=r"404.*Servable not found"):
        load_embedder(server.url + "s")
    with pytest.raises(ReidError, match="No answer") as raised:
        ServingEmbedder(f"http://me:hunter2@127.0.0.1:{closed_port}/v1/models/person", retries=0)
    assert "hunter2" not in str(raised.value)


def test_the_documented_curl_commands_work(server, embedder, tmp_path):
    figure().save(tmp_path / "crop.jpg")
    assert {*"+/"} <= set(base64.b64encode((tmp_path / "crop.jpg").read_bytes()).decode())
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/serving.md").read_text(), re.DOTALL)
    script = next(block for block in blocks if "curl" in block).replace(
        "localhost:8501", f"127.0.0.1:{server.server_port}"
    )
    output = subprocess.check_output(["bash", "-ec", script], cwd=tmp_path, text=True)
    rows, columns = map(json.loads, output.replace("}{", "}\n{").splitlines())
    assert rows["predictions"] == columns["outputs"]
    assert embedder.embed(tmp_path / "crop.jpg")[0] @ rows["predictions"][0] > 0.99


def test_the_deployment_is_pinned_on_loopback_and_has_no_password():
    services = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())["services"]
    assert [port.split(":")[0] for service in services.values() for port in service["ports"]] == ["127.0.0.1"] * 2
    assert all(re.search(r":\d+\.\d+\.\d+", service["image"]) for service in services.values())
    assert services["gallery"]["environment"]["POSTGRES_PASSWORD"].startswith("${POSTGRES_PASSWORD:?")
