"""Time and peak memory of every command and public function, from small inputs to large.

`everything.py FOLDER [WORD...]` keeps its inputs and results in the folder, and runs the cases that begin with a word.
Later cases use what earlier ones wrote. Growth is the power of the size by which time or memory rose in the last step.
"""

import math
import os
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path

import inputs
import numpy as np
from common import DATA, MARKET, in_own_process, show, timed
from inputs import CROPS, FRAMES, IDENTITIES, PHOTOS

import tf_yolo_reid
from tf_yolo_reid.cli import main
from tf_yolo_reid.data.images import image_files

BODY = DATA / "models/darknet/yolo-fastest-1.1_body.cfg"
SHORT = "--set epochs=1 --set precision=bfloat16"
ROWS = CROPS[1:]
ONCE = (1,)
GALLERY = "--gallery out/identify-{n}/gallery.db"

# Each is the sizes, and the words. {n} is the size, {out} a fresh path, and {label} an identity in that gallery.
COMMANDS = {
    "demo": (ONCE, "demo --out {out}"),
    "embed": (CROPS, "embed crops-{n} --out {out}"),
    "embed photos": (PHOTOS, "embed photos-{n} --out {out}"),
    "embed, local cluster": (ROWS[:1], "embed crops-{n} --out {out} --cluster local"),
    "identify": (CROPS, "identify crops-{n} --out {out}"),
    "search": (ROWS, f"search crops-1/0.jpg {GALLERY}"),
    "gallery list": (ROWS, f"gallery list {GALLERY}"),
    "gallery show": (ROWS, f"gallery show {{label}} {GALLERY}"),
    "gallery merge": (ROWS, f"gallery merge {{label}} {{other}} {GALLERY}"),
    "gallery split": (ROWS, f"gallery split {{label}} {{row}} {GALLERY}"),
    "gallery erase": (ROWS, f"gallery erase {{label}} {GALLERY}"),
    "gallery purge": (ROWS, f"gallery purge --older-than 30d {GALLERY}"),
    "gallery copy": (ROWS, f"gallery copy {{out}} {GALLERY}"),
    "calibrate": (IDENTITIES, "calibrate --data people-{n} --gallery {out} --false-match-rate 0.1 --gallery-size 200"),
    "eval": (IDENTITIES, "eval --data people-{n} --out {out}"),
    "eval Market-1501, re-ranked": (ONCE, f"eval --data {MARKET} --rerank --space-time"),
    "convert": (ONCE, f"convert {BODY} {BODY.with_suffix('.weights')} --out {{out}}.keras"),
    "detect photos": (PHOTOS, f"detect photos-{{n}} --detector {BODY} --size 640x480"),
    "track 1080p": (FRAMES, f"track 1080p-{{n}}.mp4 --detector {BODY} --out {{out}}"),
    "train": (IDENTITIES, f"train person --data people-{{n}} --out {{out}} {SHORT}"),
    "export": (IDENTITIES, "export out/train-{n} --out {out}"),
    "sweep": (IDENTITIES[:1], f"sweep person --data people-{{n}} --out {{out}} {SHORT} --grid loss.margin=0,0.3"),
    "adapt": (IDENTITIES[1:], "adapt people-{n} --out {out} --rounds 1"),
}
# Each is the sizes, what is set up beforehand, and what is timed. Commands cover the functions that they only wrap.
WRAPPED = {"ReidError", "adapt", "export_model", "track", "train"}
OPEN = "g = Gallery.open('out/gallery-copy-{n}'); v = load_embedder().embed(files('crops-10000')[:1000])"
PERSON = "m = build_model(None, 'person')"
FUNCTIONS = {
    "load_embedder": (ONCE, "", "load_embedder()"),
    "load_embedder().embed": (CROPS[:2], "e = load_embedder(); f = files('crops-{n}')", "e.embed(f)"),
    "load_detector().detect": (PHOTOS, f"d = load_detector('{BODY}', (480, 640))", "d.detect(files('photos-{n}'))"),
    "load_dataset": (IDENTITIES, "", "load_dataset('people-{n}')"),
    "Gallery.search, 1,000 times": (ROWS, OPEN, "[g.search(one) for one in v]"),
    "Gallery.identify, 1,000 times": (ROWS, OPEN, "[g.identify(one) for one in v]"),
    "Gallery.identify, a batch of 1,000": (ROWS, OPEN, "g.identify(v + 0.03)"),
    "build_model": (ONCE, "", "build_model(weights=None)"),
    "load_model": (ONCE, "", f"load_model('out/train-{IDENTITIES[0]}')"),
    "IdentityBatches, an epoch": (IDENTITIES, PERSON, "list(IdentityBatches('people-{n}', m))"),
    "TripletLoss": ((64, 640), "v = np.random.rand({n}, 256).astype('f')", "TripletLoss()(np.arange({n}) // 4, v)"),
}  # fmt: skip


