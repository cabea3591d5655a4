import errno
import os

import pygame
import pytest

from mazeviz import Maze, load, parse
from mazeviz.drawings.generate import generate
from mazeviz.formats.examples import example
from mazeviz.formats.write import write
from mazeviz.jobs import finish
from mazeviz.problems.catalogue import EXAMPLES
from mazeviz.window.files import chooser
from tests.driver import Driver
from tests.forms import picture as picture_of
from tests.forms import saved
from tests.oracle import SAMPLE


@pytest.fixture
def choose(monkeypatch):
    """Stand in for the user in the file dialog's child process. With False, tkinter is missing."""

    def choose(path):
        script = (
            "import no_tkinter"
            if path is False
            else f"import json; print(json.dumps({path and str(path)!a}))"
        )
        monkeypatch.setattr(chooser, "_CHILD", script)

    return choose


def test_paste_says_how_it_was_read_and_can_be_undone(ui):
    before = ui.maze
    ui.paste(SAMPLE)
    assert ui.maze == parse(SAMPLE)
    assert "(format 12)" in ui.text
    ui.press("Ctrl+Z")
    assert ui.maze == before


def test_a_failed_load_says_why_and_changes_nothing(ui, tmp_path):
    before = ui.maze
    for attempt, why in [
        (lambda: ui.paste("...\n..\n..."), "Line 2"),
        (lambda: ui.drop(tmp_path), "Cannot open"),
    ]:
        attempt()
        assert why in ui.text
        ui.press("Esc")
        assert (ui.maze, ui.app.popups.overlay) == (before, None)


def test_examples_and_new_mazes(ui):
    for name in EXAMPLES:
        ui.click("maze", "examples", f"example:{name}")
        assert (ui.maze, ui.app.session.workspace.problem.name) == (example(name), EXAMPLES[name].name)
    ui.click("maze", "examples", "example:trap", "maze", "generate", "kind_prim", "rows")
    ui.press("7")
    ui.click("seed")
    ui.press("4", "2")
    ui.click("more:cols", "create")
    assert ui.maze == finish(generate("prim", 7, 16, 42))


def test_a_large_new_maze_shows_progress_and_can_be_cancelled(ui, monkeypatch):
    monkeypatch.setattr("mazeviz.window.widgets.popups._UNNOTICED", 0)
    before = ui.maze
    ui.click("maze", "generate")
    ui.press(*"2000", "Tab", "Tab", "Tab", *"2000", "Enter")
    assert "Making the maze" in ui.text
    assert 0 < ui.app.popups.overlay.share < 1
    ui.press("Esc")
    assert (ui.maze, ui.app.busy) == (before, False)


def test_copy(ui):
    ui.press("Ctrl+C")
    assert parse(pygame.scrap.get_text()) == ui.maze
    ui.click("maze", "copy_01")
    assert "cannot hold" in ui.text
    ui.paste(SAMPLE)
    ui.click("maze", "copy_12")
    assert pygame.scrap.get_text() == SAMPLE


def test_an_imported_file_is_never_overwritten_unasked(ui, tmp_path, choose):
    imported, native = tmp_path / "作业 1.txt", tmp_path / "我的 迷宫.maze"
    imported.write_text(SAMPLE)
    choose(imported)
    ui.press("Ctrl+O")
    ui.settle()
    ui.draw((1, 1))
    for answer, title in [(None, "*作业 1.txt"), (native, "我的 迷宫.maze")]:
        choose(answer)
        ui.press("Ctrl+S")
        ui.settle()
        assert ui.window.window.title.startswith(title)
    choose(None)
    ui.draw((2, 1))
    ui.press("Ctrl+S")
    assert load(native) == ui.maze
    assert imported.read_text() == SAMPLE


def test_undoing_a_load_points_save_back_at_the_earlier_file(ui, tmp_path):
    for name in ("room", "sample"):
        (tmp_path / name).write_text(write(example(name)))
        ui.drop(tmp_path / name)
    ui.press("Ctrl+Z")
    ui.draw((4, 4))
    ui.press("Ctrl+S")
    assert (load(tmp_path / "room"), load(tmp_path / "sample")) == (ui.maze, example("sample"))


def test_a_full_disk_loses_nothing(ui, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (file := tmp_path / "kept" / "a.maze").parent.mkdir()
    file.write_text(write(example("room")))
    ui.drop(file)
    monkeypatch.setattr(os, "fsync", full)
    ui.draw((4, 4))
    assert "No safety copy" in ui.text
    ui.press("Ctrl+S")
    assert "No space left" in ui.text
    assert (list(file.parent.iterdir()), load(file)) == ([file], example("room"))
    ui.post(pygame.QUIT)
    ui.tick()
    assert ui.app.running
    ui.click("quit_anyway")
    assert not ui.app.running


def test_without_tkinter_saving_names_its_place(ui, tmp_path, choose, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "first-1.maze").write_text("someone else's")
    choose(False)
    ui.press("Ctrl+S")
    ui.settle()
    assert load(tmp_path / "first-2.maze") == ui.maze
    assert "first-2.maze" in str(ui.app.session.notice.lines[0])
    ui.press("Ctrl+O")
    ui.settle()
    assert "Drop the file" in ui.text


def test_every_unsaved_drawing_is_offered_back_once_its_window_has_gone(ui, home):
    first, drawings = Driver(home), []
    for cell in [(0, 0), (1, 1)]:
        first.draw(cell)
        drawings.append(first.maze)
        first.paste(SAMPLE)
    assert ui.app.opener.recoveries() == []
    first.close()
    ui.app.opener.offer_recovery()
    ui.press("1")
    assert not ui.app.session.notice
    restored = []
    for _ in drawings:
        ui.click("maze", "recover")
        ui.click(ui.names[0])
        restored.append(ui.maze)
        assert ui.window.window.title.startswith("*")
    assert set(restored) == set(drawings)
    assert ui.app.opener.recoveries() == []


def test_discarding_a_kept_drawing_names_it_and_asks_first(ui, home):
    first = Driver(home)
    first.draw((0, 0))
    first.close()
    ui.app.opener.offer_recovery()
    ui.press("W")
    ui.click("discard")
    assert "9×16, drawn" in ui.text
    ui.press("Enter")
    assert len(ui.app.opener.recoveries()) == 1
    ui.click("discard", "delete")
    assert ui.app.opener.recoveries() == []


def test_a_drawing_that_is_undone_leaves_no_file(ui, home):
    ui.draw((0, 0))
    assert len(list(home.rglob("*.maze"))) == 1
    ui.press("Ctrl+Z")
    assert list(home.rglob("*.maze")) == []


@pytest.mark.parametrize(("command", "magic"), [("export_png", b"\x89PNG"), ("export_gif_board", b"GIF8")])
def test_export_from_the_menu(ui, tmp_path, choose, command, magic):
    ui.open(Maze([[0, 0]]))
    choose(tmp_path / "slide")
    ui.click("maze", "export", command)
    ui.settle()
    assert (tmp_path / "slide").read_bytes().startswith(magic)


def test_an_export_never_replaces_the_picture_that_was_opened(ui, tmp_path, choose):
    (file := tmp_path / "maze.png").write_bytes(picture := saved(picture_of(example("first"), 8)))
    ui.drop(file)
    if "accept" in ui.names:
        ui.click("accept")
    choose(file)
    ui.click("maze", "export", "export_png")
    ui.settle()
    assert (file.read_bytes(), "is the input" in ui.text) == (picture, True)
