"""Other keyboards, trackpads and desktops, and what is dropped or pressed at a bad moment."""

import pygame
import pytest

from mazeviz import parse
from mazeviz.window.keys import key_name
from mazeviz.window.loop import _desktop_language
from mazeviz.words import Text
from tests.oracle import SAMPLE


@pytest.mark.parametrize(
    ("printed", "place", "name"),
    [
        ("м", "V", "V"),  # Russian
        ("х", "LEFTBRACKET", "["),
        ("ζ", "Z", "Z"),  # Greek
        ("z", "W", "Z"),  # French
        ("&", "1", "1"),
        ("é", "2", "2"),
        (")", "MINUS", "-"),
        ("y", "Z", "Y"),  # German
        ("-", "SLASH", "-"),
        (";", "Z", ""),  # Dvorak, whose own Z is elsewhere
    ],
)
def test_a_key_goes_by_what_it_prints_or_else_by_its_place(printed, place, name):
    assert key_name(ord(printed), 0, getattr(pygame, f"KSCAN_{place}")) == name


def test_a_trackpads_fractions_add_up_in_the_code(ui):
    ui.resize((1024, 600))
    ui.click("java", "lessons", "lesson:visited")
    pane = ui.app.screen.boards[0].pane
    ui.move(pane.rect.center)
    ui.wheel(pane.rect.center, 99)
    for _ in range(9):
        ui.post(pygame.MOUSEWHEEL, x=0, y=0, precise_y=-0.25)
        ui.tick()
    assert pane.renderer.first_line == 2


@pytest.mark.parametrize(("named", "language"), [("zh-Hans", "zh"), ("zh", "zh"), ("fr", None)])
def test_the_desktops_language(monkeypatch, named, language):
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: [{"language": named}, {"language": "zh"}])
    assert _desktop_language() == language


def test_dropped_text_is_read_and_its_notice_goes_with_it(ui):
    for line in SAMPLE.splitlines():
        ui.post(pygame.DROPTEXT, text=line)
    ui.settle()
    assert (ui.maze, "Read as" in ui.text) == (parse(SAMPLE), True)
    ui.press("Ctrl+Z")
    assert "Read as" not in ui.text


def test_neither_f1_nor_a_drop_cancels_a_job(ui, tmp_path, monkeypatch):
    monkeypatch.setattr("mazeviz.window.widgets.popups._UNNOTICED", 0)
    (tmp_path / "maze.txt").write_text(SAMPLE)
    may_end, ended = [], []

    def job():
        while not may_end:
            yield 0

    ui.app.popups.run(Text("form.making"), job(), ended.append)
    ui.post_drop(tmp_path / "maze.txt")
    ui.press("F1")
    may_end.append(True)
    ui.settle()
    assert (ended, ui.maze) == ([None], parse(SAMPLE))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("d₁ ⟨x⟩ ₁", ["Page 2: subscript one (U+2081)", "Page 2: mathematical left angle bracket (U+27E8)"]),
        ("Übung → 队列", []),
    ],
)
def test_a_lesson_warns_of_characters_that_the_font_lacks(ui, tmp_path, text, said):
    lesson = f'title = "x"\n[[page]]\ntext = "x"\nmaze = "S.G"\n[[page]]\ntext.zh = "{text}"'
    (tmp_path / "own.toml").write_text(lesson, "utf-8")
    ui.drop(tmp_path / "own.toml")
    assert ("as boxes" in ui.text, all(line in ui.text for line in said)) == (bool(said), True)
