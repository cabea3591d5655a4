"""Say what just happened in a search, and why."""

from typing import NamedTuple

from mazeviz.replay.frame import Moment
from mazeviz.replay.search import Search
from mazeviz.scene.listing import Listing, tagged_listing
from mazeviz.search.catalogue import Algorithm
from mazeviz.words import Text, is_worded, say

_PSEUDOCODE = ("start", "while", "take", "after_take", "goal", "for", "test", "add", "end")


class Sentence(NamedTuple):
    title: Text
    why: Text


def phrase(search: Algorithm, key: str, /, **values: object) -> Text:
    """A search's own wording if it has one, else its container's, else the common one."""
    scopes = (f"search.{search.name}", f"container.{search.container}", "story")
    scope = next(scope for scope in scopes if is_worded(f"{scope}.{key}"))
    return Text(f"{scope}.{key}", box=Text(f"container.{search.container}.noun"), **values)


def order_name(order: str) -> str:
    return say("order.name", directions=[Text(f"direction.{letter}") for letter in order]).capitalize()


def pseudocode(search: Algorithm) -> list[Listing]:
    lines = filter(None, (str(phrase(search, f"code.{part}")) for part in _PSEUDOCODE))
    return [tagged_listing("\n".join(lines)), tagged_listing(say("story.code.trace_back"))]


def running_mark(moment: Moment) -> str:
    """The name of the line of code that has just run."""
    match moment.stage:
        case "try":
            return "add" if moment.attempts[-1].verdict == "added" else "test"
        case "expanded":
            return "add" if moment.joined else "test"
        case "goal":
            return "empty" if moment.trace.setup.flood else "goal"
        case "result":
            return "empty" if moment.trace.moves is None else "found"
    return moment.stage


def narrate(run: Search, moment: Moment, by_layer: bool = False) -> Sentence:
    key, values = _result(run) if moment.stage == "result" else _step(moment, by_layer)
    return Sentence(*(phrase(run.trace.search, f"{key}.{part}", **values) for part in ("title", "why")))


def _step(moment: Moment, by_layer: bool) -> tuple[str, dict[str, object]]:
    trace, current = moment.trace, moment.current
    if current is None:
        if moment.stage == "start":
            return "start" if moment.added else "buried", {"cell": trace.maze.start}
        if moment.stage == "goal":
            return "flooded" if trace.setup.flood else "goal", {"cell": trace.maze.goal}
        child, cell = trace.grid.cells(moment.traced[-2:])
        values: dict[str, object] = {"cell": cell, "child": child, "moves": len(moment.traced) - 1}
        return "home" if cell == trace.maze.start else "back", values

    h = trace.grid.estimate(trace.grid.number(current.cell))
    values = {"cell": current.cell, "dist": current.dist, "h": h, "f": current.dist + h}
    if moment.stage == "try":
        direction, near, verdict = moment.attempts[-1]
        values |= {"near": near, "direction": Text(f"towards.{direction}")}
        if verdict != "added":
            return verdict, values
        record, h = trace.record, trace.grid.estimate(trace.grid.number(near))
        new = record.dist[moment.added - 1]
        values |= {"new": new, "price": new - current.dist, "h": h, "f": new + h}
        is_repeat = record.first_entry[trace.grid.number(near)] < moment.added - 1
        return "again" if is_repeat else "added", values
    if moment.stage != "expanded":
        return moment.stage, values
    in_layers = by_layer and trace.search.container == "queue" and moment.queue_length
    if in_layers and trace.record.dist[moment.taken] > current.dist:
        return "layer", values | {"count": moment.queue_length, "new": current.dist + 1}
    return "expanded" if moment.joined else "dead_end", values | {"joined": moment.joined}


def _result(run: Search) -> tuple[str, dict[str, object]]:
    trace = run.trace
    values: dict[str, object] = {
        "moves": trace.moves,
        "cost": trace.cost,
        "taken": trace.taken,
        "added": len(trace.record.cell),
        "cap": trace.search.cap,
        "fewest": run.least.get("moves"),
        "least": run.least.get("cost"),
    }
    if trace.capped:
        return "capped", values
    if not run.finished:
        return "judging", values
    if not (trace.maze.is_open(trace.maze.start) and trace.maze.is_open(trace.maze.goal)):
        return "walled", values
    if trace.moves is None:
        return "no_path" if run.least["moves"] is None else "missed", values
    if trace.moves == 0:
        return "no_moves", values
    if run.muddy:
        return run.quality, values
    return "best" if run.quality == "both" else "longer", values
