"""Several goals, of which the nearest counts."""

from mazeviz.problems.grid import GridSpace


class GoalsSpace(GridSpace):
    MARKS = "G"
