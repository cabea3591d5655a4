"""Give a program one input, and judge its answer."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice

from mazeviz.checker.problem.answers import Printed, Reply, is_a_word_for_no
from mazeviz.checker.problem.assignment import Assignment, Mazes
from mazeviz.checker.problem.truth import NO_PATH, grid_for, truth
from mazeviz.checker.running.program import Outcome, Program
from mazeviz.drawings.maze import Maze
from mazeviz.jobs import Job, Result, finish, together

_TAIL = 2**18  # Only the ends are kept: a chatty program may print megabytes for each maze.
MOST_ENDLESS = 2  # runs, since each takes the whole time limit
_AT_ONCE = min(4, os.cpu_count() or 1)


@dataclass(frozen=True)
class Trial:
    """One input that a program was given, and what came of it."""

    text: str
    expected: tuple[Reply, ...]
    printed: Printed
    outcome: Outcome

    @property
    def fault(self) -> str | None:
        """The kind of failure: wrong, no_number, crash, time, output or memory.

        It is None for a right answer.
        """
        if self.outcome.ending != "finished":
            return self.outcome.ending
        if self.expected and not self.printed.answers:
            return "no_number"
        return "wrong" if self.printed.answers != self.expected or self.printed.flaw else None

    @property
    def is_endless(self) -> bool:
        return self.outcome.is_endless


@dataclass(frozen=True)
class MazeTrial(Trial):
    """A trial on one maze, or on several in one input."""

    mazes: Mazes
    # These two are of its first maze, and in moves whatever the problem counts.
    truth: int
    got: int | None

    @property
    def maze(self) -> Maze:
        return self.mazes[0]

    @property
    def side(self) -> int:
        return max(max(maze.rows, maze.cols) for maze in self.mazes)


class _NotRunYet(Exception):
    """The inputs that some work needs before it can go on."""


@dataclass
class Runs:
    """A program, and what it did on each input. No input is run twice."""

    program: Program
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    _may_wait: bool = True

    def on(self, text: str, coming: Iterable[str] = ()) -> Outcome:
        """Run one input. The next few of those that are `coming` run beside it, on other cores."""
        if text not in self.outcomes:
            if not self._may_wait:
                raise _NotRunYet(chain([text], coming))
            finish(self._batch(chain([text], coming)))
        return self.outcomes[text]

    def as_a_job(self, work: Callable[[], Result]) -> Job[Result]:
        """Do work that calls `on`, but never wait inside it: a window would freeze, and a page cannot.

        When the work needs a new run, that is done as a job, and the work begins again.
        """
        while True:
            self._may_wait = False
            try:
                return work()
            except _NotRunYet as needed:
                texts = needed.args[0]
            finally:
                self._may_wait = True
            yield from self._batch(texts)

    def running(self, texts: Iterable[str]) -> Job[None]:
        """Run inputs in their order, until the program has hung on a few."""
        texts = list(texts)
        while set(texts) - self.outcomes.keys():
            if sum(self.outcomes[text].is_endless for text in texts if text in self.outcomes) > MOST_ENDLESS:
                return
            yield from self._batch(texts)

    def _batch(self, texts: Iterable[str]) -> Job[None]:
        new = list(dict.fromkeys(islice((text for text in texts if text not in self.outcomes), _AT_ONCE)))
        outcomes = yield from together(list(map(self.program.running, new)))
        for text, outcome in zip(new, outcomes, strict=True):
            self.outcomes[text] = replace(
                outcome, output=outcome.output[-_TAIL:], errors=outcome.errors[-_TAIL:]
            )


@dataclass
class Judge:
    """A judge runs one program on mazes, and keeps every trial."""

    runs: Runs
    assignment: Assignment
    trials: dict[Mazes, MazeTrial] = field(default_factory=dict)

    def trial(self, mazes: Mazes, coming: Iterable[Mazes] = ()) -> MazeTrial:
        if mazes not in self.trials:
            text = self.assignment.text(mazes)
            outcome = self.runs.on(text, map(self.assignment.text, coming))
            self.trials[mazes] = judged(self.assignment, mazes, text, outcome)
        return self.trials[mazes]

    def each_trial(self, inputs: Sequence[Mazes]) -> Iterator[MazeTrial]:
        return (self.trial(mazes, inputs[at:]) for at, mazes in enumerate(inputs, 1))


def judged(assignment: Assignment, mazes: Mazes, text: str, outcome: Outcome) -> MazeTrial:
    rules, convention, output = assignment.rules, assignment.convention, outcome.output
    spaces, truths = [grid_for(maze, rules) for maze in mazes], [truth(maze, rules) for maze in mazes]
    if truths == [NO_PATH] and convention.no_path is None and is_a_word_for_no(output, convention):
        output = str(NO_PATH)
    printed = convention.printed(output, spaces) if outcome.ending == "finished" else Printed(())
    expected = (
        tuple(map(convention.expected, truths)) if convention.wall is None else convention.table(spaces[0])
    )
    got = convention.in_moves(printed.answers[0]) if printed.answers else None
    return MazeTrial(text, expected, printed, outcome, mazes, truths[0], got)
