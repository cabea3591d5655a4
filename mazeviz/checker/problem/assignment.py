"""What a judge asks of a program: how mazes are written, which mazes may come, and what to print."""

from dataclasses import dataclass, replace
from functools import cache

from mazeviz.checker.problem.answers import Convention
from mazeviz.checker.problem.framing import Framing
from mazeviz.checker.problem.layout import Layout, layout_of
from mazeviz.checker.problem.truth import NO_PATH, truth
from mazeviz.drawings.maze import KEYS, Cell, Maze
from mazeviz.formats.options import Options
from mazeviz.formats.read import read
from mazeviz.jobs import finish
from mazeviz.problems.problem import Problem
from mazeviz.problems.setup import Setup

Mazes = tuple[Maze, ...]  # those of one input

# The layouts that need no sample, each shown by a small maze. The last three are those of `mazeviz code`.
USUAL = {
    "01": "2 2\n0 1\n0 0\n",
    "12": "2 2\n1 2\n1 1\n1 1\n2 2\n",
    "packed": "2 2\n01\n00\n",
    "packed_ones": "2 2\n10\n11\n",
    "list": "[[0,1],[0,0]]\n",
    "marked": "2 2\nS#\n.G\n",
    "starts": "2 2\nS#\n..\n",
    "unmarked": "2 2\n.#\n..\n",
}


@dataclass(frozen=True)
class Limits:
    """What a problem promises about its mazes."""

    least_side: int = 1
    size: tuple[int, int] | None = None  # the only one
    is_square: bool = False
    has_walls: bool = True
    has_a_border: bool = False
    has_free_ends: bool = False  # else they are the corners, inside any border
    ends_may_meet: bool = True
    has_several_starts: bool = True  # where the problem allows them
    has_several_goals: bool = False
    keys: str = KEYS

    def corners(self, rows: int, cols: int) -> tuple[Cell, Cell]:
        inset = int(self.has_a_border)
        return (inset, inset), (rows - 1 - inset, cols - 1 - inset)

    def hold_for(self, maze: Maze) -> bool:
        return (
            min(maze.rows, maze.cols) >= self.least_side
            and self.size in (None, maze.walls.shape)
            and (maze.rows == maze.cols or not self.is_square)
            and (self.has_walls or not maze.walls.any())
            and (is_bordered(maze) or not self.has_a_border)
            and ((maze.start, maze.goal) == self.corners(maze.rows, maze.cols) or self.has_free_ends)
            and (maze.start != maze.goal or self.ends_may_meet)
        )


def is_bordered(maze: Maze) -> bool:
    return min(maze.rows, maze.cols) > 2 and bool(maze.walls[[0, -1]].all() and maze.walls[:, [0, -1]].all())


@dataclass(frozen=True)
class Assignment:
    """What a judge asks: the rules, how a maze is written, its limits, and how the answer is printed."""

    rules: Setup
    layout: Layout
    limits: Limits
    convention: Convention
    framing: Framing
    sample: tuple[Mazes, str] | None = None  # with its text

    def allows(self, maze: Maze) -> bool:
        has_its_ends = maze.is_open(maze.start) and (
            maze.is_open(maze.goal) or not self.rules.problem.has_goal
        )
        if not (self.limits.hold_for(maze) and (has_its_ends or not self.rules.problem.ends)):
            return False
        return self.convention.no_path is not None or truth(maze, self.rules) != NO_PATH

    def text(self, mazes: Mazes) -> str:
        if self.sample and mazes == self.sample[0]:
            return self.sample[1]
        return self.framing.text(list(map(self.layout.write, mazes)))


@cache
def usual_layout(name: str, problem: Problem) -> Layout:
    """Return one of the layouts that need no sample. Among islands, 1 is the land."""
    options = Options(problem=None if problem.has_goal else problem, read_as="maze")
    return layout_of(finish(read(USUAL[name], options)))


def with_symbols(layout: Layout, options: Options) -> Layout:
    """Return the layout with the symbols that `--role` names, even those that its sample lacks."""
    quote = layout.written["floor"][0] if len(layout.written["floor"]) > 2 else ""
    named = {role: quote + typed.split(",")[0] + quote for role, typed in options.roles}
    written = {**layout.written, **{role: named[role] for role in named if role not in layout.roles.values()}}
    return replace(layout, written=written)


def usual_assignment(name: str, rules: Setup, options: Options, unsolvable: bool) -> Assignment:
    layout = usual_layout(name, rules.problem)
    written = {**layout.written, **dict(options.roles)}
    if written["wall"] == written["floor"]:  # naming one of two settles both
        written |= {"wall": layout.written["floor"], "floor": layout.written["wall"]}
    is_free = layout.holds_ends or not rules.problem.has_goal
    has_goals = rules.problem.has_many_goals and name == "marked"
    limits = Limits(has_free_ends=is_free, ends_may_meet=name != "marked", has_several_goals=has_goals)
    convention = Convention(no_path="-1" if unsolvable or name != "01" else None)
    return Assignment(rules, replace(layout, written=written), limits, convention, Framing())
