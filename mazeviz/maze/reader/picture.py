"""A PNG with one pixel for each cell, where dark is wall."""

import io
import struct

import numpy as np
from numpy.typing import NDArray

from mazeviz.maze.model import Cell, MazeError, check_size
from mazeviz.maze.reader.block import Options, Reading
from mazeviz.maze.reader.ends import settle_ends
from mazeviz.words import Text

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_SIZE_IN_HEADER = struct.Struct(">16xII")


def read_picture(data: bytes, options: Options) -> Reading:
    pixels, brightness = _decode(data)
    walls = (brightness < 128) ^ options.swap
    notes = []
    if np.count_nonzero((brightness > 96) & (brightness < 160)) > 2:
        notes.append(Text("note.grey"))
    red, green, blue = (pixels[..., channel] >= 128 for channel in range(3))
    greens, reds = np.argwhere(green & ~red & ~blue), np.argwhere(red & ~green & ~blue)
    ends: dict[str, Cell] = {}
    if len(greens) == len(reds) == 1:
        ends = {"start": tuple(greens[0].tolist()), "goal": tuple(reds[0].tolist())}
        walls[ends["start"]] = walls[ends["goal"]] = False
        notes.append(Text("note.green_red"))
    legend = Text("legend.light" if options.swap else "legend.dark")
    return Reading(settle_ends(walls, None, ends, options, "picture", notes), "picture", legend, notes)


def _decode(data: bytes) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    from PIL import Image  # slow to import, and seldom needed

    if len(data) >= _SIZE_IN_HEADER.size:
        width, height = _SIZE_IN_HEADER.unpack_from(data)
        check_size(height, width)
    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG"])
        check_size(image.height, image.width)
        if image.mode.startswith("I"):
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise MazeError("read.bad_picture") from None
    return np.asarray(on_white), np.asarray(on_white.convert("L"))
