"""Where each node is shown, and which states' boards there are."""

from collections.abc import Sequence

import numpy as np

from mazeviz.problems.moves import DIAGONAL, STRAIGHT
from mazeviz.scene.parts import Ring, Spot, Tone, Tried
from mazeviz.search.space import NOBODY, Neighbour
from mazeviz.trace.search import Search
from mazeviz.trace.step import Step
from mazeviz.words import say


def spot_of(search: Search, node: int) -> Spot:
    space = search.space
    return Spot(space.position(node), space.state_of(node))


def spot_of_neighbour(search: Search, neighbour: Neighbour, current: int) -> Spot:
    """Return a neighbour's spot. One that is off the grid lies beside the current node's board."""
    return Spot(
        neighbour.position, spot_of(search, current if neighbour.node == NOBODY else neighbour.node).state
    )


def node_at(search: Search, spot: Spot) -> int | None:
    return search.space.node_at(*spot)


def ring_at(spot: Spot, tone: Tone) -> Ring:
    return Ring(spot.cell, tone, state=spot.state)


def tried_at(step: Step) -> Tried | None:
    """Return the neighbour that is being tried.

    Until it has passed its tests, a neighbour is shown on the current node's board.
    """
    tried = step.tried
    is_under_way = step.stage == "line" and step.line is not None and step.line.tried is not None
    if tried is None or not (is_under_way or step.stage in ("try", "scan") or tried.verdict == "met"):
        return None
    neighbour, search = tried.neighbour, step.search
    verdict = "" if is_under_way else tried.verdict
    is_marked = step.line is not None and step.line.name in ("mark", "estimate", "if_front")
    is_in_its_own_state = is_marked or (verdict and _is_reached(step, neighbour.node))
    node = neighbour.node if step.current is None or is_in_its_own_state else step.current.node
    state = spot_of(search, node).state
    if verdict:
        return Tried(
            neighbour.position, verdict, verdict_label(search, step.end_joined(tried) or verdict), state
        )
    is_named = neighbour.direction in STRAIGHT | DIAGONAL
    return Tried(neighbour.position, "", say(f"direction.{neighbour.direction}") if is_named else "", state)


def _is_reached(step: Step, node: int) -> bool:
    return node != NOBODY and step.search.trace.adds.first_of(node) < step.added


def focus_of(step: Step) -> Spot | None:
    """Return where something has just happened. At the end, that is the goal."""
    if tried := tried_at(step):
        return Spot(tried.cell, tried.state)
    on_the_path = step.traced[:1] if step.stage == "result" else step.traced[-1:]
    nodes = [step.current.node] if step.current else on_the_path.tolist()
    return spot_of(step.search, nodes[0]) if nodes else None


def states_reached(step: Step) -> list[int]:
    """Return the states that have a board, in the order in which they were first reached."""
    search, adds = step.search, step.search.trace.adds
    if not search.space.has_states:
        return [0]
    first_adds, covered = search.cache.get("first_add_in_each_state") or ({0: 0}, 0)
    states, firsts = np.unique(adds.nodes(slice(covered, None)) // search.grid.area, return_index=True)
    first_adds = dict(zip(states.tolist(), (covered + firsts).tolist(), strict=True)) | first_adds
    search.cache["first_add_in_each_state"] = first_adds, len(adds)
    focus = focus_of(step)
    reached = (
        state
        for state, add in first_adds.items()
        if add < max(1, step.added) or (focus and state == focus.state)
    )
    return sorted(reached, key=first_adds.__getitem__)


def pages_of_states(
    states: Sequence[int], focus: Spot | None, room: int
) -> tuple[list[tuple[int, ...]], int]:
    """Share the states out among pages. Return those, and the page on which something has just happened."""
    pages = [tuple(states[first : first + room]) for first in range(0, len(states), room)]
    return pages, states.index(focus.state) // room if focus and focus.state in states else 0


def verdict_label(search: Search, verdict: str) -> str:
    """Return the word for a verdict. A problem may have its own word, as islands have water for a wall."""
    return str(search.problem.text(f"board.{verdict}"))
