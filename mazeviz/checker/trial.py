"""Give a program one maze, and judge its answer."""

import re
from dataclasses import dataclass, field, replace

from mazeviz.checker.program import Outcome, Program
from mazeviz.jobs import finish
from mazeviz.maze.model import Maze
from mazeviz.maze.write import write
from mazeviz.replay.referee import least
from mazeviz.spaces.grid import GridSpace

NO_PATH = -1
_ANSWER = re.compile(r"no\s*solution|(?:(?<![\w-])-)?\d+(?:\.0+\b)?", re.IGNORECASE)
_TAIL = 4096


def printed_answer(output: str) -> int | None:
    """The last integer, or NO_PATH if `No solution!` comes after it."""
    answers = _ANSWER.findall(output.rstrip()[-_TAIL:])
    if not answers:
        return None
    return NO_PATH if answers[-1][0].isalpha() else int(answers[-1].split(".")[0][:30])


def prints_several_numbers(output: str) -> bool:
    return len(_ANSWER.findall(output)) > 1


def fewest_moves(maze: Maze) -> int:
    """From the referee: a student who has edited our BFS must not have a correct program blamed for it."""
    moves = finish(least(GridSpace(maze), "moves"))
    return NO_PATH if moves is None else moves


@dataclass(frozen=True)
class Trial:
    maze: Maze
    text: str
    expected: int
    outcome: Outcome

    @property
    def got(self) -> int | None:
        return printed_answer(self.outcome.output) if self.outcome.ending == "finished" else None

    @property
    def fault(self) -> str | None:
        """wrong, no_number, crash, time, output or memory; None if the answer is right."""
        if self.outcome.ending != "finished":
            return self.outcome.ending
        return None if self.got == self.expected else "no_number" if self.got is None else "wrong"

    @property
    def side(self) -> int:
        return max(self.maze.rows, self.maze.cols)


@dataclass
class Judge:
    """A problem's rules, and every trial so far. No maze is run twice."""

    program: Program
    form: str
    unsolvable: bool
    trials: dict[Maze, Trial] = field(default_factory=dict)

    def allows(self, maze: Maze) -> bool:
        if not (maze.is_open(maze.start) and maze.is_open(maze.goal)):
            return False
        return self.form == "12" or self.unsolvable or fewest_moves(maze) != NO_PATH

    def trial(self, maze: Maze) -> Trial:
        if maze not in self.trials:
            text = write(maze, self.form)
            outcome = self.program.run(text)
            # Only the ends are kept: a chatty program may print megabytes for each maze.
            kept = {name: getattr(outcome, name).rstrip()[-_TAIL:] for name in ("output", "errors")}
            self.trials[maze] = Trial(maze, text, fewest_moves(maze), replace(outcome, **kept))
        return self.trials[maze]
