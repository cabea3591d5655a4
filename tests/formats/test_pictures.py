import struct
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from mazeviz import Maze, MazeError, parse
from tests import forms
from tests.forms import BLACK, GREEN, RED, WHITE, picture, saved, with_margin

ROOMS = forms.room_maze(4, 5, seed=1)
few = settings(max_examples=12)


def with_a_pen(maze, side):
    image = Image.new("RGB", (maze.cols // 2 * side + 10, maze.rows // 2 * side + 10), WHITE)
    for row, col in np.argwhere(maze.walls):
        if row % 2 != col % 2:
            line = [5 + at // 2 * side for at in (col, row, col + 1, row + 1)]
            ImageDraw.Draw(image).line(line, BLACK, 3)
    return image


def scaled(image, factor, how):
    return image.resize((round(image.width * factor), round(image.height * factor)), how)


DRAWN = {
    "a pixel a cell": lambda maze, side: picture(maze, 1),
    "enlarged": picture,
    "by a fraction": lambda maze, side: scaled(picture(maze, 1), side + 0.4, Image.NEAREST),
    "smoothed": lambda maze, side: scaled(picture(maze, side), 1.3, Image.BILINEAR),
    "in colour": lambda maze, side: picture(maze, side, colours=((250, 240, 200), (0, 120, 255))),
    "thin walls": lambda maze, side: picture(maze, 1 + side % 3, side),
    "thin and light": lambda maze, side: with_margin(picture(maze, 2, side, (BLACK, WHITE)), 40, BLACK),
    "thick walls": lambda maze, side: picture(maze, side, 4),
    "with a pen": with_a_pen,
}
sides, margins = st.integers(12, 20), st.tuples(*[st.integers(0, 25)] * 4)
room_mazes = st.builds(forms.room_maze, st.integers(4, 9), st.integers(4, 9), st.integers(0, 999))
fields = st.builds(forms.field, st.integers(6, 14), st.integers(6, 14), st.integers(0, 999))


@pytest.mark.parametrize("drawn", DRAWN)
@few
@given(room_mazes, sides, margins)
def test_any_size_of_cell_and_any_margin(drawn, maze, side, margin):
    image = DRAWN[drawn](maze, side)
    paper = BLACK if drawn == "thin and light" else WHITE
    assert parse(saved(with_margin(image, margin, paper))) == maze


@few
@given(room_mazes, sides, st.integers(50, 95))
def test_jpeg(maze, side, quality):
    assert parse(saved(with_margin(picture(maze, side), 9), "JPEG", quality=quality)) == maze


@few
@given(fields, sides, st.integers(1, 2), st.sampled_from([BLACK, (170, 170, 170)]))
def test_tiles_between_grid_lines_with_coloured_ends(maze, side, line, colour):
    assert parse(saved(with_margin(forms.tiled(maze, side, line, colour), 7))) == maze


@pytest.mark.parametrize("kind", ["BMP", "GIF", "TIFF", "WEBP", "PPM", "TGA"])
def test_whatever_pillow_opens(kind):
    assert parse(saved(picture(ROOMS, 8), kind)) == ROOMS


def test_a_caption_is_no_part_of_the_maze():
    maze = forms.field(6, 8, seed=4)
    image = with_margin(forms.tiled(maze, 30, 1), 30)
    ImageDraw.Draw(image).text((30, 8), "Figure 1: the maze", BLACK)
    ImageDraw.Draw(image).text((8, 40), "0\n\n1\n\n2", BLACK)
    assert parse(saved(image)) == maze


def test_unmarked_corners_and_a_cell_that_does_not_fit_are_noted():
    data = saved(picture(forms.field(6, 8, seed=4), 12))
    assert "taken to be the corners" in parse(data).notes[-1]
    assert "walls may have been lost" in parse(data, cell=17).notes[0]


def test_a_photo_is_turned_as_its_exif_says():
    (exif := Image.Exif())[0x0112] = 6
    assert parse(saved(picture(ROOMS, 10).rotate(90, expand=True), "JPEG", exif=exif)) == ROOMS


def test_sixteen_bit_grey_keeps_its_transparency():
    shades = np.where(ROOMS.walls, 0, 1000).astype(np.uint16)
    assert parse(saved(Image.fromarray(shades), transparency=1000)) == ROOMS


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def test_damaged_and_oversized_pictures_are_refused():
    png = saved(picture(ROOMS, 1))
    for at in (33, len(png) - 12):  # before and after the pixels
        with pytest.raises(MazeError, match="damaged"):
            parse(png[:at] + chunk(b"gAMA", b"\0") + png[at:])
    bmp = saved(picture(ROOMS, 1), "BMP")
    huge_png = png[:8] + chunk(b"IHDR", struct.pack(">II", 9000, 9000) + png[24:29]) + png[33:]
    for huge in (huge_png, bmp[:18] + struct.pack("<ii", 9000, 9000) + bmp[26:]):
        with pytest.raises(MazeError, match="40 million pixels"):
            parse(huge)


def test_a_typed_end_counts_cells_and_not_pixels():
    data = saved(picture(ROOMS, 4))
    assert parse(data, start=(1, 1)) == Maze(ROOMS.walls, (1, 1), ROOMS.goal)
    assert parse(data, start=(1, 1), cell=4) == Maze(ROOMS.walls, (1, 1), ROOMS.goal)
    assert parse(data, cell=1).rows == 4 * ROOMS.rows
    with pytest.raises(MazeError, match="does not fit"):
        parse(data, cell=99)


def test_a_picture_without_a_grid_never_passes_in_silence():
    image = Image.new("RGB", (90, 90), WHITE)
    ImageDraw.Draw(image).ellipse((20, 20, 70, 70), outline=BLACK, width=5)
    for kind in ("PNG", "JPEG"):
        assert "No grid was found" in parse(saved(image, kind)).notes[0]


def test_a_wall_with_narrow_doors_is_still_a_pixel_a_cell():
    walls = np.zeros((41, 41), bool)
    walls[::8] = walls[:, ::8] = True
    walls[8:-1:8, 3::8] = walls[2::8, 8:-1:8] = False
    assert np.array_equal(parse(saved(Image.fromarray(~walls))).walls, walls)


def test_colours_take_roles_by_name():
    maze = forms.room_maze(4, 5, seed=2, marked=True)
    data = saved(picture(maze, 6, colours=(WHITE, BLACK, GREEN, RED)))
    swapped = parse(data, roles={"start": "red", "goal": "#00C800"})
    assert swapped == Maze(maze.walls, maze.goal, maze.start)
    assert not any("colour" in note for note in swapped.notes)
    inverse = parse(saved(picture(ROOMS, 1)), roles={"wall": "white"})
    assert np.array_equal(inverse.walls, ~ROOMS.walls)
