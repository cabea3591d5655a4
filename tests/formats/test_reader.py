import io
import json
import struct
import zlib

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from PIL import Image

from mazeviz import Graph, Maze, MazeError, load, parse
from mazeviz.formats.write import write
from tests.oracle import ROOT, SAMPLE, mazes

GRID = [[0, 1, 0, 0, 0], [0, 1, 0, 1, 0], [0, 0, 0, 1, 0]]
PLAIN = Maze(GRID)
MARKED = Maze(GRID, (2, 0), (0, 4))


def rows(separator="", symbols="01", grid=GRID):
    return "\n".join(separator.join(symbols[cell] for cell in row) for row in grid)


def marked(start, goal, separator="", symbols=".#"):
    grid = [[0, 1, 0, 0, 3], [0, 1, 0, 1, 0], [2, 0, 0, 1, 0]]
    return rows(separator, [*symbols, start, goal], grid)


def png(pixels, mode="L"):
    data = io.BytesIO()
    Image.fromarray(np.asarray(pixels, np.uint8)).convert(mode).save(data, "PNG")
    return data.getvalue()


PLAIN_FORMS = [
    *(rows(separator) for separator in ["", " ", "  ", "\t", ",", ", ", ";"]),
    *(rows("", floor + wall) for floor in ".-0" for wall in "#%@Xx*█■"),
    *(size + rows(separator) for size in ["3 5\n", "3,5\n", "3x5\n", "3\n"] for separator in ["", " ", ","]),
    rows(" ", ".#"),
    rows(" ", "12"),
    rows("", "12"),
    rows("", "．＃"),
    rows("，", "０１"),
    rows(",", ["", "#"]),
    rows("\t", ["", "x"]),
    rows(",", ["", "1"]),
    rows(",", ['"0"', '"1"']),
    rows(" ", ["0.000000000000000000e+00", "1.000000000000000000e+00"]),
    rows(",", ["0E+00", "1E+00"]),
    rows(",").replace("\n", ",\n"),
    "3,5,,,\n" + rows(","),
    "Maze,,,,\n,,,,\n" + rows(",") + "\n,,,,",
    "3 5 " + rows(" ").replace("\n", " "),
    "3\n5\n" + rows("\n"),
    "Homework 3, 2024\n\n```text\n" + rows() + "\n```\nGood luck!",
    "# a comment\n// another\n" + rows("", ".#") + "  # the last row",
    "Input the size: 3 5\nInput the map:\n" + rows(" "),
    rows().replace("\n", "\n\n"),
    "3 5\n" + rows(" ").replace("\n", "\n\n", 1),
    "    " + rows("", ".#").replace("\n", " \n    "),
    str(GRID),
    f"grid = {tuple(map(tuple, GRID))}",
    f"maze = np.array({GRID})  # (rows, cols)",
    str(np.array(GRID)),
    str(np.array(GRID, bool).tolist()),
    "\n".join(map(str, GRID)),
    json.dumps({"maze": GRID}, indent=2),
    json.dumps(rows("", ".#").split()),
    str([list(row) for row in rows("", ".#").split()]),
    "int maze[3][5] = {\n {0,1,0,0,0}, // row (1)\n {0,1,0,1,0}, /* two */\n {0,0,0,1,0},\n};",
    "int[][] maze = new int[][]{{0,1,0,0,0},{0,1,0,1,0},{0,0,0,1,0}};",
    'char g[3][6] = {".#...", ".#.#.", "...#."};',
    'maze = """\n' + rows("", ".#") + '\n"""',
]


@pytest.mark.parametrize("text", PLAIN_FORMS)
def test_forms_with_corner_ends(text):
    maze = parse(text)
    assert (maze, maze.notes) == (PLAIN, ())


