"""Which of an item's numbers are its row and its column: those under which the queue makes most sense."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice, permutations, product
from typing import NamedTuple

from mazeviz.checker.follow.log import MOST_REPORTS, Changes
from mazeviz.drawings.maze import Cell
from mazeviz.problems.grid import GridSpace
from mazeviz.problems.moves import DIRECTIONS

Decoder = partial[Cell]

_TAKE = re.compile(r"\btake[ \t:(]+(-?\d{1,9})[ \t,]+(-?\d{1,9})", re.IGNORECASE)
# A short look weeds out most ways. A round has so many changes, and keeps this share of the best score.
_ROUNDS = ((60, 0.4), (600, 0.55))
_MOST_WAYS = 8
_ROUND_WIDTHS = (100, 1000, 10_000, 100_000, 128, 256, 1024, 2048, 65_536)


class CellAtLine(NamedTuple):
    """A cell that a program added or took, and the line of its source that did so."""

    cell: Cell
    line: int | None


class Turn(NamedTuple):
    """One take of a program, and the adds that followed it."""

    taken: CellAtLine
    added: list[CellAtLine]


class QueueHistory(NamedTuple):
    """What a program did with its queue."""

    first: list[CellAtLine]  # added before any take
    turns: list[Turn]
    knows_adds: bool
    is_a_guess: bool = False  # each cell was worked out from one number, which may mean something else

    @property
    def beginning(self) -> Cell:
        return self.first[0].cell if self.first else self.turns[0].taken.cell


def printed_histories(errors: str, space: GridSpace, line: int | None) -> list[QueueHistory]:
    """Read a program's `take ROW COLUMN` lines. The first is the start, which tells how they count."""
    cells = [(int(found[1]), int(found[2])) for found in islice(_TAKE.finditer(errors), MOST_REPORTS)]
    if not cells:
        return []
    first = 0 if "S" in space.pins.get(cells[0], "") or 0 in cells[0] else 1
    return [
        QueueHistory([], [Turn(CellAtLine((row - base, col - base), line), []) for row, col in cells], False)
        for base in (first, 1 - first)[: 1 if space.seeks_a_goal else 2]
    ]


def likeliest_histories(queues: list[Changes], space: GridSpace) -> Iterator[QueueHistory]:
    """Give the readings of the queue that make the most sense, the best first.

    A small or symmetric maze has several.
    """
    ways = [
        (queue, decoder)
        for queue in queues
        for decoder in _decoders(min(len(change.numbers) for change in queue), space.maze.cols)
    ]
    for length, least_share in _ROUNDS:
        beginnings = [_history(queue[:length], decoder) for queue, decoder in ways]
        scores = [_score(beginning, space) for beginning in beginnings]
        least = max(1, least_share * max(scores, default=0))
        kept = [at for at, score in enumerate(scores) if score >= least]
        kept.sort(key=lambda at: -scores[at])
        ways, beginnings = [ways[at] for at in kept], [beginnings[at] for at in kept]
    distinct = (way for at, way in enumerate(ways) if beginnings[at] not in beginnings[:at])
    return (_history(queue, decoder) for queue, decoder in islice(distinct, _MOST_WAYS))


def _decoders(width: int, cols: int) -> Iterator[Decoder]:
    for (row, col), first in product(permutations(range(width), 2), (0, 1)):
        yield partial(_from_two_fields, row, col, first)
    for field, across, first in product(
        range(min(width, 3)), (cols, cols + 1, cols + 2, *_ROUND_WIDTHS), (0, 1)
    ):
        yield partial(_from_one_field, field, across, first * (across + 1))
    yield partial(_from_one_field, 0, cols, 1)


def _from_two_fields(row: int, col: int, first: int, numbers: tuple[int, ...]) -> Cell:
    return numbers[row] - first, numbers[col] - first


def _from_one_field(field: int, across: int, first: int, numbers: tuple[int, ...]) -> Cell:
    """Read a cell from one number, as in `row * m + col`. `first` is the number of the first cell."""
    return divmod(numbers[field] - first, across)


def _history(queue: Changes, decoder: Decoder) -> QueueHistory:
    first: list[CellAtLine] = []
    turns: list[Turn] = []
    for change in queue:
        noted = CellAtLine(decoder(change.numbers), change.line)
        if change.sign == "-":
            turns.append(Turn(noted, []))
        else:
            (turns[-1].added if turns else first).append(noted)
    # A queue that is filled by copying another reports only its takes.
    joined = {noted.cell for noted in first}.union(noted.cell for turn in turns for noted in turn.added)
    knows_adds = 2 * sum(turn.taken.cell in joined for turn in turns) >= len(turns) > 0
    return QueueHistory(first, turns, knows_adds, is_a_guess=decoder.func is _from_one_field)


def _score(history: QueueHistory, space: GridSpace) -> int:
    """Score a reading for beginning at a start, and for each cell that is one move from one taken before."""
    if not history.turns and not history.first:
        return 0
    first = [noted.cell for noted in history.first] or [history.beginning]
    if len(first) > len(space.pins) + 1:  # a list that is only emptied, as when a path is turned round
        return 0
    begins_on_floor = len(first) == 1 and space.maze.is_open(first[0])
    is_rooted = first[0] in space.pins if space.pins else begins_on_floor
    count = Counter(_kinds(history, space, [first[0], *space.pins.keys() & first]).values())
    is_plausible = count["open"] + count["wall"] >= (count["far"] if is_rooted else 4 + 2 * count["far"])
    return (6 * is_rooted + 3 * count["open"] + count["wall"] + count["island"]) * is_plausible


def _kinds(history: QueueHistory, space: GridSpace, roots: list[Cell]) -> dict[Cell, str]:
    """Sort the cells into kinds.

    Each cell is an open one or a wall one move away, or the first of an island, or far from the search.
    """
    near, vectors = set(roots), [DIRECTIONS[direction] for direction in space.directions]
    kinds = {noted.cell: "far" for noted in history.first if noted.cell not in near}
    for taken, added in history.turns:
        row, col = taken.cell
        if taken.cell in near:
            near.update((row + down, col + right) for down, right in vectors)
        for cell in [taken.cell, *(noted.cell for noted in added)]:
            if cell in near:
                kinds.setdefault(cell, "open" if space.maze.is_open(cell) else "wall")
            elif space.maze.is_open(cell) and not space.pins:
                near.add(cell)
                kinds.setdefault(cell, "island")
            else:
                kinds.setdefault(cell, "far")
    return kinds
