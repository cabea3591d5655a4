"""Worksheets, as another program reads the PDF."""

import json
from dataclasses import replace
from itertools import combinations, pairwise

import numpy as np
import pygame
import pypdfium2
import pytest

from mazeviz import Maze
from mazeviz.bundle import ASSETS
from mazeviz.exports import exercises as choosing
from mazeviz.exports.sheet import sheets
from mazeviz.exports.worksheet import write_pdf
from mazeviz.formats.examples import example
from mazeviz.jobs import finish
from mazeviz.problems.catalogue import PROBLEMS
from mazeviz.problems.setup import Setup
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.trace.search import Search
from mazeviz.window.files import chooser
from mazeviz.words import set_count_from, set_language
from tests.oracle import least, plain_bfs

TEXT, PATH = pypdfium2.raw.FPDF_PAGEOBJ_TEXT, pypdfium2.raw.FPDF_PAGEOBJ_PATH


@pytest.fixture
def printed(tmp_path):
    def printed(*some_sheets):
        finish(write_pdf(some_sheets, "test", tmp_path / "test.pdf"))
        return pypdfium2.PdfDocument((tmp_path / "test.pdf").read_bytes())

    return printed


def exercises(*arguments, **named):
    return finish(choosing.exercises(*arguments, **named))


def boxes_of_texts(page):
    bounds = [item.get_bounds() for item in page.get_objects() if item.type == TEXT]
    return [pygame.FRect(left, low, right - left, high - low) for left, low, right, high in bounds]


def words(page):
    return " ".join(page.get_textpage().get_text_bounded().split())


def test_thirty_copies_differ_and_are_alike():
    searches = exercises(None, Setup(), 30, seed=1)
    assert len({search.maze for search in searches}) == 30
    assert {least(search.maze) for search in searches} <= {6, 7, 8}
    assert {plain_bfs(search.maze)[-1][0] for search in searches} <= set(range(16, 21))
    assert [search.maze for search in searches[:3]] == [
        search.maze for search in exercises(None, Setup(), 3, seed=1)
    ]


def test_no_exercise_comes_twice_even_where_few_are_possible():
    searches = exercises(Maze(np.zeros((2, 2))), Setup(), 12, seed=1)
    assert len({search.maze for search in searches}) == 12


def test_a_maze_too_large_for_a_page_is_refused_with_the_size_that_fits(run, tmp_path):
    status, _, err = run("worksheet", ASSETS / "mazes/first.maze", "-o", tmp_path / "w.pdf")
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert ("at most 8 rows and 10 columns" in err, "9 rows, 16 columns" in err.splitlines()[0]) == (
        True,
        True,
    )


@pytest.mark.parametrize("first", [0, 1])
def test_the_key_has_every_queue_and_the_exercise_has_none(printed, first):
    set_count_from(first)
    (search,) = exercises(example("sample"), Setup(order="LRUD"), 1, seed=0)
    blank, key = map(words, printed(*sheets([search], seed=0)))
    for taken, current, queue, _, _ in list({s[0]: s for s in plain_bfs(search.maze, "LRUD")}.values())[1:]:
        names = [f"({row + first},{col + first})" for row, col in (current, *queue)]
        assert f"{taken} {' '.join(names)}" in key
    assert "Moves: 7" in key
    assert "Left, right, up, down" in blank
    assert " ".join(map(str, range(first, first + 4))) in blank  # above the columns
    assert "(1,2)" not in blank


@pytest.mark.parametrize(
    ("language", "search", "title"), [("en", "dfs", "Depth-first"), ("zh", "astar", "迷宫 1")]
)
def test_the_largest_worksheet_is_text_and_lines_that_fit(printed, language, search, title):
    set_language(language)
    maze = Maze(np.zeros((8, 10)), mud=np.eye(8, 10))
    for page in printed(*sheets(exercises(maze, Setup(ALGORITHMS[search], moves="8"), 1, 0), seed=0)):
        objects = list(page.get_objects())
        assert {item.type for item in objects} == {TEXT, PATH}
        assert title in words(page)
        texts = boxes_of_texts(page)
        assert all(pygame.FRect(30, 30, 535, 782).contains(text) for text in texts)
        assert not any(first.colliderect(second) for first, second in combinations(texts, 2))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_longest_usual_exercise_takes_one_page(printed, language):
    set_language(language)
    longest = max(exercises(None, Setup(), 30, seed=1), key=lambda search: search.trace.taken)
    assert len(printed(*sheets([longest], seed=1))) == 2


