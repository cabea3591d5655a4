import runpy
import subprocess
import sys
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeviz.bundle import ASSETS
from mazeviz.maze.examples import example
from mazeviz.scene.listing import kinds_of_listing, listings
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.words import LANGUAGES, set_language
from tests.oracle import MOVES, cells_of, mazes, needs, orders, searched

BFS, FOLDER = ALGORITHMS["bfs"], ASSETS / "listings"


class Enough(Exception):
    pass


def run_as_shown(name, maze, order, flood, most):
    """The cells that the lines on screen take, and what they return."""
    grid, taken = type(sys)("grid"), []
    exec((FOLDER / "grid.py").read_text(), vars(grid))
    grid.MOVES[:] = [MOVES[letter] for letter in order]
    grid.prices.update({cell: 5 if maze.mud[cell] else 1 for cell in cells_of(~maze.walls)})
    with patch.dict(sys.modules, grid=grid):
        names = runpy.run_path(str(FOLDER / f"{name}.py"))

    def note(cell):
        taken.append(cell)
        if len(taken) > most:
            raise Enough

    search, back = listings(ALGORITHMS[name], "python")
    lines = list(search.lines)
    lines[search.tags["take"]] += "; note(cell)"
    names["note"] = note
    exec("\n".join([*lines, *back.lines]), names)
    try:
        return taken, names[name](maze.start, maze.goal, flood)
    except Enough:
        return taken[:most], Enough


@pytest.mark.parametrize("name", ALGORITHMS)
@given(maze=mazes(mud=True), order=orders, flood=st.booleans())
def test_python_as_shown_takes_the_same_cells(name, maze, order, flood):
    search = searched(name, maze, order, flood)
    trace = search.trace
    taken, returned = run_as_shown(name, maze, order, flood, trace.taken)
    assert taken == search.space.cells(trace.takes.nodes(slice(trace.taken)))
    assert (returned is Enough) == search.recorder.capped
    if not search.algorithm.runs_away:
        assert returned == search.space.cells(trace.path)
    elif not (flood or search.recorder.capped):
        assert returned == trace.moves


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("algorithm", ALGORITHMS.values(), ids=ALGORITHMS)
def test_every_listing_has_the_same_tags(algorithm, language):
    set_language(language)
    tags = {tag for function in listings(algorithm, "python") for tag in function.tags}
    assert tags >= {"start", "take", "test", "add", "goal", "empty", "back", "found"}
    assert ("bug" in tags) == bool(algorithm.exposed_by)
    for kind in kinds_of_listing(algorithm):
        assert {tag for function in listings(algorithm, kind) for tag in function.tags} == tags
        assert "@" not in "".join(listings(algorithm, kind)[0].lines)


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
    search, back = (list(page.lines) for page in listings(BFS, "cpp"))
    search[listings(BFS, "cpp")[0].tags["take"]] += " cout << cell.r << ' ' << cell.c << ' ';"
    (tmp_path / "bfs.cpp").write_text("\n".join(["#include <iostream>", preamble, *search, *back, HARNESS]))
    subprocess.run(["g++", "-std=c++11", "-o", tmp_path / "bfs", tmp_path / "bfs.cpp"], check=True)
    for name, order, flood in [("first", "RDLU", 0), ("rooms", "LRUD", 1), ("sealed", "UDRL", 0)]:
        maze = example(name)
        numbers = [maze.rows, maze.cols, *maze.start, *maze.goal, flood]
        numbers += [n for letter in order for n in MOVES[letter]] + maze.walls.astype(int).ravel().tolist()
        done = subprocess.run(
            [tmp_path / "bfs"], input=" ".join(map(str, numbers)), capture_output=True, text=True
        )
        ours = searched("bfs", maze, order, bool(flood))
        trace = ours.trace
        for printed, cells in (
            (done.stdout, trace.takes.nodes(slice(None))),
            (done.stderr, trace.path),
        ):
            assert printed.split() == [str(n) for cell in ours.space.cells(cells) for n in cell]
