"""What `check` prints."""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

from mazeviz.checker.check import Report
from mazeviz.checker.follow.feeds import first_maze
from mazeviz.checker.problem.answers import Reply
from mazeviz.checker.problem.assignment import Assignment
from mazeviz.checker.problem.rules import flags_for
from mazeviz.checker.problem.truth import NO_PATH, grid_for
from mazeviz.checker.running.building import SourceFile
from mazeviz.checker.trial import Judge, Trial
from mazeviz.cli.shell import own_command
from mazeviz.cli.student import quoted_tail
from mazeviz.disk import write_text
from mazeviz.maze.model import Maze, MazeError
from mazeviz.maze.reader import Options
from mazeviz.maze.reader.unclear import for_a_shell
from mazeviz.maze.write import drawing
from mazeviz.replay.search import Search
from mazeviz.spaces.catalogue import problem_for
from mazeviz.words import Text, say

_LARGEST_SHOWN = 20  # rows or columns


def facts(report: Report) -> dict[str, object]:
    """`ok` is null where the program could not be judged."""

    def one_or_all(answers: Sequence[Reply]) -> object:
        return list(answers) if len(answers) > 1 else next(iter(answers), None)

    failing = None if report.verdict == "right_if_small" else report.failing
    return {
        "ok": None if report.verdict == "stranger" else failing is None,
        "tried": report.tried,
        "input": failing and failing.text,
        "expected": failing and one_or_all(failing.expected),
        "got": failing and one_or_all(failing.printed.answers),
        "diagnosis": report.diagnosis and str(report.diagnosis),
    }


