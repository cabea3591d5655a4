"""No start and no goal: how many connected groups of floor are there?"""

from copy import copy
from typing import Self

import numpy as np

from mazeviz.problems.grid import GridSpace
from mazeviz.search.space import Ints

_FEW = 64  # islands. With more, filling whole tables for each would take longer than the searches.


class IslandsSpace(GridSpace):
    ENDS = ""
    HAS_MUD = False

    def scan(self) -> Ints:
        """The floor, row by row."""
        return np.flatnonzero(~self.maze.walls)

    def starting_at(self, node: int, earlier_islands: int) -> Self:
        island = copy(self)
        island.starts = [node]
        island.is_sparse = earlier_islands >= _FEW
        return island
