"""What stands beside a line of the listing once it has run."""

from mazeviz.maze.model import Cell
from mazeviz.replay.search import RUNAWAY_CAP, Setup
from mazeviz.replay.step import Line, Step
from mazeviz.replay.tries import Try
from mazeviz.scene.parts import LineValue
from mazeviz.spaces.grid import DIRECTIONS, STRAIGHT
from mazeviz.words import Text, count_from, say

_CELL_LINES = ("take", "near", "parent", "call", "back")
_TESTS = ("while", "if_stale", "if_goal", "if_outside", "if_blocked", "while_away")


def value_of(line: Line, step: Step) -> LineValue:
    """The step may have run on past the line, but not into another neighbour."""
    space = step.search.space
    if line.tried:
        return _of_a_neighbour(line, line.tried, step)
    node = step.current.node if step.current else step.traced[-1] if len(step.traced) else space.starts[0]
    cell = space.position(node)
    match line.name:
        case "for":
            return LineValue(say("code.no_more"))
        case "while":
            return LineValue(_outcome(line))
        case "start":
            return LineValue(_waiting(step.queue_length), cell)
        case "mark_start":
            return LineValue("0", cell)
        case "mark_late" if step.current:
            return LineValue(str(step.current.distance), cell)
        case "done":
            return LineValue(say("state.done"), cell)
        case "stale":
            return LineValue(say("code.stale"), cell)
        case "path" | "grow" | "found":
            return LineValue(say("code.cells", count=len(step.traced)), cell)
    return LineValue(_pair(cell) if line.name in _CELL_LINES else _outcome(line), cell)


def _of_a_neighbour(line: Line, tried: Try, step: Step) -> LineValue:
    search, neighbour = step.search, tried.neighbour
    current = search.trace.takes[step.number - 1]
    match line.name:
        case "parent":
            cell = search.space.position(current.node)
            return LineValue(_pair(cell), cell)
        case "for":
            text = _direction(neighbour.direction)
        case "near":
            text = _pair(neighbour.position)
        case "outside" | "blocked":
            text = say(f"board.{tried.verdict}")
        case "price" | "mark":
            text = str(current.distance + search.price(current.node, neighbour.node))
        case "estimate":
            text = str(search.space.estimate(neighbour.node))
        case "add":
            text = _waiting(tried.added - step.taken)
        case _:
            text = _outcome(line)
    return LineValue(text, neighbour.position)


def widest_value(name: str, setup: Setup, shape: tuple[int, ...]) -> str:
    """Of the other lines, none is so long that its value could reach it."""
    rows, cols = shape
    widest = {
        **dict.fromkeys(_TESTS, max(say("code.yes"), say("code.no"), key=len)),
        **dict.fromkeys(_CELL_LINES, _pair((rows, cols))),
        **dict.fromkeys(("price", "mark", "estimate", "mark_late"), str(rows * cols)),
        **dict.fromkeys(("path", "grow", "found"), say("code.cells", count=rows * cols)),
        "for": max(map(_direction, DIRECTIONS if setup.tries_diagonals else STRAIGHT), key=len),
        "start": _waiting(1),
        "add": _waiting(RUNAWAY_CAP if setup.algorithm.runs_away else rows * cols),
    }
    return widest.get(name, "")


def _outcome(line: Line) -> str:
    return "" if line.holds is None else say("code.yes" if line.holds else "code.no")


def _pair(cell: Cell) -> str:
    return f"{cell[0] + count_from()}, {cell[1] + count_from()}"


def _direction(name: str) -> str:
    down, right = DIRECTIONS[name]
    return f"{down}, {right}  {Text(f'direction.{name}')}"


def _waiting(count: int) -> str:
    return say("code.waiting", count=f"{count:,}")
