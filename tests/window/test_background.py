"""Large reads and all exports run in a child process, and must end just as they would in the window's own."""

import multiprocessing
import os
from itertools import takewhile

import numpy as np
import pytest
from PIL import Image

from mazeviz import Maze
from mazeviz.background import in_background
from mazeviz.exports.pictures import Slide, write_gif, write_png
from mazeviz.formats.examples import example
from mazeviz.formats.write import write
from mazeviz.jobs import finish
from mazeviz.problems.setup import Setup
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.trace.search import Search
from mazeviz.trace.step import END
from mazeviz.words import UserError, set_language

WALLS = np.random.default_rng(1).random((200, 200)) < 0.2
WALLS[0, 0] = WALLS[-1, -1] = False


@pytest.fixture
def only_in_a_child(monkeypatch):
    """A child process imports the reader afresh, and so does not see this."""
    monkeypatch.setattr(
        "mazeviz.window.files.source.drafted", lambda *_: pytest.fail("read in the window's process")
    )


@pytest.mark.usefixtures("only_in_a_child")
def test_a_large_text_and_any_picture_are_read_in_a_child(ui, tmp_path):
    (tmp_path / "large").write_text(write(Maze(WALLS), "01"))
    Image.fromarray(~WALLS[:9, :9]).save(tmp_path / "small.png")
    ui.drop(tmp_path / "small.png")
    ui.click("accept")
    assert np.array_equal(ui.maze.walls, WALLS[:9, :9])
    ui.drop(tmp_path / "large")
    assert ui.maze == Maze(WALLS)
    assert "(format 01): 200 rows" in ui.text


@pytest.mark.usefixtures("only_in_a_child")
def test_a_childs_question_about_symbols_reaches_the_user(ui):
    ui.paste("\n".join(map("".join, np.where(WALLS, "w", "o"))))
    ui.click("accept")
    assert ui.maze == Maze(WALLS)


def test_a_child_exports_the_same_picture_in_the_same_language(ui, tmp_path):
    set_language("zh")
    slide = Slide([Search(example("swamp"), Setup(order="ULDR", moves="8")).finish()], listing="cpp")
    finish(write_png(slide, END, tmp_path / "here"))
    finish(in_background(write_png, slide, END, tmp_path / "there"))
    assert (tmp_path / "here").read_bytes() == (tmp_path / "there").read_bytes()


def test_a_cancelled_export_leaves_the_old_file_and_no_other(tmp_path):
    (file := tmp_path / "slide.gif").write_text("old")
    job = in_background(write_gif, Slide([Search(example("first"), Setup())]), file)
    next(share for share in job if share > 0.6)
    children = multiprocessing.active_children()
    job.close()
    for child in children:
        child.join()
        assert child.exitcode == 0
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "old")


def test_the_bar_moves_on_through_both_searches_and_then_the_frames(tmp_path):
    slide = Slide([Search(Maze(WALLS), Setup(ALGORITHMS[name], flood=True)) for name in ("dfs", "greedy")])
    shares = list(takewhile(lambda share: share <= 0.5, write_gif(slide, tmp_path / "slide.gif")))
    assert shares == sorted(shares)
    assert {int(4 * share) for share in shares if share} >= {0, 1}


def test_a_child_that_dies_is_reported():
    with pytest.raises(UserError, match="stopped before it was done"):
        finish(in_background(os._exit, 1))
