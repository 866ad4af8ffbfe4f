import subprocess
import sys

import numpy as np
from support.crops import model_of

from tf_yolo_reid import Gallery

PRELUDE = """
import itertools, os, resource, signal, sys, time
import numpy as np
from support.crops import clustered, model_of
from tf_yolo_reid import Gallery, ReidError

def write_until_stopped():
    with Gallery.open(sys.argv[1], model_of()) as gallery:
        while True:
            matches = gallery.identify(np.random.default_rng().normal(size=(3, 32)))
            os.write(1, "".join(f"{match.id} {match.label}\\n" for match in matches).encode())
"""


def python(script, *arguments, **pipes):
    command = [
        sys.executable,
        "-c",
        f"import sys; sys.path[:0] = {sys.path!r}\n{PRELUDE}{script}",
        *map(str, arguments),
    ]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **pipes)


def assert_whole(location, acknowledged):
    """Every acknowledged row is there, no batch is there in part, and the gallery still works."""
    assert acknowledged
    with Gallery.open(location) as gallery:
        with gallery.store.transaction():
            stored = {f"{row.id} {row.label}" for rows, _ in gallery.store.everything() for row in rows}
        assert set(acknowledged) <= stored
        assert len(stored) % 3 == 0
        assert gallery.identify(np.ones(32))[0].label == gallery.search(np.ones(32))[0].label


def test_four_processes_give_each_new_person_one_label(location):
    script = """
vectors, identities = clustered(40, 4)
print(flush=True), input()
with Gallery.open(sys.argv[1], model_of()) as gallery:
    for vector in vectors[identities.argsort()][int(sys.argv[2]) :: 4]:
        print(gallery.identify(vector)[0].label)
"""
    writers = [python(script, location, number, stdin=subprocess.PIPE) for number in range(4)]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        print(file=writer.stdin, flush=True)
    given = [writer.communicate()[0].split() for writer in writers]
    assert given[0] == given[1] == given[2] == given[3]
    assert len(set(given[0])) == 40


def test_fifty_kills_lose_no_acknowledged_row(location):
    script = """
import psycopg2.extras
for pause in np.random.default_rng(0).uniform(0, 0.08, 50):
    if not (writer := os.fork()):
        write_until_stopped()
    time.sleep(pause)
    os.kill(writer, signal.SIGKILL)
    assert os.waitstatus_to_exitcode(os.waitpid(writer, 0)[1]) == -signal.SIGKILL
"""
    killer = python(script, location)
    acknowledged = killer.communicate()[0].splitlines()
    assert killer.returncode == 0
    assert_whole(location, acknowledged)


def test_a_disk_that_takes_no_more_loses_no_acknowledged_row(tmp_path):
    script = """
resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000))
try:
    write_until_stopped()
except ReidError as error:
    print(error)
"""
    *acknowledged, message = python(script, tmp_path / "a.db").communicate()[0].splitlines()
    assert "disk" in message
    assert_whole(tmp_path / "a.db", acknowledged)


def test_a_crash_of_postgresql_loses_no_acknowledged_row_and_open_galleries_go_on(postgres):
    with Gallery.open(url := postgres.new_database(), model_of()) as bystander:
        writer = python("write_until_stopped()", url, stderr=subprocess.PIPE)
        acknowledged = [writer.stdout.readline().strip() for _ in range(30)]
        postgres.control("restart")
        acknowledged += writer.stdout.read().splitlines()
        assert "ReidError: Gallery postgresql://" in writer.communicate()[1]
        assert len(bystander) >= len(acknowledged)
    assert_whole(url, acknowledged)