def test_only_the_key_has_the_answers_and_both_have_s_and_g(printed):
    blank, key = sheets([Search(example("swamp"), Setup()).finish()], seed=0)
    assert (key.questions[0], key.questions[2]) == ("Moves: 8", "Cost: 28")
    assert all(question.endswith(": ______") for question in blank.questions)
    assert (len(blank.boards[0].visited.cells), len(blank.boards[0].path), len(key.boards[0].path)) == (
        1,
        0,
        9,
    )
    for sheet in (blank, key):
        assert {"S", "G"} <= set(words(printed(sheet._replace(instructions=""))[0]).split())


def test_mud_walls_the_path_and_the_arrows_are_inked(printed):
    def ink(board):
        page = printed(plain._replace(boards=(board,)))[0]
        return np.count_nonzero(page.render(scale=4, grayscale=True).to_numpy() < 128)

    def board(maze, is_key=False):
        return sheets([Search(maze, Setup()).finish()], seed=0)[is_key].boards[0]

    floor, middle = np.zeros((3, 3)), np.diag([0, 1, 0])
    plain, key = sheets([Search(Maze(floor), Setup()).finish()], seed=0)
    assert ink(board(Maze(floor, mud=middle))) > ink(plain.boards[0]) + 900
    assert ink(board(Maze(middle))) > ink(plain.boards[0]) + 15_000
    no_path = replace(key.boards[0], path=key.boards[0].path[:0])
    assert ink(key.boards[0]) > ink(no_path) + 20_000
    no_arrows = replace(no_path, visited=key.boards[0].visited._replace(parents=key.boards[0].visited.cells))
    assert ink(no_path) > ink(no_arrows) + 2000


def test_pdf_has_an_exercise_and_a_key_for_each_copy(run, tmp_path):
    assert run("worksheet", "-o", tmp_path / "w.pdf", "--copies", "2", "--seed", "1") == (0, "", "")
    assert len(pypdfium2.PdfDocument((tmp_path / "w.pdf").read_bytes())) == 4


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_every_problem_has_sheets_that_differ_and_keys_that_follow_the_queue(printed, problem):
    searches = exercises(None, Setup(problem.algorithms[0], problem=problem), 3, seed=2)
    assert len({search.drawing for search in searches}) == 3
    assert np.ptp([search.trace.taken for search in searches]) <= 4
    blank, *_, key = sheets(searches[:1], seed=2)
    assert {cell for row in blank.steps.rows[1:] for cell in row[1:]} == {""}
    for (_, _, before), (_, taken, _) in pairwise(key.steps.rows):
        assert before.split()[0] == taken
    for page in printed(blank, key):
        assert all(pygame.FRect(30, 30, 535, 782).contains(text) for text in boxes_of_texts(page))


def test_a_graphs_key_has_each_nodes_distance_and_parent():
    for search in exercises(None, Setup(problem=PROBLEMS["graph"], flood=True), 3, seed=5):
        (blank, key), graph = sheets([search], seed=5), search.drawing
        expected, queue = {graph.start: ("0", "–")}, [graph.start]
        for node in queue:
            ends = [set(edge[:2]) - {node} for edge in graph.edges if node in edge[:2]]
            for near in sorted(set().union(*ends) - expected.keys()):
                expected[near] = str(int(expected[node][0]) + 1), node
                queue.append(near)
        assert {row[0]: row[1:] for row in key.nodes.rows if row[1] != "∞"} == expected
        assert f"The start is {graph.start}. The goal is {graph.goal}." in blank.instructions
        assert {row[1:] for row in blank.nodes.rows} == {("", "")}


def test_an_exercise_on_keys_picks_up_a_key():
    for search in exercises(None, Setup(problem=PROBLEMS["keys"]), 4, seed=3):
        assert "a" in [search.maze.marks.get(search.space.position(node)) for node in search.trace.path]


def test_the_window_exports_worksheets_for_its_problem(ui, tmp_path, monkeypatch):
    monkeypatch.setattr(chooser, "_CHILD", f"print({json.dumps(str(tmp_path / 'w.pdf'))!r})")
    ui.click("problem", "problem_islands", "maze", "export", "export_sheets")
    assert ui.text_faults() == []
    ui.press("2", "Enter")
    ui.settle()
    pages = pypdfium2.PdfDocument((tmp_path / "w.pdf").read_bytes())
    assert ["Islands: __" in words(page) for page in pages] == [True, True, False, False]
