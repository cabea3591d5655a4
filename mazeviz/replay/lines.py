"""The lines that one step runs. The outline gives their order, and the Trace each test's outcome."""

from collections.abc import Iterable, Mapping

from mazeviz.replay.edits import shows_an_edit
from mazeviz.replay.search import Search
from mazeviz.replay.step import WHOLE, Line, Position, Step
from mazeviz.replay.tries import Try, part_count
from mazeviz.search.outlines import OUTLINES, Outline, line_under

Ran = tuple[str, bool | None]  # a line's name, and for a test, whether it held

# The lines at which something happens to the queue or the path, or a neighbour's fate is settled.
_EVENTS: set[Ran] = {
    *((name, None) for name in ("start", "take", "stale", "outside", "blocked", "add")),
    *((name, None) for name in ("call", "back", "found")),
    *((name, True) for name in ("if_stale", "if_outside", "if_blocked")),
}


def step_at(search: Search, position: Position) -> Step:
    """As things stand once the last line up to that position has run."""
    if position.part == WHOLE or position.step > search.trace.last_step:
        return Step(search, Position(position.step))
    lines = lines_of(search, position.step)
    line = max((line for line in lines if line.position <= position), key=_time, default=lines[0])
    is_unsettled = line.tried is not None and not line.is_event
    return Step(search, Position(position.step, line.position.part - is_unsettled), line)


def lines_of(search: Search, number: int) -> list[Line]:
    """Where the listing cannot tell what ran, each part of the step is one line with no name."""
    step = Step(search, Position(number))
    outline = OUTLINES.get(search.algorithm.name)
    parts = _parts(step, outline) if outline and not shows_an_edit(step) else []
    if not parts:
        return [Line("", Position(number, part)) for part in range(part_count(search, number) + 1)]
    tries = dict(enumerate(step.tries, 1))
    return [
        Line(name, Position(number, part, at), holds, (name, holds) in _EVENTS, tries.get(part))
        for part, ran in enumerate(parts)
        for at, (name, holds) in enumerate(ran)
    ]


def main_line(lines: Iterable[Line]) -> Line:
    """The one that stands for a whole step: its last add, or else its last event."""
    return max(lines, key=lambda line: (line.name == "add", line.is_event, line.position))


def _time(line: Line) -> Position:
    return line.position


def _parts(step: Step, outline: Outline) -> list[list[Ran]]:
    """A loop's test counts to the step before its turn, so that a step begins by changing something."""
    go_on: Ran = ("while", step.queue_length > 0)
    if step.stage == "start":
        return [[*_run(outline.start.split(), {}), go_on]] if step.added else []
    if step.current is None:
        return [_tracing_back(step)] if outline.traces_back and len(step.traced) else []

    search = step.search
    outcomes = {
        "if_stale": search.trace.is_skipped(step.number),
        "if_goal": step.current.node in search.space.goals,
    }
    taking = _run(outline.take_lines(search.setup.flood), outcomes)
    if outcomes["if_stale"]:
        return [taking[:-2], [*taking[-2:], go_on]]
    if taking[-1][0] == "goal":
        return [taking]
    return [taking, *(_trying(outline, tried) for tried in step.tries), [("for", False), go_on]]


def _trying(outline: Outline, tried: Try) -> list[Ran]:
    outcomes = {"if_outside": tried.verdict == "edge", "if_blocked": tried.verdict != "added"}
    return [("for", True), *_run(outline.neighbour.split(), outcomes)]


def _run(names: Iterable[str], outcomes: Mapping[str, bool]) -> list[Ran]:
    """Line after line, until a test holds."""
    ran: list[Ran] = []
    for name in names:
        ran.append((name, outcomes.get(name)))
        if outcomes.get(name) and (leaving := line_under(name)):
            return [*ran, (leaving, None)]
    return ran


def _tracing_back(step: Step) -> list[Ran]:
    if step.stage == "result":
        return [("found", None)]
    names = ("call", "path") if step.stage == "goal" else ("back", "grow")
    return [*_run(names, {}), ("while_away", len(step.traced) < len(step.search.trace.path))]
