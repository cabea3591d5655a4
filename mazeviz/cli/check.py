"""Test your own BFS program, and show the smallest input that it gets wrong."""

import json
import sys
from argparse import ArgumentTypeError, Namespace
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from mazeviz.checker.check import Check
from mazeviz.checker.follow.feeds import reading_of
from mazeviz.checker.follow.following import Student
from mazeviz.checker.follow.parting import parting
from mazeviz.checker.follow.watched import Subject
from mazeviz.checker.follow.watcher import Watcher
from mazeviz.checker.learning import in_a_sentence, learned, with_the_samples_words
from mazeviz.checker.problem.answers import Printed
from mazeviz.checker.problem.assignment import PROMISES, Assignment, usual_assignment
from mazeviz.checker.problem.rules import judged_problem
from mazeviz.checker.problem.sample import Sample
from mazeviz.checker.running.building import built
from mazeviz.checker.running.program import Program
from mazeviz.checker.running.source import source_file
from mazeviz.checker.shapes.against import Comparison
from mazeviz.checker.shapes.testing import words_in
from mazeviz.checker.trial import Judge, MazeTrial, Runs, Trial
from mazeviz.checker.verdict import Announcer, Report
from mazeviz.cli.options import add_role_option, add_way_options, input_bytes, wanted_problem, whole_number
from mazeviz.cli.parser import Parser
from mazeviz.cli.progress import progress_line
from mazeviz.cli.report import ReportText, facts
from mazeviz.cli.student import FAULT_FOUND, NOT_JUDGED, add_program_options, rules_from, source_behind
from mazeviz.cli.window import show_if_possible
from mazeviz.disk import write_text
from mazeviz.drawings.maze import check_size
from mazeviz.formats.options import Options
from mazeviz.formats.read import text_of
from mazeviz.jobs import finish
from mazeviz.problems.catalogue import GRID_PROBLEMS
from mazeviz.problems.setup import Setup
from mazeviz.session.editor.editor import Editor
from mazeviz.words import Text, UserError, say

_USUAL_SIZE = {"01": 100, "12": 99}
_LARGEST_SAMPLE_KB, _LARGEST_COUNT = 32, 1_000_000
_STATUS = {"right": 0, "wrong": FAULT_FOUND, "unjudged": NOT_JUDGED, "doubtful": 3}


def _promises(text: str) -> list[str]:
    names = text.lower().replace(",", " ").split()
    if not names or set(names) - set(PROMISES):
        raise ArgumentTypeError(say("usage.not_promises", typed=repr(text), names=list(PROMISES)))
    return names


def add_arguments(parser: Parser) -> None:
    layout = parser.add_mutually_exclusive_group()
    layout.add_argument("--sample", nargs=2, metavar=("IN", "OUT"))
    layout.add_argument("--format", choices=_USUAL_SIZE)
    parser.add_argument("--no-path", metavar="TEXT")
    parser.add_argument("--assume", action="extend", type=_promises, default=[], metavar="LIST")
    parser.names = {"assume": list(PROMISES)}
    parser.add_argument("--against", type=Path, metavar="FILE")
    parser.add_argument("--generator", type=Path, metavar="FILE")
    add_role_option(parser)
    add_way_options(parser)
    parser.add_argument("--max-size", type=whole_number(1, _LARGEST_COUNT), metavar="N")
    parser.add_argument("--unsolvable", action="store_true")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    parser.add_argument("--open", action="store_true")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE")
    add_program_options(parser, timeout=2)


def run(args: Namespace) -> int:
    words = sys.stderr if args.json else sys.stdout
    with TemporaryDirectory(prefix="mazeviz-", ignore_cleanup_errors=True) as folder, progress_line() as show:

        def announce(sentence: Text) -> None:
            show("")
            print(sentence, file=words, flush=True)

        checking = Checking(args, Path(folder), lambda text: show(str(text)), announce)
        report = checking.report()
        show("")
        student, failing = checking.student, report.failing
        crash = finish(student.place_of_crash(failing.text, failing.outcome)) if failing else (None, "")
    text = ReportText(report, args, student.source, crash)
    if args.json:
        print(json.dumps(facts(report)))
    print(*text.lines(), sep="\n", file=words)
    if failing and args.output:
        write_text(args.output, failing.text)
    if failing and args.open:
        _show(args, report, failing, list(text.in_brief(failing)))
    return _STATUS[report.verdict]