@pytest.mark.parametrize(
    "text",
    [
        *(marked(*pair) for pair in ["SG", "SE", "ST", "SF", "AB", "sg", "ab", "ＳＧ"]),
        marked("S", "G", ",", "01"),
        marked("S", "G", " "),
        marked("S", "G", "", " #"),
        marked("P", ".", "", " %"),
        "3 5\n" + marked("A", "B"),
        "3 5\n" + rows(" ") + "\n3 1 1 5",
        "3 5\n3 1\n1 5\n" + rows("", ".#"),
        "3 5 3 1 1 5\n" + rows(),
        rows(" ") + "\n3 1\n1 5",
        rows(",") + "\n(3, 1)\n(1, 5)",
        "3 5\n" + rows(" ", "12") + "\nInput the start and the goal:\n3 1 1 5",
        "Start: (3,1)\nEnd: (1,5)\n" + rows(),
        "起点：3 1\n终点：1 5\n" + rows(),
    ],
)
def test_forms_with_given_ends(text):
    maze = parse(text)
    assert (maze, maze.notes) == (MARKED, ())


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        ("5 3\n" + rows(" "), PLAIN, "columns, then rows"),
        ("5 3\n" + rows(), PLAIN, "columns, then rows"),
        ("1001\n1010\n1111", Maze([[0, 1, 1, 0], [0, 1, 0, 1], [0] * 4]), "1 is taken as floor"),
        (marked("2", "3", ",", "01"), MARKED, "2 is taken as the start"),
        (rows("", ".#") + "\n2 0 0 4", MARKED, "count from 0"),
        (f"maze = {GRID}, start = [2,0], destination = [0,4]", MARKED, "count from 0"),
        (f"{GRID}\n[3,1]\n[1,5]", MARKED, "count from 1"),
        ("S #\n\n# G", Maze([[0, 0, 1], [0, 0, 0], [1, 0, 0]]), "Blank line 2"),
        ("#.##\n#..#\n##.#", Maze([[1, 0, 1, 1], [1, 0, 0, 1], [1, 1, 0, 1]], (0, 1), (2, 2)), "gaps"),
        ("1111\n1001\n1111", Maze([[1] * 4, [1, 0, 0, 1], [1] * 4], (1, 1), (1, 2)), "first and last"),
        ("# # # #\n# S G #\n# #   #", Maze([[1] * 4, [1, 0, 0, 1], [1, 1, 0, 1]], (1, 1), (1, 2)), "second"),
        ("type octile\nheight 2\nwidth 3\nmap\nT.G\n@S.", Maze([[1, 0, 0], [1, 0, 0]], (0, 1)), "first and"),
        ("2 2\n1 0\n0 1", Maze([[1, 0], [0, 1]]), "on a wall"),
        ("1 2\n2 1\n1 1\n1 2", Maze([[1, 0]]), "on a wall"),
        (",0,1\n1,0,", Maze([[0, 0, 1], [1, 0, 0]]), "Both blank cells and '0'"),
        ("  S #  \n  # G  ", Maze([[0, 0, 1], [1, 0, 0]]), "taken as a margin"),
        (".S.\n.#.", Maze([[0, 0, 0], [0, 1, 0]], (0, 1)), "No goal"),
    ],
)
def test_assumptions_are_noted(text, expected, note):
    maze = parse(text)
    assert maze == expected
    assert note in " ".join(maze.notes)


@pytest.mark.parametrize("side", [2, 10, 11, 100])
@pytest.mark.parametrize("separator", ["", " "])
def test_a_size_that_looks_like_cells(side, separator):
    walls = np.eye(side, dtype=int)[::-1] | np.eye(side, k=1, dtype=int)
    walls[1:-1, 1:-1] = 1  # with these on its diagonal, it is no adjacency matrix
    assert parse(f"{side}\n{rows(separator, grid=walls)}") == Maze(walls)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\t#\t\n\t\t\n#\t\t", Maze([[0, 1, 0], [0, 0, 0], [1, 0, 0]])),
        ("   \n# #\n   \n", Maze([[0, 0, 0], [1, 0, 1], [0, 0, 0]])),
        ("3 3\nS #\n\n# G", Maze([[0, 0, 1], [0, 0, 0], [1, 0, 0]])),
        ("2 3\n1 1\n2 2\n1 2 1\n1 1 2", Maze([[0, 1, 0], [0, 0, 1]], (0, 0), (1, 1))),
        ("0 0 1\n0 0 0\n1 0 0\n3 2\n1 1", Maze([[0, 0, 1], [0, 0, 0], [1, 0, 0]], (2, 1), (0, 0))),
    ],
)
def test_rows_and_numbers_that_are_easily_confused(text, expected):
    assert parse(text) == expected


