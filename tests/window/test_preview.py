import pytest

from mazeviz import Maze, load, parse
from mazeviz.formats.write import write
from mazeviz.words import LANGUAGES, catalogue, set_language
from tests import forms

SKETCH = "@..#....\n.#.#.##.\n.#...#.*\n"
MANY = "S.ΩΩ^?!&$4567\n..ΩΩ^?!&$4567\n.#8899<>....G"
WALLS = [[symbol == "#" for symbol in row] for row in SKETCH.split()]


def choose(ui, *names):
    ui.click(*names)
    ui.settle()


@pytest.fixture
def no_child(monkeypatch):
    """Starting one for each picture is slow, and is tested elsewhere."""
    monkeypatch.setattr("mazeviz.window.files.source.in_background", lambda job, *arguments: job(*arguments))


def test_an_assumption_is_shown_before_anything_changes(ui):
    before = ui.maze
    ui.paste(SKETCH)
    for words in ("Is this your maze?", "3 × 8, 13 moves", "× 15", "× 7", "'@' occurs once"):
        assert words in ui.text
    ui.click("cancel")
    assert ui.maze == before
    ui.paste(SKETCH)
    ui.press("Enter")
    assert ui.maze == Maze(WALLS, (0, 0), (2, 7))


def test_the_answer_follows_each_choice(ui):
    ui.paste(SKETCH)
    choose(ui, "role:#", "as:mud")
    assert "3 × 8, 9 moves" in ui.text
    choose(ui, "role:#", "as:wall", "role:*", "as:start")
    assert "occurs once" not in ui.text
    choose(ui, "role:.", "as:wall")
    assert "3 × 8, no path" in ui.text
    choose(ui, "role:.", "as:floor", "accept")
    assert ui.maze == Maze(WALLS, (2, 7), (0, 0))


def test_a_role_that_cannot_be_is_explained_and_can_be_taken_back(ui):
    ui.paste(SKETCH)
    choose(ui, "role:#", "as:start")
    assert "more than one start" in ui.text
    assert not ui.widget("accept").enabled
    choose(ui, "role:#", "as:wall", "role:@", "as:start", "accept")
    assert ui.maze == Maze(WALLS, (0, 0), (2, 7))


def test_a_certain_file_just_opens_and_the_preview_can_be_called_up(ui, tmp_path):
    assert not ui.app.link["review"].enabled()
    (file := tmp_path / "own.maze").write_text(write(maze := Maze([[0, 1, 1], [0, 0, 0]])))
    ui.drop(file)
    assert (ui.maze, ui.app.popups.overlay) == (maze, None)
    choose(ui, "maze", "review", "role:#", "as:mud", "accept")
    assert ui.maze.mud.tolist() == maze.walls.tolist()
    assert ui.app.session.workspace.editor.document.file is None  # Save must not overwrite the file unasked
    choose(ui, "review")
    assert ui.widget("role:#").command.label == "Mud"
    assert load(file) == maze


def test_it_works_by_keyboard_and_escape_closes_only_the_menu(ui):
    ui.paste("oow\nwoo")
    ui.press("Tab", "Enter", "Esc")
    assert ui.app.focus.name == "role:o"
    ui.press("Enter", "Down", "Down", "Enter", "Shift+Tab", "Enter")
    assert ui.maze.walls.tolist() == [[True, True, False], [False, True, True]]


def test_another_geometry(ui):
    maze = forms.room_maze(3, 4, seed=1)
    ui.paste(forms.joined(maze, ["  ", "██"]))
    assert "7 × 9" in ui.text
    choose(ui, "geometry", "drawn:cells")
    assert "7 × 18" in ui.text
    choose(ui, "geometry", "drawn:rooms")
    assert "cannot be read as “Lines between rooms”" in ui.text
    choose(ui, "geometry", "drawn:enlarged", "accept")
    assert ui.maze == maze


@pytest.mark.usefixtures("no_child")
def test_a_pictures_colours_and_the_size_of_its_cells(ui, tmp_path):
    maze = forms.room_maze(3, 4, seed=1, marked=True)
    colours = (forms.WHITE, forms.BLACK, (0, 0, 255), (255, 200, 0))
    forms.picture(maze, 12, colours=colours).save(file := tmp_path / "maze.png")
    ui.drop(file)
    choose(ui, "role:#FFC800", "as:start", "accept")
    assert ui.maze == Maze(maze.walls, maze.goal, maze.start)
    choose(ui, "review", "cell")
    ui.press("6")
    ui.settle()
    assert "14 × 18" in ui.text


def test_a_refusal_is_shown_beside_its_line_however_far_down(ui):
    ui.paste("..#.\n" * 300 + "..#\n" + "....\n" * 5)
    assert "Line 301 has 3 cells" in ui.text
    assert ui.app.popups.overlay.correction.draft.excerpt[301] == "..#"


def test_the_rarest_of_many_symbols_share_a_menu(ui):
    ui.paste(MANY)
    menus = [name for name in ui.names if name.startswith("role:")]
    assert len(menus) == 12
    assert {"role:S", "role:G"} < set(menus)
    choose(ui, menus[-1], "as:mud", "accept")
    assert ui.maze.mud.sum() == 4 * 2 + 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_clipped_in_the_smallest_window(ui, language):
    set_language(language)
    ui.resize((1024, 600))
    art = forms.line_art(forms.room_maze(4, 5, seed=2), post="")
    for text in (SKETCH, art, MANY, "🟩🧱\n🟩🟩", "..\n.\n.."):
        ui.paste(text)
        assert "accept" in ui.names
        assert ui.text_faults() == []


def test_the_window_never_advises_a_flag():
    words = catalogue("en")
    with_flags = {key for key in words if key.startswith(("read.", "note.", "graph.")) and "--" in words[key]}
    with_flags -= {"read.not_as_asked", "read.zero_in_cell", "read.several"}  # only a command leads to these
    assert {f"in_window.{key}" for key in with_flags} <= {key for key in words if key.startswith("in_window")}


def test_a_file_on_the_command_line_gets_the_preview(run, tmp_path, monkeypatch):
    shown = []
    monkeypatch.setattr("mazeviz.window.loop.Window.run", lambda window: shown.append(window.app))
    for text in (SKETCH, "oow\nwoo", "S.\n.G"):
        (file := tmp_path / "maze.txt").write_text(text)
        assert run(file)[0] == 0
    assert [app.popups.overlay is not None for app in shown] == [True, True, False]
    assert shown[0].session.workspace.drawing != parse(SKETCH)
    shown[0].popups.overlay.confirm()
    assert shown[0].session.workspace.drawing == parse(SKETCH)
