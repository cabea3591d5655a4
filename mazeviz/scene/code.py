"""The listing at one step: the line that has just run, and the values of those that led up to it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from mazeviz.problems.setup import Setup
from mazeviz.scene.listing import LISTINGS, Listing, WrittenLine, listing, listings_of, outline_of
from mazeviz.scene.parts import Code, CodeLine, LineValue, Spot
from mazeviz.scene.source import moves_at
from mazeviz.scene.values import Sizes, sizes_of, value_of, widest_value
from mazeviz.search.outlines import Outline
from mazeviz.trace.edits import shows_an_edit
from mazeviz.trace.lines import lines_of, main_line
from mazeviz.trace.step import WHOLE, Line, Position, Step
from mazeviz.words import count_from, language, say

_INDENT = "  "  # half the program's, to fit the pane


def code_at(step: Step, kind: str, rival: Setup | None = None) -> Code:
    """Return the listing at one step.

    A listing is not the code that runs, so where the two part ways, no line is said to have run.
    """
    search = step.search
    setup = search.as_listed
    if kind not in listings_of(search.problem):
        kind = LISTINGS[0]
    if kind == "moves":
        return moves_at(step)
    outline, own = outline_of(setup), listing(setup, kind)
    is_edited = shows_an_edit(step if step.part == WHOLE else Step(search, Position(step.number)))
    values = {} if is_edited else _values(step, keeps_to_the_search=rival is not None)
    running = next(reversed(values), None)
    rows = own.trace_back if any(row.name == running for row in own.trace_back) else own.search
    others = _lines_by_name(listing(rival, kind)) if rival and rival != setup else None

    def shown(row: WrittenLine, above: WrittenLine | None) -> CodeLine:
        is_first = not (above and above.name == row.name)
        differs = others is not None and rows is own.search and row.text not in others.get(row.name, ())
        return CodeLine(
            text=_text(row),
            value=values.get(row.name) if is_first else None,
            is_running=row.name == running,
            fault=say("code.bug") if row.name == outline.faulty and is_first else "",
            differs=differs,
        )

    of_one_size = (setup, rival) if rival else (setup,)
    return Code(
        lines=tuple(map(shown, rows, (None, *rows))),
        widest=_widest(of_one_size, kind, sizes_of(search), language(), count_from()),
        most_lines=max(len(listing(setup, kind).search) for setup in of_one_size),
        warning=say("code.edited") if is_edited else "",
        is_prose=kind == "pseudocode",
    )


def _lines_by_name(written: Listing) -> dict[str, list[str]]:
    return {name: [row.text for row in rows] for name, rows in groupby(written.search, lambda row: row.name)}


def pointing_at(code: Code, spot: Spot) -> Code:
    """Return the listing with the values that are about this spot lit."""

    def lit(line: CodeLine) -> CodeLine:
        if line.value and line.value.spot == spot:
            return line._replace(value=line.value._replace(is_pointed=True))
        return line

    return code._replace(lines=tuple(map(lit, code.lines)))


@lru_cache(32)
def _widest(
    setups: tuple[Setup, ...], kind: str, sizes: Sizes, spoken: str, first: int
) -> tuple[CodeLine, ...]:
    return tuple(
        CodeLine(
            _text(row),
            LineValue(widest_value(row.name, setup, sizes)),
            fault=say("code.bug") if row.name == outline_of(setup).faulty else "",
        )
        for setup in setups
        for row in listing(setup, kind).search + listing(setup, kind).trace_back
    )


def _text(row: WrittenLine) -> str:
    return _INDENT * row.depth + row.text


def _values(step: Step, keeps_to_the_search: bool) -> dict[str, LineValue]:
    """Return the values by the name of their line, in the order in which the lines ran.

    Two listings that are compared come to rest where their searches ended, since that is where they differ.
    """
    search = step.search
    lines = lines_of(search, step.number)
    running = step.line or _running(lines, step)
    has_ended = not running.name or (keeps_to_the_search and step.stage == "result")
    if has_ended and step.number > search.trace.taken:
        step = Step(search, Position(search.trace.taken))
        lines = lines_of(search, step.number)
        running = lines[-1]
    turn = _this_turn(lines, running, outline_of(search.setup))
    return {line.name: value_of(line, step) for line in turn if line.name}


def _running(lines: Sequence[Line], step: Step) -> Line:
    if step.part == WHOLE:
        return main_line(lines)
    return main_line([line for line in lines if line.position.part == step.part] or lines)


def _this_turn(lines: Sequence[Line], running: Line, outline: Outline) -> list[Line]:
    """Return the lines that have run since each loop around them began its turn."""
    ran = [line for line in lines if line.position <= running.position]
    of_its_part = [line for line in ran if line.position.part == running.position.part]
    if running.name in ("while", "turn") and (running.position.step > 0 or running.position.part > 0):
        return [line for line in of_its_part if line.name in ("while", "turn")]
    if of_its_part[0].name == "for_start":
        return of_its_part
    ran = [
        line
        for line in ran
        if line.position.part == 0 or (line in of_its_part and line.tried == running.tried)
    ]
    around = {"take": ["while", *outline.turn.split()], "back": ["while_away"]}.get(ran[0].name, [])
    return [
        running._replace(name=name, holds=True, tried=None) for name in around if name != running.name
    ] + ran
