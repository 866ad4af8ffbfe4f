"""Input past a stated limit is refused by name, in a process that has too little memory to attempt it."""

import resource
import struct
import subprocess
import sys
import zlib

import openvino as ov
import openvino.opset13 as op
import pytest
from support.crops import figure

DATA_BYTES = 1_500_000_000
NET = "[net]\nwidth={0}\nheight={0}\nchannels=3\n"
CONVOLUTION = "[convolutional]\nfilters={}\nsize=3\npad=1\nactivation=leaky\n"


def huge_png(folder):
    figure().save(path := folder / "a.png")
    content = bytearray(path.read_bytes())
    content[16:24] = struct.pack(">II", 12_000, 12_000)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    path.write_bytes(content)
    return "embed a.png --out a.npz"


def cfg(text):
    def write(folder):
        (folder / "a.cfg").write_text(text)
        (folder / "a.weights").write_bytes(bytes(20))
        return "detect b.png --detector a.cfg"

    return write


def wide_model(folder):
    pixels = op.parameter([1, 3, 256, 128], ov.Type.f32)
    ov.save_model(ov.Model([op.relu(pixels)], [pixels]), folder / "a.xml")
    (folder / "a.yaml").write_text("size: [256, 128]\nchannels: RGB\n")
    return "embed b.png --out a.npz --model a.xml"


CASES = {
    "80,000,000 pixels": huge_png,
    "1,000,000": cfg("#" * 2_000_000),
    "2,000": cfg(NET.format(32) + CONVOLUTION.format(1) * 3000),
    "4,096": cfg(NET.format(50_000) + CONVOLUTION.format(8)),
    "65,536": cfg(NET.format(32) + CONVOLUTION.format(10**9)),
    "500,000,000": cfg(NET.format(32) + CONVOLUTION.format(60_000) * 2),
    "16,384": wide_model,
}


@pytest.mark.parametrize("limit", CASES)
def test_input_past_a_limit_is_refused(limit, tmp_path):
    figure().save(tmp_path / "b.png")
    result = subprocess.run(
        [sys.executable, "-m", "tf_yolo_reid", *CASES[limit](tmp_path).split()],
        cwd=tmp_path,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (DATA_BYTES, DATA_BYTES)),
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    assert limit.replace(",", "") in result.stderr.replace(",", "")
