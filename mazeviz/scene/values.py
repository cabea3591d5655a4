"""What stands beside a line of the listing once it has run."""

from typing import NamedTuple

from mazeviz.drawings.maze import Cell
from mazeviz.problems.moves import DIRECTIONS, KNIGHT
from mazeviz.problems.setup import Setup
from mazeviz.scene.parts import LineValue
from mazeviz.scene.result import islands_so_far
from mazeviz.scene.spots import spot_of, spot_of_neighbour, verdict_label
from mazeviz.trace.search import RUNAWAY_CAP, Search
from mazeviz.trace.step import Line, Step
from mazeviz.trace.tries import Try
from mazeviz.words import Text, count_from, say, shortened

_LONGEST_NAME = 16  # letters. A longer one would cover the code.
_NODE_LINES = ("take", "near", "parent", "call", "back", "for_start")


def value_of(line: Line, step: Step) -> LineValue:
    """Return the value beside a line.

    The step may have run on past the line, but not into another neighbour.
    """
    if line.tried:
        return (_of_a_start if line.tried.is_for_a_start else _of_a_neighbour)(line, line.tried, step)
    search = step.search
    match line.name:
        case "for" | "for_start":
            return LineValue(say("code.no_more"))
        case "while":
            return LineValue(_outcome(line))
        case "zero":
            return LineValue("0" if search.problem.has_land else "")
        case "turn":
            is_yet_to_take = step.line is not None and step.line.name == "turn"
            node = step.current.node if step.current and not is_yet_to_take else step.waiting_nodes[0]
            return LineValue(_side(search, int(node)))
    node = (
        step.current.node if step.current else step.traced[-1] if len(step.traced) else search.space.starts[0]
    )
    return LineValue(_of_the_current_node(line, step, int(node)), spot_of(search, node))


def _of_the_current_node(line: Line, step: Step, node: int) -> str:
    match line.name:
        case "start":
            return _waiting(step.queue_length)
        case "mark_start":
            return "0"
        case "mark_late" if step.current:
            return str(step.current.distance)
        case "done":
            return say("state.done")
        case "stale":
            return say("code.stale")
        case "path" | "grow" | "found":
            return say("code.cells", count=len(step.traced))
    return _as_variables(step.search, node) if line.name in _NODE_LINES else _outcome(line)


def _of_a_start(line: Line, tried: Try, step: Step) -> LineValue:
    texts = {
        "for_start": _as_variables(step.search, tried.neighbour.node),
        "passed": verdict_label(step.search, tried.verdict),
        "count": str(islands_so_far(step) + (step.added < tried.added)),
        "mark_start": "0",
        "start": _waiting(tried.added - step.taken),
    }
    return LineValue(texts.get(line.name, _outcome(line)), spot_of(step.search, tried.neighbour.node))


def _of_a_neighbour(line: Line, tried: Try, step: Step) -> LineValue:
    search, neighbour = step.search, tried.neighbour
    current = search.trace.takes[step.number - 1]
    match line.name:
        case "parent":
            return LineValue(_as_variables(search, current.node), spot_of(search, current.node))
        case "for":
            text = (
                _direction(neighbour.direction)
                if neighbour.direction
                else _as_variables(search, neighbour.node)
            )
        case "near":
            text = _pair(neighbour.position)
        case "state":
            text = search.space.state_after(neighbour)
        case "outside" | "corner" | "barred" | "blocked":
            text = verdict_label(step.search, tried.verdict)
        case "price" | "mark":
            text = str(search.as_shown(current.distance + search.price(current.node, neighbour.node)))
        case "estimate":
            text = str(search.space.estimate(neighbour.node))
        case "side":
            text = _side(search, current.node)
        case "met":
            text = "" if search.trace.moves is None else str(search.trace.moves)
        case "add" | "front":
            text = _waiting(tried.added - step.taken)
        case _:
            text = _outcome(line)
    return LineValue(text, spot_of_neighbour(search, neighbour, current.node))


class Sizes(NamedTuple):
    """What the widths of a search's values depend on."""

    widest_node: str
    nodes: int


def sizes_of(search: Search) -> Sizes:
    space = search.space
    widest = space.without_brackets(space.widest_label, ", ")
    return Sizes(shortened(widest, _LONGEST_NAME), 9999 if space.is_lazy else space.size)


def widest_value(name: str, setup: Setup, sizes: Sizes) -> str:
    """Return the widest value that a line can have, or "" for a line too short for that to matter."""
    if name.startswith(("if_", "while")):
        return max(say("code.yes"), say("code.no"), key=len)
    widest = {
        **dict.fromkeys(_NODE_LINES, sizes.widest_node),
        **dict.fromkeys(("price", "mark", "estimate", "mark_late", "met"), str(sizes.nodes)),
        **dict.fromkeys(("path", "grow", "found"), say("code.cells", count=sizes.nodes)),
        "for": max(map(_direction, setup.directions), key=len)
        if setup.problem.has_directions
        else max(sizes.widest_node, say("code.no_more"), key=len),
        "for_start": max(sizes.widest_node, say("code.no_more"), key=len),
        "start": _waiting(1),
        **dict.fromkeys(
            ("add", "front"), _waiting(RUNAWAY_CAP if setup.algorithm.runs_away else sizes.nodes)
        ),
    }
    return widest.get(name, "")


def _outcome(line: Line) -> str:
    return "" if line.holds is None else say("code.yes" if line.holds else "code.no")


def _as_variables(search: Search, node: int) -> str:
    return shortened(search.space.without_brackets(search.space.label(node), ", "), _LONGEST_NAME)


def _pair(cell: Cell) -> str:
    return f"{cell[0] + count_from()}, {cell[1] + count_from()}"


def _direction(name: str) -> str:
    down, right = DIRECTIONS[name]
    return f"{down}, {right}" if name in KNIGHT else f"{down}, {right}  {Text(f'direction.{name}')}"


def _side(search: Search, node: int) -> str:
    return "1  G" if search.is_from_a_goal(node) else "0  S"


def _waiting(count: int) -> str:
    return say("code.waiting", count=f"{count:,}")
