"""What the user said about a file, which overrides what the reader would guess."""

from typing import Literal, NamedTuple, get_args

from mazeviz.maze.model import Cell

Role = Literal["floor", "wall", "start", "goal", "mud"]
ROLES: tuple[Role, ...] = get_args(Role)
ENDS: tuple[Role, ...] = ("start", "goal")

# How cells are drawn. "fill" is a workbook's coloured cells.
Geometry = Literal["cells", "enlarged", "rooms", "table", "numbered", "fill"]


class Options(NamedTuple):
    start: Cell | None = None
    goal: Cell | None = None
    wall: str | None = None
    roles: tuple[tuple[Role, str], ...] = ()  # each with the symbols that have it
    geometry: Geometry | None = None
    cell: int | None = None  # pixels, or characters, across one cell
    problem: str | None = None
    start_name: str | None = None  # this and the rest are for a graph
    goal_name: str | None = None
    directed: bool = False

    def allows(self, *geometries: Geometry) -> bool:
        return self.geometry in (None, *geometries)

    @property
    def not_floor(self) -> str:
        """The characters of the symbols that are named as anything else."""
        return (self.wall or "") + "".join(symbols for role, symbols in self.roles if role != "floor")

    @property
    def named(self) -> str:
        return (self.wall or "") + "".join(symbols for _, symbols in self.roles)
