"""A maze, the searches that run on it, and the place in time: all that a screen shows."""

from dataclasses import replace
from time import perf_counter
from typing import Any

from mazeviz.editor.editor import Editor
from mazeviz.maze.model import Maze
from mazeviz.replay.frame import Moment, Position
from mazeviz.replay.playback import Playback
from mazeviz.replay.search import Search
from mazeviz.search.catalogue import ALGORITHMS, Setup

# On a small maze, one late frame is better than a path that blinks out at each edit.
_SMALL_MAZE, _WORTH_WAITING = 128 * 128, 0.02  # cells; seconds


class Workspace:
    def __init__(self, editor: Editor, setup: Setup, second: Setup | None = None) -> None:
        self.editor = editor
        rival = ALGORITHMS["dfs" if setup.search.name == "bfs" else "bfs"]
        self.setups = [setup, second or replace(setup, search=rival)]
        self.shown = 1  # how many of the setups are running
        self.playback = Playback(lambda: [run.trace for run in self.searches])
        self._searches: dict[int, Search] = {}
        self._moments: dict[int, tuple[tuple[object, Position, int], Moment]] = {}

    @property
    def maze(self) -> Maze:
        return self.editor.maze

    @property
    def searches(self) -> list[Search]:
        """Derived from the maze as it is now, so a path from before an edit cannot be shown."""
        maze = self.maze
        for side, setup in enumerate(self.setups[: self.shown]):
            run = self._searches.get(side)
            if not (run and run.trace.maze is maze and run.trace.setup == setup):
                self._searches[side] = Search(maze, setup)
        return [self._searches[side] for side in range(self.shown)]

    def moment(self, side: int = 0) -> Moment:
        """The same object for as long as nothing changes, so that a view can keep its picture."""
        trace, position = self.searches[side].trace, self.playback.position
        key = (trace, position, min(position.beat, trace.last_beat))
        if side not in self._moments or self._moments[side][0] != key:
            self._moments[side] = key, Moment(trace, position)
        return self._moments[side][1]

    @property
    def searching(self) -> bool:
        return not all(run.finished for run in self.searches)

    def work(self, deadline: float) -> None:
        """Share the time until `deadline` among the searches that still need it."""
        busy = [run for run in self.searches if not run.finished]
        if self.maze.walls.size <= _SMALL_MAZE and not any(run.trace.search.cap for run in busy):
            deadline += _WORTH_WAITING
        for done, run in enumerate(busy):
            run.work(perf_counter() + (deadline - perf_counter()) / (len(busy) - done))

    def choose(self, side: int, **choices: Any) -> None:
        self.setups[side] = replace(self.setups[side], **choices)

    def toggle(self, option: str) -> None:
        """Flooding and diagonals are rules of the maze, so they hold for both searches."""
        value = not getattr(self.setups[0], option)
        for side in range(len(self.setups)):
            self.choose(side, **{option: value})
