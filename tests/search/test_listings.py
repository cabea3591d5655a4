import inspect
import subprocess
from collections import deque

import pytest
from hypothesis import given

from mazeviz.bundle import ASSETS
from mazeviz.maze.examples import example
from mazeviz.replay.frame import Moment, Position
from mazeviz.replay.trace import Trace
from mazeviz.scene.listing import cpp_listings, python_listings
from mazeviz.scene.sentence import pseudocode, running_mark
from mazeviz.search.catalogue import ALGORITHMS, Setup
from mazeviz.spaces.grid import Grid
from mazeviz.words import LANGUAGES, set_language
from tests.oracle import MOVES, mazes, needs, orders, plain_bfs

BFS = ALGORITHMS["bfs"]


def as_shown(search, **names):
    namespace = vars(inspect.getmodule(search.run)) | names
    for listing in python_listings(search):
        exec("\n".join(listing.lines), namespace)
    return namespace[search.name]


@given(mazes(), orders)
def test_python_as_shown_takes_the_same_cells(maze, order):
    taken = []

    class Spy(deque):
        def popleft(self):
            taken.append(super().popleft())
            return taken[-1]

    grid = Grid(maze, order)
    path = as_shown(BFS, deque=Spy)(grid, False)
    assert [grid.cell(cell) for cell in taken] == list(
        dict.fromkeys(s[1] for s in plain_bfs(maze, order)[1:])
    )
    assert path == Trace(maze, Setup(order=order)).finish().path.tolist()


@pytest.mark.parametrize("search", ALGORITHMS.values(), ids=ALGORITHMS)
def test_every_search_runs_as_shown(search):
    trace = Trace(example("swamp"), Setup(search)).finish()
    assert as_shown(search)(trace.grid, False) in (trace.moves, trace.path.tolist())
    assert "yield" not in "".join(python_listings(search)[0].lines)


def test_highlight_follows_the_statement():
    trace = Trace(example("sample"), Setup()).finish()

    def line(position):
        mark = running_mark(Moment(trace, position))
        return next(
            page.lines[page.marks[mark]].strip() for page in python_listings(BFS) if mark in page.marks
        )

    places = [
        Position(0),
        Position(1, 0),
        Position(1, 1),
        Position(1, 3),
        Position(17),
        Position(18),
        Position(99),
    ]
    assert [line(position) for position in places] == [
        "queue = deque([grid.start])",
        "cell = queue.popleft()",
        "queue.append(near)",
        "if grid.is_open[near] and dist[near] == UNSEEN:",
        "break",
        "cell = parent[cell]",
        "return path[::-1]",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("search", ALGORITHMS.values(), ids=ALGORITHMS)
def test_every_listing_has_the_same_steps(search, language):
    set_language(language)
    steps = {mark for page in python_listings(search) for mark in page.marks}
    assert steps >= {"start", "take", "test", "add", "goal", "empty", "back", "found"}
    assert ("bug" in steps) == bool(search.exposed_by)
    for pages in filter(None, (pseudocode(search), cpp_listings(search))):
        assert {mark for page in pages for mark in page.marks} == steps


HARNESS = """
int main() {
  Cell start, goal; int flood;
  cin >> rows >> cols >> start.r >> start.c >> goal.r >> goal.c >> flood;
  moves.resize(4);
  for (Cell& move : moves) cin >> move.r >> move.c;
  for (int r = 0; r < rows; r++) for (int c = 0; c < cols; c++) { cin >> wall[r][c]; dist[r][c] = -1; }
  if (bfs(start, goal, flood) >= 0)
    for (Cell cell : trace_back(start, goal)) cerr << cell.r << ' ' << cell.c << ' ';
}
"""


@needs("g++")
def test_cpp_listing_takes_the_same_cells(tmp_path):
    preamble = (ASSETS / "listings" / "bfs.cpp").read_text().split("\n\n")[0]
    search, back = (list(page.lines) for page in cpp_listings(BFS))
    search[cpp_listings(BFS)[0].marks["take"]] += " cout << cell.r << ' ' << cell.c << ' ';"
    (tmp_path / "bfs.cpp").write_text("\n".join(["#include <iostream>", preamble, *search, *back, HARNESS]))
    subprocess.run(["g++", "-std=c++11", "-o", tmp_path / "bfs", tmp_path / "bfs.cpp"], check=True)
    for name, order, flood in [("first", "RDLU", 0), ("rooms", "LRUD", 1), ("sealed", "UDRL", 0)]:
        maze = example(name)
        numbers = [maze.rows, maze.cols, *maze.start, *maze.goal, flood]
        numbers += [n for letter in order for n in MOVES[letter]] + maze.walls.astype(int).ravel().tolist()
        done = subprocess.run(
            [tmp_path / "bfs"], input=" ".join(map(str, numbers)), capture_output=True, text=True
        )
        trace = Trace(maze, Setup(order=order, flood=bool(flood))).finish()
        for printed, cells in (
            (done.stdout, trace.record.cell.values[: trace.taken]),
            (done.stderr, trace.path),
        ):
            assert printed.split() == [str(n) for cell in trace.grid.cells(cells) for n in cell]
