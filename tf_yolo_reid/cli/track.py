import signal
import threading
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import click

from . import options
from .output import print_figures, print_json, print_rows

STOPS = ("SIGINT", "SIGTERM", "SIGHUP")


@click.command("track")
@click.argument("videos", nargs=-1, required=True)
@click.option("--out", required=True, type=options.FOLDER, help="Gets the tracks, the tables and report.html.")
@click.option("--gallery", metavar="G", help="Keep identities from run to run here. Default: gallery.db in --out.")
@click.option(
    "--class", "kind", help="person, vehicle, car, bus, truck, motorcycle, or a number. Default: the model's."
)
@click.option("--detector", help="As for detect. Default: yolo-fastest-body, or for vehicles yolo-fastest-xl.")
@click.option("--size", callback=options.parse_size, metavar="WxH", help="Its input. Default: up to 640x480.")
@click.option("--detections", "boxes", type=options.FOLDER, help="MOTChallenge files, CAMERA.txt, in its place.")
@click.option(
    "--start", "starts", type=(str, str), multiple=True, metavar="CAMERA TIME", help="Its first frame's time."
)
@click.option(
    "--travel",
    type=(str, str, click.FloatRange(0, 3600)),
    multiple=True,
    metavar="CAMERA CAMERA SECONDS",
    help="The least time between two cameras.",
)
@click.option("--fps", "folder_rate", default=25.0, type=click.FloatRange(0.01, 1000), help="Of folders of frames.")
@click.option("--truth", type=options.FOLDER, help="Score against CAMERA.gt.txt in this folder.")
@click.option("--video", "clips", is_flag=True, help="Also write each camera's video with the boxes drawn in.")
@click.option("--save-crops", is_flag=True, help="Also write clear crops, a folder per identity, to train on.")
@options.model
@options.cluster
@options.as_json
def command(
    starts: Sequence[tuple[str, str]], travel: Sequence[tuple[str, str, float]], as_json: bool, **given: Any
) -> None:
    """Follow people or vehicles across cameras.

    VIDEOS are files, folders of frames or stream URLs, each as PATH or NAME=PATH. Ctrl-C ends the run with whole
    outputs.
    """
    from ..report.tracks import track

    stop = threading.Event()

    def stop_soon(*_: object) -> None:
        stop.set()
        signal.signal(signal.SIGINT, signal.default_int_handler)

    earlier = {number: signal.signal(number, stop_soon) for number in signal.Signals if number.name in STOPS}
    try:
        least = {(first, second): seconds for first, second, seconds in travel}
        result = asdict(track(starts=dict(starts), travel=least, stop=stop, **given))
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
    if as_json:
        print_json(result)
    else:
        scores = result.pop("scores")
        print_figures(result, as_json=False)
        print_rows(scores, as_json=False)
