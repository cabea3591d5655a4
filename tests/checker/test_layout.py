"""A Layout is learnt from one maze, and must write any other as the independent drawers in forms.py do."""

from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeviz import Maze, MazeError, parse
from mazeviz.checker.problem import layout as layouts
from mazeviz.formats.examples import example
from mazeviz.formats.options import Options
from mazeviz.formats.read import read
from mazeviz.formats.write import write
from mazeviz.jobs import finish
from tests import forms

SAMPLE, ROOM_SAMPLE = forms.field(6, 8, seed=4), forms.room_maze(4, 5, seed=1)
few = settings(max_examples=20)


@cache
def layout_of(text, **options):
    return layouts.layout_of(finish(read(text, Options(**options))))


def read_back(layout, text):
    return finish(read(text, layout.options)).drawing


@st.composite
def any_maze(draw):
    shape, dice = draw(st.tuples(*[st.integers(1, 12)] * 2)), np.random.default_rng(draw(st.integers(0, 999)))
    walls = dice.random((shape[0], max(shape[1], 3 - shape[0]))) < draw(st.sampled_from([0.3, 0, 0.9]))
    start, goal = (divmod(int(at), walls.shape[1]) for at in dice.choice(walls.size, 2, replace=False))
    walls[start] = walls[goal] = False
    return Maze(walls, start, goal)


@pytest.mark.parametrize("form", forms.TEXTS)
@few
@given(any_maze())
def test_each_text_form_writes_any_maze_and_reads_it_back(form, maze):
    draw = forms.TEXTS[form]
    layout = layout_of(draw(SAMPLE))
    assert layout.holds_ends == (form not in forms.UNMARKED)
    text = layout.write(maze)
    assert text == draw(maze)
    if min(maze.rows, maze.cols) > 1:  # a single column of digits can be read in several ways
        back = read_back(layout, text)
        assert back == maze if layout.holds_ends else np.array_equal(back.walls, maze.walls)


@pytest.mark.parametrize("form", forms.ROOMS)
@few
@given(st.integers(2, 7), st.integers(2, 7), st.integers(0, 999))
def test_each_drawing_of_rooms_writes_any_rooms_and_reads_them_back(form, rows, cols, seed):
    draw, maze = forms.ROOMS[form], forms.room_maze(rows, cols, seed)
    layout = layout_of(draw(ROOM_SAMPLE))
    text = layout.write(maze)
    assert text == draw(maze)
    assert read_back(layout, text) == parse(text) == maze


def test_the_native_form_keeps_mud_and_marks():
    layout = layout_of(write(SAMPLE))
    for maze in map(example, ("swamp", "keys")):
        assert parse(layout.write(maze)) == maze


def test_named_roles_and_counting_from_zero_are_kept():
    layout = layout_of("2 3\nowo\nm~o\n0 0 1 2\n", roles=(("wall", "w"), ("mud", "~"), ("floor", "om")))
    maze = Maze([[0, 1], [0, 0], [1, 0]], (1, 0), (2, 1), mud=[[1, 0], [0, 0], [0, 0]])
    assert layout.write(maze) == "3 2\n~w\noo\nwo\n1 0 2 1\n"


def test_what_a_layout_cannot_write_is_refused():
    with pytest.raises(MazeError, match="odd number of rows"):
        layout_of(forms.line_art(ROOM_SAMPLE)).write(SAMPLE)
    with pytest.raises(MazeError, match="picture"):
        layout_of(forms.saved(forms.picture(ROOM_SAMPLE, 4))).write(ROOM_SAMPLE)
