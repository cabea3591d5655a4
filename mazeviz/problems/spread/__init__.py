"""Many starts at once, and no goal: how long until every cell is reached?"""

from mazeviz.drawings.maze import Cell
from mazeviz.problems.grid import GridSpace


class SpreadSpace(GridSpace):
    ENDS = MARKS = "S"
    HAS_MUD = False

    def _pins(self) -> dict[Cell, str]:
        pins = super()._pins()
        if self.maze.startless and self.maze.marks.get(self.maze.start) != "S":
            del pins[self.maze.start]
        return pins
