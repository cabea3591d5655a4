"""A puzzle's states in rows, as words stand on a page: its solution, and the moves that a student tries."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from mazeviz.problems.numbering import PuzzleSpace
from mazeviz.scene.parts import Diagram, Dot, Spot, State
from mazeviz.scene.state_pictures import slots_for, with_pictures
from mazeviz.search.space import NOBODY, Ints
from mazeviz.trace.step import Step
from mazeviz.words import say

_MOST_ROWS = 4
_IN_A_ROW = 4  # of the moves to choose from, so that they fit on a phone


def solution_at(step: Step, most_rows: int) -> Diagram:
    """Draw the solution as far as it has been played. Of a long one, only the last rows are shown."""
    space, path, played = step.search.puzzle, step.search.trace.path, len(step.traced)
    slots = min(slots_for(space), max(4, ceil((1.6 * len(path)) ** 0.5)))
    rows = min(most_rows, max(2, ceil(len(path) / slots)))
    numbers = range(max(0, ceil(played / slots) - rows) * slots, played)
    walked = _walked(space, path, numbers)
    return _in_rows(step, [walked], rows, slots, say("diagram.solution"))


def by_hand_at(step: Step, walk: Sequence[int]) -> Diagram:
    """Draw the last states that a student has been to, and below them each move that can be made now."""
    space = step.search.puzzle
    moves = [] if walk[-1] in space.goals else space.neighbours(walk[-1])
    slots = max(min(_IN_A_ROW, slots_for(space)), ceil(len(moves) / _MOST_ROWS))
    offers = [Shown(move.node, walk[-1], move.name, State.QUEUED) for move in moves]
    walked = _walked(space, walk, range(len(walk))[-slots:])
    rows = max(2, 1 + ceil(len(offers) / slots))
    return _in_rows(step, [walked, offers], rows, slots, "")


class Shown(NamedTuple):
    """A state in a row, with the one before it and the move between them."""

    node: int
    before: int
    caption: str
    state: State


def _walked(space: PuzzleSpace, walk: Sequence[int] | Ints, numbers: range) -> list[Shown]:
    def shown(number: int) -> Shown:
        node, before = int(walk[number]), int(walk[number - 1]) if number else NOBODY
        caption = space.move_name(before, node) or str(number) if number else say("end.start")
        return Shown(node, before, caption, State.CURRENT if number == numbers[-1] else State.DONE)

    return list(map(shown, numbers))


def _in_rows(step: Step, groups: list[list[Shown]], rows: int, slots: int, note: str) -> Diagram:
    """Lay the states out. Each group begins a new row."""
    space, dots, row = step.search.puzzle, list[Dot](), 0
    for group in groups:
        indent = max(0, slots - len(group)) / 2 if len(groups) > 1 else 0
        for at, (node, _, caption, state) in enumerate(group):
            place = (indent + at % slots + 0.5) / slots, (row + at // slots + 0.5) / rows
            pin = "G" if node in space.goals and state != State.QUEUED else ""
            spot = Spot((1 + len(dots), node))  # a state may be shown twice
            dots.append(Dot(spot, place, space.label(node), state, 0, "", pin, False, caption=caption))
        row += ceil(len(group) / slots)
    drawn, shape = with_pictures(space, dots, [shown.before for group in groups for shown in group])
    return Diagram(True, drawn, (), None, rows=rows, slots=slots, picture_shape=shape, note=note)
