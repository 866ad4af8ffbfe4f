import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import quote


class Server:
    """A PostgreSQL server of our own, which listens only on a socket in a private folder."""

    def __init__(self, programs, settings=""):
        self.programs = programs
        self.settings = settings
        self.numbers = itertools.count()
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="reid-pg-"))
        if self.user:
            shutil.chown(self.folder, self.user)
        self.run("initdb", "--username=reid", "--auth=trust", "--no-sync", "--encoding=UTF8", "--locale=C")
        with (self.folder / "data/postgresql.conf").open("a") as file:
            file.write(f"listen_addresses = ''\nunix_socket_directories = '{self.folder}'\n{self.settings}\n")
        self.control("start")
        return self

    def __exit__(self, *_):
        self.control("stop")
        shutil.rmtree(self.folder)

    def run(self, program, *arguments):
        environment = {"PGDATA": str(self.folder / "data"), "PGHOST": str(self.folder), "PGUSER": "reid"}
        command = [self.programs / program, *arguments]
        subprocess.run(command, user=self.user, env=environment, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def control(self, action):
        """Stopping is a crash: the server gets no chance to write anything."""
        self.run("pg_ctl", action, "--wait", "--timeout=600", "--mode=immediate", f"--log={self.folder}/log")

    def new_database(self, user="reid"):
        name = f"gallery{next(self.numbers)}"
        self.run("createdb", f"--owner={user}", name)
        return f"postgresql://{user}@/{name}?host={quote(str(self.folder))}"
