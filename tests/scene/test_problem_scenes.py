"""What the screen says of every problem, against networkx."""

import re
from itertools import combinations, islice, pairwise

import numpy as np
import pytest

from mazeviz import parse
from mazeviz.scene.compose import Choices, scene_at
from mazeviz.scene.difference import describe, first_difference
from mazeviz.scene.parts import FIRST_GOAL_TINT, UNREACHED_TINT, State
from mazeviz.scene.spots import focus_of, pages_of_states, states_reached
from mazeviz.session.predict.quiz import Quiz
from mazeviz.trace.lines import lines_of, step_at
from mazeviz.trace.playback import Playback
from mazeviz.trace.step import END, Position, Step
from mazeviz.words import set_language
from tests.oracle import cells_of, searched
from tests.puzzles import LETTERS, OFFSETS, PAIRS, named, puzzle

MOVES = list(OFFSETS)
GRIDS = list(LETTERS)


def scene_of(step, **choices):
    return scene_at(step, Choices(states=tuple(states_reached(step)), **choices))


def state_of(board, problem):
    """From its title alone."""
    if problem == "keys":
        return "".join(re.findall(r"\b[a-f]\b", board.title))
    return int(re.match(r"\d*", board.title)[0] or 0)


@pytest.mark.parametrize("problem", [problem for problem in GRIDS if problem != "islands"])
def test_each_state_reached_has_a_board_with_its_distances_and_parents(problem):
    for seed in range(8):
        given = puzzle(problem, seed, MOVES[seed % 4])
        search, distances = given.search("bfs", "RDLU", True), given.distances()
        for layer, number in enumerate(search.trace.layer_ends.tolist()):
            shown = {}
            for board in scene_of(Step(search, Position(number))).boards:
                state = state_of(board, problem)
                assert len(board.visited.cells) > 0
                for cell, distance, parent, _ in zip(
                    *(column.tolist() for column in board.visited), strict=True
                ):
                    node = (*cell, state)
                    shown[node] = distance
                    parents = [
                        before for before in given.network.pred[node] if distances.get(before) == distance - 1
                    ]
                    from_here = tuple(cell) not in board.arrivals
                    assert not distance or (tuple(parent), from_here) in [
                        (at[:2], at[2] == state) for at in parents
                    ]
                waiting = {
                    node[:2] for node, distance in distances.items() if (node[2], distance) == (state, layer)
                }
                assert cells_of(board.states == State.QUEUED) == waiting
            assert shown == {node: distance for node, distance in distances.items() if distance <= layer}


@pytest.mark.parametrize(
    ("problem", "name"), [pair for pair in PAIRS if pair[0] != "path" or pair[1] == "bidirectional"]
)
def test_every_line_has_its_sentence_and_predict_accepts_the_trace(problem, name):
    number = PAIRS.index((problem, name))
    set_language(["en", "zh"][number % 2])
    search = puzzle(problem, number, MOVES[number % 4], largest=4).search(name)
    last = search.trace.last_step
    steps = dict.fromkeys([*range(min(3, last)), *range(max(0, search.trace.taken - 1), last + 1)])
    for line in (line for step in steps for line in lines_of(search, step)):
        step = step_at(search, line.position)
        scene = scene_of(step, listing="pseudocode", as_tree=line.position.line == 1)
        assert scene.sentence.title and not scene.code.warning
        assert problem != "graph" or not re.search("cell|wall|格子|墙", " ".join(scene.sentence[:2]))
    quiz, answers = Quiz(search), []
    while quiz.phase != "done" and len(answers) < 60:
        answers += [] if quiz.expected is None or quiz.phase not in ("join", "scan") else [quiz.expected]
        assert str(quiz.question)
        quiz.answer(quiz.expected)
    joining = search.trace.adds.nodes(slice(search.trace.added_by(0), search.trace.added)).tolist()
    assert (answers, quiz.mistakes) == (joining[:60], {})


def test_cells_never_reached_are_pointed_out_at_the_end_and_no_sooner():
    given = next(each for each in (puzzle("spread", seed) for seed in range(99)) if each.answer is None)
    search = given.search("bfs")
    unreached = {node[:2] for node in given.network if node not in given.distances()}
    before, after = (scene_of(Step(search, at)) for at in (Position(search.trace.taken), END))
    assert [cells_of(scene.boards[0].tints == UNREACHED_TINT) for scene in (before, after)] == [
        set(),
        unreached,
    ]
    assert after.sentence.title.startswith(f"Never reached: {len(unreached)} cell")


