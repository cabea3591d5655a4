import sys

import psutil
import pygame
import pytest
from PIL import Image

from mazeviz import parse
from mazeviz.checker.follow.watched import Subject
from mazeviz.checker.follow.watcher import Watcher
from mazeviz.exports.pictures import Slide, write_png
from mazeviz.jobs import finish
from mazeviz.problems.setup import Setup
from mazeviz.render import fonts
from mazeviz.scene.source import listed_source
from mazeviz.trace.step import END
from mazeviz.words import LANGUAGES, columns_of, set_language
from tests.checker import judges, styles
from tests.checker.test_following import KNIGHTS, LINE, NETWORK
from tests.oracle import needs, plain_bfs


@pytest.fixture
def source(tmp_path):
    (file := tmp_path / "bfs.py").write_text(styles.python())
    return file


@pytest.fixture
def watching(ui, source):
    ui.paste(styles.MAZE)
    ui.drop(source)
    ui.click("run_it")
    ui.settle()
    ui.press("Home")
    return ui


def running_line(ui):
    return next((int(line.number) for line in ui.scene.code.lines if line.is_running), None)


def save(ui, source, text):
    source.write_text(text)
    ui.settle()


def test_nothing_runs_until_it_is_confirmed_and_that_is_asked_once(ui, source, tmp_path):
    source.write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    ui.paste(styles.MAZE)
    ui.drop(source)
    assert "no sandbox" in ui.text
    ui.click("cancel")
    ui.settle()
    assert not (tmp_path / "ran").exists()
    ui.drop(source)
    ui.click("run_it")
    ui.settle()
    assert (tmp_path / "ran").exists()
    assert "cannot be followed" in ui.text
    ui.drop(source)
    assert ui.app.popups.overlay is None


def test_each_step_has_the_programs_queue_and_line(watching):
    ui = watching
    queues = {taken: queue for taken, _, queue, *_ in plain_bfs(parse(styles.MAZE))}
    for taken in range(8):
        ui.press("Right")
        assert ui.step.search.grid.cells(ui.step.waiting_nodes) == queues[taken]
    ui.press("Home", "1", "Right")
    assert (running_line(ui), "Line 9 takes (0, 0) That is the cell (1,1)" in ui.text) == (
        styles.TAKE_LINE,
        True,
    )
    ui.press("Right")
    assert (running_line(ui), "Line 14 adds (0, 1)" in ui.text) == (styles.ADD_LINE, True)


def test_drawing_a_wall_runs_it_again_and_never_shows_the_old_run(watching):
    ui = watching
    ui.press("End")
    assert "It printed: 9" in ui.text
    ui.draw((2, 5), (3, 5), release=False)
    assert (ui.step.search.trace.taken, "Running your program" in ui.text) == (0, True)
    ui.draw((0, 5))
    ui.settle()
    assert ui.step.search.maze == ui.maze != parse(styles.MAZE)
    assert ui.step.search.trace.taken > 9


def test_saving_runs_it_again_and_shows_each_kind_of_trouble_at_its_line(watching, source):
    ui = watching
    for old, new, line, words in [
        ("popleft", "pop", styles.TAKE_LINE, "No BFS could make step 3"),
        ("+ 1\n", "+ one\n", styles.ADD_LINE - 1, "NameError"),
        ("while q:", "while q", 8, "SyntaxError"),
    ]:
        save(ui, source, styles.python().replace(old, new))
        assert (running_line(ui), words in ui.text) == (line, True)


def test_an_endless_program_neither_freezes_the_window_nor_outlives_its_tab(watching, source):
    ui, before = watching, set(psutil.Process().children())
    source.write_text("while True: pass")
    while not (started := set(psutil.Process().children()) - before):
        ui.tick()
    ui.click("python")
    assert ui.app.session.mode.shows_our_searches
    assert not any(process.is_running() for process in started)
    assert ui.step.search.algorithm.name == "bfs"


def test_with_no_file_it_finds_the_input_and_offers_to_move_the_ends(ui, source):
    ui.app.programs.watch(source)
    ui.settle()
    assert "Input: 0 floor, 1 wall" in ui.text
    ui.click("move_ends")
    ui.settle()
    ui.press("End")
    assert (ui.maze.start, "A BFS could make every step" in ui.text) == ((0, 0), True)
    ui.click("feed", "show_input")
    assert "What your program was given" in ui.text


