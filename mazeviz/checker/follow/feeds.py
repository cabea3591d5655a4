"""How a maze is handed to a program that is being watched."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np

from mazeviz.checker.follow.watched import Watched
from mazeviz.checker.problem.assignment import usual_layout
from mazeviz.checker.problem.framing import Framing, framings
from mazeviz.checker.problem.layout import Layout, layout_of
from mazeviz.drawings.maze import Maze, MazeError
from mazeviz.formats.options import Options
from mazeviz.formats.read import is_a_small_text, read, text_of
from mazeviz.formats.reading import Reading
from mazeviz.jobs import finish
from mazeviz.problems.on_a_grid import GridProblem
from mazeviz.problems.problem import Problem
from mazeviz.words import Text, UserError


@dataclass(frozen=True, eq=False)
class Feed:
    """One way to write a maze as a program's input."""

    name: str  # a key under [feed] in the locales
    layout: Layout
    framing: Framing = field(default_factory=Framing)
    original: tuple[Maze, str | bytes] | None = None  # while the maze is that one, it is given so

    def with_usable_ends(self, maze: Maze, problem: Problem) -> Maze:
        """Return the maze with its ends where the program expects them, if the input cannot say."""
        if self.layout.holds_ends or not problem.has_goal:
            return maze
        start, goal = (0, 0), (maze.rows - 1, maze.cols - 1)
        if self.original and self.original[0].walls.shape == maze.walls.shape:
            start, goal = self.original[0].start, self.original[0].goal
        if (start, goal) == (maze.start, maze.goal):
            return maze
        walls = maze.walls.copy()
        walls[start] = walls[goal] = False
        return replace(maze, walls=walls, start=start, goal=goal)

    def other_readings(self, maze: Maze) -> list[Maze]:
        """Return what else a judge's file may mean: its coordinates counted otherwise, or digits swapped."""
        if self.name != "file" or self.layout.form == "12" or maze.marks:
            return []
        others = []
        if self.layout.roles.keys() == {"0", "1"}:
            others.append(replace(maze, walls=~maze.walls))
        if self.layout.states("start"):
            ends = np.array([maze.start, maze.goal])
            for recounted in (ends + 1, ends[:, ::-1], ends[:, ::-1] + 1):
                start, goal = map(tuple, recounted.tolist())
                if maze.is_open(start) and maze.is_open(goal):
                    others.append(Maze(maze.walls, start, goal))
        elif not self.layout.holds_ends:
            others.append(Maze(maze.walls))
        return [other for other in others if other != maze]

    def check_the_start(self, run: Watched | None) -> None:
        """Refuse to judge a run that begins at another cell, if the file marks no start."""
        is_guessed = self.name == "file" and not self.layout.holds_ends and "start" not in self.layout.written
        if is_guessed and run and run.fault and run.fault.reason.key == "watch.not_start":
            raise UserError("watch.other_start", cell=run.fault.cell)

    def given(self, maze: Maze) -> str | bytes:
        if self.original and maze == self.original[0]:
            return self.original[1]
        head = self.layout.head
        if "${rows}" in head and "${cols}" not in head and maze.rows != maze.cols:
            raise UserError("program.only_squares")
        return self.framing.text([self.layout.write(maze)])


def usual_feeds(problem: GridProblem, is_a_solution: bool) -> list[Feed]:
    names = ["list"] if is_a_solution else problem.likely_inputs
    return [Feed(name, usual_layout(name, problem)) for name in names]


def feed_of(reading: Reading, data: str | bytes, framing: Framing) -> Feed | None:
    """Return the way to feed mazes in a file's own layout, or None for a picture or a workbook."""
    layout = layout_of(reading)
    return Feed("file", layout, framing, (reading.maze, data)) if layout.notation else None


def first_maze(data: bytes, options: Options) -> tuple[Reading, Framing]:
    """Read the first maze of a judge's input, which may give a count of mazes or hold several."""
    options = options._replace(read_as="maze")
    for framing, texts in framings(text_of(data)) if is_a_small_text(data) else ():
        is_framed = framing.is_counted or framing.closing or len(texts) > 1
        with suppress(MazeError):
            if is_framed and all(text.count("\n") > 2 for text in texts):
                first, *_ = (finish(read(text, options)) for text in texts)
                more = [Text("watch.first_maze", count=len(texts))] * (len(texts) > 1)
                return first._replace(notes=[*first.notes, *more]), framing
    return finish(read(data, options)), Framing()
