"""Rows and columns count from 0 or from 1, everywhere at once."""

import json
import re

import pytest

from mazeviz.background import in_background
from mazeviz.exports.pictures import Slide, write_png
from mazeviz.formats.examples import example
from mazeviz.jobs import finish
from mazeviz.problems.setup import Setup
from mazeviz.session.editor.editor import Editor
from mazeviz.trace.search import Search
from mazeviz.trace.step import END
from mazeviz.window.loop import Window, new_app
from mazeviz.words import count_from, set_count_from
from tests.oracle import SAMPLE


def one_less(text):
    return re.sub(r"\((\d+),(\d+)\)", lambda cell: f"({int(cell[1]) - 1},{int(cell[2]) - 1})", text)


def test_cells_are_typed_and_printed_from_0(run):
    from_1 = run("solve", "--start", "2,1", "--goal", "5,3", "--trace", stdin=SAMPLE)
    from_0 = run("--count-from", "0", "solve", "--start", "1,0", "--goal", "4,2", "--trace", stdin=SAMPLE)
    assert "1. take (1,0)" in from_0[1]
    assert from_0[:2] == (0, one_less(from_1[1]))


def test_json_counts_from_0_but_a_file_keeps_its_own_counting(run):
    facts = json.loads(run("solve", "--json", "--count-from", "0", stdin=SAMPLE)[1])
    assert (facts["start"], facts["goal"], facts["path"][:2]) == ([0, 0], [3, 2], [[0, 0], [0, 1]])
    made = [run("generate", "empty", "--size", "2x2", "--count-from", first)[1] for first in "01"]
    assert made[0] == made[1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--start", "0,1"], "add --count-from 0"),
        (["--count-from", "0", "--goal", "5,0"], "It is (5,0), but cells run from (0,0) to (4,3)"),
        (["--count-from", "2"], "invalid choice"),
    ],
)
def test_a_cell_counted_the_other_way_is_refused_with_its_cause(run, options, cause):
    status, _, errors = run("solve", *options, stdin=SAMPLE)
    assert (status, cause in errors) == (2, True)


def test_the_window_changes_at_once_and_remembers(ui, run):
    ui.press("2", "Right", "Right")
    ui.wait(1)
    cells = re.findall(r"\(\d+,\d+\)", ui.text)
    assert {"16", "9"} <= {item.text for item in ui.writing.items}
    ui.click("view", "from_zero")
    assert re.findall(r"\(\d+,\d+\)", ui.text)[:4] == list(map(one_less, cells))[:4]
    assert {"0", "16", "9"} & {item.text for item in ui.writing.items if item.rect.x < 60} == {"0"}
    for asked, first in [(None, 0), (1, 1)]:
        set_count_from(1 - first)
        new_app(Editor(example("first"), ""), Setup(), "en", asked)
        assert count_from() == first
    assert json.loads(run("solve", "--json", stdin=SAMPLE)[1])["start"] == [1, 1]  # scripts can rely on it


def test_a_window_that_is_given_a_cell_counts_as_the_command_line_did(ui, run, monkeypatch):
    ui.click("view", "from_zero")
    starts = []
    monkeypatch.setattr(Window, "run", lambda _: starts.append(count_from()))
    for options in ([], ["--start", "3,7"], ["--goal", "3,7"], ["--goal", "3,7", "--count-from", "0"]):
        run(*options)
    assert starts == [0, 1, 1, 0]


def test_an_export_from_the_window_counts_as_the_window_does(tmp_path):
    set_count_from(0)
    slide = Slide([Search(example("sample"), Setup())])
    finish(write_png(slide, END, tmp_path / "here"))
    finish(in_background(write_png, slide, END, tmp_path / "there"))
    assert (tmp_path / "here").read_bytes() == (tmp_path / "there").read_bytes()
