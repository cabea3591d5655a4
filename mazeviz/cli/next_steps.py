"""The commands that `check` gives the student to copy."""

from contextlib import suppress
from pathlib import Path

from mazeviz.checker.follow.feeds import first_maze
from mazeviz.checker.problem.assignment import Assignment
from mazeviz.checker.problem.rules import flags_for
from mazeviz.checker.problem.truth import grid_for
from mazeviz.checker.trial import Trial
from mazeviz.cli.shell import for_a_shell, own_command
from mazeviz.drawings.maze import Maze, MazeError
from mazeviz.formats.options import Options
from mazeviz.problems.setup import Setup


def sample_command(rules: Setup, program: list[str]) -> str:
    sample = ["--sample", "sample.in", "sample.out"]
    return for_a_shell([*own_command(), "check", *sample, *flags_for(rules), *program])


def watch_command(file: Path, failing: Trial, assignment: Assignment, program: list[str]) -> str:
    flags = [*flags_for(assignment.rules), *_flags_to_read(failing, assignment)]
    return for_a_shell([*own_command(), "watch", str(file), *flags, *program])


def _flags_to_read(failing: Trial, assignment: Assignment) -> list[str]:
    """Return the fewest with which `watch` finds the same maze in the saved input."""
    rules, maze = assignment.rules, failing.maze
    if _reads_back(failing, rules, Options(problem=rules.problem)):
        return []
    symbols = {role: symbol.strip("'\"") for role, symbol in assignment.layout.written.items()}
    roles = tuple((role, symbol) for role, symbol in symbols.items() if symbol in failing.text)
    flags = [word for role, symbol in roles for word in ("--role", f"{role}={symbol}")]
    if not _reads_back(failing, rules, Options(roles=roles, problem=rules.problem)):
        for flag, (row, col) in (("--start", maze.start), ("--goal", maze.goal)):
            flags += [flag, f"{row + 1},{col + 1}"]
    return flags


def _reads_back(failing: Trial, rules: Setup, options: Options) -> bool:
    def picture(maze: Maze) -> str:
        return maze.as_text(grid_for(maze, rules).pins)

    with suppress(MazeError):
        found = first_maze(failing.text.encode(), options)[0].maze
        return picture(found) == picture(failing.maze)
    return False
