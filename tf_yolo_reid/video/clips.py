"""A camera's video again, with each identity's box and number drawn in."""

import colorsys
from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path

import av
from PIL import ImageDraw

from ..data.images import UnreadableImages
from ..files import replacing
from .frames import Frame
from .mot import MotBoxes

TICK = Fraction(1, 1000)
GOLDEN_RATIO = 0.618


def write_clip(path: Path, frames: Iterable[Frame], boxes: MotBoxes) -> None:
    with replacing(path) as scratch, av.open(str(scratch), "w") as container:
        stream = container.add_stream("h264", options={"preset": "veryfast"})
        codec, start, last = stream.codec_context, None, -1
        for frame in frames:
            try:
                picture = frame.picture()
            except UnreadableImages:
                continue
            pen, thickness = ImageDraw.Draw(picture), max(picture.height // 300, 1)
            for _, identity, x, y, width, height, _ in boxes.in_frame(frame.number).tolist():
                colour = tuple(int(255 * part) for part in colorsys.hsv_to_rgb(identity * GOLDEN_RATIO % 1, 0.8, 1))
                pen.rectangle((x, y, x + width, y + height), outline=colour, width=thickness + 1)
                label = {"font_size": 14 * thickness, "stroke_width": thickness, "stroke_fill": "black"}
                pen.text((max(x, 0) + 3, max(y, 0) + 1), f"{identity:.0f}", colour, **label)  # type: ignore[arg-type]
            if start is None:
                start = frame.time
                codec.width, codec.height = (side // 2 * 2 for side in picture.size)
                codec.time_base = TICK
            drawn = av.VideoFrame.from_image(picture)
            last = max(round((frame.time - start) / TICK), last + 1)
            drawn.pts, drawn.time_base = last, TICK
            container.mux(stream.encode(drawn))
        container.mux(stream.encode())
