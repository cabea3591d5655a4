"""What the screen says, at every step of every search, against tests/textbook.py."""

import re
from itertools import islice

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from mazeviz import Maze
from mazeviz.problems.setup import Setup
from mazeviz.scene.board import board_at
from mazeviz.scene.compose import Choices, scene_at
from mazeviz.scene.parts import State
from mazeviz.scene.timeline import timeline_at
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.trace.lines import lines_of, step_at
from mazeviz.trace.search import Search
from mazeviz.trace.step import END, Position, Step
from mazeviz.words import set_language
from tests.oracle import RELAXING, SEARCHES, cells_of, least, mazes, orders, searched
from tests.textbook import WEIGHS, Textbook, name_of, whole_steps

MOST_LINES = 120
STACKS = ("dfs", "takes_back")
TOWARDS = {
    **{(0, 1): "to the right of", (1, 0): "below", (0, -1): "to the left of", (-1, 0): "above"},
    **{(1, 1): "down and right from", (1, -1): "down and left from"},
    **{(-1, -1): "up and left from", (-1, 1): "up and right from"},
}


def every_search(test):
    rules = st.tuples(orders, st.booleans(), st.booleans())
    test = example(maze=RELAXING, rules=("RDLU", True, False))(test)
    test = settings(max_examples=8)(given(maze=mazes(mud=True, largest=6), rules=rules)(test))
    return pytest.mark.parametrize("name", SEARCHES)(test)


def check_board(board, book):
    taken = {item.cell: item for item in reversed(book.taken)}
    speaking = {item.cell: item for item in reversed(book.waiting)} | taken
    current = book.current and book.current.cell
    assert board.current == current
    assert cells_of(board.states == State.CURRENT) == {current} - {None}
    assert cells_of(board.states == State.DONE) == taken.keys() - {current}
    assert cells_of(board.states == State.QUEUED) == speaking.keys() - taken.keys()
    assert cells_of(board.states == State.WALL) == cells_of(book.maze.walls)

    tints = {cell: item.dist % 3 * 4 for cell, item in taken.items() if cell != current}
    assert {cell: board.tints[cell] for cell in tints.keys() | cells_of(board.tints)} == tints

    def expected(cell, item):
        entries = [other.cell for other in book.waiting].count(cell)
        parent = item.came_from.cell if item.came_from else cell
        return [list(cell), item.dist, list(parent), entries if entries > 1 or cell in taken else 0]

    shown = zip(*(column.tolist() for column in board.visited), strict=True)
    assert sorted(map(list, shown)) == sorted(expected(cell, item) for cell, item in speaking.items())


def check_queue(queue, book, just_joined):
    def figures(item):
        g, h = item.dist, book.h(item.cell)
        return {
            "dijkstra": (f"g = {g}", f"g = {g}"),
            "astar": (f"g {g} · h {h} · f {g + h}", f"{g}+{h}={g + h}"),
            "greedy": (f"g {g} · h {h}", f"h = {h}"),
        }.get(book.name, (f"d = {g}", f"d = {g}"))

    def chip(item):
        copies = [other.cell for other in (*book.waiting, *book.taken)].count(item.cell)
        return (name_of(item.cell), *figures(item), item in just_joined, copies > 1)

    waiting = book.waiting if len(book.waiting) <= 40 else book.waiting[:20] + book.waiting[-20:]
    assert [shown[2:] for shown in queue.chips] == list(map(chip, waiting))
    assert (queue.current and queue.current[2:5]) == (book.current and chip(book.current)[:3])
    assert [divmod(node, book.maze.cols) for node in queue.nodes] == [item.cell for item in book.waiting]
    noun = "Stack" if book.name in STACKS else "Priority queue" if book.name in WEIGHS else "Queue"
    ends = {"Stack": ("top", "bottom"), "Queue": ("front", "back")}.get(noun, ("next", "last"))
    assert (queue.heading, queue.captions[1:]) == (f"{noun} · {len(book.waiting)} waiting", ends)
    assert (queue.length, queue.taken) == (len(book.waiting), len(book.taken))


def check_counters(scene, step, book):
    visited, taken = {item.cell for item in book.added}, {item.cell for item in book.taken}
    floor, current = cells_of(~book.maze.walls), int(bool(taken))
    counts = [len(taken) - current, current, len(book.waiting), len(floor - visited)]
    assert [figure[:2] for figure in scene.counters] == list(
        zip(["done", "current", "in queue", "unseen"], map(str, counts), strict=True)
    )
    result = [len(book.path) - 1, book.cost] if book.path else ["–", "–"]
    tally = [len(book.taken), len(book.added), book.longest, *result]
    assert [figure.amount for figure in scene_at(step, Choices(is_compared=True)).counters] == list(
        map(str, tally)
    )


