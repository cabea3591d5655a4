"""Several goals, of which the nearest counts."""

from mazeviz.spaces.grid import GridSpace


class GoalsSpace(GridSpace):
    MARKS = "G"
