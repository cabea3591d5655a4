"""Say what just happened in a search, and why."""

import numpy as np

from mazeviz.replay.log import Entry
from mazeviz.replay.step import Line, Step
from mazeviz.scene.parts import Sentence
from mazeviz.scene.wording import phrase
from mazeviz.spaces.grid import DIRECTIONS
from mazeviz.words import Text

Values = dict[str, object]
Telling = tuple[str, Values]  # a sentence's key in the locales, and the values for its blanks


def sentence_at(step: Step, by_layer: bool = False) -> Sentence:
    if step.line and step.stage == "line":
        key, values = _of_a_line(step, step.line)
    elif step.current:
        key, values = _of_a_take(step, step.current, by_layer)
    elif step.stage == "start":
        key, values = _of_the_start(step)
    elif step.stage == "result":
        key, values = _kind_of_result(step), _figures_of_result(step)
    else:
        key, values = _of_tracing_back(step)
    return Sentence(str(phrase(step, f"{key}.title", **values)), str(phrase(step, f"{key}.why", **values)))


def _of_a_line(step: Step, line: Line) -> Telling:
    """One that leads up to an event, or follows it."""
    search, space = step.search, step.search.space
    key = f"line.{line.name}" + {None: "", True: "_yes", False: "_no"}[line.holds]
    if len(step.traced):
        return key, {"cell": space.label(step.traced[-1]), "count": len(step.traced)}
    entry = step.current or search.trace.adds[0]
    values: Values = {"cell": space.label(entry.node), "dist": entry.distance}
    values |= {"goal": search.maze.goal, "count": step.queue_length}
    if line.tried:
        direction, position, near, obstacle = line.tried.neighbour
        down, right = DIRECTIONS[direction]
        values |= {"way": Text(f"direction.{direction}"), "down": down, "right": right}
        values |= {"near": position, "direction": Text(f"towards.{direction}")}
        if obstacle != "edge":
            price = search.price(entry.node, near)
            values |= {"price": price, "new": entry.distance + price, "h": space.estimate(near)}
        if obstacle == "wall" and line.name == "price":
            key = "line.price_of_wall"
    return key, values


def _of_the_start(step: Step) -> Telling:
    search = step.search
    if not step.added:
        return "no_start" if search.space.starts else "buried", {"cell": search.maze.start}
    first = search.trace.adds[0]
    return "start", {"cell": search.space.label(first.node), "dist": first.distance}


def _of_a_take(step: Step, current: Entry, by_layer: bool) -> Telling:
    space = step.search.space
    h = space.estimate(current.node)
    values: Values = {"cell": space.label(current.node), "dist": current.distance}
    if step.stage == "try":
        key, more = _of_a_try(step, current)
        return key, values | more
    if step.stage != "expanded":
        return step.stage, values | {"h": h, "f": current.distance + h}
    if by_layer and _ends_a_layer(step, current):
        return "layer", values | {"count": step.queue_length, "new": current.distance + 1}
    if step.joined:
        return "expanded", values | {"joined": [space.label(node) for node in step.joined]}
    return "dead_end", values


def _of_a_try(step: Step, current: Entry) -> Telling:
    search, adds = step.search, step.search.trace.adds
    neighbour, verdict, added = step.tries[-1]
    if verdict != "added":
        return verdict, {"near": neighbour.position, "direction": Text(f"towards.{neighbour.direction}")}
    distance = adds[added - 1].distance
    h = search.space.estimate(neighbour.node)
    price = search.price(current.node, neighbour.node)
    is_repeat = adds.first_of(neighbour.node) < added - 1
    values: Values = {"near": neighbour.position, "new": distance, "price": price, "h": h, "f": distance + h}
    return "again" if is_repeat else "added", values


def _ends_a_layer(step: Step, current: Entry) -> bool:
    if step.container != "queue" or not step.queue_length:
        return False
    return bool(np.all(step.search.trace.adds.distances(step.waiting) == current.distance + 1))


def _of_tracing_back(step: Step) -> Telling:
    space, traced = step.search.space, step.traced
    values: Values = {"cell": space.label(traced[-1]), "moves": len(traced) - 1}
    if step.stage == "goal":
        return "flooded" if has_flooded(step) else "goal", values
    is_home = len(traced) == len(step.search.trace.path)
    return "home" if is_home else "back", values | {"child": space.label(traced[-2])}


def has_flooded(step: Step) -> bool:
    """Whether the search went on past its goal until nothing waited."""
    search = step.search
    went_on = search.setup.flood or search.trace.goal_step < search.trace.taken
    return went_on and not step.queue_length


def _kind_of_result(step: Step) -> str:
    search, trace = step.search, step.search.trace
    if search.recorder.failure:
        return "failed"
    if search.recorder.capped:
        return "capped"
    if not search.finished:
        return "judging"
    if not (search.space.starts and search.space.goals):
        return "walled"
    fewest = search.least["moves"]
    if fewest.amount is None:
        return "exhausted" if fewest.is_proved and not step.queue_length else "no_path"
    if trace.moves is None:
        return "missed"
    if trace.moves == 0:
        return "no_moves"
    if search.muddy:
        return search.quality
    return "best" if search.quality == "both" else "longer"


def _figures_of_result(step: Step) -> Values:
    search, trace = step.search, step.search.trace
    least = {measure: least.amount for measure, least in search.least.items()}
    return {
        "moves": trace.moves,
        "cost": trace.cost,
        "taken": trace.taken,
        "added": trace.added,
        "cap": search.cap,
        "failure": search.recorder.failure,
        "fewest": least.get("moves"),
        "least": least.get("cost"),
    }
