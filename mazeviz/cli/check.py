"""Test your own BFS program, and show the smallest maze that it gets wrong."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from mazeviz.checker.check import Check, Report
from mazeviz.checker.follow.feeds import Feed
from mazeviz.checker.learning import in_a_sentence, learned
from mazeviz.checker.problem.assignment import Assignment, usual_assignment
from mazeviz.checker.problem.rules import judged_problem
from mazeviz.checker.problem.sample import Sample
from mazeviz.checker.running.building import SourceFile
from mazeviz.checker.running.program import Program
from mazeviz.checker.trial import Judge, Trial
from mazeviz.cli.options import add_role_option, input_bytes, whole_number
from mazeviz.cli.parser import Parser
from mazeviz.cli.progress import progress_line
from mazeviz.cli.report import ReportText, facts
from mazeviz.cli.student import (
    FAULT_FOUND,
    NOT_JUDGED,
    add_program_options,
    program_from,
    rules_from,
    source_behind,
)
from mazeviz.cli.window import show_if_possible
from mazeviz.disk import write_text
from mazeviz.drawings.maze import MAX_SIDE
from mazeviz.formats.options import Options
from mazeviz.formats.read import text_of
from mazeviz.session.editor.editor import Editor
from mazeviz.words import Text, UserError

_USUAL_SIZE = {"01": 100, "12": 99}
_LARGEST_SAMPLE_KB = 32


def add_arguments(parser: Parser) -> None:
    layout = parser.add_mutually_exclusive_group()
    layout.add_argument("--sample", nargs=2, metavar=("IN", "OUT"))
    layout.add_argument("--format", choices=_USUAL_SIZE)
    parser.add_argument("--no-path", metavar="TEXT")
    add_role_option(parser)
    parser.add_argument("--max-size", type=whole_number(1, MAX_SIDE), metavar="N")
    parser.add_argument("--unsolvable", action="store_true")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    parser.add_argument("--open", action="store_true")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE")
    add_program_options(parser, timeout=2)


def run(args: Namespace) -> int:
    source, words = source_behind(args), sys.stderr if args.json else sys.stdout
    largest = args.max_size or _USUAL_SIZE[args.format or "01"]
    with program_from(args, source) as program:
        judge = _judge(args, program, source, largest)
        if args.sample:
            print(in_a_sentence(judge.assignment), file=words, flush=True)
        check = Check(
            judge, largest, args.max_size is not None, args.format is not None, source.text if source else ""
        )
        with progress_line() as progress:
            report = check.run(args.seed, lambda text: progress(str(text)))

    text, status = ReportText(report, judge, args, source), _status(report, judge)
    if args.json:
        print(json.dumps(facts(report, is_judged=status != NOT_JUDGED)))
    print(*text.lines(), sep="\n", file=words)
    if report.failing and args.output:
        write_text(args.output, report.failing.text)
    if report.failing and args.open:
        _show(args, report.failing, judge.assignment, list(text.in_brief(report.failing)))
    return status


def _judge(args: Namespace, program: Program, source: SourceFile | None, largest: int) -> Judge:
    rules, options = rules_from(args), Options(roles=tuple(args.role or ()))
    if args.sample:
        given, wanted = map(_sample_text, args.sample)
        sample = Sample(given, wanted, options, no_path=args.no_path and args.no_path.strip())
        return learned(sample, rules, program, largest)
    if args.no_path is not None:
        raise UserError("check.no_path_needs_a_sample")
    if args.source and source and source.is_a_solution:
        raise UserError("check.solution_needs_a_sample")
    if args.format and rules.problem.marks.strip("G"):
        raise UserError("check.format_has_no_marks", form=args.format)
    layout = args.format or judged_problem(rules).usual_input
    return Judge(program, usual_assignment(layout, rules, options, args.unsolvable))


def _sample_text(file: str) -> str:
    data = input_bytes(file)
    if len(data) > _LARGEST_SAMPLE_KB * 2**10:
        raise UserError("sample.too_large", name=file, limit=_LARGEST_SAMPLE_KB)
    return text_of(data).strip("\n") + "\n"


def _status(report: Report, judge: Judge) -> int:
    """Return the exit status. An answer that is always the same is wrong in any layout."""
    if report.verdict == "unclear":
        return NOT_JUDGED if len({trial.got for trial in judge.trials.values()}) > 2 else FAULT_FOUND
    return {"wrong": FAULT_FOUND, "stranger": NOT_JUDGED}.get(report.verdict, 0)


def _show(args: Namespace, failing: Trial, assignment: Assignment, notice: list[Text]) -> None:
    maze = failing.mazes[-1]
    feed = Feed("sample", assignment.layout, assignment.framing, (maze, assignment.text((maze,))))
    editor = Editor(maze, Text("check.maze_name"))
    if args.source and len(failing.mazes) == 1:  # alone, each of several would pass
        show_if_possible(editor, assignment.rules, args, feed=feed)
    else:
        show_if_possible(editor, assignment.rules, args, notice)