@pytest.mark.parametrize(
    ("name", "problem", "language"), [("keys", "keys", LANGUAGES[0]), ("islands", "islands", LANGUAGES[1])]
)
def test_other_problems_play_to_the_end_in_the_smallest_window(ui, source, name, problem, language):
    set_language(language)
    ui.resize((1024, 600))
    ui.click("problem", f"problem_{problem}")
    ui.paste(judges.KEYS.given if name == "keys" else "3 2\n1 0 1\n1 0 0\n")
    ui.press("Enter")
    source.write_text(judges.PROBLEMS[name].source.replace("print(count)", "exit(print(count))"))
    ui.app.programs.watch(source)
    ui.settle()
    ui.press("Home", "1")
    for _ in range(6):
        ui.press("Right")
        assert ui.text_faults() == []
    ui.press("End", "T")
    assert (ui.step.search.trace.taken > 2, ui.text_faults()) == (True, [])


def test_there_is_no_listing_to_copy_or_export(watching, tmp_path):
    ui = watching
    ui.press("P")
    ui.click("code")
    assert not ui.widget("copy_code:0").enabled
    finish(write_png(Slide(ui.app.session.workspace.searches), END, tmp_path / "slide.png"))
    assert Image.open(tmp_path / "slide.png").width > 1000


def run_on(ui, source, problem):
    source.write_text(problem.source)
    ui.app.programs.watch(source)
    ui.settle()
    ui.paste(problem.given)
    ui.settle()


def test_any_pasted_input_is_shown_as_a_tree_of_the_programs_own_items(ui, source):
    before = ui.maze
    run_on(ui, source, LINE)
    ui.press("Home", "2", "Right", "Right")
    assert [chip.label for chip in ui.scene.queue.chips] == ["(4,1)", "(6,1)", "(10,1)"]
    assert (len(ui.scene.diagram.dots), running_line(ui), ui.text_faults()) == (4, 6, [])
    ui.press("End")
    assert ("It printed: 4" in ui.text, ui.maze) == (True, before)


def test_each_search_of_a_run_can_be_chosen(ui, source):
    run_on(ui, source, KNIGHTS)
    ui.click("which_search", "search:1")
    ui.press("Home", "Right")
    assert ([chip.label for chip in ui.scene.queue.chips], ui.text_faults()) == (["(1,2)"], [])


def test_a_pasted_graph_can_be_changed_and_the_program_runs_on_that(ui, source):
    run_on(ui, source, NETWORK)
    ui.press("End")
    assert ("It printed: 3" in ui.text, len(ui.scene.diagram.links)) == (True, 6)
    places, session = ui.app.session.own.drawing.places, ui.app.session
    session.do("press", places["1"], places["1"])
    session.do("drag", places["6"], places["6"])
    session.do("release")
    ui.settle()
    ui.press("End")
    assert "It printed: 1" in ui.text


def test_a_command_that_prints_its_takes_has_the_same_viewer(ui):
    takes = "import sys\nfor row in range(4): print('take', row, 0, file=sys.stderr)"
    watcher = Watcher(None, 30, [sys.executable, "-c", takes])
    watcher.named = Setup().problem
    watcher.give(Subject("4 4\n" + "0 0 0 0\n" * 4))
    ui.app.programs.show(watcher)
    ui.settle()
    ui.click("to_fault")
    assert "No BFS could make step 3 (3,1) is farther, at distance 2, while the nearer (1,2)" in ui.text
    assert ("Only its takes are known" in ui.text, ui.text_faults()) == (True, [])


@needs("fc-list")
@pytest.mark.parametrize("comment", ["큐에서 꺼낸다", "キューから頂点を取り出す"])
def test_comments_in_korean_and_japanese_are_legible(comment):
    if not pygame.font.match_font("notosanscjkkr"):
        pytest.skip("needs Noto Sans CJK")
    assert fonts.lacking(comment) == []
    rows = listed_source(f"# {comment * 9}", None).lines
    assert (max(columns_of(row.text) for row in rows) <= 49, len(rows) > 2) == (True, True)