@pytest.mark.parametrize(
    "ends",
    [
        "sx, sy = 2, 0",
        "int startX = 2, startY = 0;",
        "Point start = new Point(2, 0);",
        '"start": {"row": 2, "col": 0}',
        "Find the way from (3,1) to (1,5).",
    ],
)
@pytest.mark.parametrize("grid", [str(GRID), rows(" "), f"3 5\n{rows(' ')}"])
def test_ends_that_cannot_be_read_are_noted(grid, ends):
    text = f"{grid}\n{ends}"
    assert f"Line {text.count(chr(10)) + 1} may give the start" in parse(text).notes[0]
    assert parse(text, start=(2, 0), goal=(0, 4)).notes == ()


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        (f"My maze\n-----\n{rows('', '.#')}", 1),
        (f"My maze\n-------\n{rows(' ')}\n-------", 1),
        (f"1\n3 5\n{rows(' ')}", 1),
        (f"Sample Input\n3 5\n{rows(' ')}\nSample Output\n10\n", 0),
        (f"dirs = [(0,1),(1,0),(0,-1),(-1,0)]\nmaze = {GRID}", 0),
        (f"int maze[3][5] = {{{rows(', ').replace(chr(10), ',')},}};", 0),
        (rows("", "⬜⬛"), 0),
    ],
)
def test_what_comes_with_a_homework_is_set_aside(text, notes):
    assert (parse(text), len(parse(text).notes)) == (PLAIN, notes)


@pytest.mark.parametrize("title", ["Maze 3 (1 = open, 0 = wall)", "其中0表示墙"])
def test_a_title_that_calls_zero_a_wall_is_heeded(title):
    assert parse(f"{title}\n0 1 1\n1 1 0\n1 0 0").walls.tolist() == [[1, 0, 0], [0, 0, 1], [0, 1, 1]]
    assert np.array_equal(parse(f"{title}\n3 5\n{rows(' ')}").walls, np.array(GRID) == 0)


@pytest.mark.parametrize("text", ["# {1}\nmaze = {0}", "maze = {0}  // {1}", "/* {1} */ maze = {0}"])
def test_a_comment_beside_a_literal_is_heeded(text):
    assert parse(text.format([[0, 1, 1], [1, 1, 0]], "0 = wall")).walls.tolist() == [[1, 0, 0], [0, 0, 1]]
    assert "Line 1 may give the start" in parse(text.format(GRID, "start at (3,1)")).notes[0]
    assert parse(text.format(GRID, "row 0")).notes == ()


def test_dashes_are_floor_where_the_maze_uses_them():
    assert parse("---\n##-\n---") == Maze([[0, 0, 0], [1, 1, 0], [0, 0, 0]])