def run_command(name, words, size):
    out = Path(f"out/{name.replace(' ', '-')}-{size}")
    shutil.rmtree(out) if out.is_dir() else out.unlink(missing_ok=True)
    known = {}
    if "{label}" in words:
        with tf_yolo_reid.Gallery.open(f"out/identify-{size}/gallery.db") as gallery:
            label, other = [identity.label for identity in gallery.identities() if identity.appearances > 1][:2]
            known = {"label": label, "other": other, "row": gallery.itinerary(label)[0].id}
    arguments = [word.format(n=size, out=out, **known) for word in shlex.split(words)]
    # A child begins with its parent's peak, so it is started from a small one.
    return in_own_process(whole_process, arguments)[0]


def whole_process(arguments):
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, "-m", "tf_yolo_reid", *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert not status, arguments
    return time.perf_counter() - started, usage.ru_maxrss * 1024 / 1e6


def call(name, before, work):
    scope = {"np": np, "files": lambda folder: image_files(Path(folder))}
    public = ", ".join(word for word in tf_yolo_reid.__all__ if word in name + before)
    exec(f"from tf_yolo_reid import {public}; {before}", scope)
    return timed(exec, work, scope)[0]


def run_function(name, before, work, size):
    return in_own_process(call, name, before.format(n=size), work.format(n=size))


def row(name, sizes, results):
    seconds, megabytes = zip(*results, strict=True)
    growth = [
        f"{math.log(own[-1] / own[-2], sizes[-1] / sizes[-2]):.2f}" for own in (seconds, megabytes) if len(sizes) > 1
    ]
    figures = {"sizes": [f"{n:,}" for n in sizes], "seconds": [f"{s:.3g}" for s in seconds]}
    figures |= {"peak MB": [f"{m:.0f}" for m in megabytes], "growth": growth}
    print(name, figures, file=sys.stderr, flush=True)
    return {"case": name, **{key: " / ".join(values) for key, values in figures.items()}}


if __name__ == "__main__":
    timed_words = [words for _, words in COMMANDS.values()]
    commands = [*main.commands, *(f"gallery {name}" for name in main.commands["gallery"].commands)]
    assert all(any(words.startswith(command) for words in timed_words) for command in commands)
    assert all(any(case.startswith(name) for case in FUNCTIONS) for name in set(tf_yolo_reid.__all__) - WRAPPED)
    in_own_process(inputs.make, folder := Path(sys.argv[1]).absolute())
    os.chdir(folder)
    Path("out").mkdir(exist_ok=True)
    for size in (480, 640), (416, 736):  # Converted once, and not timed.
        in_own_process(call, "load_detector", "", f"load_detector('{BODY}', {size})")
    for title, cases, run in ("Whole processes", COMMANDS, run_command), ("Calls", FUNCTIONS, run_function):
        chosen = {name: case for name, case in cases.items() if name.startswith(tuple(sys.argv[2:]) or "")}
        show(title, [row(name, sizes, [run(name, *what, n) for n in sizes]) for name, (sizes, *what) in chosen.items()])
