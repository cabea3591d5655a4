"""The lines that one step runs. The outline gives their order, and the Trace each test's outcome."""

from collections.abc import Collection, Iterable

from mazeviz.search.outlines import Outline, line_under
from mazeviz.trace.caching import cache_per_step
from mazeviz.trace.edits import shows_an_edit
from mazeviz.trace.search import Search
from mazeviz.trace.step import WHOLE, Line, Position, Step
from mazeviz.trace.tries import Try, part_count

Ran = tuple[str, bool | None]  # a line's name, and for a test, whether it held

# The lines at which something happens to the queue or the path, or a neighbour's fate is settled.
_EVENTS: set[Ran] = {
    *((name, None) for name in ("start", "take", "stale", "outside", "blocked", "add", "front")),
    *((name, None) for name in ("corner", "barred", "met", "passed", "call", "back", "found")),
    *((name, True) for name in ("if_stale", "if_outside", "if_corner", "if_barred", "if_met")),
    *((name, True) for name in ("if_blocked", "if_passed")),
}
_TEST_THAT_HOLDS = {  # by a neighbour's verdict. For any other that does not join, it is if_blocked.
    **{"edge": "if_outside", "corner": "if_corner", "barred": "if_barred"},
    **{"met": "if_met", "added": ""},
}


def step_at(search: Search, position: Position) -> Step:
    """Return the step as it stands once the last line up to this position has run."""
    if position.part == WHOLE or position.step > search.trace.last_step:
        return Step(search, Position(position.step))
    lines = lines_of(search, position.step)
    line = next((line for line in reversed(lines) if line.position <= position), lines[0])
    is_unsettled = line.tried is not None and not line.is_event
    return Step(search, Position(position.step, line.position.part - is_unsettled), line)


@cache_per_step
def lines_of(search: Search, number: int) -> list[Line]:
    """Return the lines that a step runs.

    Where the listing cannot tell what ran, each part of the step is one line with no name.
    """
    step = Step(search, Position(number))
    outline = search.as_listed.outline
    parts = _parts(step, outline) if outline and not shows_an_edit(step) else []
    if not parts:
        return [Line("", Position(number, part)) for part in range(part_count(search, number) + 1)]
    tries = dict(enumerate(step.tries, 1))

    def line(part: int, at: int, ran: Ran) -> Line:
        tried = None if ran in (("for", False), ("while", False)) else tries.get(part)
        return Line(ran[0], Position(number, part, at), ran[1], ran in _EVENTS, tried)

    return [line(part, at, ran) for part, lines in enumerate(parts) for at, ran in enumerate(lines)]


def main_line(lines: Iterable[Line]) -> Line:
    """Return the line that stands for a whole step: its last add or meeting, or else its last event."""
    return max(
        lines, key=lambda line: (line.name in ("add", "front", "start", "met"), line.is_event, line.position)
    )


def _parts(step: Step, outline: Outline) -> list[list[Ran]]:
    """Return the lines of each part of a step.

    A loop's test counts to the step before its turn, so that a step begins by changing something.
    """
    search, go_on = step.search, _loop_test(step, outline)
    if step.number > search.trace.taken:
        return [_tracing_back(step)] if outline.traces_back and len(step.traced) else []
    if step.number == 0 and outline.starts == "one":
        return [[*_run(outline.start, ()), *go_on]] if step.added else []

    starting = [_starting(outline, tried) for tried in step.tries if tried.is_for_a_start]
    no_more_starts: Ran = ("for_start", False)
    if outline.starts == "many" and step.number == 0:
        return [[], *starting, [no_more_starts, *go_on]]
    parts = _taking(step, outline) if step.number else [_run("zero", ())]
    has_stopped = parts[-1][-1][0] in ("goal", "met")
    if outline.starts == "scanned" and not has_stopped and (starting or not step.queue_length):
        ending = parts.pop() if parts[-1] == [("for", False)] else []
        parts[-1] += [*ending, ("while", False)] if step.number else []
        return [*parts, *starting, go_on if step.queue_length else [no_more_starts]]
    if parts[-1][-1][0] == "stale":
        return [parts[0][:-2], [*parts[0][-2:], *go_on]]
    if not has_stopped:
        parts[-1] += go_on
    return parts


def _loop_test(step: Step, outline: Outline) -> list[Ran]:
    return [("while", step.goes_on), *_run(outline.turn if step.goes_on else "", ())]


def _starting(outline: Outline, tried: Try) -> list[Ran]:
    return [("for_start", True), *_run(outline.start, [] if tried.verdict == "added" else ["if_passed"])]


def _taking(step: Step, outline: Outline) -> list[list[Ran]]:
    """Return the lines of the take, of each neighbour, and of the end of the loop over those."""
    search = step.search
    is_a_goal = search.trace.takes[step.number - 1].node in search.space.goals
    taking = _run(
        outline.take, ["if_stale"] if search.trace.is_skipped(step.number) else ["if_goal"] * is_a_goal
    )
    if taking[-1][0] in ("stale", "goal"):
        return [taking]
    trying = [_trying(step, outline, tried) for tried in step.tries if not tried.is_for_a_start]
    has_met = any(tried.verdict == "met" for tried in step.tries)
    return [taking, *trying] if has_met else [taking, *trying, [("for", False)]]


def _trying(step: Step, outline: Outline, tried: Try) -> list[Ran]:
    test = (
        "if_front" if step.end_joined(tried) == "front" else _TEST_THAT_HOLDS.get(tried.verdict, "if_blocked")
    )
    return [("for", True), *_run(outline.neighbour, [test])]


def _run(names: str, holding: Collection[str]) -> list[Ran]:
    """Run line after line, until a test holds."""
    ran: list[Ran] = []
    for name in names.split():
        leaving = line_under(name)
        ran.append((name, name in holding if leaving else None))
        if leaving and name in holding:
            return [*ran, (leaving, None)]
    return ran


def _tracing_back(step: Step) -> list[Ran]:
    if step.stage == "result":
        return [("found", None)]
    names = "call path" if step.stage == "goal" else "back grow"
    return [*_run(names, ()), ("while_away", len(step.traced) < len(step.search.trace.path))]
