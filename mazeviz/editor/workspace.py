"""A maze, the searches that run on it, and the place in time: all that a screen shows."""

from dataclasses import replace
from time import perf_counter
from typing import Any

from mazeviz.editor.editor import Editor
from mazeviz.maze.model import Maze
from mazeviz.replay.frame import Moment, Place
from mazeviz.replay.playback import Playback
from mazeviz.replay.search import Run
from mazeviz.search.catalogue import SEARCHES, Setup

# On a small maze, one late frame is better than a path that blinks out at each edit.
_SMALL_MAZE, _WORTH_WAITING = 128 * 128, 0.02  # cells; seconds


class Study:
    def __init__(self, editor: Editor, setup: Setup, second: Setup | None = None) -> None:
        self.editor = editor
        rival = SEARCHES["dfs" if setup.search.name == "bfs" else "bfs"]
        self.setups = [setup, second or replace(setup, search=rival)]
        self.lanes = 1  # how many of the setups are running
        self.playback = Playback(lambda: [run.trace for run in self.runs])
        self._runs: dict[int, Run] = {}
        self._moments: dict[int, tuple[tuple[object, Place, int], Moment]] = {}

    @property
    def maze(self) -> Maze:
        return self.editor.maze

    @property
    def runs(self) -> list[Run]:
        """Derived from the maze as it is now, so a path from before an edit cannot be shown."""
        maze = self.maze
        for lane, setup in enumerate(self.setups[: self.lanes]):
            run = self._runs.get(lane)
            if not (run and run.trace.maze is maze and run.trace.setup == setup):
                self._runs[lane] = Run(maze, setup)
        return [self._runs[lane] for lane in range(self.lanes)]

    def moment(self, lane: int = 0) -> Moment:
        """The same object for as long as nothing changes, so that a view can keep its picture."""
        trace, place = self.runs[lane].trace, self.playback.place
        key = (trace, place, min(place.beat, trace.last_beat))
        if lane not in self._moments or self._moments[lane][0] != key:
            self._moments[lane] = key, Moment(trace, place)
        return self._moments[lane][1]

    @property
    def searching(self) -> bool:
        return not all(run.finished for run in self.runs)

    def work(self, deadline: float) -> None:
        """Share the time until `deadline` among the searches that still need it."""
        busy = [run for run in self.runs if not run.finished]
        if self.maze.walls.size <= _SMALL_MAZE and not any(run.trace.search.cap for run in busy):
            deadline += _WORTH_WAITING
        for done, run in enumerate(busy):
            run.work(perf_counter() + (deadline - perf_counter()) / (len(busy) - done))

    def choose(self, lane: int, **choices: Any) -> None:
        self.setups[lane] = replace(self.setups[lane], **choices)

    def toggle(self, option: str) -> None:
        """Flooding and diagonals are rules of the maze, so they hold for both searches."""
        value = not getattr(self.setups[0], option)
        for lane in range(len(self.setups)):
            self.choose(lane, **{option: value})
