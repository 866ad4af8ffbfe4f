import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_a_wheel_built_from_the_sdist_runs_outside_the_checkout(tmp_path):
    source = shutil.copytree(
        ROOT, tmp_path / "source", ignore=shutil.ignore_patterns(".*", "*.egg-info", "build", "runs", "*venv")
    )
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, source], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed := tmp_path / "installed")
    for folder in ("configs", "saved_models"):
        files = [path.relative_to(ROOT) for path in (ROOT / folder).rglob("*") if path.is_file()]
        assert all((installed / "tf_yolo_reid" / file).is_file() for file in files)

    script = "from tf_yolo_reid import cli, files; print(files.bundled('configs')); cli.main()"
    environment = os.environ | {"PYTHONPATH": str(installed)}
    output = subprocess.check_output([sys.executable, "-c", script, "demo"], cwd=tmp_path, env=environment, text=True)
    assert output.startswith(str(installed))
    assert (tmp_path / "demo/report.html").is_file()
