"""What `check` prints."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

from mazeviz.checker.check import Report
from mazeviz.checker.problem.answers import Reply
from mazeviz.checker.problem.truth import NO_PATH
from mazeviz.checker.running.building import SourceFile
from mazeviz.checker.trial import Judge, Trial
from mazeviz.cli.next_steps import sample_command, watch_command
from mazeviz.cli.student import quoted_tail
from mazeviz.disk import write_text
from mazeviz.drawings.maze import Maze
from mazeviz.trace.search import Search
from mazeviz.words import Text, say

_LARGEST_SHOWN = 20  # rows or columns


def facts(report: Report, is_judged: bool) -> dict[str, object]:
    def one_or_all(answers: Sequence[Reply]) -> object:
        return list(answers) if len(answers) > 1 else next(iter(answers), None)

    failing = None if report.verdict == "right_if_small" else report.failing
    return {
        "ok": failing is None if is_judged else None,
        "tried": report.tried,
        "input": failing and failing.text,
        "expected": failing and one_or_all(failing.expected),
        "got": failing and one_or_all(failing.printed.answers),
        "diagnosis": report.diagnosis and str(report.diagnosis),
    }


@dataclass(frozen=True)
class ReportText:
    """The words of one report."""

    report: Report
    judge: Judge
    args: Namespace
    source: SourceFile | None

    def lines(self) -> Iterator[object]:
        report, failing = self.report, self.report.failing
        if report.verdict == "stranger":
            yield from (report.diagnosis, "", self._how_to_give_a_sample())
        elif failing is None:
            yield self._passed()
        elif report.verdict == "right_if_small":
            yield say("check.right_if_small", rows=failing.maze.rows, cols=failing.maze.cols)
        elif self.args.json:
            yield from self._what_happened(failing)
        else:
            yield from self._the_failure(failing)

    def in_brief(self, failing: Trial) -> Iterator[Text]:
        yield Text("check.expected", answer=self._answers(failing.expected))
        if failing.printed.answers:
            yield Text("check.got", answer=self._answers(failing.printed.answers))
        if self.report.diagnosis:
            yield Text("check.likely", advice=self.report.diagnosis)

    def _passed(self) -> str:
        mazes = [maze for mazes in self.judge.trials for maze in mazes]
        rows, cols = max(maze.rows for maze in mazes), max(maze.cols for maze in mazes)
        key = "check.passed_sample" if self.args.sample else "check.passed"
        return say(key, count=self.report.tried, rows=rows, cols=cols)

    def _the_failure(self, failing: Trial) -> Iterator[object]:
        assignment, is_unclear = self.judge.assignment, self.report.verdict == "unclear"
        file = self.args.output or _saved(failing.text)
        if is_unclear:
            yield from (say("check.unclear"), self._usual_layout(), self._how_to_give_a_sample(), "")
        if assignment.sample:
            fails_it = self.judge.trial(assignment.sample[0]).fault
            yield from (say("check.sample_wrong" if fails_it else "check.sample_right"), "")
        yield from self._the_input(failing, file, is_unclear)
        yield from self._what_happened(failing)
        if self.report.diagnosis:
            yield from ("", say("check.likely", advice=self.report.diagnosis))
        if len(failing.mazes) == 1 and not is_unclear:
            command = watch_command(file, failing, assignment, self._program_words(self.source))
            yield from ("", say("check.next_step", command=command))

    def _the_input(self, failing: Trial, file: Path, is_unclear: bool) -> Iterator[str]:
        maze, count = failing.maze, len(failing.mazes)
        if failing.side > _LARGEST_SHOWN:
            walls = int(maze.walls.sum())
            yield say("check.failed_large", rows=maze.rows, cols=maze.cols, walls=walls, path=str(file))
            return
        key = "check.failed" if count == 1 else "check.failed_several"
        yield say("check.differs" if is_unclear else key, rows=maze.rows, cols=maze.cols, count=count)
        yield from ("", *map(self._drawing, failing.mazes), say("check.input"), "", failing.text)

    def _drawing(self, maze: Maze) -> str:
        rules = self.judge.assignment.rules
        search = Search(maze, rules.for_drawing(maze)).finish()
        is_shortest = search.space.seeks_a_goal and search.is_least(search.problem.measure)
        return maze.as_text(search.grid.pins, search.grid.cells(search.trace.path) if is_shortest else [])

    def _answers(self, answers: Sequence[Reply]) -> list[object]:
        is_usual = not self.args.sample
        return [Text("check.none") if answer == NO_PATH and is_usual else str(answer) for answer in answers]

    def _what_happened(self, failing: Trial) -> Iterator[object]:
        outcome, (answers, flaw) = failing.outcome, failing.printed
        convention = self.judge.assignment.convention
        if answers != failing.expected:
            yield say("check.expected", answer=self._answers(failing.expected))
        if answers and answers != failing.expected:
            yield say("check.got", answer=self._answers(answers))
        if outcome.trouble:
            yield outcome.trouble
        elif flaw or not answers:
            yield flaw or Text("check.no_number")
            yield from quoted_tail("check.its_output", outcome.output)
        elif not convention.route and len(convention.answers_in(outcome.output)) > len(failing.mazes):
            yield from quoted_tail("check.last_number", outcome.output)
        if not answers:
            yield from quoted_tail("check.its_errors", outcome.errors)

    def _usual_layout(self) -> str:
        form = self.judge.assignment.layout.form
        return say(f"check.reads_{form}" if form in ("01", "12") else "check.reads_symbols")

    def _how_to_give_a_sample(self) -> str:
        program = self._program_words(self.source if self.args.source else None)
        return say("stranger.give_a_sample", command=sample_command(self.judge.assignment.rules, program))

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
