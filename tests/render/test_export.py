import numpy as np
import pygame
import pytest
from PIL import Image, ImageSequence

from mazeviz import Maze
from mazeviz.bundle import ASSETS
from mazeviz.exports.pictures import MOST_FRAMES, Slide, sampled_steps
from mazeviz.formats.examples import example
from mazeviz.problems.setup import Setup
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.style.theme import LIGHT
from mazeviz.trace.search import Search
from mazeviz.trace.step import END, Position
from tests.oracle import SAMPLE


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


@pytest.mark.parametrize(
    ("flags", "waits"),
    [([], [1000, 3000]), (["--speed", "2.5"], [400, 3000]), (["--speed", "0.2"], [5000, 5000])],
)
def test_speed_sets_a_gifs_pace(run, tmp_path, flags, waits):
    assert run("export", "-", "-o", tmp_path / "a.gif", *flags, stdin="S.G")[0] == 0
    with Image.open(tmp_path / "a.gif") as gif:
        *others, last = (frame.info["duration"] for frame in ImageSequence.Iterator(gif))
    assert [*set(others), last] == waits


@pytest.mark.parametrize(
    ("name", "speed"), [("a.gif", "0"), ("a.gif", "nan"), ("a.gif", "51"), ("a.png", "2")]
)
def test_a_speed_that_cannot_be_had_is_refused(run, tmp_path, name, speed):
    status, _, errors = run("export", "-", "-o", tmp_path / name, "--speed", speed, stdin="S.G")
    assert (status, "--speed" in errors, list(tmp_path.iterdir())) == (2, True, [])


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


def test_a_slide_has_every_panel(writing):
    searches = [Search(example("sample"), Setup(ALGORITHMS[name])).finish() for name in ("bfs", "dfs")]
    Slide(searches[:1]).picture(Position(1))
    for words in ("Queue · 2 waiting", "Dequeue (1,1), and look", "queue.append((nr, nc))", "2 in queue"):
        assert words in str(writing)
    Slide(searches).picture(Position(1))
    for words in (
        "Stack · 2 waiting",
        "Depth-first Pop (1,1)",
        "1 taken 3 added",
        "Depth-first: Its distance",
    ):
        assert words in str(writing)
