"""A maze, the searches that run on it, and the position in time."""

from collections.abc import Sequence
from dataclasses import replace
from time import perf_counter
from typing import Any

from mazeviz.editor.editor import Editor
from mazeviz.maze.model import Maze
from mazeviz.replay.lines import step_at
from mazeviz.replay.playback import Playback
from mazeviz.replay.search import Search, Setup
from mazeviz.replay.shortcut import CLASSROOM_SIZE
from mazeviz.replay.step import Step
from mazeviz.search.catalogue import ALGORITHMS

_WORTH_WAITING = 0.028  # seconds


class Workspace:
    def __init__(self, editor: Editor, setup: Setup, second: Setup | None = None) -> None:
        self.editor = editor
        rival = ALGORITHMS["dfs" if setup.algorithm.name == "bfs" else "bfs"]
        self.setups = [setup, second or replace(setup, algorithm=rival)]
        self.shown = 1  # how many of the setups are running
        self.playback = Playback(lambda: self.searches)
        self._searches: dict[int, Search] = {}

    @property
    def maze(self) -> Maze:
        return self.editor.maze

    @property
    def searches(self) -> list[Search]:
        """Derived from the maze as it is now, so a path from before an edit cannot be shown."""
        maze = self.maze
        for side, setup in enumerate(self.setups[: self.shown]):
            search = self._searches.get(side)
            if not (search and search.maze is maze and search.setup == setup):
                self._searches[side] = Search(maze, setup)
        return [self._searches[side] for side in range(self.shown)]

    def show(self, searches: Sequence[Search]) -> None:
        """Searches that have been run already, which then need not run again."""
        self.shown = len(searches)
        self._searches = dict(enumerate(searches))

    def step(self, side: int = 0) -> Step:
        return step_at(self.searches[side], self.playback.position)

    @property
    def searching(self) -> bool:
        return not all(search.finished for search in self.searches)

    @property
    def is_catching_up(self) -> bool:
        """Whether a search has yet to reach the step that is wanted."""
        is_running = not all(search.trace.finished for search in self.searches)
        return is_running and self.playback.wanted.step > self.playback.last_step

    def finish_if_quick(self) -> None:
        """On a small maze, one late frame is better than a path that blinks out at each edit."""
        may_run_away = any(search.algorithm.runs_away and not search.finished for search in self.searches)
        if self.maze.walls.size <= CLASSROOM_SIZE and not may_run_away:
            self.work(perf_counter() + _WORTH_WAITING)

    def work(self, deadline: float) -> None:
        """Share the time until `deadline` among the searches that still need it."""
        busy = [search for search in self.searches if not search.finished]
        for done, search in enumerate(busy):
            share = (deadline - perf_counter()) / (len(busy) - done)
            search.work(perf_counter() + share)

    def choose(self, side: int, **choices: Any) -> None:
        self.setups[side] = replace(self.setups[side], **choices)

    def toggle(self, option: str) -> None:
        """Flooding and diagonals are rules of the maze, so they hold for both searches."""
        value = not getattr(self.setups[0], option)
        for side in range(len(self.setups)):
            self.choose(side, **{option: value})