class Checking:
    """One run of the command, which chooses how the program can be tested."""

    def __init__(self, args: Namespace, folder: Path, progress: Announcer, announce: Announcer) -> None:
        self._args, self._folder, self._progress, self._announce = args, folder, progress, announce
        self._rules, self._options = rules_from(args), Options(roles=tuple(args.role or ()))
        self._largest = args.max_size or _USUAL_SIZE[args.format or "01"]
        self._is_named = bool(wanted_problem(args) or args.format)
        self._sample = self._read_sample()
        source = source_behind(args)
        program = Program(args.program, args.timeout) if args.program else self._built(args.source)
        self.student, self._runs = Student(program, None, source, folder), Runs(program)

    def _built(self, path: Path, timeout: float = 0) -> Program:
        self._progress(Text("program.building"))
        return finish(built(source_file(path), self._folder, timeout or self._args.timeout))

    def _read_sample(self) -> Sample | None:
        args = self._args
        if args.generator and not args.against:
            raise UserError("against.generator_alone")
        if args.against and not (args.sample or args.generator):
            raise UserError("against.needs_inputs")
        if args.no_path is not None and not args.sample:
            raise UserError("check.no_path_needs_a_sample")
        texts = tuple(map(_sample_text, args.sample)) if args.sample else self._rules.problem.usual_sample
        assumed = (*args.assume, *["max-size"] * bool(args.max_size))
        no_path = args.no_path and args.no_path.strip() if args.sample else "-1"
        return Sample(texts[0], texts[1], self._options, no_path, assumed) if texts else None

    def report(self) -> Report:
        args, sample, rules = self._args, self._sample, self._rules
        if args.against:
            return self._compared()
        if sample is None:
            return self._on_mazes(Judge(self._runs, self._usual_assignment()))
        if rules.problem in GRID_PROBLEMS and (judge := learned(sample, rules, self._runs, self._largest)):
            report = with_the_samples_words(self._on_mazes(judge), judge, sample.wanted)
            return self._told(in_a_sentence(judge.assignment), report)
        if not (self._is_named and rules.problem in GRID_PROBLEMS) and (on_graphs := self._on_graphs(sample)):
            return on_graphs
        outcome = self._runs.on(sample.given)
        trial = Trial(sample.given, words_in(sample.wanted), Printed(words_in(outcome.output)), outcome)
        return Report("unjudged", 1, trial if trial.fault else None, remark=Text("unjudged.not_understood"))

    def _usual_assignment(self) -> Assignment:
        args, rules = self._args, self._rules
        if self._runs.program.converts or rules.problem not in GRID_PROBLEMS:
            raise UserError("check.needs_a_sample")
        if args.format and rules.problem.marks.strip("G"):
            raise UserError("check.format_has_no_marks", form=args.format)
        layout = args.format or judged_problem(rules).usual_input
        return usual_assignment(layout, rules, self._options, args.unsolvable).assuming(args.assume)

    def _on_mazes(self, judge: Judge) -> Report:
        args, source = self._args, self.student.source
        check_size(self._largest, self._largest)
        is_named = self._is_named if args.sample else bool(args.format)
        check = Check(
            judge, self._largest, args.max_size is not None, is_named, source.text if source else ""
        )
        report = check.run(args.seed, self._progress)
        side = max(trial.side for trial in judge.trials.values())
        return report if report.failing else replace(report, remark=Text("check.up_to", side=side))

    def _on_graphs(self, sample: Sample) -> Report | None:
        from mazeviz.checker.shapes.graphs import GraphCheck, graph_assignments  # networkx is slow to import

        args = self._args
        if not (readings := list(graph_assignments(sample, args.directed))):
            return None
        check = GraphCheck(self._runs, sample, readings, self._largest, self._is_named)
        return self._told(check.in_a_sentence, check.run(args.seed, self._progress))

    def _told(self, reading: Text, report: Report) -> Report:
        """Say how the sample was read. Without a verdict, that was only a guess."""
        self._announce(Text("unjudged.guess", reading=reading) if report.verdict == "unjudged" else reading)
        return report

    def _compared(self) -> Report:
        args, sample = self._args, self._sample if self._args.sample else None
        comparison = Comparison(self._runs, Runs(self._built(args.against)), args.seed, self._progress)
        if sample and comparison.on_the_sample(sample).expected != words_in(sample.wanted):
            self._announce(Text("against.other_output"))
        if args.generator:
            report = comparison.generated_by(
                self._built(args.generator, timeout=max(10, args.timeout)), sample
            )
        else:
            assert sample
            report = comparison.like(sample, self._largest, source_file(args.against))
        if report.failing and args.source:
            self._progress(Text("against.following"))
            sources = source_file(args.source), source_file(args.against)
            report = replace(
                report, remark=finish(parting(sources, self._folder, args.timeout, report.failing.text))
            )
        return report


def _sample_text(file: str) -> str:
    data = input_bytes(file)
    if len(data) > _LARGEST_SAMPLE_KB * 2**10:
        raise UserError("sample.too_large", name=file, limit=_LARGEST_SAMPLE_KB)
    return text_of(data).strip("\n") + "\n"


def _show(args: Namespace, report: Report, failing: Trial, notice: list[Text]) -> None:
    assignment = report.assignment
    maze = failing.mazes[-1] if isinstance(failing, MazeTrial) else None
    editor = Editor(maze, Text("check.maze_name")) if maze else None
    rules = assignment.rules if assignment else Setup()
    if not args.source:
        return show_if_possible(editor, rules, args, None, notice)
    with closing(Watcher(source_file(args.source), args.timeout)) as watcher:
        is_established = assignment and report.verdict != "unjudged"
        watcher.named = rules.problem if is_established else None
        watcher.give(
            Subject(failing.text, reading_of(assignment, maze) if assignment and maze else Options())
        )
        show_if_possible(editor, rules, args, watcher)
