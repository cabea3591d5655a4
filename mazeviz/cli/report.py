"""What `check` prints."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

from mazeviz.checker.problem.answers import Reply
from mazeviz.checker.problem.assignment import PROMISES
from mazeviz.checker.problem.truth import NO_PATH
from mazeviz.checker.running.source import SourceFile
from mazeviz.checker.trial import MazeTrial, Trial
from mazeviz.checker.verdict import Report
from mazeviz.cli.next_steps import against_command, sample_command, watch_command
from mazeviz.cli.student import crash_lines, quoted_tail
from mazeviz.disk import write_text
from mazeviz.drawings.maze import Maze
from mazeviz.trace.search import Search
from mazeviz.words import Text, is_worded, printable, say, shortened

_LARGEST_SHOWN = 20  # rows or columns
_LONGEST_INPUT, _LONGEST_ANSWER = 900, 200  # characters


def facts(report: Report) -> dict[str, object]:
    def one_or_all(answers: Sequence[Reply]) -> object:
        return list(answers) if len(answers) > 1 else next(iter(answers), None)

    failing = report.failing
    return {
        "ok": {"right": True, "wrong": False}.get(report.verdict),
        "tried": report.tried,
        "input": failing and failing.text,
        "expected": failing and one_or_all(failing.expected),
        "got": failing and one_or_all(failing.printed.answers),
        "diagnosis": report.diagnosis and str(report.diagnosis),
        **({"only_if": list(report.only_if)} if report.only_if else {}),
    }


@dataclass(frozen=True)
class ReportText:
    """The words of one report."""

    report: Report
    args: Namespace
    source: SourceFile | None
    crash: tuple[int | None, str]

    def lines(self) -> Iterator[object]:
        report, failing = self.report, self.report.failing
        if report.verdict == "unjudged":
            yield from self._not_judged()
        elif failing is None:
            yield say("against.same" if self.args.against else "check.passed", count=report.tried)
            yield from filter(None, [report.remark])
        else:
            yield from self._the_failure(failing)

    def in_brief(self, failing: Trial) -> Iterator[Text]:
        yield from (line for line in self._what_happened(failing) if isinstance(line, Text))
        if self.report.diagnosis:
            yield Text("check.likely", advice=self.report.diagnosis)

    def _not_judged(self) -> Iterator[object]:
        report, args = self.report, self.args
        yield say("unjudged.because", why=report.remark)
        if report.failing:
            yield from (
                "",
                say("unjudged.for_example"),
                *self._the_text(report.failing),
                *self._what_happened(report.failing),
            )
        program = self._program_words(self.source if args.source else None)
        if report.assignment and not args.sample:
            form = report.assignment.layout.form
            yield from ("", say(f"check.reads_{form}" if form in ("01", "12") else "check.reads_symbols"))
            yield say("unjudged.give_a_sample", command=sample_command(report.assignment.rules, program))
        elif report.assignment and not args.problem:
            yield from ("", say("unjudged.name_it", problem=report.assignment.rules.problem.name))
        if not args.against:
            yield from ("", say("unjudged.use_against", command=against_command(args.sample, program)))

    def _the_failure(self, failing: Trial) -> Iterator[object]:
        report, args = self.report, self.args
        file = args.output or _saved(failing.text)
        if isinstance(failing, MazeTrial) and failing.side <= _LARGEST_SHOWN:
            yield from self._the_mazes(failing)
        elif isinstance(failing, MazeTrial):
            yield say("check.failed_large", rows=failing.maze.rows, cols=failing.maze.cols, path=str(file))
        else:
            yield from (
                say("against.differs" if args.against else "check.failed_input"),
                *self._the_text(failing, file),
            )
        yield from self._what_happened(failing)
        if report.only_if:
            yield from ("", *self._the_doubt())
        yield from ("", report.remark) if report.remark else ()
        if report.diagnosis:
            yield from (
                "",
                say("check.likely_if" if report.only_if else "check.likely", advice=report.diagnosis),
            )
        if args.against:
            yield from ("", say("against.may_be_right"))
        elif args.sample and not (args.problem or report.only_if):
            yield from ("", say("check.if_read_rightly"))
        yield from (
            "",
            say("check.next_step", command=watch_command(file, report, self._program_words(self.source))),
        )

    def _the_doubt(self) -> Iterator[str]:
        only_if = self.report.only_if
        allowed = [
            Text(f"doubt.{name}" if is_worded(f"doubt.{name}") else "doubt.setting") for name in only_if
        ]
        yield say("doubt.sentence", allowed=say("doubt.and").join(map(str, allowed)))
        assumed = ",".join(
            dict.fromkeys([*self.args.assume, *(name for name in only_if if name in PROMISES)])
        )
        options = {
            f"--assume {assumed}": set(only_if) & set(PROMISES),
            "--max-size N": "max-size" in only_if,
            "--directed": "two-way" in only_if,
        }
        if settling := list(filter(options.get, options)):
            yield say("doubt.settle", options=" ".join(settling))
        if "reachable" in only_if and self.args.no_path is None:
            yield say("doubt.no_path")

    def _the_mazes(self, failing: MazeTrial) -> Iterator[str]:
        maze, count = failing.maze, len(failing.mazes)
        yield say(
            "check.failed" if count == 1 else "check.failed_several",
            rows=maze.rows,
            cols=maze.cols,
            count=count,
        )
        yield from ("", *map(self._drawing, failing.mazes), say("check.input"), *self._the_text(failing))

    def _the_text(self, failing: Trial, file: Path | None = None) -> list[str]:
        if len(failing.text) > _LONGEST_INPUT and not isinstance(failing, MazeTrial):
            return [say("check.saved", path=str(file or _saved(failing.text)))]
        return ["", *map(printable, failing.text[: 4 * _LONGEST_INPUT].expandtabs().splitlines()), ""]

    def _drawing(self, maze: Maze) -> str:
        assert self.report.assignment
        search = Search(maze, self.report.assignment.rules.for_drawing(maze)).finish()
        is_shortest = search.space.seeks_a_goal and search.is_least(search.problem.measure)
        return maze.as_text(search.grid.pins, search.grid.cells(search.trace.path) if is_shortest else [])

    def _answers(self, answers: Sequence[Reply]) -> object:
        assignment = self.report.assignment
        if answers == (NO_PATH,) and assignment and not (assignment.sample and assignment.convention.no_path):
            return Text("check.none")
        return shortened(printable(" ".join(map(str, answers))), _LONGEST_ANSWER)

    def _what_happened(self, failing: Trial) -> Iterator[object]:
        outcome, (answers, flaw), assignment = failing.outcome, failing.printed, self.report.assignment
        if answers != failing.expected:
            yield Text(
                "against.expected" if self.args.against else "check.expected",
                answer=self._answers(failing.expected),
            )
        if answers and answers != failing.expected:
            is_of_a_graph = not (assignment or self.args.against)  # whose words have become yes and no
            yield Text(
                "check.got", answer=self._answers(outcome.output.split() if is_of_a_graph else answers)
            )
        if outcome.trouble:
            yield outcome.trouble
        elif flaw or len(answers) < (len(failing.expected) if assignment else 1):
            yield from filter(None, [flaw or (not answers and Text("check.no_number"))])
            yield from quoted_tail("check.its_output", outcome.output)
        elif (
            assignment
            and not assignment.convention.route
            and len(assignment.convention.answers_in(outcome.output)) > len(answers)
        ):
            yield from quoted_tail("check.last_number", outcome.output)
        if outcome.trouble or not answers:
            yield from crash_lines(self.source, self.crash, outcome)

    def _program_words(self, source: SourceFile | None) -> list[str]:
        """Return the words that name the program in a command, with the language that was asked for."""
        chosen = {"--lang": self.args.lang, "--count-from": self.args.count_from}
        wording = [f"{flag}={value}" for flag, value in chosen.items() if value is not None]
        if source:
            return [*wording, "--source", str(self.args.source or source.path)]
        return [*wording, "--", *self.args.program]


def _saved(text: str) -> Path:
    file = Path(mkdtemp(prefix="mazeviz-"), "failing.txt")
    write_text(file, text)
    return file
