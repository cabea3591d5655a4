"""With no sample, a program may be for another judge's layout. That is said only on evidence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from time import monotonic

import numpy as np

from mazeviz.checker.dressing import padded
from mazeviz.checker.problem.answers import amounts_in
from mazeviz.checker.problem.truth import truth
from mazeviz.checker.running.program import Program
from mazeviz.checker.trial import Judge, Trial
from mazeviz.maze.model import Maze
from mazeviz.replay.setup import Setup
from mazeviz.words import Text

SECONDS = 10
# Under each of the rules, their answers are not all alike.
_PROBES = [
    Maze([[symbol == "#" for symbol in row] for row in drawing.split()])
    for drawing in (
        "..... ####. ..... .#### .....",
        ".#... .#.#. .#.#. ...#. ####.",
        "..... ..... ..... ..... .....",
        ".##.. .##.. .##.. ..... ###..",
    )
]
_RULES = (Setup(), Setup(moves="8"), Setup(problem="break"))
_CANNOT_READ = re.compile(
    r"ValueError: (?:invalid literal|too many values|not enough values)|EOFError|StopIteration"
    r"|InputMismatchException|NoSuchElementException|NumberFormatException"
)
_READS = re.compile(r"input\(|stdin|read|split\(|next\(|\bint\(|Scanner|parseInt|Tokenizer")

# An input's pattern; its floor, wall, and any start and goal; and what stands between two cells.
_SIZED, _ENDS = "{n} {n}\n{grid}", "{first} {first} {last} {last}\n"
_LAYOUTS = {
    "12": [(_SIZED + _ENDS, "12", " ")],
    "01": [(_SIZED, "01", " ")],
    "other": [
        *product([_SIZED, "{grid}", "{n}\n{grid}", "1\n" + _SIZED], ["01", "10"], ["", " "]),
        *product([_SIZED], [".#", ".#SG", ".#SE", ".#ST", ".#AB", ".#@*", ".*ST", ".#sg"], [""]),
        *product([_SIZED + _ENDS, "{n}\n{grid}" + _ENDS], ["01", ".#"], ["", " "]),
        *product(["{n} {n}\n{first} {first}\n{last} {last}\n{grid}"], [".#", "01"], ["", " "]),
    ],
}


def is_never_right(trials: Sequence[Trial]) -> bool:
    """But by luck. One whose answers go up and down with the right ones has at least read its input."""
    telling = [trial for trial in trials if trial.truth >= 2]
    pairs = {(trial.truth, trial.got) for trial in telling}
    follows_the_truth = len(pairs) == len(dict(pairs)) and len({got for _, got in pairs}) > 2
    return (
        len(telling) >= 5
        and 6 * sum(not trial.fault for trial in telling) < len(telling)
        and not follows_the_truth
    )


def other_layout(judge: Judge) -> Text | None:
    """The evidence, for a program that `is_never_right`."""
    deadline, program = monotonic() + SECONDS, replace(judge.program, timeout=min(1.5, judge.program.timeout))
    own = judge.assignment.layout.form
    for name, layout in _unlike(own):
        if monotonic() < deadline and _answers_rightly(program, *layout):
            return Text(f"stranger.reads_{name}", text=_indented(_written(_PROBES[1], *layout)))
    crashes = [
        trial.outcome.errors for trial in judge.trials.values() if _fails_to_read(trial.outcome.errors)
    ]
    if len(crashes) >= 3:
        line = next(line for line in reversed(crashes[-1].splitlines()) if _CANNOT_READ.search(line))
        return Text("stranger.cannot_read", error="".join(filter(str.isprintable, line[:200])))
    return None


def _unlike(own: str) -> Iterator[tuple[str, tuple[str, str, str]]]:
    for name, layouts in _LAYOUTS.items():
        yield from ((name, layout) for layout in layouts if layout not in _LAYOUTS.get(own, ()))


def _fails_to_read(errors: str) -> bool:
    place = errors if "Exception" in errors else "\n".join(errors.splitlines()[-4:-1])
    return bool(_CANNOT_READ.search(errors) and _READS.search(place))


def _written(maze: Maze, pattern: str, symbols: str, between: str) -> str:
    if (
        pattern.index("{grid}") > pattern.find("{first}") > 0
    ):  # such problems have a border, and may rely on it
        maze = padded(maze, ((1, 1), (1, 1)), with_walls=True)
    cells = np.array(list(symbols))[maze.walls.astype(int)]
    if len(symbols) > 2:
        cells[maze.start], cells[maze.goal] = symbols[2], symbols[3]
    grid = "".join(between.join(row) + "\n" for row in cells)
    return pattern.format(n=maze.rows, grid=grid, first=maze.start[0] + 1, last=maze.goal[0] + 1)


def _indented(text: str) -> str:
    return "\n".join(f"    {line}" for line in text.splitlines())


def _answers_rightly(program: Program, pattern: str, symbols: str, between: str) -> bool:
    """In one way for all the probes: as moves or cells, or as a route."""
    ways = set(product(range(3), _RULES, (0, 1)))
    for maze in _PROBES:
        amounts = amounts_in(program.run(_written(maze, pattern, symbols, between)).output)
        ways = {
            (kind, rules, extra) for kind, rules, extra in ways if amounts[kind] == truth(maze, rules) + extra
        }
        if not ways:
            return False
    return True