@dataclass(frozen=True)
class Story:
    report: Report
    judge: Judge
    args: Namespace
    source: SourceFile | None

    def lines(self) -> list[str]:
        report, failing = self.report, self.report.failing
        if report.verdict == "stranger":
            return [str(report.diagnosis), "", self._how_to_give_a_sample()]
        if failing is None:
            return [] if self.args.json else [self._passed()]
        if report.verdict == "right_if_small":
            return [say("check.right_if_small", rows=failing.maze.rows, cols=failing.maze.cols)]
        if self.args.json:
            return self._what_happened(failing)
        file = self.args.output or self._saved(failing)
        doubt = [say("check.unclear"), self._usual_layout(), self._how_to_give_a_sample(), ""] * (
            report.verdict == "unclear"
        )
        advice = ["", say("check.likely", advice=report.diagnosis)] if report.diagnosis else []
        return [
            *doubt,
            *self._the_sample(),
            *self._the_input(failing, file),
            *self._what_happened(failing),
            *advice,
            *self._next_step(failing, file),
        ]

    def in_brief(self, failing: Trial) -> list[Text]:
        got = (
            [Text("check.got", answer=self._answers(failing.printed.answers))]
            if failing.printed.answers
            else []
        )
        advice = [Text("check.likely", advice=self.report.diagnosis)] if self.report.diagnosis else []
        return [Text("check.expected", answer=self._answers(failing.expected)), *got, *advice]

    def _passed(self) -> str:
        mazes = [maze for mazes in self.judge.trials for maze in mazes]
        rows, cols = max(maze.rows for maze in mazes), max(maze.cols for maze in mazes)
        return say(
            "check.passed_sample" if self.args.sample else "check.passed",
            count=self.report.tried,
            rows=rows,
            cols=cols,
        )

    def _the_sample(self) -> list[str]:
        sample = self.judge.assignment.sample
        return (
            [say("check.sample_wrong" if self.judge.trial(sample[0]).fault else "check.sample_right"), ""]
            if sample
            else []
        )

    def _the_input(self, failing: Trial, file: Path) -> list[str]:
        maze, count = failing.maze, len(failing.mazes)
        if failing.side > _LARGEST_SHOWN:
            walls = int(maze.walls.sum())
            return [
                say("check.failed_large", rows=maze.rows, cols=maze.cols, walls=walls, path=str(file)),
                "",
            ]
        key = (
            "check.differs"
            if self.report.verdict == "unclear"
            else "check.failed"
            if count == 1
            else "check.failed_several"
        )
        heading = say(key, rows=maze.rows, cols=maze.cols, count=count)
        return [heading, "", *map(self._drawing, failing.mazes), say("check.input"), "", failing.text]

    def _drawing(self, maze: Maze) -> str:
        rules = self.judge.assignment.rules
        search = Search(maze, rules.for_problem(problem_for(maze, rules.problem))).finish()
        is_shortest = search.space.seeks_a_goal and search.trace.moves == search.least["moves"].amount
        return drawing(maze, search.grid.pins, search.grid.cells(search.trace.path) if is_shortest else [])

    def _answers(self, answers: Sequence[Reply]) -> list[object]:
        is_usual = not self.args.sample
        return [Text("check.none") if answer == NO_PATH and is_usual else str(answer) for answer in answers]

    def _what_happened(self, failing: Trial) -> list[str]:
        outcome, (answers, flaw) = failing.outcome, failing.printed
        lines = [say("check.expected", answer=self._answers(failing.expected))]
        if outcome.trouble:
            return [*lines, str(outcome.trouble), *quoted_tail("check.its_errors", outcome.errors)]
        if not answers:
            ends = [
                *quoted_tail("check.its_output", outcome.output),
                *quoted_tail("check.its_errors", outcome.errors),
            ]
            return [*lines, str(flaw or Text("check.no_number")), *ends]
        lines = (
            [] if answers == failing.expected else [*lines, say("check.got", answer=self._answers(answers))]
        )
        convention = self.judge.assignment.convention
        if convention.route:
            return [*lines, *map(str, filter(None, [flaw])), *quoted_tail("check.its_output", outcome.output)]
        prints_more = len(convention.answers_in(outcome.output)) > len(failing.mazes)
        return lines + quoted_tail("check.last_number", outcome.output) * prints_more

    def _saved(self, failing: Trial) -> Path:
        file = Path(mkdtemp(prefix="mazeviz-"), "failing.txt")
        write_text(file, failing.text)
        return file

    def _program_words(self) -> list[str]:
        return ["--source", str(self.args.source)] if self.args.source else ["--", *self.args.program]

    def _usual_layout(self) -> str:
        form = self.judge.assignment.layout.form
        return say(f"check.reads_{form}" if form in ("01", "12") else "check.reads_symbols")

    def _how_to_give_a_sample(self) -> str:
        words = [
            *own_command(),
            "check",
            "--sample",
            "sample.in",
            "sample.out",
            *flags_for(self.judge.assignment.rules),
        ]
        return say("stranger.give_a_sample", command=for_a_shell([*words, *self._program_words()]))

    def _next_step(self, failing: Trial, file: Path) -> list[str]:
        """The command that watches the program on this input."""
        assignment = self.judge.assignment
        if (
            len(failing.mazes) > 1
            or (self.args.sample and not self.source)
            or self.report.verdict == "unclear"
        ):
            return []
        flags = [*flags_for(assignment.rules), *_flags_to_read(failing, assignment)]
        program = (
            ["--source", str(self.args.source or self.source.path)] if self.source else self._program_words()
        )
        return [
            "",
            say(
                "check.next_step", command=for_a_shell([*own_command(), "watch", str(file), *flags, *program])
            ),
        ]


def _flags_to_read(failing: Trial, assignment: Assignment) -> list[str]:
    """The fewest with which `watch` finds the same maze in the saved input."""
    maze, problem = failing.maze, assignment.rules.problem
    symbols = {role: symbol.strip("'\"") for role, symbol in assignment.layout.written.items()}
    roles = tuple((role, symbol) for role, symbol in symbols.items() if symbol in failing.text)
    role_flags = [word for role, symbol in roles for word in ("--role", f"{role}={symbol}")]
    for options, flags in (
        (Options(problem=problem), []),
        (Options(roles=roles, problem=problem), role_flags),
    ):
        with suppress(MazeError):
            found = first_maze(failing.text.encode(), options)[0].drawing
            if isinstance(found, Maze) and drawing(found, grid_for(found, assignment.rules).pins) == drawing(
                maze, grid_for(maze, assignment.rules).pins
            ):
                return flags
    ends = {"--start": maze.start, "--goal": maze.goal}
    return role_flags + [word for flag, (row, col) in ends.items() for word in (flag, f"{row + 1},{col + 1}")]