def test_trimmed_drawing_equals_the_padded_one():
    drawing = "#####\n#S   \n# #  \n#  G#"
    assert parse("\n".join(line.rstrip() for line in drawing.split("\n"))) == parse(drawing)
    assert parse(drawing).walls.sum() == 10


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        ("Just some words.", "no grid"),
        ("5 4", "says 4 edges, but there are 0"),
        ("2 4\n0 0 0 0 0", "Line 1 gives the size 2×4"),
        ("# a comment", "no grid"),
        (SAMPLE.replace("1 2 1 1", "1 2 1"), "Line 5 has 3 cells"),
        (SAMPLE.replace("4 3", "9 3"), "Line 8: the goal '9 3' is off the grid"),
        (SAMPLE.replace("4 3", "-1 3"), "off the grid"),
        (SAMPLE.replace("4 3", ""), "Line 7"),
        ("4 5\n" + rows(" "), "Line 1 gives the size 4×5"),
        ("2 4\n0 0 0 0\n0 1 1 0\n0 0 0 1", "Line 1 gives the size 2×4"),
        (rows(" ") + "\n0 0 1 0", "Line 4 has 4 cells"),
        ("0 0 1 0\n" + rows(" "), "Line 1 has 4 cells"),
        ("...\n.#\n...", "Line 2 has 2 cells"),
        ("...\n.?.\n...", "Line 2: the meaning of '?' is not clear. The symbols are '.' ×8, '?' ×1."),
        (".key..\n..#...\n......", "Line 1: the meaning of 'k', 'y'"),
        ("0 1 2 0\n2 1 0 0", "--wall"),
        ("S.G\n..E", "Line 2: there is more than one goal"),
        (rows() + "\n\n" + rows(), "Line 4 breaks the grid in two"),
        (rows() + "\nSecond maze\n" + rows(), "Line 4 breaks the grid in two"),
        ("3 5\n" + rows() + "\n3 5\n" + rows(), "Line 5: a second maze"),
        ("####\n#  #\n####\n\n####\n#  #\n####", "Line 4 breaks"),
        (f"a = {GRID}\nb = {GRID}", "Line 2: a second maze"),
        ("[[0,1],\n[0,0],\n[0,", "Line 2: the list of rows breaks off"),
        ("[[0,1],\n[0,0],\n[0]]", "Line 3 has 1 cell"),
        ("maze = [[__import__, 0], [0, 0]]", "not clear"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..", "Line 2 gives the size 3"),
        ("mazeviz maze 4\nanything", "Update mazeviz"),
        ("mazeviz maze 1\n..", "'start ROW COLUMN'"),
        (b"PK\x03\x04\x14\x00\x00\x00", "neither text, a picture nor"),
        (png(np.eye(9) * 255)[:50], "damaged"),
    ],
)
def test_what_cannot_be_decided_is_refused(text, words):
    with pytest.raises(MazeError) as refusal:
        parse(text)
    assert words in str(refusal.value)


def png_claiming(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + struct.pack(">I", 13) + header + struct.pack(">I", zlib.crc32(header))


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: "100000 100000\n0 0", "2048"),
        (lambda: "." * 2049, "2048"),
        (lambda: ".\n" * 2049, "2048"),
        (lambda: "0," * 100_000, "2048"),
        (lambda: str([[0] * 2049]), "2048"),
        (lambda: "type octile\nheight 99999\nwidth 2\nmap\n..", "2048"),
        (lambda: png_claiming(60_000, 60_000), "2048"),
        (lambda: "[" * 5000 + "0" + "]" * 5000, "nested too deeply"),
        (lambda: b"0" * (32 * 2**20 + 1), "32 MB"),
    ],
)
def test_limits(make, words):
    with pytest.raises(MazeError, match=words):
        parse(make())


def test_the_limit_itself_is_allowed():
    assert parse("." * 2048).cols == parse(".\n" * 2048).rows == 2048


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end):
    assert parse(("迷宫问题\n" + SAMPLE).replace("\n", line_end).encode(encoding)) == parse(SAMPLE)


@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB", "RGBA", "I;16"])
def test_png_has_dark_walls(mode):
    pixels = 255 - 255 * np.array(GRID)
    data = png(pixels, mode)
    if mode == "I;16":
        Image.fromarray((pixels * 200 + 5000).astype(np.uint16)).save(file := io.BytesIO(), "PNG")
        data = file.getvalue()
    assert parse(data) == PLAIN


