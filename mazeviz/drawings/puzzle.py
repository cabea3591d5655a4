"""A puzzle is a graph that nobody draws: its nodes are states, and they are found as the search goes."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from mazeviz.drawings.edge_list import in_ascending_order
from mazeviz.drawings.maze import Extent

MOST_STATES = 500_000


@dataclass(frozen=True, eq=False)
class Puzzle:
    """A start, the moves from any state, and a goal. A state is any hashable value.

    `moves(state)` returns the next states, or a dict from each move's name to its state.
    `goal` is a state, or a function that tells whether a state is a goal.
    """

    start: Any
    moves: Callable[[Any], Iterable[Any] | Mapping[Any, Any]]
    goal: Any = None  # with None, the search finds every state
    label: Callable[[Any], object] | None = None  # a state's text, on one line or several
    _: KW_ONLY
    picture: Callable[[Any], Iterable[Iterable[Any]]] | None = None  # rows of texts, or of (amount, size)
    estimate: Callable[[Any], int] | None = None  # of the moves that are left, for A*. It is never too high.
    reversible: bool = False  # every move can be undone by a move, as a search from both ends needs
    limit: int = MOST_STATES

    extent = Extent()
    notes = frame = ()


@dataclass(frozen=True)
class PuzzleSettings:
    """A built-in puzzle, as the texts that the user typed for it. Unlike a Puzzle, it can be saved."""

    problem: str
    typed: tuple[tuple[str, str], ...]  # each setting's name and text
    notes: tuple[str, ...] = field(default=(), compare=False)

    extent = Extent()

    @property
    def values(self) -> dict[str, str]:
        return dict(self.typed)

    @property
    def frame(self) -> object:
        """The puzzle's name. A lesson's task lets the student change all else."""
        return self.problem


def plain_label(state: object) -> str:
    """Write a state without the quotes and type names that Python would add."""
    if isinstance(state, frozenset):
        return "{" + ", ".join(map(plain_label, in_ascending_order(state))) + "}"
    if isinstance(state, tuple):
        parts = (str(part)[0] if isinstance(part, bool) else plain_label(part) for part in state)
        return "(" + ",".join(parts) + ")"
    return str(state)


def is_a_grid(state: object) -> bool:
    """Tell whether a state is some rows of equal length, which can be its own picture."""
    if not (isinstance(state, tuple) and len(state) > 1 and all(isinstance(row, tuple) for row in state)):
        return False
    return {len(row) for row in state} == {max(2, len(state[0]))}
