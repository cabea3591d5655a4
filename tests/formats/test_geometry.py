"""Texts and workbooks in which a cell is not simply a character."""

import io
import zipfile

import numpy as np
import pytest
from openpyxl import Workbook
from openpyxl.styles import Color, PatternFill

from mazeviz import Maze, MazeError, parse
from tests import forms

FIELD, ROOMS = forms.field(6, 8, seed=4), forms.room_maze(4, 5, seed=1)
MARKED = forms.room_maze(4, 5, seed=2, marked=True)
NAMED = "Start: ({},{})\nGoal: ({},{})"
INNER = Maze([[1, 0, 0], [0, 0, 1], [0, 0, 0]], (1, 1))
DOUBLED = forms.joined(ROOMS, ["  ", "██"])


@pytest.mark.parametrize("form", forms.TEXTS)
def test_each_text_form_is_read_with_no_help(form):
    maze = parse(forms.TEXTS[form](FIELD))
    assert np.array_equal(maze.walls, FIELD.walls)
    assert form in forms.UNMARKED or maze == FIELD


@pytest.mark.parametrize(
    ("text", "maze"),
    [
        (DOUBLED, ROOMS),
        (DOUBLED.replace("\n", " \n"), ROOMS),
        ("".join(2 * line for line in forms.joined(ROOMS, ["   ", "###"]).splitlines(True)), ROOMS),
        (forms.line_art(MARKED, width=3, marks="SG"), MARKED),
        (forms.line_art(ROOMS, post="o"), ROOMS),
        (forms.line_art(forms.room_maze(2, 3, seed=375), post="", width=3), forms.room_maze(2, 3, seed=375)),
        (forms.line_art(ROOMS, post=" "), ROOMS),
        (forms.line_art(ROOMS, post="").translate(str.maketrans("╵╷╴╶", "    ")), ROOMS),
        ("A maze by me\n\n" + forms.line_art(ROOMS).replace("\n", "  \r\n"), ROOMS),
        (
            forms.separated(forms.numbered(forms.cells(FIELD, "01")), "\t") + forms.ends(FIELD, 0, NAMED),
            FIELD,
        ),
        (f"maze = {forms.cells(INNER, '.#')}, entrance = [1,1]", INNER),
        (forms.markdown([[""] * FIELD.cols, *forms.cells(FIELD)]), FIELD),
        (forms.markdown(forms.cells(FIELD, ["`.`", "`#`", "**S**", "**G**"])), FIELD),
        (forms.separated(forms.numbered(forms.cells(FIELD, "01SG")), " ").replace(" ", "  ", 1), FIELD),
    ],
)
def test_variations(text, maze):
    assert parse(text) == maze


def test_coordinates_count_as_the_grid_is_numbered():
    grid = forms.separated(forms.numbered([["0"] * 4] * 4), ",")
    assert parse(grid + NAMED.format(1, 1, 2, 3)) == Maze(np.zeros((4, 4)), (1, 1), (2, 3))


def test_rows_of_chinese_characters_are_no_words():
    text = forms.joined(FIELD, "路墙起终")
    with pytest.raises(MazeError, match=r"--role '?wall=墙"):
        parse(text)
    with pytest.raises(MazeError, match="UTF-8"):
        parse(forms.joined(FIELD, "□■起终").encode("gbk"))


def test_rooms_come_with_a_note_on_how_moves_are_counted():
    assert "two rooms are two moves apart" in parse(forms.line_art(ROOMS)).notes[0]


def test_a_start_a_goal_and_a_wall_do_not_change_how_cells_are_found():
    for options in ({"start": (1, 2)}, {"goal": (1, 1)}, {"wall": "█"}, {"cell": 2}):
        assert np.array_equal(parse(DOUBLED, **options).walls, ROOMS.walls)


def test_lines_that_are_named_as_walls_are_cells():
    art = forms.line_art(ROOMS)
    assert parse(art, wall="+-|").cols == len(art.split("\n")[0])


def test_wide_corridors_in_a_judges_input_are_not_enlarged_cells():
    wide = Maze(FIELD.walls.repeat(2, axis=1), (0, 0), (1, 3))
    assert parse(forms.sized(wide) + forms.joined(wide, ".#")).cols == wide.cols


def workbook(values=(), fills=(), title=None, first_sheet=None):
    book = Workbook()
    if first_sheet:
        book.active["A1"] = first_sheet
    page = book.create_sheet("Maze") if first_sheet else book.active
    page["A1"] = title
    for (row, col), value in np.ndenumerate(np.array(values, object)) if values else ():
        page.cell(row + 3, col + 2, value)
    for (row, col), colour in fills:
        page.cell(row + 3, col + 2).fill = PatternFill("solid", fgColor=colour)
    book.save(data := io.BytesIO())
    return data.getvalue()


def filled(colour):
    return [(cell, colour) for cell in np.argwhere(MARKED.walls).tolist()]


@pytest.mark.parametrize(
    "how",
    [
        {"values": forms.cells(MARKED, [0, 1, "S", "G"])},
        {"values": forms.cells(MARKED, [None, "#", "S", "G"]), "title": "Homework three"},
        {"values": forms.cells(MARKED, [0.0, 1.0, 2, 3]), "first_sheet": "Read me first"},
        {"values": forms.cells(MARKED, [0, 1]), "fills": [(MARKED.start, "00B050"), (MARKED.goal, "FF0000")]},
        {"values": forms.cells(MARKED, [None, None, "S", "G"]), "fills": filled("000000")},
        {
            "values": forms.cells(MARKED, [None, None, "Start", "End"]),
            "fills": filled(Color(theme=1, tint=0.25)),
        },
        {"fills": [*filled("FFFF00"), (MARKED.start, "00B050"), (MARKED.goal, "FF0000")], "title": "My maze"},
    ],
)
def test_workbooks_by_values_and_by_fill(how):
    assert parse(workbook(**how)) == MARKED


def test_a_workbook_that_cannot_be_trusted_is_refused():
    with pytest.raises(MazeError, match="formulas"):
        parse(workbook([["=1-1", "=2-1"], ["=0", "=0"]]))
    with pytest.raises(MazeError, match="neither text"):
        parse(workbook([[0, 1], [0, 0]])[:900])
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bomb:
        bomb.writestr("xl/worksheets/sheet1.xml", bytes(33 * 2**20))
    with pytest.raises(MazeError, match="would unpack"):
        parse(data.getvalue())


@pytest.mark.parametrize(("opening", "closing"), [("| ", " |"), ("| ", ""), ("", "")])
def test_a_table_needs_no_bar_at_its_sides(opening, closing):
    rows = ["S | # | .", "--- | --- | ---", ". | # | .", ". | . | G"]
    assert parse("".join(f"{opening}{row}{closing}\n" for row in rows)) == parse("S#.\n.#.\n..G")