def test_png_with_a_green_start_and_a_red_goal():
    pixels = np.dstack([255 - 255 * np.array(GRID)] * 3)
    pixels[2, 0], pixels[0, 4] = (0, 255, 0), (255, 0, 0)
    assert parse(png(pixels, "RGB")) == MARKED


def test_options_settle_a_file():
    assert parse(rows("", "ow"), wall="W") == PLAIN
    assert parse(rows(" ", "ow"), wall="w") == PLAIN
    assert parse(rows(",", ["200", "201"]), wall="201") == PLAIN
    assert parse(rows("", "10"), wall="0", start=(2, 0), goal=(0, 4)) == MARKED
    assert parse("S.G\n..G", goal=(1, 2)) == Maze([[0] * 3] * 2)
    assert parse("+-+\n|  \n+-+", wall="+-|", start=(1, 1), goal=(1, 2)).walls.sum() == 7


@given(mazes(mud=True), st.booleans())
def test_native_format_round_trips(maze, buried):
    maze = Maze(maze.walls | buried, maze.start, maze.goal, maze.mud)
    assert parse(write(maze)) == parse(write(maze).upper().replace("\n", " \r\n\r\n")) == maze


@pytest.mark.parametrize("kind, parts", [(Maze, [GRID]), (Graph, [{"a": ["b"], "b": []}, "a", "b"])])
def test_a_users_own_subclass_is_saved_like_its_parent(kind, parts):
    class Own(kind):
        pass

    assert write(Own(*parts)) == write(kind(*parts))


@given(mazes(), st.randoms())
def test_judge_formats_round_trip_with_line_breaks_anywhere(maze, random):
    for form, expected in (("12", maze), ("01", Maze(maze.walls))):
        broken = "".join(
            token + random.choice([" ", " ", "\n", "\t", " \r\n"]) for token in write(maze, form).split()
        )
        assert parse(write(maze, form)) == expected
        found = parse(broken, problem="path")  # a few cells may also be a few edges
        assert found == expected or "columns, then rows" in found.notes[0]


@given(mazes(), st.sampled_from(["", " ", ",", "\t"]), st.sampled_from([".#", "01", "-@"]), st.booleans())
def test_any_marked_maze_reads_back(maze, separator, symbols, with_size):
    grid = maze.walls.astype(int)
    grid[maze.start], grid[maze.goal] = 2, 3
    # A narrow grid can look like a size, and with no floor symbol, spaces between cells are floor.
    assume(maze.rows > 1 and maze.cols > 2 and (grid == 0).any())
    text = (f"{maze.rows} {maze.cols}\n" if with_size else "") + rows(separator, symbols + "SG", grid)
    assert maze.start == maze.goal or parse(text) == maze


def test_format_version_1_opens():
    walls, mud = [[0, 0, 1, 0], [0] * 4, [1, 0, 0, 0]], [[0] * 4, [0, 1, 1, 0], [0] * 4]
    assert load(ROOT / "tests/fixtures/version1.maze") == Maze(walls, (0, 1), (2, 3), mud)


PIECES = [
    *"0123 \n\n\t,;#.SGT[]{}()\"'-x/:",
    "start ",
    "goal ",
    "mazeviz maze 1\n",
    "height ",
    "9" * 20,
    "²",
    "٣",
]


@st.composite
def damaged(draw):
    data = draw(
        st.sampled_from(
            [*(text.encode() for text in PLAIN_FORMS), png(np.eye(4) * 255), write(PLAIN).encode()]
        )
    )
    at = draw(st.integers(0, len(data)))
    return data[:at] + draw(st.sampled_from(PIECES)).encode() + data[at + draw(st.integers(0, 6)) :]


@settings(max_examples=800)
@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | damaged())
def test_any_bytes_give_a_drawing_or_a_maze_error(data):
    try:
        assert isinstance(parse(data), Maze | Graph)
    except MazeError as error:
        assert error.text.spoken("en") != error.text.spoken("zh")