def test_by_cell_the_scan_stops_at_each_cell_and_each_island_has_a_colour_and_a_number():
    search = searched("bfs", parse("#..#\n#.#.", problem="islands"), problem="islands")
    playback, titles = Playback(lambda: [search]), []
    playback.unit = "cell"
    while not playback.at_end:
        playback.move(1)
        titles.append(scene_of(step_at(search, playback.position)).sentence.title)
    assert [title.removeprefix("The scan passes ") for title in titles] == [
        *(
            "(1,1): water",
            "(1,2) begins island 1",
            "Dequeue (1,2), and look at its neighbours",
            "Dequeue (1,3); nothing to enqueue",
        ),
        *(
            "Island 1 is complete",
            "(1,3): already seen",
            "(1,4): water",
            "(2,1): water",
            "(2,2): already seen",
        ),
        *(
            "(2,3): water",
            "(2,4) begins island 2",
            "Dequeue (2,4); nothing to enqueue",
            "The answer: 2 islands",
        ),
    ]
    (board,) = scene_of(Step(search, END)).boards
    assert board.pins == {(0, 1): "#1", (1, 3): "#2"}
    assert board.tints[0, 1] == board.tints[0, 2] == board.tints[1, 1] != board.tints[1, 3]


@pytest.mark.parametrize("moves", ["knight", "8-strict"])
def test_the_current_cells_moves_are_shown(moves):
    given = puzzle("goals", 3, moves)
    search = given.search("bfs", "RDLU", True)
    for number in range(1, search.trace.taken + 1):
        (board,) = scene_of(Step(search, Position(number))).boards
        assert set(board.moves) == {node[:2] for node in given.network[*board.current, 0]}