TAKING = {"dfs": "Pop", "takes_back": "from the back"} | dict.fromkeys((*WEIGHS, "greedy"), "leaves")


def facts_in(text):
    """The cells and numbers of a sentence, in order."""
    return " ".join(re.findall(r"\(\d+,\d+\)|\d+", text))


def check_sentence(sentence, book):
    name, item, new = book.name, book.current, book.added[-1]
    if book.event == "start":
        assert f"start {name_of(book.maze.start)}" in sentence.title
        return
    cell, g, h = name_of(item.cell), item.dist, book.h(item.cell)
    near, new_h, price = book.near and name_of(book.near), book.h(new.cell), book.price(new.cell)
    one_further = f"{cell} {g} 1 {new.dist}"
    verb, subject, facts = {
        "take": (
            TAKING.get(name, "Dequeue"),
            cell,
            {"astar": f"{g} {h} {g + h}", "greedy": h, "takes_back": ""}.get(name, g),
        ),
        "skip": ("is skipped", cell, ""),
        "edge": ("is off the grid", near, cell),
        "wall": ("is a wall", near, cell),
        "seen": ("was already seen", near, ""),
        "again": (" again", near, f"{new.dist} {new.dist + new_h}" if name == "astar" else ""),
        "added": (
            "Push" if name in STACKS else "joins the" if name in (*WEIGHS, "greedy") else "Enqueue",
            near,
            {
                "dijkstra": f"{price} {cell} {g} {price} {new.dist}",
                "astar": f"{new.dist} {new_h} {new.dist + new_h}",
                "greedy": new_h,
            }.get(name, one_further),
        ),
    }[book.event]
    assert verb in sentence.title
    assert ("again" in sentence.title) == (book.event == "again")
    assert (facts_in(sentence.title), facts_in(sentence.why)) == (subject, str(facts))
    if book.event in ("wall", "edge"):
        direction = TOWARDS[book.near[0] - item.cell[0], book.near[1] - item.cell[1]]
        assert f"{direction} {cell}" in sentence.why


def running_line(code):
    assert code.warning == ""
    (line,) = (line for line in code.lines if line.is_running)
    return line.text.strip()


def check_code(code, event):
    pattern = {
        "start": r"^(queue|stack|heap) = .*sr, sc",
        "take": r"pop(left)?\(",
        "skip": "^continue",
        "added": r"append|heappush",
        "again": r"append|heappush",
    }.get(event, "^(continue|if )")
    assert re.search(pattern, running_line(code))


@every_search
def test_every_event_among_the_lines(name, maze, rules):
    search = searched(name, maze, *rules)
    lines = (line for number in range(MOST_LINES) for line in lines_of(search, number))
    events = (line for line in lines if line.is_event and not line.holds)
    for book, event in zip(islice(Textbook(name, maze, *rules).lines(), MOST_LINES), events, strict=False):
        step = step_at(search, event.position)
        scene, has_added = scene_at(step, Choices(listing="python")), book.event in ("added", "again")
        check_board(scene.boards[0], book)
        check_queue(scene.queue, book, book.joined[-1:] if has_added else ())
        check_counters(scene, step, book)
        check_sentence(scene.sentence, book)
        check_code(scene.code, book.event)
        verdict = "added" if has_added else book.event
        assert (scene.boards[0].tried and scene.boards[0].tried[:2]) == (book.near and (book.near, verdict))
        assert len(scene.boards[0].path) == 0


@every_search
def test_every_whole_step(name, maze, rules):
    search = searched(name, maze, *rules)
    steps = whole_steps(islice(Textbook(name, maze, *rules).lines(), MOST_LINES))[:-1]
    for number, book in enumerate(steps):
        step = Step(search, Position(number))
        scene = scene_at(step, Choices(by_layer=True, listing="python"))
        check_board(scene.boards[0], book)
        check_queue(scene.queue, book, book.joined)
        check_counters(scene, step, book)
        assert scene.boards[0].tried is None
        if book.near is None:
            check_sentence(scene.sentence, book)
            continue
        check_code(scene.code, "added" if book.joined else "seen")
        (title, why, _), (cell, dist, *_) = scene.sentence, book.current
        if name not in (*STACKS, *WEIGHS) and {item.dist for item in book.waiting} == {dist + 1}:
            assert (title, facts_in(why)) == (
                f"Layer {dist} is done",
                f"{dist} {len(book.waiting)} {dist + 1}",
            )
        elif book.joined:
            joined = " ".join(name_of(item.cell) for item in book.joined)
            assert title.endswith(f"{name_of(cell)}, and look at its neighbours")
            assert facts_in(why) == f"{dist} {joined}"
        else:
            assert (facts_in(title), "; nothing" in title) == (name_of(cell), True)

    lengths = timeline_at([search], 0, is_secret=False).plots[0].queue_lengths
    assert lengths[: len(steps)].tolist() == [len(book.waiting) for book in steps]


