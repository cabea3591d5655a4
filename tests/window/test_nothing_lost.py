"""Other programs, other windows and odd file systems must not cost a drawing."""

import errno
import os
import shutil
import sys

import pygame
import pytest

from mazeviz import load, parse
from mazeviz.formats.write import write
from mazeviz.session.editor.autosave import Autosave
from mazeviz.words import UserError
from tests.oracle import SAMPLE

THEIRS = write(parse("S#\n.G"))


def refusing(number):
    def refuse(*arguments, **keywords):
        raise OSError(number, os.strerror(number))

    return refuse


@pytest.fixture
def file(ui, tmp_path):
    """It is open in the window, and has been drawn on."""
    path = tmp_path / "mine.maze"
    path.write_text(write(parse(SAMPLE)))
    ui.drop(path)
    ui.draw((1, 0))
    return path


@pytest.fixture
def later(ui, monkeypatch):
    """Let some seconds pass with no input."""
    monkeypatch.setattr("mazeviz.window.files.keeper.monotonic", lambda: ui.now + 1e9)

    def later():
        for _ in range(4):
            ui.tick(1)

    return later


def kept_in(home):
    return [load(file) for file in home.glob("drawings/*.maze")]


@pytest.mark.parametrize(
    ("answer", "in_the_file", "beside_it"),
    [("keep_both", "theirs", "mine"), ("overwrite", "mine", None), ("cancel", "theirs", None)],
)
def test_saving_over_anothers_change_asks(ui, file, answer, in_the_file, beside_it):
    file.write_text(THEIRS)
    ui.press("Ctrl+S")
    assert ("has changed mine.maze" in ui.text, ui.text_faults()) == (True, [])
    ui.click(answer)
    versions, other = {"mine": ui.maze, "theirs": parse(THEIRS), None: None}, file.with_name("mine-1.maze")
    assert (load(file), load(other) if other.exists() else None) == (
        versions[in_the_file],
        versions[beside_it],
    )
    ui.press("Ctrl+S")
    assert (ui.app.popups.overlay is not None) == (answer == "cancel")


@pytest.mark.parametrize("happens", [os.utime, os.remove])
def test_a_file_that_was_only_touched_or_has_gone_is_saved_unasked(ui, file, happens):
    happens(file)
    ui.press("Ctrl+S")
    assert load(file) == ui.maze


def test_a_change_made_before_the_preview_is_called_up_again_still_counts(ui, file):
    file.write_text(THEIRS)
    ui.click("maze", "review", "accept")
    ui.press("Ctrl+S")
    assert load(file) == parse(THEIRS)


@pytest.mark.parametrize(
    ("call", "number"), [("pathlib.Path.chmod", errno.EPERM), ("os.fsync", errno.EINVAL)]
)
def test_saving_works_on_a_file_system_that_lacks_something(ui, file, monkeypatch, call, number):
    monkeypatch.setattr(call, refusing(number))
    ui.press("Ctrl+S")
    assert load(file) == ui.maze


def test_quitting_asks_about_each_drawing_that_has_no_copy(ui, home, tmp_path, monkeypatch):
    home.mkdir(exist_ok=True)
    (home / "drawings").write_text("in the way")
    drawn = []
    for cell in (0, 0), (1, 0):
        ui.draw(cell)
        drawn.append(ui.maze)
        ui.paste(SAMPLE)

    def without_a_dialog(**options):
        yield 0
        raise UserError("files.no_chooser")

    monkeypatch.setattr("mazeviz.window.files.saver.choose_file", without_a_dialog)
    monkeypatch.setattr("os.path.expanduser", lambda _: str(tmp_path))
    ui.post(pygame.QUIT)
    ui.tick()
    assert (ui.app.running, "Pasted maze, first" in ui.text) == (True, True)
    ui.click("save_as", "save_as")
    assert [load(tmp_path / name) for name in ("first-1.maze", "maze-1.maze")] == drawn
    ui.post(pygame.QUIT)
    ui.tick()
    assert not ui.app.running


def test_deleted_copies_are_made_again(ui, home, later):
    ui.draw((0, 0))
    first = ui.maze
    ui.paste(SAMPLE)
    ui.draw((1, 0))
    shutil.rmtree(home, ignore_errors=True)  # Windows keeps the open lock
    later()
    assert sorted(kept_in(home), key=lambda maze: maze.rows) == [ui.maze, first]
    assert Autosave(home / "drawings").left_behind() == []


def test_a_copy_that_failed_once_is_written_later(ui, home, later, monkeypatch):
    with monkeypatch.context() as scanner:
        scanner.setattr("pathlib.Path.replace", refusing(errno.EACCES))
        ui.draw((0, 0))
        assert (kept_in(home), "No safety copy" in ui.text) == ([], True)
    later()
    assert (kept_in(home), ui.app.session.notice) == ([ui.maze], None)


def test_with_no_locks_drawings_are_offered_back_but_not_to_their_own_window(ui, home, monkeypatch):
    monkeypatch.setattr(
        "filelock.FileLock.acquire" if sys.platform == "win32" else "fcntl.flock", refusing(errno.ENOLCK)
    )
    ui.draw((0, 0))
    assert ui.app.opener.recoveries() == []
    assert list(map(load, Autosave(home / "drawings").left_behind())) == [ui.maze]
    ui.press("Ctrl+Z")
    assert kept_in(home) == []


def test_the_problem_the_rules_and_the_title_are_saved_and_come_back(ui, tmp_path):
    (file := tmp_path / "mine.maze").write_text("Week 3\nmazeviz maze 1\nstart 1 1\ngoal 2 3\n.#.\n#.#\n")
    ui.drop(file)
    ui.click("problem", "problem_islands", "rules", "moves:8")
    ui.press("Ctrl+S")
    ui.click("problem", "problem_path", "rules", "moves:4")
    ui.drop(file)
    search = ui.step.search.finish()
    assert (search.setup.problem.name, search.setup.moves, search.answer) == ("islands", "8", 1)
    assert file.read_text().startswith("Week 3\nmazeviz maze 3\n")


def test_a_drawing_on_a_lessons_page_is_kept(ui, home, tmp_path):
    task = 'task = {kind = "build", ask = "a", measure = "moves", equals = 4, solution = "S#G\\n..."}'
    page = f'[[page]]\ntext = "Draw."\nmaze = "S.G\\n..."\n{task}\n'
    (file := tmp_path / "own.toml").write_text(f'title = "T"\n{page}')
    ui.drop(file)
    ui.draw((1, 1))
    drawn = ui.maze
    ui.post(pygame.QUIT)
    ui.tick()
    assert (drawn.walls[1, 1], ui.app.running, kept_in(home)) == (True, False, [drawn])


def test_every_unsaved_drawing_can_be_reached(ui, home):
    (home / "drawings").mkdir(parents=True)
    for number in range(30):
        (file := home / f"drawings/gone-{number}.maze").write_text(write(parse("S" + "." * number + "G")))
        os.utime(file, (number + 1, number + 1))
    ui.click("maze", "recover", "older", "older", "recover:gone-0")
    ui.settle()
    assert ui.maze == parse("SG")
