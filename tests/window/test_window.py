from random import Random

import pygame
import pytest

from mazeviz import Maze
from mazeviz.formats.examples import example
from mazeviz.scene.listing import LISTINGS
from mazeviz.window.files import chooser
from mazeviz.window.keys import KEYS_OF, SHORTCUTS, shortcut
from mazeviz.window.preferences import Preferences
from mazeviz.words import say
from tests.oracle import ROOT, SAMPLE, SEARCHES


def test_tab_reaches_every_control_and_enter_presses_it(ui):
    reached = set()
    for _ in ui.names:
        ui.press("Tab")
        reached.add(ui.app.focus.name)
    assert reached == {widget.name for widget in ui.app.screen.active if widget.name and widget.enabled}
    while ui.app.focus.name != "maze":
        ui.press("Shift+Tab")
    ui.press("Enter", "Down", "Down", "Down", "Down", "Enter", "Down", "Down", "Space")
    assert ui.maze == example("sample")


def test_every_shortcut_has_a_control_and_is_in_the_help(ui):
    visible = set(ui.names) | {"faster", "slower"}  # those two are the slider
    ui.click("problem")
    visible |= set(ui.names)
    ui.click("problem_keys")
    ui.settle()
    visible |= set(ui.names)
    ui.click("compare")
    visible |= {*ui.names, "onward", "backward"}  # a clicker's two keys do what Step and Next do
    for menu in ("maze", "view", "code", "step_by"):
        ui.click(menu)
        visible |= set(ui.names)
        ui.press("Esc")
    ui.press("F1")
    for name in KEYS_OF.keys() - SHORTCUTS["modes"].keys():
        assert name in visible and f"{shortcut(name)} {say(f'command.{name}')}" in ui.text


def test_tooltip_names_the_key_and_escape_never_quits(ui):
    ui.draw((0, 0))
    ui.move(ui.widget("undo").rect.center)
    ui.wait(0.7)
    assert "Undo  (Ctrl+Z)" in ui.text
    ui.click("maze")
    ui.press("Esc", "Esc", "Esc")
    assert (ui.app.popups.overlay, ui.app.running) == (None, True)


def test_preferences_apply_at_once_and_are_remembered(ui, home):
    ui.resize((1920, 1080))
    scale = ui.app.screen.painter.scale
    ui.press("Ctrl+=")
    ui.click("view", "dark", "view", "language:zh", "view", "presenting")
    assert ui.app.screen.painter.scale == pytest.approx(1.1 * scale)
    assert "队列" in ui.text
    assert not {"maze", "python"} & set(ui.names)
    assert sum(ui.pixel((2, 2))) < 100
    kept = Preferences(home / "preferences.json")
    assert (kept.size, kept.dark, kept.language, kept.presenting) == (110, True, "zh", True)
    ui.press(*["Ctrl+="] * 9, "Esc")
    assert ui.app.screen.painter.scale == 1080 / 600
    assert ui.text_faults() == []


def test_preferences_version_1_opens():
    kept = Preferences(ROOT / "tests/fixtures/preferences1.json")
    assert list(vars(kept).values())[1:] == [
        "zh",
        1,
        125,
        True,
        True,
        True,
        True,
        "cpp",
        False,
        ["queue", "wave"],
        False,
    ]


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\xff\xfe{",
        b"[1]",
        b"[" * 100_000,
        b'{"size": 1e9, "dark": [], "language": {}, "finished_lessons": 3}',
    ],
    ids=len,
)
def test_damaged_preferences_give_the_defaults(tmp_path, data):
    (file := tmp_path / "p.json").write_bytes(data)
    assert vars(Preferences(file)) == vars(Preferences(tmp_path / "none")) | {"path": file}


SCREENS = [
    "forward forward forward",
    "last cpp",
    "first pseudocode python maze",
    "examples",
    "Esc maze generate",
    "cancel view",
    "Esc rules order:0",
    "Esc help",
    "Esc search:0",
    "search_astar cell forward forward",
    "search:0 search_marks_late",
    "close compare forward",
    "search:1 search_right_and_down",
    "last",
    "code",
    "java",
    "first forward forward forward",
    "search:1 search_astar code pseudocode line forward forward forward forward forward",
    "shows_code",
    "predict",
    "finish lessons",
    "lesson:stack",
    "leave search:0 search_greedy view presenting forward",
    "shows_code code java",
]


@pytest.mark.parametrize(
    ("size", "language"),
    [
        ((1024, 600), "en"),
        ((1024, 600), "zh"),
        ((1280, 720), "en"),
        ((1024, 768), "zh"),
        ((1920, 1080), "en"),
    ],
    ids=str,
)
def test_nothing_clips_or_overlaps(ui, size, language):
    ui.click("view", f"language:{language}")
    ui.resize(size)
    for screen in SCREENS:
        for name in screen.split():
            ui.press(name) if name == "Esc" else ui.click(name)
        ui.tick(1.05)  # for the chips to come to rest
        assert ui.text_faults() == [], screen


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_sentence_and_listing_fits_the_smallest_window(ui, language):
    ui.resize((1024, 600))
    ui.click("view", f"language:{language}", "view", "reduced_motion")
    ui.open(Maze([[0, 0, 1], [0, 0, 0]], mud=[[0, 1, 0], [0, 0, 0]]))
    for number, name in enumerate(SEARCHES):
        ui.click("search:0", f"search_{name}", "first")
        for step in range(45):
            ui.app.preferences.listing = LISTINGS[(step + number) % 4]
            ui.press("Right" if step < 36 else "End" if step == 36 else "Left")
            assert ui.text_faults() == []


def test_thousands_of_random_inputs_raise_nothing(ui, monkeypatch):
    monkeypatch.setattr(chooser, "_CHILD", "print('null')")
    random = Random(7)
    keys = [key for keys in KEYS_OF.values() for key in keys if "++" not in key and key != "F11"]
    keys += ["Tab", "Shift+Tab", "Enter", "Enter", "Esc", "N", "A", "D", "Ctrl+=", "Backspace", "7"]
    pygame.scrap.put_text(SAMPLE)
    modes = set()
    for count in range(1200):
        point = tuple(random.randrange(-20, side + 20) for side in ui.window.window.size)
        widget = random.choice(ui.app.screen.active)
        inside = tuple(
            random.randint(low, low + extent)
            for low, extent in zip(widget.rect.topleft, widget.rect.size, strict=True)
        )
        roll, button = random.random(), random.choice([1, 1, 1, 1, 2, 3])
        if roll < 0.3:
            ui.post(pygame.KEYUP, key=ui.key_down(random.choice(keys)), mod=0)
        elif roll < 0.8:
            ui.move(inside)
            ui.post(pygame.MOUSEBUTTONDOWN, pos=inside, button=button)
            if roll < 0.7:
                ui.post(pygame.MOUSEBUTTONUP, pos=inside, button=button)
        elif roll < 0.9:
            ui.move(point, random.choice([0, 1, 1, 2, 3]))
        elif roll < 0.99:
            ui.post(pygame.MOUSEWHEEL, x=0, y=random.randint(-3, 6))
        else:
            ui.resize((random.randint(300, 1400), random.randint(200, 800)))
        if command := {700: ["predict"], 1000: ["lessons", "lesson:wave"]}.get(count):
            ui.app.session.do(*command)
        if count % 3 == 0:
            ui.tick(0.05)
        modes.add("lesson" if ui.app.session.course else ui.app.session.mode.name)
    assert modes == {"explore", "compare", "predict", "lesson"}
