from fractions import Fraction

import av
import numpy as np
from PIL import Image

from support.crops import figure

SIZE = (320, 256)
RATE = 10


def scene(walks, frames):
    """Pictures and MOT lines. A walk is a figure's number, its first and last frame, and its row."""
    pictures, lines = [Image.new("RGB", SIZE, (150, 155, 150)) for _ in range(frames)], []
    for who, first, last, row in walks:
        for number in range(first, last + 1):
            left, top = 10 + 4 * (number - first), 128 * row
            pictures[number - 1].paste(figure(who, number), (left, top))
            lines.append(f"{number},{who + 1},{left},{top},64,128,0.95\n")
    return pictures, "".join(lines)


def write_video(path, pictures, times=None, rotation=0, codec="png"):
    """Lossless by default. With a `rotation`, the frames are stored turned, as a phone stores them."""
    with av.open(str(path), "w") as container:
        stream = container.add_stream(codec, RATE)
        context = stream.codec_context
        stored = [np.ascontiguousarray(np.rot90(np.asarray(picture), -rotation // 90)) for picture in pictures]
        context.height, context.width = stored[0].shape[:2]
        context.time_base, context.pix_fmt = Fraction(1, 1000), "rgb24" if codec == "png" else "yuv420p"
        if rotation:
            stream.set_display_rotation(rotation)
        for number, pixels in enumerate(stored):
            frame = av.VideoFrame.from_ndarray(pixels, format="rgb24")
            frame.pts, frame.time_base = round(1000 * (times[number] if times else number / RATE)), context.time_base
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def write_camera(folder, name, walks, frames):
    """A video, and beside it the boxes, which serve as detections and as ground truth."""
    pictures, lines = scene(walks, frames)
    (folder / f"{name}.txt").write_text(lines)
    return write_video(folder / f"{name}.mov", pictures)
