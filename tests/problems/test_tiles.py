import json
from itertools import permutations, product
from random import Random

import networkx as nx
import pytest

from mazeviz.problems.tiles.puzzle import tiles
from tests.problems.whole_graph import agrees, join


@pytest.mark.parametrize("seed", range(5))
def test_it_agrees_with_networkx(run, seed):
    graph, width = nx.DiGraph(), 2 + seed % 2
    boards = ["".join(board) for board in permutations("012345")]
    for board, (move, (down, right)) in product(
        boards, {"right": (0, 1), "down": (1, 0), "left": (0, -1), "up": (-1, 0)}.items()
    ):
        row, col = divmod(board.index("0"), width)
        if 0 <= row + down < 6 // width and 0 <= col + right < width:
            after = list(board)
            place = (row + down) * width + col + right
            after[row * width + col], after[place] = after[place], "0"
            join(graph, board, "".join(after), move)
    start, goal = Random(seed).sample(boards, 2)
    estimate = tiles(start, goal, width).estimate
    assert all(
        estimate(board) <= moves for board, moves in nx.shortest_path_length(graph, target=goal).items()
    )
    agrees(run, "tiles", ["--start", start, "--goal", goal, "--set", f"width={width}"], graph, start, {goal})


def test_an_estimate_and_two_ends_save_work(run):
    taken = {}
    for algorithm in ("bfs", "bidirectional", "astar"):
        found = json.loads(
            run("solve", "--problem", "tiles", "--start", "531402768", "--algorithm", algorithm, "--json")[1]
        )
        taken[found["answer"]] = [*taken.get(found["answer"], []), found["taken"]]
    ((plain, from_both_ends, with_an_estimate),) = taken.values()
    assert plain > 2 * max(from_both_ends, with_an_estimate)


@pytest.mark.parametrize(
    "typed", ["4 1 3 0 2 6 7 5 8", "413/026/758", "[[4,1,3],[0,2,6],[7,5,8]]", "413x26758"]
)
def test_tiles_as_people_type_them(run, typed):
    assert run("solve", "--problem", "tiles", "--start", typed, "--plain")[1] == "5\n"


def test_another_size_brings_its_own_goal(run):
    start = "1 2 3 4 5 6 7 8 9 10 11 12 13 0 14 15"
    assert run("solve", "--problem", "tiles", "--start", start, "--plain")[1] == "2\n"