def expected_result(book, diagonal):
    fewest, cheapest = (least(book.maze, weight, diagonal) for weight in (None, "cost"))
    moves, cost = len(book.path) - 1, book.cost
    if not book.path:
        return ("No path", None) if fewest is None else ("No path found, but there is one", f"{fewest}")
    if moves == 0 or not book.maze.mud.any():
        return (
            (f"Shortest path: {moves} move", None) if moves == fewest else (f"A path of {moves}", f"{fewest}")
        )
    unit = "move" if moves == 1 else "moves"
    return {
        (True, True): (f"Shortest and cheapest: {moves} {unit}, cost {cost}", "5 1"),
        (True, False): (f"Shortest path: {moves} {unit}, cost {cost}", f"{cheapest} 5 1"),
        (False, True): (f"Cheapest path: cost {cost}, {moves} {unit}", f"{fewest}"),
        (False, False): (f"A path of {moves} {unit}, cost {cost}", f"{fewest} {cheapest}"),
    }[moves == fewest, cost == cheapest]


@every_search
def test_tracing_back_and_the_result(name, maze, rules):
    search = searched(name, maze, *rules)
    if search.recorder.capped:
        assert scene_at(Step(search, END), Choices()).sentence.title == "Stopped at the cap of 400 additions"
        return
    *_, book = Textbook(name, maze, *rules).lines()
    back = book.path[::-1]
    ends_without_parents = ("while", "break", "return") * search.algorithm.runs_away
    for count in range(1, len(back) + 1):
        scene = scene_at(Step(search, Position(len(book.taken) + count)), Choices(listing="python"))
        title, why, _ = scene.sentence
        assert (scene.boards[0].path.tolist(), scene.boards[0].current) == (
            list(map(list, back[:count])),
            None,
        )
        if count == 1:
            assert ("flood is over" in title, facts_in(title + why)) == (book.flood, name_of(maze.goal))
            assert running_line(scene.code).startswith(("def trace_back", *ends_without_parents))
        elif count < len(back):
            assert title == f"Trace back to {name_of(back[count - 1])}"
            assert facts_in(why) == f"{name_of(back[count - 2])} {count - 1}"
        else:
            assert (title, facts_in(why)) == (f"Back at the start {name_of(maze.start)}", f"{count - 1}")

    scene = scene_at(Step(search, END), Choices(listing="python"))
    title, facts = expected_result(book, diagonal=rules[2])
    assert scene.sentence.title.startswith(title)
    assert facts is None or facts_in(scene.sentence.why) == facts
    assert scene.boards[0].path.tolist() == list(map(list, back))
    assert running_line(scene.code).startswith(("return" if back else "while", *ends_without_parents))
    steps = range(len(book.taken) + 1, len(book.taken) + len(back) + 2) if back else range(0)
    assert timeline_at([search], 0, is_secret=False).plots[0].path_steps == steps


@pytest.mark.parametrize(
    ("name", "why"), [("bfs", "Every cell that can"), ("right_and_down", "The search found none")]
)
def test_only_a_search_that_took_every_cell_says_so(name, why):
    maze = Maze([[0, 0, 1, 0]], start=(0, 1))
    assert scene_at(Step(searched(name, maze), END), Choices()).sentence.why.startswith(why)


def test_the_fixed_maze_makes_a_star_add_again_and_skip():
    events = {book.event for book in Textbook("astar", RELAXING, flood=True).lines()}
    assert events >= {"again", "skip"}


@pytest.mark.parametrize(
    ("name", "words"),
    [("bfs", "expanded 16 cells"), ("marks_late", "after 69 additions"), ("greedy", "not promise")],
)
def test_the_result_gives_the_work_done(name, words):
    maze = Maze(np.zeros((4, 4)))
    assert words in scene_at(Step(searched(name, maze), END), Choices()).sentence.why


@pytest.mark.parametrize("name", SEARCHES)
def test_a_scene_is_in_the_language_of_the_moment(name):
    set_language("zh")
    search = searched(name, RELAXING, "RDLU", True)
    for number in range(min(14, search.trace.last_step + 1)):
        for line in lines_of(search, number):
            scene = scene_at(step_at(search, line.position), Choices(listing="pseudocode"))
            words = [*scene.sentence[:2], scene.queue.heading, running_line(scene.code)]
            assert not any(text.isascii() for text in words)


