"""How long the quick commands take as whole processes, beside importing Keras."""

import subprocess
import sys
import tempfile

from common import MARKET, race, show

with tempfile.TemporaryDirectory() as folder:

    def run(*arguments):
        return lambda: subprocess.run(
            [sys.executable, *map(str, arguments)], cwd=folder, check=True, capture_output=True
        )

    def ours(*arguments):
        return run("-m", "tf_yolo_reid", *arguments)

    ours("identify", MARKET / "query", "--out", "run")()
    seconds = race(
        {
            "search, one crop": ours("search", min((MARKET / "query").glob("*.jpg")), "--gallery", "run/gallery.db"),
            "--help": ours("--help"),
            "python -c 'import keras'": run("-c", "import keras"),
        }
    )
show("Whole processes", [{"command": name, "seconds": value} for name, value in seconds.items()])
