"""Print the answer: the length of the path, or whatever else the problem asks."""

import gc
import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from itertools import chain

from mazeviz.cli.answers import distance_lines, facts, plainly, trace_lines
from mazeviz.cli.notes import note
from mazeviz.cli.options import add_reading_options, add_search_options, read_input
from mazeviz.cli.parser import Parser
from mazeviz.trace.edits import is_edited
from mazeviz.trace.search import Search
from mazeviz.words import Text, UserError, say

_EXTRAS: dict[str, Callable[[Search], Iterable[str]]] = {
    "show": lambda search: search.space.path_lines(search.trace.path),
    "distances": distance_lines,
    "trace": trace_lines,
}


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--plain", action="store_true")
    form.add_argument("--json", action="store_true")
    parser.add_argument("--show", action="store_true")
    parser.add_argument("--distances", action="store_true")
    parser.add_argument("--trace", action="store_true")
    add_reading_options(parser)
    add_search_options(parser)


def run(args: Namespace) -> int:
    gc.disable()  # it would spend a third of the time looking through a large graph, and find nothing
    try:
        return _solve(args)
    finally:
        gc.enable()


def _solve(args: Namespace) -> int:
    reading, setup = read_input(args)
    if any(note.key in ("note.unread_end", "note.x_first") for note in reading.notes):
        raise UserError("cli.ends_in_doubt")
    search = Search(reading.drawing, setup)
    tell_what_was_read(reading.summary, search)
    search.run()
    if search.recorder.failure:
        if args.trace and not args.json:
            print(*trace_lines(search), sep="\n")
        raise search.recorder.failure
    if search.recorder.capped:
        raise UserError("cli.ran_away", cap=search.cap)
    doubts = _doubts(search)
    for doubt in doubts:
        note(doubt)
    extras = {name: lines(search) for name, lines in _EXTRAS.items() if getattr(args, name)}
    if args.json:
        found = facts(search) | {"notes": [text.spoken("en") for text in (*reading.notes, *doubts)]}
        print(json.dumps(found | {name: list(lines) for name, lines in extras.items() if name not in found}))
        return 0
    if args.plain and setup.problem.has_goal and not search.space.seeks_a_goal:
        note(Text("cli.no_goal"))
    print(plainly(search.answer) if args.plain else setup.problem.answer_in_words(search))
    for line in chain(*extras.values()):
        print(line)
    return 0


def tell_what_was_read(summary: Text, search: Search) -> None:
    print(say("cli.read", summary=summary, ends=_ends(search)), file=sys.stderr)


def _ends(search: Search) -> Text:
    space = search.space
    if search.scans:
        return Text("cli.ends.none")
    if len(space.starts) > 1 or space.starting == "many":
        return search.problem.text("cli.ends.starts", count=len(space.starts))
    start, goal = space.ends
    return Text("cli.ends.both" if space.seeks_a_goal else "cli.ends.no_goal", start=start, goal=goal)


def _doubts(search: Search) -> list[Text]:
    """Say when an edited search misses what it promises. A number alone would be taken for the best."""
    if not search.space.seeks_a_goal:
        return [Text("cli.answer_edited")] if is_edited(search) else []
    measure = search.algorithm.promises or "moves"
    found = search.trace.amount(measure)
    if found is not None and not search.algorithm.promises:
        return []
    least, _, is_known = search.finish().least[measure]
    if found == least or not is_known:
        return []
    shown = {"found": found and search.as_shown(found), "least": least and search.as_shown(least)}
    return [Text("cli.missed" if found is None else "cli.not_the_least", **shown)]
