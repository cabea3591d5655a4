"""With no sample, a program may be for another judge's layout. That is said only on evidence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product
from time import monotonic

import numpy as np

from mazeviz.checker.cases import serpentine
from mazeviz.checker.marking import padded
from mazeviz.checker.problem.answers import amounts_in
from mazeviz.checker.problem.truth import truth
from mazeviz.checker.running.program import Program
from mazeviz.checker.trial import Judge, Trial
from mazeviz.drawings.maze import Maze
from mazeviz.problems.catalogue import GRID_PROBLEMS
from mazeviz.problems.setup import Setup
from mazeviz.words import Text

SECONDS = 8
_FEW = 2  # layouts, for a program that would probably hang in each
_PROBES = [
    Maze([[symbol == "#" for symbol in row] for row in drawing.split()])
    for drawing in (
        "..... ####. ..... .#### .....",
        ".#... .#.#. .#.#. ...#. ####.",
        "..... ..... ..... ..... .....",
        ".##.. .##.. .##.. ..... ###..",
    )
]
_LARGE_PROBE = serpentine(9, 9)  # in the others, breaking one wall always gives the straight answer
_RULES = (
    Setup(),
    Setup(moves="8"),
    *(Setup(problem=each) for each in GRID_PROBLEMS if each.ends_in_walls and each.counts_moves),
)

# An input's pattern; its floor, wall, and any start and goal; and what stands between two cells.
_SIZED, _ENDS = "{n} {n}\n{grid}", "{first} {first} {last} {last}\n"
_LAYOUTS = {
    "12": [(_SIZED + _ENDS, "12", " ")],
    "01": [(_SIZED, "01", " ")],
    "other": [
        ("{grid}", "01", " "),
        *product([_SIZED, "{n}\n{grid}", "1\n" + _SIZED], ["01", "10"], ["", " "]),
        *product([_SIZED], [".#", ".#SG", ".#SE", ".#ST", ".#AB", ".#@*", ".*ST", ".#sg", ".#01"], [""]),
        *product(["{grid}"], ["01", ".#"], [""]),
        *product(["1\n" + _SIZED], [".#", ".#SG", ".#SE", ".#ST"], [""]),
        *product([_SIZED + _ENDS, "{n}\n{grid}" + _ENDS], ["01", ".#"], ["", " "]),
        *product(["{n} {n}\n{first} {first}\n{last} {last}\n{grid}"], [".#", "01"], ["", " "]),
    ],
}


def is_never_right(trials: Sequence[Trial]) -> bool:
    """Tell whether the program is right only by chance.

    One whose answers rise and fall with the right ones has at least read its input.
    """
    useful = [trial for trial in trials if trial.truth >= 2]
    pairs = {(trial.truth, trial.got) for trial in useful}
    follows_the_truth = len(pairs) == len(dict(pairs)) and len({got for _, got in pairs}) > 2
    if len(useful) < 5:  # a program that hangs is given few mazes
        return len(trials) > 2 and all(trial.is_endless for trial in trials)
    return 6 * sum(not trial.fault for trial in useful) < len(useful) and not follows_the_truth


def other_layout(judge: Judge) -> Text | None:
    """Return the evidence, for a program that `is_never_right`."""
    deadline, program = monotonic() + SECONDS, replace(judge.program, timeout=min(1, judge.program.timeout))
    own = judge.assignment.layout.form
    always_hangs = all(trial.is_endless for trial in judge.trials.values())
    for name, layout in islice(_unlike(own), _FEW if always_hangs else None):
        if monotonic() < deadline and _answers_rightly(program, *layout):
            return Text(f"stranger.reads_{name}", text=_indented(_written(_PROBES[1], *layout)))
    crashes = [error for trial in judge.trials.values() if (error := trial.outcome.failure_to_read)]
    return Text("stranger.cannot_read", error=crashes[-1]) if len(crashes) >= 3 else None


def other_land(judge: Judge) -> Text | None:
    """Say so if the program takes 0 for land where we take 1, or the other way round.

    Judges differ on that.
    """
    assignment, written = judge.assignment, judge.assignment.layout.written
    if assignment.sample or not assignment.rules.problem.has_land or written["floor"] not in "01":
        return None
    swapped = {**written, "floor": written["wall"], "wall": written["floor"]}
    other = Judge(judge.program, replace(assignment, layout=replace(assignment.layout, written=swapped)))
    if any(other.trial((maze,)).fault for maze in _PROBES):
        return None
    return Text("stranger.other_land", land=written["wall"], water=written["floor"])


def _unlike(own: str) -> Iterator[tuple[str, tuple[str, str, str]]]:
    for name, layouts in _LAYOUTS.items():
        yield from ((name, layout) for layout in layouts if layout not in _LAYOUTS.get(own, ()))


def _written(maze: Maze, pattern: str, symbols: str, between: str) -> str:
    has_its_ends_first = pattern.index("{grid}") > pattern.find("{first}") > 0
    if has_its_ends_first:  # such problems have a border, and may rely on it
        maze = padded(maze, ((1, 1), (1, 1)), with_walls=True)
    cells = np.array(list(symbols))[maze.walls.astype(int)]
    if len(symbols) > 2:
        cells[maze.start], cells[maze.goal] = symbols[2], symbols[3]
    grid = "".join(between.join(row) + "\n" for row in cells)
    return pattern.format(n=maze.rows, grid=grid, first=maze.start[0] + 1, last=maze.goal[0] + 1)


def _indented(text: str) -> str:
    return "\n".join(f"    {line}" for line in text.splitlines())


def _answers_rightly(program: Program, pattern: str, symbols: str, between: str) -> bool:
    """Tell whether the program answers every probe in this layout rightly, and always counts alike."""
    is_sized = "{n}" in pattern
    ways = set(product(range(3), _RULES if is_sized else _RULES[:1], (0, 1)))
    for maze in _PROBES + [_LARGE_PROBE] * is_sized:
        amounts = amounts_in(program.run(_written(maze, pattern, symbols, between)).output)
        ways = {
            (kind, rules, extra) for kind, rules, extra in ways if amounts[kind] == truth(maze, rules) + extra
        }
        if not ways:
            return False
    return True