def test_many_states_come_a_page_at_a_time_and_the_page_follows_the_search():
    search = searched("bfs", parse("a.b.c\n..S..\nd.e#G", problem="keys"), "RDLU", True, problem="keys")
    for number in range(1, search.trace.taken, 7):
        step = Step(search, Position(number))
        pages, page = pages_of_states(states_reached(step), focus_of(step), 3)
        assert step.current.node // 15 in pages[page]
        assert sum(map(len, pages)) == len(
            {node // 15 for node in np.flatnonzero(step.is_visited(slice(None)))}
        )
    assert len(pages) == 11


def test_the_end_shows_the_board_on_which_the_goal_was_reached_and_says_that_there_are_more():
    step = Step(searched("bfs", parse("cbaS.ABCG", problem="keys"), problem="keys"), END)
    pages, page = pages_of_states(states_reached(step), focus_of(step), 2)
    titles = [board.title for board in scene_at(step, Choices(states=pages[page])).boards]
    assert titles == ["Holding a, b (3/4)", "Holding a, b, c (4/4)"]


def test_two_searches_that_set_out_differently_say_so():
    searches = [searched(name, parse("S..G")) for name in ("bfs", "bidirectional")]
    assert first_difference(*(search.trace for search in searches)) == 0
    why = describe(*(Step(search, Position(0)) for search in searches)).why
    assert re.findall(r"\(.*?\)", why) == ["(1,1)", "(1,1)", "(1,4)"]


def test_a_search_from_both_ends_shows_both_queues_and_the_meeting():
    search = searched("bidirectional", parse("S....G"))
    scene = scene_of(Step(search, Position(3)))
    assert [[chip.label for chip in side.chips] for side in scene.queue.sides] == [["(1,3)"], ["(1,5)"]]
    assert (scene.boards[0].tints[0] >= FIRST_GOAL_TINT).tolist() == [False] * 5 + [True]
    title, why, _ = scene_of(Step(search, Position(search.trace.taken))).sentence
    assert (title, "2 + 1 + 2 = 5 moves" in why) == ("The two sides meet: (1,3) and (1,4)", True)


@pytest.mark.parametrize("problem", ["path", "spread", "keys", "graph"])
def test_the_tree_has_a_row_for_each_layer_and_no_links_that_cross(problem):
    for seed in range(6):
        given = puzzle(problem, seed)
        search = given.search("bfs", "RDLU", True)
        tree = scene_at(Step(search, END), Choices(as_tree=True, other_edges=True)).diagram
        nodes = {
            search.space.label(node).strip("()"): named(search, node) for node in range(search.space.size)
        }
        rows = {(row + 0.5) / tree.rows: int(label.split()[1]) for row, label in enumerate(tree.layers)}
        row_of = [rows[dot.place[1]] for dot in tree.dots]
        assert dict(zip((nodes[dot.label] for dot in tree.dots), row_of, strict=True)) == given.distances()
        assert len({dot.place for dot in tree.dots}) == len(tree.dots)
        assert all(0 < dot.place[0] < 1 for dot in tree.dots)
        in_the_tree = [link for link in tree.links if link.kind != "other"]
        assert len(in_the_tree) == len(tree.dots) - len(given.starts)
        for child, parent, *_ in in_the_tree:
            assert given.network.has_edge(nodes[tree.dots[parent].label], nodes[tree.dots[child].label])
            assert row_of[child] == row_of[parent] + 1
        for one, other in combinations(in_the_tree, 2):
            shifts = [tree.dots[one[end]].place[0] - tree.dots[other[end]].place[0] for end in (0, 1)]
            assert row_of[one.source] != row_of[other.source] or shifts[0] * shifts[1] >= 0
        reached = given.network.subgraph(given.distances())
        edges = (reached if given.directed else reached.to_undirected()).number_of_edges()
        assert len(tree.links) == (edges if problem == "graph" else len(in_the_tree))


@pytest.mark.parametrize("seed", range(4))
def test_a_graph_shows_its_edges_and_marks_the_entry_that_is_tried(seed):
    given = puzzle("graph", seed)
    search = given.search("dijkstra")
    events = (line for number in range(1, 5) for line in lines_of(search, number) if line.tried)
    for line in islice(events, 40):
        diagram = scene_at(step_at(search, line.position), Choices()).diagram
        names = [dot.label for dot in diagram.dots]
        assert {row.name: [near.split("(")[0] for near in row.neighbours] for row in diagram.table.rows} == {
            name: sorted(given.network[name], key=int) for name in names
        }
        (row,) = (row for row in diagram.table.rows if row.is_current)
        (link,) = (link for link in diagram.links if link.kind == "tried")
        near = search.space.label(line.tried.neighbour.node)
        assert row.neighbours[row.tried] in (near, f"{near}({link.weight})")
        assert {names[link.source], names[link.target]} == {row.name, near}
    diagram = scene_at(Step(search, END), Choices()).diagram
    names = [dot.label for dot in diagram.dots]
    edges = {(names[link.source], names[link.target]): link for link in diagram.links}
    assert all(int(link.weight) == given.network.edges[edge]["weight"] for edge, link in edges.items())
    assert {link.has_a_head for link in diagram.links} == {given.directed}
    path = map(search.space.label, search.trace.path)
    assert {frozenset(edge) for edge, link in edges.items() if link.kind == "path"} == set(
        map(frozenset, pairwise(path))
    )


@pytest.mark.parametrize(
    ("text", "rules", "right_answers", "click", "mistake"),
    [
        ("SAaG", {"problem": "keys"}, 1, (0, 1), "wall"),
        ("S##G", {"problem": "break"}, 4, (0, 2), "wall"),
        ("aS.G", {"problem": "keys"}, 7, (0, 0), "other_state"),
        ("S#\n.G", {"moves": "8-strict"}, 1, (1, 1), "corner"),
        (".#.#.", {"problem": "islands"}, 2, (0, 4), "scanned_too_far"),
        (".#.#.", {"problem": "islands"}, 2, (0, 0), "seen"),
        (".#.#.", {"problem": "islands"}, 2, None, "floor_left"),
    ],
)
def test_predict_names_the_mistakes_of_each_problem(text, rules, right_answers, click, mistake):
    quiz = Quiz(searched("bfs", parse(text, problem=rules.get("problem")), **rules))
    for _ in range(right_answers):
        quiz.answer(quiz.expected)
    quiz.answer(click and quiz.search.grid.node(click))
    assert (list(quiz.mistakes), bool(str(quiz.feedback))) == ([mistake], True)
