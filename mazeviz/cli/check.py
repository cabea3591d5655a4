"""Test your own BFS program, and show the smallest maze that it gets wrong.

It runs with your own rights, as if you had started it: this is no sandbox.
"""

import json
import sys
from argparse import Namespace
from pathlib import Path

from mazeviz.checker.check import Report, check
from mazeviz.checker.trial import NO_PATH, Judge, Trial, prints_several_numbers
from mazeviz.cli.options import Parser, whole_number
from mazeviz.cli.progress import progress_line
from mazeviz.cli.student import FAULT_FOUND, add_program_options, how_it_ended, program_from, quoted_tail
from mazeviz.cli.window import show_if_possible
from mazeviz.disk import write_text
from mazeviz.editor.editor import Editor
from mazeviz.maze.model import MAX_SIDE
from mazeviz.maze.write import drawing
from mazeviz.replay.search import Search
from mazeviz.replay.setup import Setup
from mazeviz.words import Text, say

_USUAL_SIZE = {"01": 100, "12": 99}


def add_arguments(parser: Parser) -> None:
    parser.add_argument("--format", choices=_USUAL_SIZE, default="01", help="what it reads (default: 01)")
    parser.add_argument(
        "--max-size", type=whole_number(1, MAX_SIDE), metavar="N", help="(default: 100, or 99 for 12)"
    )
    parser.add_argument("--unsolvable", action="store_true", help="in format 01, try mazes with no path too")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="for other random mazes")
    parser.add_argument("--open", action="store_true", help="show the failing maze in the window")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="save the failing input")
    add_program_options(parser, timeout=2)


def run(args: Namespace) -> int:
    judge = Judge(program_from(args), args.format, args.unsolvable)
    largest = args.max_size or _USUAL_SIZE[args.format]
    with progress_line() as progress:
        report = check(judge, largest, args.seed, lambda text: progress(str(text)))
    failing = report.failing
    if args.json:
        print(json.dumps(_facts(report)))
    if failing is None:
        if not args.json:
            print(say("check.passed", count=report.tried, largest=largest))
        return 0
    if args.json:
        print(*_what_happened(failing, judge), sep="\n", file=sys.stderr)
    else:
        print(*_story(report, failing, judge), sep="\n")
    if args.output:
        write_text(args.output, failing.text)
    if args.open:
        show_if_possible(Editor(failing.maze, Text("check.maze_name")), args, _notice(report, failing))
    return FAULT_FOUND


def _facts(report: Report) -> dict[str, object]:
    failing = report.failing
    return {
        "ok": failing is None,
        "tried": report.tried,
        "input": failing and failing.text,
        "expected": failing and failing.expected,
        "got": failing and failing.got,
        "diagnosis": report.diagnosis and str(report.diagnosis),
    }


def _answer(number: int) -> Text | str:
    return Text("check.none") if number == NO_PATH else str(number)


def _what_happened(failing: Trial, judge: Judge) -> list[str]:
    outcome = failing.outcome
    lines = [say("check.expected", answer=_answer(failing.expected))]
    if failing.got is not None:
        lines.append(say("check.got", answer=_answer(failing.got)))
        return lines + (
            quoted_tail("check.last_number", outcome.output) if prints_several_numbers(outcome.output) else []
        )
    if failing.fault == "no_number":
        lines += [say("check.no_number"), *quoted_tail("check.its_output", outcome.output)]
    else:
        lines.append(str(how_it_ended(outcome, judge.program)))
    return [*lines, *quoted_tail("check.its_errors", outcome.errors)]


def _story(report: Report, failing: Trial, judge: Judge) -> list[str]:
    maze, search = failing.maze, Search(failing.maze, Setup()).run()
    path = search.grid.cells(search.trace.path) if search.trace.moves == failing.expected else []
    advice = ["", say("check.likely", advice=report.diagnosis)] if report.diagnosis else []
    if not advice and 2 * sum(bool(trial.fault) for trial in judge.trials.values()) > len(judge.trials):
        advice = ["", say("check.fails_mostly"), say(f"check.reads_{judge.form}")]
    return [
        say("check.failed", rows=maze.rows, cols=maze.cols),
        "",
        drawing(maze, search.grid.pins, path),
        say("check.input"),
        "",
        failing.text,
        *_what_happened(failing, judge),
        *advice,
    ]


def _notice(report: Report, failing: Trial) -> list[Text]:
    got = [] if failing.got is None else [Text("check.got", answer=_answer(failing.got))]
    advice = [Text("check.likely", advice=report.diagnosis)] if report.diagnosis else []
    return [Text("check.expected", answer=_answer(failing.expected)), *got, *advice]
