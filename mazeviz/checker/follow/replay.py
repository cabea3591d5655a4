"""One search of a student's program, as a Search that the window can play."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from operator import attrgetter
from typing import Literal

from mazeviz.checker.follow.fault import Fault
from mazeviz.checker.follow.history import merged
from mazeviz.checker.follow.log import NO_ITEM, History, QueueItem, items_in, line_of
from mazeviz.checker.follow.walk import Walk
from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.maze import Cell
from mazeviz.drawings.puzzle import Puzzle
from mazeviz.problems.numbering import PuzzleSpace
from mazeviz.problems.problem import Rules
from mazeviz.problems.puzzles import OwnPuzzle
from mazeviz.problems.setup import Setup
from mazeviz.search.catalogue import Algorithm, ItemTexts
from mazeviz.search.common import ADD, TAKE, Event, Events
from mazeviz.search.space import NOBODY, Space
from mazeviz.trace.search import Search
from mazeviz.words import shortened

_RECORD = re.compile(r"\w+\((.*)\)")
_LONGEST_IN_THE_TREE = 32  # letters. More would be too small to read.
MOST_SEARCHES = 100  # that are shown of one run
Picturing = Literal["grid", "graph", "tree"]


class ItemSpace(PuzzleSpace):
    """The items of a program's queue. Each entry is a state, numbered in the order of joining."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        for number in range(puzzle.limit - 1):
            self._number(number)


class OwnItems(OwnPuzzle):
    """The problem of a program that is followed with no knowledge of what it solves."""

    ends = ""
    noun = "item"
    proves_its_answer = True  # no referee could check it

    def space(self, puzzle: Puzzle, rules: Rules) -> PuzzleSpace:
        return ItemSpace(puzzle)


@dataclass(frozen=True, eq=False)
class Replay:
    """What one search did, on the picture that suits it. It is plain data, so a child process can send it."""

    view: Picturing
    drawing: Drawing | None  # a tree has none
    rules: Setup
    events: Sequence[Event] = ()
    added: Sequence[tuple[str, int | None]] = ()  # each item's text, and the line that added it
    taken: Sequence[tuple[str, int | None]] = ()
    every_take: Sequence[Cell | str] = ()  # past any fault too
    path: Sequence[int] = ()
    fault: Fault | None = None

    def search(self) -> Search:
        texts = ItemTexts(*([compact(text) for text, _ in each] for each in (self.added, self.taken)))
        run = partial(_replay, self.events, self.path)
        yours = Algorithm("followed", run, "queue", outline=None, texts=texts)
        if self.drawing is None:
            return Search(self._as_a_tree(texts.added), Setup(yours, problem=OwnItems()))
        drawing, problem = self.rules.problem.as_followed(self.drawing)
        return Search(drawing, replace(self.rules, algorithm=yours, problem=problem).for_drawing(drawing))

    def _as_a_tree(self, texts: Sequence[str]) -> Puzzle:
        children = defaultdict[int, list[int]](list)
        for kind, node, _, parent in self.events:
            children[parent] += [node] * (kind == ADD)
        labels = [shortened(text, _LONGEST_IN_THE_TREE) for text in (*texts, "…")]
        return Puzzle(0, children.__getitem__, label=labels.__getitem__, limit=max(1, len(texts)) + 1)


def _replay(events: Sequence[Event], path: Sequence[int], space: Space, flood: bool) -> Events:
    yield from events
    return list(path)


def compact(text: str) -> str:
    """Write `Node(x=1, y=2)` as `x=1,y=2`, which fits where there is little room."""
    record = _RECORD.fullmatch(text)
    return (record[1] if record else text).replace(", ", ",").replace("'", "")


def replay_of(
    view: Picturing, drawing: Drawing | None, rules: Setup, history: History, nodes: Mapping[QueueItem, int]
) -> Replay:
    """Make a Replay of the items that have a node."""
    shown = [change for change in history if change.item in nodes]
    events = [
        (ADD if sign == "+" else TAKE, nodes[item], item.depth, nodes.get(item.parent or NO_ITEM, NOBODY))
        for _, sign, item in shown
    ]
    added = [(item.label, line_of(item.site)) for item in items_in(shown)]
    taken = [(item.label, line_of(item.take_site)) for item in items_in(shown, "-")]
    return Replay(view, drawing, rules, events, added, taken, [item.label for item in items_in(history, "-")])


def replay_of_a_walk(view: Picturing, drawing: Drawing, rules: Setup, walk: Walk) -> Replay:
    space, path = walk.space, list[int]()
    item = next((item for item, node in walk.nodes.items() if node in space.goals and not walk.fault), None)
    while item in walk.nodes:
        path.append(walk.nodes[item])
        item = item.parent
    path.reverse()
    is_a_path = (
        path
        and path[0] in space.starts
        and all(near - node in space.moves(node) for node, near in pairwise(path))
    )
    every_take = [
        walk.place_of(item) if view == "grid" else item.label for item in items_in(walk.history, "-")
    ]
    replay = replay_of(view, drawing, rules, walk.sound, walk.nodes)
    return replace(replay, every_take=every_take, path=path if is_a_path else (), fault=walk.fault)


def as_trees(searches: Sequence[History]) -> list[Replay]:
    return [
        replay_of("tree", None, Setup(), history, {item: at for at, item in enumerate(items_in(history))})
        for history in merged(searches, attrgetter("text"))[:MOST_SEARCHES]
    ]
