"""The adapter that turns a Puzzle's states into the numbered nodes that the searches work on."""

import reprlib
from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from linecache import getline
from operator import index
from pathlib import Path
from sys import getsizeof
from traceback import extract_tb
from typing import Any, Self

import numpy as np

from mazeviz.drawings.edge_list import in_ascending_order
from mazeviz.drawings.maze import Cell, MazeError
from mazeviz.drawings.puzzle import MOST_STATES, Puzzle, is_a_grid, plain_label
from mazeviz.search.space import NOBODY, Edges, Ints, Neighbour, Space, ranges
from mazeviz.words import Text, UserError, shortened

_MOST_BYTES = 300 * 2**20  # of all the states. Some searches make ever larger ones.
_WEIGHED_EVERY = 1024  # states
_LONGEST_LABEL = 40


class PuzzleError(MazeError):
    """A fault in one of a Puzzle's own functions, or a search that has found too many states."""


class PuzzleSpace(Space):
    """A Space that gives each state a number when it is first found. The start is 0."""

    is_lazy = True
    most_neighbours = 8  # as far as is known

    def __init__(self, puzzle: Puzzle, trusts_estimates: bool = False) -> None:
        self.puzzle, self.trusts_estimates = puzzle, trusts_estimates
        if not (isinstance(puzzle.limit, int) and 1 < puzzle.limit <= 100 * MOST_STATES):
            raise PuzzleError("puzzle.bad_limit", most=100 * MOST_STATES)
        self.size, self.open_nodes = puzzle.limit, 0
        self.seeks_a_goal = puzzle.goal is not None
        self.states: list[Any] = []
        self._numbers: dict[Any, int] = {}
        self._bytes = 0
        self._is_goal = puzzle.goal if callable(puzzle.goal) else None
        # A search asks the user's `moves` once for each state. All its answers are kept in one array.
        self._moves = array("i")
        self._first, self._last = array("i", [NOBODY]) * self.size, array("i", [0]) * self.size
        self.goals: set[int] = set()
        if isinstance(puzzle.goal, set):
            raise PuzzleError("puzzle.goal_is_a_set")
        self.starts = [self._number(puzzle.start)]
        if self.seeks_a_goal and not self._is_goal:
            self.goals.add(self._number(puzzle.goal))

    def moves(self, node: int) -> Sequence[int]:
        if self._first[node] != NOBODY:
            return self._moves[self._first[node] : self._last[node]]
        state, known = self.states[node], self._numbers.get
        try:
            found = self.puzzle.moves(state)
            nears = found.values() if type(found) is dict else _named(found).values()
            try:
                moves = [(known(near) or self._number(near)) - node for near in nears]
            except TypeError:  # the slower way finds which state cannot be hashed
                moves = [self._number(near) - node for near in nears]
        except PuzzleError:
            raise
        except Exception as error:
            raise self._fault("moves", state, error) from None
        self._first[node] = len(self._moves)
        self._moves.fromlist(moves)
        self._last[node] = len(self._moves)
        return moves

    def _number(self, state: Any) -> int:
        try:
            if (number := self._numbers.get(state)) is not None:
                return number
        except TypeError:
            raise MazeError("puzzle.unhashable", state=reprlib.repr(state)) from None
        number = self.open_nodes
        if number % _WEIGHED_EVERY == 0:
            self._bytes += _WEIGHED_EVERY * getsizeof(state) * (number > 0)
        if number == self.size or self._bytes > _MOST_BYTES:
            raise PuzzleError("puzzle.stopped", count=number)
        if self._is_goal and self._ask("goal", state, bool):
            self.goals.add(number)
        self._numbers[state] = number
        self.states.append(state)
        self.open_nodes += 1
        return number

    def _ask(self, name: str, state: Any, convert: Callable[[Any], Any]) -> Any:
        """Call one of the Puzzle's functions, and convert its answer."""
        try:
            return convert(getattr(self.puzzle, name)(state))
        except Exception as error:
            raise self._fault(name, state, error) from None

    def _fault(self, name: str, state: Any, error: Exception) -> PuzzleError:
        """Describe an error by the state, and by the last line of the user's own file that ran."""
        code = getattr(getattr(self.puzzle, name), "__code__", None)
        file, line = (code.co_filename, code.co_firstlineno) if code else ("", 0)
        line = next(
            (call.lineno for call in reversed(extract_tb(error.__traceback__)) if call.filename == file), line
        )
        where = Text(
            "puzzle.where", file=Path(file).name, line=line, code=getline(file, line or 0).strip()[:120]
        )
        why = error.text if isinstance(error, UserError) else f"{type(error).__name__}: {error}"[:300]
        kinds = {"kind": type(state).__name__, "start": type(self.puzzle.start).__name__}
        hint = Text("puzzle.other_kind", **kinds) if kinds["kind"] != kinds["start"] else ""
        fault = PuzzleError(
            "puzzle.raised",
            name=name,
            state=reprlib.repr(state),
            why=why,
            where=where if code else "",
            hint=hint,
        )
        self.trouble = self.trouble or fault
        return fault

    def _for_show(self, name: str, node: int, convert: Callable[[Any], Any], instead: Any) -> Any:
        """Ask a function that only the picture needs. A fault in it is noted, and stops no search."""
        try:
            return self._ask(name, self.states[node], convert)
        except PuzzleError:
            return instead

    def check_it_has(self, need: str) -> None:
        if need == "estimates" and not self.puzzle.estimate:
            raise PuzzleError("puzzle.needs_estimate")
        if need == "backwards" and not (self.puzzle.reversible and self.seeks_a_goal and not self._is_goal):
            raise PuzzleError("puzzle.needs_reversible")

    def estimate(self, node: int) -> int:
        return int(self._for_show("estimate", node, index, 0)) if self.puzzle.estimate else 0

    def estimates(self, nodes: Ints) -> Ints:
        if self.puzzle.estimate is None:
            return np.zeros_like(nodes)
        for node in nodes[self._estimates[nodes] == NOBODY].tolist():
            self._estimates[node] = self.estimate(node)
        return self._estimates[nodes]

    @cached_property
    def _estimates(self) -> Ints:
        return np.full(self.size, NOBODY, np.int64)

    @property
    def backwards(self) -> Self:
        return self

    @property
    def most_moves(self) -> int:
        return 20 * self.size

    def edges(self, nodes: Ints) -> Edges:
        first, last = np.asarray(self._first), np.asarray(self._last)
        for node in nodes[first[nodes] == NOBODY].tolist():
            self.moves(node)
        sources, places = ranges(first[nodes], last[nodes] - first[nodes])
        return Edges(sources, nodes[sources] + np.asarray(self._moves)[places], np.ones_like(sources))

    def neighbours(self, node: int) -> list[Neighbour]:
        try:
            neighbours = super().neighbours(node)
        except PuzzleError:  # the search says so, if it ever gets here
            return []
        self.most_neighbours = max(self.most_neighbours, len(neighbours))
        names = (name if isinstance(name, str) else "" for name in self._for_show("moves", node, _named, {}))
        return [
            neighbour._replace(name=shortened(next(names, ""), _LONGEST_LABEL)) for neighbour in neighbours
        ]

    def move_name(self, node: int, near: int) -> str:
        """Return the name of the first move between two states. It is "" if `moves` gives no names."""
        return next((neighbour.name for neighbour in self.neighbours(node) if neighbour.node == near), "")

    @property
    def ends(self) -> tuple[object, object]:
        return self.label(0), Text("puzzle.a_goal") if self._is_goal else super().ends[1]

    def text(self, node: int) -> str:
        """Return a state's whole label, which may have several lines."""
        if self.puzzle.label:
            return str(self._for_show("label", node, str, "?"))
        try:
            return plain_label(self.states[node])
        except ValueError:  # a number with thousands of digits
            return "…"

    def label(self, node: int) -> str:
        return shortened(" / ".join(self.text(node).splitlines()), _LONGEST_LABEL)

    def picture(self, node: int) -> list[list[Any]]:
        """Return the rows of boxes that show a state. There are none if it is shown by its text."""
        if self.puzzle.picture:
            return list(self._for_show("picture", node, _boxes, []))
        if self.puzzle.label is None and is_a_grid(self.states[0]) and is_a_grid(self.states[node]):
            return [[plain_label((part,))[1:-1] for part in row] for row in self.states[node]]
        return []

    def names_of(self, nodes: Ints) -> list[Any]:
        return [self.states[node] for node in nodes.tolist()]

    def node_at(self, cell: Cell, state: int) -> int | None:
        return cell[1] if cell[0] >= 0 and cell[1] < self.open_nodes else None

    def facts(self, path: Ints) -> dict[str, Any]:
        return {"start": self.text(0), "actions": [self.move_name(*pair) for pair in pairwise(path.tolist())]}

    def path_for_json(self, path: Ints) -> list[Any]:
        return list(map(self.text, path.tolist()))

    def path_lines(self, path: Ints) -> list[str]:
        names = ["", *self.facts(path)["actions"]]
        return [f"{label}  {name}".rstrip() for label, name in zip(self.labels(path), names, strict=False)]


def _named(found: Any) -> Mapping[Any, Any]:
    """Return what `moves` gave as a mapping. Moves that have no names are keyed by numbers."""
    if isinstance(found, Mapping):
        return {str(name): state for name, state in found.items()}
    if found is None or isinstance(found, str) or not isinstance(found, Iterable):
        raise MazeError("puzzle.not_moves", found=reprlib.repr(found))
    # A set's order changes from run to run.
    return dict(enumerate(in_ascending_order(found) if isinstance(found, set | frozenset) else found))


def _boxes(rows: Any) -> list[list[Any]]:
    rows = list(rows)
    if not all(isinstance(row, Iterable) for row in rows):
        raise MazeError("puzzle.not_rows", found=reprlib.repr(rows))
    return [
        [(index(box[0]), index(box[1])) if isinstance(box, tuple) else str(box) for box in row]
        for row in rows
    ]
