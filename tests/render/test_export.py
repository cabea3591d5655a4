import numpy as np
import pygame
import pytest
from PIL import Image, PdfParser

from mazeviz import Maze
from mazeviz.bundle import ASSETS
from mazeviz.export import MOST_FRAMES, Slide, sampled_steps
from mazeviz.lessons.exercises import exercises
from mazeviz.maze.examples import example
from mazeviz.render.theme import LIGHT
from mazeviz.render.worksheet import pages
from mazeviz.replay.search import Search, Setup
from mazeviz.replay.step import END, Position
from mazeviz.scene.sheet import sheets
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.words import set_language
from tests.oracle import SAMPLE, least, plain_bfs


def drawn(maze, position, board_only=False):
    surface = Slide([Search(maze, Setup()).finish()], board_only).picture(position)
    return pygame.surfarray.array3d(surface).swapaxes(0, 1).astype(int)


@pytest.mark.parametrize(
    ("flags", "position"), [([], END), (["--step", "3"], Position(3)), (["--board-only"], END)]
)
def test_png_is_the_step_asked_for(run, tmp_path, flags, position):
    assert run("export", "-", "-o", tmp_path / "图 1.PNG", *flags, stdin=SAMPLE) == (0, "", "")
    pixels = np.asarray(Image.open(tmp_path / "图 1.PNG").convert("RGB"))
    assert np.array_equal(pixels, drawn(example("sample"), position, "--board-only" in flags))
    assert (pixels == LIGHT.path).all(axis=2).any() == (position == END)


def test_default_gif_loops_rests_on_the_path_and_is_under_2_mb(run, tmp_path):
    assert run("export", ASSETS / "mazes/first.maze", "-o", tmp_path / "a.gif")[0] == 0
    assert (tmp_path / "a.gif").stat().st_size < 2_000_000
    with Image.open(tmp_path / "a.gif") as gif:
        assert (gif.n_frames, gif.info["loop"]) == (84 + 17 + 2, 0)
        for frame in (40, gif.n_frames - 1):
            gif.seek(frame)
            assert (
                np.abs(np.asarray(gif.convert("RGB")) - drawn(example("first"), Position(frame))).max() < 40
            )
        assert gif.info["duration"] == 3000


def test_a_long_run_is_sampled_from_first_to_last():
    steps = sampled_steps(1_000_000)
    assert (len(set(steps)), steps[0], steps[-1]) == (MOST_FRAMES, 0, 1_000_000)


def test_thin_walls_survive_below_a_pixel_a_cell():
    walls = np.zeros((2000, 2000), bool)
    walls[1::100] = True
    column = drawn(Maze(walls), Position(0), board_only=True)[:, 300, 0]
    assert np.count_nonzero(np.diff((column < 215).astype(int)) == 1) >= 20


@pytest.mark.parametrize("board_only", [False, True])
def test_a_slide_of_two_searches_shows_each_as_its_own(board_only):
    def halves(*names):
        searches = [Search(example("room"), Setup(ALGORITHMS[name])).finish() for name in names]
        pixels = pygame.surfarray.array3d(Slide(searches, board_only).picture(END))
        return [int((half == LIGHT.path).all(axis=2).sum()) for half in np.array_split(pixels, 2)]

    short, long = halves("bfs", "takes_back")
    assert 0 < 2 * short < long
    assert halves("takes_back", "bfs") == [long, short]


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


def test_the_key_has_every_queue_and_the_exercise_has_none(writing):
    def printed(sheet):
        writing.items.clear()
        next(pages(sheet))
        return str(writing)

    (search,) = exercises(example("sample"), Setup(order="LRUD"), 1, seed=0)
    blank, key = map(printed, sheets([search], seed=0))
    for taken, current, queue, _, _ in list({s[0]: s for s in plain_bfs(search.maze, "LRUD")}.values())[1:]:
        names = [f"({row + 1},{col + 1})" for row, col in (current, *queue)]
        assert f"{taken} {names[0]} {'  '.join(names[1:])}" in key
    assert "Moves: 7" in key
    assert "Left, right, up, down" in blank
    assert "(1,2)" not in blank


@pytest.mark.parametrize(("language", "search"), [("en", "dfs"), ("zh", "astar")])
def test_the_largest_worksheet_fits(language, search, writing):
    set_language(language)
    maze = Maze(np.zeros((8, 10)), mud=np.eye(8, 10))
    for sheet in sheets(exercises(maze, Setup(ALGORITHMS[search], diagonal=True), 1, 0), seed=0):
        for page in pages(sheet):
            assert writing.faults(page) == []
            writing.items.clear()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_longest_usual_exercise_takes_one_page(language):
    set_language(language)
    longest = max(exercises(None, Setup(), 30, seed=1), key=lambda search: search.trace.taken)
    assert [len(list(pages(sheet))) for sheet in sheets([longest], seed=1)] == [1, 1]


def test_only_the_key_has_the_answers_and_both_have_s_and_g(writing):
    blank, key = sheets([Search(example("swamp"), Setup()).finish()], seed=0)
    assert (key.questions[0], key.questions[2]) == ("Moves: 8", "Cost: 28")
    assert all(question.endswith(": ______") for question in blank.questions)
    assert (len(blank.board.visited.cells), len(blank.board.path), len(key.board.path)) == (1, 0, 9)
    next(pages(blank))
    letters = sorted((item.rect.x, item.text) for item in writing.items if item.text in ("S", "G"))
    assert [letter for _, letter in letters] == ["S", "G"]


def test_a_slide_has_every_panel(writing):
    searches = [Search(example("sample"), Setup(ALGORITHMS[name])).finish() for name in ("bfs", "dfs")]
    Slide(searches[:1]).picture(Position(1))
    for words in ("Queue · 2 waiting", "(1,1) is taken and expanded", "queue.append(near)", "2 in queue"):
        assert words in str(writing)
    Slide(searches).picture(Position(1))
    for words in ("Stack · 2 waiting", "Depth-first (1,1) is taken", "1 taken 3 added", "On the right"):
        assert words in str(writing)


def test_mud_walls_and_the_path_survive_black_and_white():
    def ink(sheet):
        return np.count_nonzero(pygame.surfarray.array_red(next(pages(sheet))) < 128)

    def with_board(maze, is_key=False):
        return plain._replace(board=sheets([Search(maze, Setup()).finish()], seed=0)[is_key].board)

    floor, middle = np.zeros((3, 3)), np.diag([0, 1, 0])
    plain, _ = sheets([Search(Maze(floor), Setup()).finish()], seed=0)
    assert ink(with_board(Maze(floor, mud=middle))) > ink(plain) + 1000
    assert ink(with_board(Maze(middle))) > ink(plain) + 15_000
    assert ink(with_board(Maze(floor), is_key=True)) > ink(plain) + 30_000


def test_pdf_has_an_exercise_and_a_key_for_each_copy(run, tmp_path):
    assert run("worksheet", "-o", tmp_path / "w.pdf", "--copies", "2", "--seed", "1")[0] == 0
    with PdfParser.PdfParser(str(tmp_path / "w.pdf")) as pdf:
        assert len(pdf.pages) == 4


def test_a_maze_too_large_for_a_page_is_refused_with_the_size_that_fits(run, tmp_path):
    status, _, err = run("worksheet", ASSETS / "mazes/first.maze", "-o", tmp_path / "w.pdf")
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "at most 8 rows and 10 columns" in err
