"""Say what just happened in a search, and why."""

import numpy as np

from mazeviz.problems.moves import DIRECTIONS
from mazeviz.scene.parts import Sentence
from mazeviz.scene.result import figures_of_result, islands_so_far, kind_of_result
from mazeviz.scene.wording import phrase
from mazeviz.search.space import Neighbour
from mazeviz.trace.log import Entry
from mazeviz.trace.search import Search
from mazeviz.trace.step import Line, Step
from mazeviz.trace.tries import Try
from mazeviz.words import Text

Values = dict[str, object]
KeyAndValues = tuple[str, Values]  # a sentence's key in the locales, and the values for its blanks
_DISTANCES = ("dist", "price", "new", "other")  # the blanks that may hold a sum of weights


def sentence_at(step: Step, by_layer: bool = False) -> Sentence:
    if step.line and step.stage == "line":
        key, values = _of_a_line(step, step.line)
    elif step.tried and step.stage == "scan":
        key, values = f"scan_{step.tried.verdict}", _figures_of_a_start(step, step.tried)
    elif step.current:
        key, values = _of_a_take(step, step.current, by_layer)
    elif step.stage == "start":
        key, values = _of_the_start(step)
    elif step.stage == "result":
        key, values = kind_of_result(step), figures_of_result(step)
    else:
        key, values = _of_tracing_back(step)
    for name in _DISTANCES:
        if isinstance(distance := values.get(name), int):
            values[name] = step.search.as_shown(distance)
    return Sentence(str(phrase(step, f"{key}.title", **values)), str(phrase(step, f"{key}.why", **values)))


def _of_a_line(step: Step, line: Line) -> KeyAndValues:
    """Tell of a line that leads up to an event, or follows it."""
    search, space = step.search, step.search.space
    key = f"line.{line.name}" + {None: "", True: "_yes", False: "_no"}[line.holds]
    if len(step.traced):
        return key, {"cell": space.label(step.traced[-1]), "count": len(step.traced)}
    if line.tried and line.tried.is_for_a_start:
        return key, _figures_of_a_start(step, line.tried)
    values: Values = {"count": step.queue_length, "goal": space.ends[1], "island": islands_so_far(step)}
    if step.added:
        entry = step.current or search.trace.adds[0]
        values |= {"cell": space.label(entry.node), "dist": entry.distance}
    if line.name == "turn":
        values["side"] = _side(search, int(step.waiting_nodes[0]))
    if line.tried and step.current:
        values |= _figures_of_a_try(step, step.current, line.tried.neighbour)
        if line.name in ("near", "if_outside", "if_corner", "state"):
            values["near"] = line.tried.neighbour.position  # its state is still to come
        if line.tried.neighbour.obstacle == "wall" and line.name == "price":
            key = "line.price_of_wall"
    return key, values


def _side(search: Search, node: int) -> Text:
    return Text("end.goal" if search.is_from_a_goal(node) else "end.start")


def _figures_of_a_start(step: Step, tried: Try) -> Values:
    is_yet_to_join = tried.verdict == "added" and step.added < tried.added
    island = islands_so_far(step) + is_yet_to_join
    return {
        "cell": step.search.space.label(tried.neighbour.node),
        "dist": 0,
        "island": island,
        "count": step.queue_length,
    }


def _figures_of_a_try(step: Step, current: Entry, neighbour: Neighbour) -> Values:
    search, (direction, position, near, obstacle, name) = step.search, neighbour
    values: Values = {"near": position if obstacle else search.space.label(near), **search.setup.settings}
    values["move"] = name or Text("puzzle.a_move")
    if direction:
        down, right = DIRECTIONS[direction]
        values |= {"way": Text(f"direction.{direction}"), "down": down, "right": right}
        values["direction"] = Text(f"towards.{direction}")
    if obstacle != "edge":
        price = search.price(current.node, near)
        values |= {"price": price, "new": current.distance + price, "h": search.space.estimate(near)}
        values |= {"side": _side(search, current.node), "state": search.space.state_after(neighbour)}
    return values


def _of_the_start(step: Step) -> KeyAndValues:
    search = step.search
    if not step.added and search.space.starts:
        return "no_start", {"cell": search.space.label(search.space.starts[0])}
    if not step.added:
        return "buried" if search.space.has_a_buried_end() else "startless", {"cell": search.space.ends[0]}
    first = search.trace.adds[0]
    return "start", {"cell": search.space.label(first.node), "dist": first.distance, "count": step.added}


def _of_a_take(step: Step, current: Entry, by_layer: bool) -> KeyAndValues:
    space = step.search.space
    h = space.estimate(current.node)
    values: Values = {"cell": space.label(current.node), "dist": current.distance}
    values["side"] = _side(step.search, current.node)
    if step.stage == "try" or (step.tried and step.tried.verdict == "met"):
        key, more = _of_a_try(step, current)
        return key, values | more
    if step.stage != "expanded":
        return step.stage, values | {"h": h, "f": current.distance + h}
    if by_layer and _ends_a_layer(step, current):
        return "layer", values | {"count": step.queue_length, "new": current.distance + 1}
    if step.joined:
        return "expanded", values | {
            "joined": [_with_its_end(step, tried) for tried in step.tries if tried.is_a_join]
        }
    return "dead_end", values


def _with_its_end(step: Step, tried: Try) -> Text | str:
    label, end = step.search.space.label(tried.neighbour.node), step.end_joined(tried)
    return Text(f"container.deque.at_the_{end}", cell=label) if end else label


def _of_a_try(step: Step, current: Entry) -> KeyAndValues:
    adds = step.search.trace.adds
    neighbour, verdict, added = step.tries[-1]
    values = _figures_of_a_try(step, current, neighbour)
    if verdict == "met":
        other = adds[adds.first_of(neighbour.node)].distance
        return verdict, values | {"other": other, "moves": current.distance + 1 + other}
    if verdict != "added":
        return verdict, values
    distance = adds[added - 1].distance
    is_repeat = adds.first_of(neighbour.node) < added - 1
    values |= {"new": distance, "f": distance + step.search.space.estimate(neighbour.node)}
    if step.end_joined(step.tries[-1]) == "front":
        return "added_in_front", values
    return "again" if is_repeat else "added", values


def _ends_a_layer(step: Step, current: Entry) -> bool:
    if step.container != "queue" or not step.queue_length or step.search.algorithm.is_two_sided:
        return False
    return bool(np.all(step.search.trace.adds.distances(step.waiting) == current.distance + 1))


def _of_tracing_back(step: Step) -> KeyAndValues:
    space, traced = step.search.space, step.traced
    values: Values = {"cell": space.label(traced[-1]), "moves": len(traced) - 1}
    if space.is_lazy:
        return _of_playing(step, values)
    if step.stage == "goal":
        return "flooded" if has_flooded(step) else "goal", values
    is_home = len(traced) == len(step.search.trace.path)
    return "home" if is_home else "back", values | {"child": space.label(traced[-2])}


def _of_playing(step: Step, values: Values) -> KeyAndValues:
    """Tell of a puzzle's solution, which is played from the start."""
    puzzle, values["count"] = step.search.puzzle, step.search.moves
    if step.stage == "goal":
        return "play_start", values
    before, after = step.traced[-2:].tolist()
    name = puzzle.move_name(before, after) or Text("puzzle.a_move")
    return "play", values | {"before": puzzle.label(before), "move": name}


def has_flooded(step: Step) -> bool:
    """Whether the search went on past its goal until nothing waited."""
    search = step.search
    went_on = search.floods or search.trace.goal_step < search.trace.taken
    return went_on and not step.queue_length