@given(mazes(mud=True), st.sampled_from(["bfs", "dfs"]), st.data())
def test_a_crop_is_that_part_of_the_whole_board(maze, name, data):
    search = searched(name, maze)
    step = Step(search, Position(data.draw(st.integers(0, search.trace.last_step))))
    firsts = [data.draw(st.integers(0, side - 1)) for side in maze.walls.shape]
    crop = tuple(
        slice(first, data.draw(st.integers(first + 1, side)))
        for first, side in zip(firsts, maze.walls.shape, strict=True)
    )
    whole, part = board_at(step), board_at(step, crop)
    assert np.array_equal(part.states, whole.states[crop])
    assert np.array_equal(part.tints, whole.tints[crop])
    inside = [
        all(span.start <= at < span.stop for at, span in zip(cell, crop, strict=True))
        for cell in whole.visited.cells
    ]
    for ours, all_of_it in zip(part.visited, whole.visited, strict=True):
        assert np.array_equal(ours, all_of_it[inside])


def test_tints_keep_up_with_a_search_that_is_still_running():
    maze = Maze(np.zeros((60, 60)))
    growing, whole = Search(maze, Setup()), searched("bfs", maze)
    for number in (5, 400, 3000):
        growing.recorder.reach(number)
        boards = [board_at(Step(search, Position(number))) for search in (growing, whole)]
        assert np.array_equal(boards[0].tints, boards[1].tints)


def test_a_hidden_queue_and_a_secret_timeline_tell_nothing():
    search = searched("bfs", Maze(np.zeros((4, 4))))
    queue = scene_at(Step(search, Position(3)), Choices(hides_queue=True)).queue
    assert (queue.heading, queue.chips, queue.current) == ("Queue", (), None)
    timeline = timeline_at([search], 3, is_secret=True)
    assert timeline.plots[0].queue_lengths.tolist() == [1, 2, 3, 3] + [0] * 13
    assert (timeline.plots[0].path_steps, timeline.caption) == (range(0), "cell 3 · queue length so far")
    assert timeline_at([search], 20, is_secret=False).caption.startswith("cell 16 of 16")


@pytest.mark.parametrize("name", SEARCHES)
def test_only_a_broken_search_has_a_faulty_line(name):
    code = scene_at(Step(searched(name, RELAXING), Position(0)), Choices(listing="java")).code
    assert sum(bool(line.fault) for line in code.lines) == bool(ALGORITHMS[name].exposed_by)


def test_from_afar_many_layers_share_a_band():
    board = board_at(Step(searched("bfs", Maze(np.zeros((1, 240)))), END))
    assert (board.tints[0] % 3).tolist() == [0, 1, 2] * 80
    assert (board.tints[0] // 3).tolist() == ([0] * 10 + [1] * 10 + [2] * 10) * 8


def test_the_lines_between_events_are_told_and_shown():
    search = searched("astar", Maze([[0, 0]], mud=[[0, 1]]), "RDLU")
    told = {}
    for number in range(search.trace.last_step + 1):
        for line in lines_of(search, number):
            told.setdefault((line.name, line.holds), scene_at(step_at(search, line.position), Choices()))
    facts = {key: facts_in(" ".join(scene.sentence[:2])) for key, scene in told.items()}
    assert facts["if_goal", False] == "(1,1) (1,2)"
    assert facts["for", True] == "0 1"
    assert facts["near", None] == "(1,2) (1,1)"
    assert facts["price", None] == "(1,2) 5 0 (1,1) 5"
    assert facts["mark", None] == "(1,2) 5 5 (1,1) 0 5"
    assert facts["parent", None] == "(1,2) (1,1)"
    assert facts["estimate", None] == "(1,2) 0 0"
    assert facts["grow", None] == "(1,1) 2"

    def neighbour_at(name, holds=None):
        board, queue = told[name, holds].boards[0], told[name, holds].queue
        return board.visited.distances.tolist()[1:], board.visited.parents.tolist()[1:], queue.length

    assert neighbour_at("if_blocked", False) == ([], [], 0)
    assert neighbour_at("mark") == ([5], [[0, 1]], 0)  # its own parent, which is no arrow
    assert neighbour_at("parent") == ([5], [[0, 0]], 0)
    assert neighbour_at("add") == ([5], [[0, 0]], 1)


def test_no_way_into_a_wall_is_said_to_have_a_cost():
    search = searched("dijkstra", Maze([[0, 1], [0, 0]]))
    prices = [line for line in lines_of(search, 1) if line.name == "price"]
    titles = [scene_at(step_at(search, line.position), Choices()).sentence.title for line in prices]
    assert titles == ["g = 1, if (1,2) can be entered", "This way to (2,1) costs g = 1"]


def test_the_lines_of_a_step_keep_up_with_a_search_that_is_still_running():
    search = Search(Maze(np.zeros((9, 9))), Setup())
    early = [line.name for line in lines_of(search, 30)]
    assert [line.name for line in lines_of(search.finish(), 30)] != early
