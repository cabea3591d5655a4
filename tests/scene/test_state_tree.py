"""A puzzle's tree: what it shows is true, and what matters is in view."""

from collections import Counter
from itertools import pairwise

import pytest

from mazeviz import Puzzle
from mazeviz.problems.puzzles import OwnPuzzle
from mazeviz.problems.setup import Setup
from mazeviz.scene.compose import Choices, scene_at
from mazeviz.scene.parts import UNREACHED_TINT, State
from mazeviz.scene.spots import node_at
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.session.predict.quiz import Quiz
from mazeviz.trace.search import Search
from mazeviz.trace.step import Position, Step


def moves(x):
    return {f"+{by}": (x + by) % 400 for by in (1, -1, 7, -7, 0, 401, *range(20, 20 * (x % 9), 20))}


def searched(name="bfs", goal=None, **more):
    return Search(Puzzle(0, moves, goal, **more), Setup(ALGORITHMS[name], problem=OwnPuzzle())).finish()


def by_hand():
    """The depths and parents after each take, and what each move came to."""
    depth, parent, queue = {0: 0}, {}, [0]
    for state in queue:
        fates = []
        for name, near in moves(state).items():
            fates.append((f"× {name}" if near in depth else name, near))
            if near not in depth:
                depth[near], parent[near] = depth[state] + 1, state
                queue.append(near)
        yield state, depth, parent, fates


def test_each_step_shows_the_current_state_its_ancestors_its_moves_and_a_count_of_the_rest():
    search = searched()
    for number, (state, depth, parent, fates) in enumerate(by_hand(), 1):
        tree = scene_at(Step(search, Position(number)), Choices()).diagram
        states = [int(dot.label) for dot in tree.dots]
        assert [int(dot.label) for dot in tree.dots if dot.state == State.CURRENT] == [state]
        assert (
            len({dot.spot for dot in tree.dots}) == len({dot.place for dot in tree.dots}) == len(states) <= 40
        )
        for source, target, kind, *_ in tree.links:
            assert moves(states[source])[tree.dots[target].caption.removeprefix("× ")] == states[target]
            assert kind == "refused" or parent[states[target]] == states[source]
        line = [state]
        while line[0] in parent and len(line) < 4:
            line.insert(0, parent[line[0]])
        assert [
            (states[link.source], states[link.target]) for link in tree.links if link.kind == "path"
        ] == list(pairwise(line))
        below = [tree.dots[link.target] for link in tree.links if states[link.source] == state]
        assert [(dot.caption, int(dot.label)) for dot in below] == fates[-8:]
        shown = Counter(depth[int(dot.label)] for dot in tree.dots if dot.tint != UNREACHED_TINT)
        for label in tree.layers:
            _, layer, *folded = label.split()
            shown[int(layer)] += sum(map(int, folded))
        out_of_view = sum(int(word) for word in tree.note.split() if word.isdigit())
        assert all(count == list(depth.values()).count(layer) for layer, count in shown.items())
        assert shown.total() + out_of_view == len(depth)


@pytest.mark.parametrize("name", ["bfs", "dfs", "astar", "bidirectional"])
def test_the_answer_to_every_question_is_in_view(name):
    search = searched(name, 213, estimate=lambda x: int(x != 213), reversible=True)
    quiz = Quiz(search, takes=min(40, search.trace.taken))
    while quiz.phase != "done":
        tree = scene_at(quiz.step, Choices(is_asking=True)).diagram
        assert quiz.expected in (None, *(node_at(search, dot.spot) for dot in tree.dots))
        quiz.answer(quiz.expected)


def test_the_solution_is_played_from_the_start():
    search = searched(goal=15)
    for played in range(1, 5):
        scene = scene_at(Step(search, Position(search.trace.taken + played)), Choices())
        shown = [(dot.caption, dot.label) for dot in scene.diagram.dots]
        assert shown == [("start", "0"), ("+1", "1"), ("+7", "8"), ("+7", "15")][:played]
    assert scene.sentence[:2] == ("Move 3 of 3", "+7 turns 8 into 15.")


def test_a_picture_has_its_water_and_lights_what_changed():
    puzzle = Puzzle("ab", lambda word: ["ac"], "ac", picture=lambda word: [[*word], [(1, 2), (4, 4)]])
    search = Search(puzzle, Setup(problem=OwnPuzzle())).finish()
    patches = scene_at(Step(search, Position(1)), Choices()).diagram.dots[1].picture
    assert [patch.text for patch in patches if patch.fill == "ink"] == ["c"]
    jugs, water = (
        [patch.height for patch in patches if patch.fill == fill and not patch.text]
        for fill in ("card", "accent")
    )
    assert [height / jugs[1] for height in (*jugs, *water)] == pytest.approx([0.5, 1, 0.25, 1])
