"""Give a program one input, and judge its answer."""

from dataclasses import dataclass, field, replace

from mazeviz.checker.problem.answers import Printed, Reply
from mazeviz.checker.problem.assignment import Assignment, Mazes
from mazeviz.checker.problem.truth import grid_for, truth
from mazeviz.checker.running.program import Outcome, Program
from mazeviz.drawings.maze import Maze

_TAIL = 4096


@dataclass(frozen=True)
class Trial:
    """One input that a program was given, and what came of it."""

    mazes: Mazes
    text: str
    expected: tuple[Reply, ...]
    printed: Printed
    outcome: Outcome
    # These two are of its first maze, and in moves whatever the problem counts.
    truth: int
    got: int | None

    @property
    def maze(self) -> Maze:
        return self.mazes[0]

    @property
    def fault(self) -> str | None:
        """The kind of failure: wrong, no_number, crash, time, output or memory.

        It is None for a right answer.
        """
        if self.outcome.ending != "finished":
            return self.outcome.ending
        if not self.printed.answers:
            return "no_number"
        return "wrong" if self.printed.answers != self.expected or self.printed.flaw else None

    @property
    def is_endless(self) -> bool:
        return self.fault in ("time", "output", "memory")

    @property
    def side(self) -> int:
        return max(max(maze.rows, maze.cols) for maze in self.mazes)


@dataclass
class Judge:
    """A judge runs one program on inputs. It keeps every trial, so that no input is run twice."""

    program: Program
    assignment: Assignment
    trials: dict[Mazes, Trial] = field(default_factory=dict)

    def trial(self, mazes: Mazes) -> Trial:
        if mazes not in self.trials:
            self.trials[mazes] = self._tried(mazes)
        return self.trials[mazes]

    def _tried(self, mazes: Mazes) -> Trial:
        rules, convention = self.assignment.rules, self.assignment.convention
        text = self.assignment.text(mazes)
        outcome, printed = self.program.run(text), Printed(())
        if outcome.ending == "finished":
            printed = convention.printed(outcome.output, [grid_for(maze, rules) for maze in mazes])
        # Only the ends are kept: a chatty program may print megabytes for each maze.
        outcome = replace(
            outcome, output=outcome.output.rstrip()[-_TAIL:], errors=outcome.errors.rstrip()[-_TAIL:]
        )
        truths = [truth(maze, rules) for maze in mazes]
        got = convention.in_moves(printed.answers[0]) if printed.answers else None
        return Trial(mazes, text, tuple(map(convention.expected, truths)), printed, outcome, truths[0], got)
