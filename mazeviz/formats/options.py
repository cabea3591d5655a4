"""What the user said about a file, which overrides what the reader would guess."""

import re
from typing import Any, Literal, NamedTuple, Self, get_args

from mazeviz.drawings.graph import Graph
from mazeviz.drawings.maze import Cell, MazeError, checked_cell
from mazeviz.drawings.puzzle import Puzzle
from mazeviz.problems.catalogue import USUAL_PROBLEM, usual_problem
from mazeviz.problems.problem import Problem
from mazeviz.words import count_from

Role = Literal["floor", "wall", "start", "goal", "mud"]
ROLES: tuple[Role, ...] = get_args(Role)
Roles = dict[str, Role]  # by symbol
ENDS: tuple[Role, ...] = ("start", "goal")

# How cells are drawn. "fill" is a workbook's coloured cells.
Geometry = Literal["cells", "enlarged", "rooms", "table", "numbered", "fill"]

TYPED_PAIR = re.compile(r"\s*\(?(\d{1,9})\s*[,，xX×* ]\s*(\d{1,9})\)?\s*")


class Options(NamedTuple):
    """The options for reading one file."""

    start: Cell | None = None
    goal: Cell | None = None
    wall: str | None = None
    roles: tuple[tuple[Role, str], ...] = ()  # each with the symbols that have it
    geometry: Geometry | None = None
    cell: int | None = None  # pixels, or characters, across one cell
    problem: Problem | None = None
    read_as: str | None = None  # the name of one reading, where a file has several
    start_name: str | None = None  # this and the rest are for a graph
    goal_name: str | None = None
    directed: bool | None = None
    order: str | None = None
    settings: tuple[tuple[str, str], ...] = ()  # of a puzzle

    @property
    def typed(self) -> dict[str, str]:
        """A puzzle's settings, with its start and its goal."""
        ends = {"start": self.start_name, "goal": self.goal_name}
        return dict(self.settings) | {end: text for end, text in ends.items() if text is not None}

    def with_ends(self, start: Any, goal: Any) -> Self:
        """Add a start and a goal. The text `2,3` may be a cell or a node's name. Only the file can tell."""
        names = [
            None if end is None else str(end).replace(", ", ",") if isinstance(end, tuple) else str(end)
            for end in (start, goal)
        ]
        cells = _cell(start, "start"), _cell(goal, "goal")
        return self._replace(start=cells[0], goal=cells[1], start_name=names[0], goal_name=names[1])

    def beside(self, problem: Problem) -> Self:
        """Return the options for what is opened while this problem is on the board.

        The problem tells what a maze's symbols mean. It says nothing of maze or graph.
        """
        is_usual = problem.drawn_as is Puzzle or problem in (USUAL_PROBLEM, usual_problem(Graph))
        return self if is_usual else self._replace(problem=problem)

    def check_ends_are_cells(self) -> None:
        for end, cell, typed in (("start", self.start, self.start_name), ("goal", self.goal, self.goal_name)):
            if typed is not None and cell is None:
                key = "read.zero_in_cell" if TYPED_PAIR.fullmatch(typed) else "read.not_a_cell"
                raise MazeError(key, option=end, typed=repr(typed))

    @property
    def asked(self) -> Problem:
        """The problem that tells what the file's symbols mean."""
        return self.problem or USUAL_PROBLEM

    @property
    def expects_a_graph(self) -> bool:
        names_a_node = (self.start_name and not self.start) or (self.goal_name and not self.goal)
        return bool(self.asked.drawn_as is Graph or names_a_node or self.directed is not None or self.order)

    @property
    def expects_a_maze(self) -> bool:
        is_about_cells = self.start or self.goal or self.named or self.cell or self.geometry
        return bool(self.problem or is_about_cells) and not self.expects_a_graph

    def allows(self, *geometries: Geometry) -> bool:
        return self.geometry in (None, *geometries)

    @property
    def not_floor(self) -> str:
        """The characters of the symbols that are named as anything else."""
        return (self.wall or "") + "".join(symbols for role, symbols in self.roles if role != "floor")

    @property
    def named(self) -> str:
        return (self.wall or "") + "".join(symbols for _, symbols in self.roles)


def checked_role(role: str) -> Role:
    for known in ROLES:
        if known == role.strip().lower():
            return known
    raise MazeError("read.bad_role", role=repr(role[:12]), choices=list(ROLES))


def _cell(given: Any, end: str) -> Cell | None:
    """Read a cell. Typed, it counts as the user counts. In Python it is a pair that counts from 0."""
    if not isinstance(given, str | int | None):
        return checked_cell(given, end)
    pair = TYPED_PAIR.fullmatch(str(given))
    row, col = (int(number) - count_from() for number in pair.groups()) if pair else (-1, -1)
    return (row, col) if min(row, col) >= 0 else None
