"""`track` beside the `trackers` library on the same detections, beside a plain pipeline, and on a long clip."""

import csv
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import supervision
import trackers
from common import DATA, in_own_process, show, timed

from tf_yolo_reid import track
from tf_yolo_reid.video.cameras import find_cameras
from tf_yolo_reid.video.detections import from_detector
from tf_yolo_reid.video.frames import count_frames, recorded_frames
from tf_yolo_reid.video.mot import MotBoxes, format_boxes
from tf_yolo_reid.video.scoring import score_tracks

BODY = DATA / "models/darknet/yolo-fastest-1.1_body.cfg"
CLIPS = {"terrace": (25, (352, 288)), "pets09-s2l1": (7, (640, 480))}
"""Frames a second, and the size at which `track` runs the detector."""


def videos(clip):
    return sorted((DATA / clip).glob("*.mp4"))


def as_detections(boxes):
    return supervision.Detections(np.hstack([boxes[:, :2], boxes[:, :2] + boxes[:, 2:4]]), confidence=boxes[:, 4])


def write_detections(video, path):
    find = from_detector(BODY, "person", None)
    with path.open("w") as file:
        for frame in recorded_frames(find_cameras([video], {}), 0):
            boxes = find(frame, frame.picture())
            file.write(format_boxes(np.full(len(boxes), frame.number), -1, boxes))


def library_tracks(tracker, detections, path):
    with path.open("w") as file:
        for number in range(1, int(detections.rows[-1, 0]) + 1):
            found = tracker.update(as_detections(detections.in_frame(number)[:, 2:]))
            for (left, top, right, bottom), identity in zip(found.xyxy, found.tracker_id, strict=True):
                file.write(f"{number},{identity},{left},{top},{right - left},{bottom - top}\n" * bool(identity >= 0))
    return MotBoxes(path)


def by_visit(out, camera):
    """The same tracks with a new id at each return, which is how PETS09 is labelled."""
    tracks = MotBoxes(out / f"{camera}.txt")
    frames, identities = tracks.rows[:, 0], tracks.rows[:, 1].copy()
    with (out / "itineraries.csv").open() as file:
        for number, visit in enumerate(csv.DictReader(file)):
            own = (identities == int(visit["identity"])) & (frames >= int(visit["first_frame"]))
            tracks.rows[own & (visit["camera"] == camera), 1] = number
    return tracks


def accuracy(clip, folder):
    rate, cameras = CLIPS[clip][0], [video.stem for video in videos(clip)]
    for video in videos(clip):
        write_detections(video, folder / f"{video.stem}.txt")
    track(videos(clip), out := folder / "out", boxes=folder)
    results = {"ours": {camera: MotBoxes(out / f"{camera}.txt") for camera in cameras}}
    results["ours, an id for each visit"] = {camera: by_visit(out, camera) for camera in cameras}
    for name, kind in {"ByteTrack": trackers.ByteTrackTracker, "BoT-SORT": trackers.BoTSORTTracker}.items():
        results[name] = {
            c: library_tracks(kind(frame_rate=rate), MotBoxes(folder / f"{c}.txt"), out / "theirs") for c in cameras
        }
    truths = {camera: MotBoxes(DATA / clip / f"{camera}.gt.txt") for camera in cameras}
    rows = [{"tracker": name, **vars(score)} for name, own in results.items() for score in score_tracks(truths, own)]
    frames = np.bincount(np.concatenate([own.rows[:, 1] for own in results["ours"].values()]).astype(int))
    show(f"{clip}: {(frames > 2 * rate).sum()} of our {len(frames) - 1} identities are on screen for over 2 s", rows)


def plain_pipeline(clip):
    """The same detector under OpenCV 4, OSNet x0.25 on every box, and ByteTrack."""
    import cv2
    from peers import load_peer

    rate, size = CLIPS[clip]
    detector, embedder = cv2.dnn.DetectionModel(str(BODY.with_suffix(".weights")), str(BODY)), load_peer("OSNet x0.25")
    detector.setInputParams(1 / 255, size, swapRB=True)
    crops = []
    for video in videos(clip):
        capture, tracker = cv2.VideoCapture(str(video)), trackers.ByteTrackTracker(frame_rate=rate)
        while (frame := capture.read()[1]) is not None:
            _, scores, boxes = detector.detect(frame, 0.25, 0.45)
            crops += [frame[y : y + height, x : x + width, ::-1] for x, y, width, height in boxes]
            if len(crops) >= 256:  # Full batches on all cores, which is OSNet at its fastest.
                embedder.embed(crops[:256])
                del crops[:256]
            tracker.update(as_detections(np.column_stack([np.reshape(boxes, (-1, 4)), scores])))


def speed(clip, folder):
    ours = ["-m", "tf_yolo_reid", "track", *videos(clip), "--detector", BODY, "--out", folder / "timed"]
    frames = count_frames(find_cameras(videos(clip), {}))
    commands = {"ours": ours, "plain": [__file__, clip]}
    seconds = {name: timed(subprocess.check_output, [sys.executable, *words])[0] for name, words in commands.items()}
    show(f"{clip}: frames a second, as whole processes", [{name: frames / value for name, value in seconds.items()}])


def repeated(times):
    with tempfile.TemporaryDirectory() as out:
        return track([f"c0={DATA / 'terrace/c0.mp4'}"] * times, out, detector=BODY).identities


if __name__ == "__main__":
    if sys.argv[1:]:
        sys.exit(plain_pipeline(sys.argv[1]))
    for name in CLIPS:
        with tempfile.TemporaryDirectory() as scratch:
            accuracy(name, Path(scratch))
            speed(name, Path(scratch))
    runs = {times: in_own_process(repeated, times) for times in (1, 10)}
    show(
        "terrace c0, repeated",
        [{"times": n, "identities": count, "peak MB": peak} for n, (count, peak) in runs.items()],
    )
