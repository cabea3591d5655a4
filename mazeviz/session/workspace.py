"""A drawing, the searches that run on it, and the position in time."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from time import perf_counter
from typing import Any

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.maze import Maze
from mazeviz.formats.examples import example
from mazeviz.problems.catalogue import (
    USUAL_PROBLEM,
    example_for,
    first_problem_for,
    problem_for,
)
from mazeviz.problems.problem import Problem
from mazeviz.problems.setup import Setup
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.session.editor.editor import Editor, Snapshot
from mazeviz.session.predict.quiz import Quiz
from mazeviz.trace.lines import step_at
from mazeviz.trace.playback import Playback
from mazeviz.trace.search import Search
from mazeviz.trace.shortcut import is_large
from mazeviz.trace.step import Step
from mazeviz.words import Text, UserError

_WORTH_WAITING = 0.028  # seconds


class Workspace:
    """A maze, a graph and each puzzle have an editor each, so that changing the problem loses nothing."""

    def __init__(self, editor: Editor, setup: Setup, second: Setup | None = None) -> None:
        self.editors = {setup.problem.drawing_key: editor}
        rival = next(each for each in setup.problem.algorithms if each.name != setup.algorithm.name)
        self.setups = [setup, second or replace(setup, algorithm=rival)]
        self.shown = 1  # how many of the setups are running
        self.playback = Playback(lambda: self.searches)
        self.shows_code = False
        self.refusal: UserError | None = None  # why the setups have just had to change
        self.guest: Callable[[], Search] | None = None  # a search that is shown in the place of its own
        self.quiz: Quiz | None = None  # as Predict left it
        self._searches: dict[int, Search] = {}
        self._newest_seen = -1  # a search's number

    @property
    def problem(self) -> Problem:
        return self.setups[0].problem

    @property
    def picture(self) -> str:
        """What is shown: "board", "network" or "states"."""
        return (self.guest().problem if self.guest else self.problem).picture

    @property
    def editor(self) -> Editor:
        return self._editor_for(self.problem)

    def _editor_for(self, problem: Problem) -> Editor:
        if problem.drawing_key not in self.editors:
            name = example_for(problem)
            self.editors[problem.drawing_key] = Editor(example(name), Text(f"example.{name}"))
        return self.editors[problem.drawing_key]

    def note_the_rules(self) -> None:
        """Note the rules in the document. They are saved with the drawing, and come back with it."""
        document = self.editor.document
        document.stored = document.stored._replace(settings=self.setups[0].as_stored)

    def take_rules(self, settings: Sequence[tuple[str, str]], drawing: Drawing) -> None:
        """Take on the rules that a drawing was saved with."""
        setup = Setup.from_stored(settings).for_drawing(drawing)
        self.set_problem(setup.problem)
        second = self.setups[1]
        self.setups = [setup, replace(setup, algorithm=second.algorithm, order=second.order)]

    def travel(self, source: deque[Snapshot], target: deque[Snapshot]) -> None:
        """Undo or redo, from one stack to the other. Another document brings its own problem and rules."""
        editor, before = self.editor, self.editor.document
        self.note_the_rules()
        editor.restore(source, target)
        if editor.document is not before and editor.document.stored.settings:
            self.take_rules(editor.document.stored.settings, editor.drawing)

    @property
    def drawing(self) -> Drawing:
        return self.editor.drawing

    @property
    def maze(self) -> Maze:
        """The one that is shown, or that waits behind a graph."""
        maze = self._editor_for(USUAL_PROBLEM).drawing
        assert isinstance(maze, Maze)
        return maze

    @property
    def searches(self) -> list[Search]:
        """The searches on the drawing as it is now, so that a path from before an edit cannot be shown."""
        try:
            if self.guest:
                return [self.guest()]
            return [self._search(side) for side in range(self.shown)]
        except UserError as error:  # such as too many states, or weights that Dijkstra cannot use
            self.refusal = error
            self.setups = [replace(setup, algorithm=ALGORITHMS["bfs"]) for setup in self.setups]
            self.set_problem(problem_for(self.drawing, first_problem_for(self.drawing)))
            return self.searches

    def _search(self, side: int) -> Search:
        search, drawing, setup = self._searches.get(side), self.drawing, self.setups[side]
        if not (search and search.drawing is drawing and search.setup == setup):
            self._searches[side] = Search(drawing, setup)
        return self._searches[side]

    def show(self, searches: Sequence[Search]) -> None:
        """Show searches that have been run already, so that they need not run again."""
        self.shown = len(searches)
        self._searches = dict(enumerate(searches))

    def step(self, side: int = 0) -> Step:
        return step_at(self.searches[side], self.playback.position)

    @property
    def searching(self) -> bool:
        return not all(search.finished for search in self.searches)

    def finish_if_quick(self) -> None:
        """Finish a new, small search at once.

        On a small maze, one late frame is better than a path that blinks out at each edit.
        """
        new = [search for search in self.searches if search.number > self._newest_seen]
        self._newest_seen = max(search.number for search in self.searches)
        if new and not any(is_large(search.space) or search.algorithm.runs_away for search in new):
            self.work(perf_counter() + _WORTH_WAITING)

    def work(self, deadline: float) -> None:
        """Share the time until `deadline` among the searches that still need it."""
        busy = [search for search in self.searches if not search.finished]
        for done, search in enumerate(busy):
            share = (deadline - perf_counter()) / (len(busy) - done)
            search.work(perf_counter() + share)

    def show_code(self, is_wanted: bool) -> None:
        """Show the listing and step by line, or hide it and step by cell."""
        self.shows_code = is_wanted
        if is_wanted or self.playback.unit == "line":
            self.playback.unit = "line" if is_wanted else "cell"

    def choose(self, side: int, **choices: Any) -> None:
        self.setups[side] = replace(self.setups[side], **choices)

    def set_rule(self, **rules: Any) -> None:
        """Change a rule. Unlike the search and its neighbour order, a rule holds for both sides."""
        self.setups = [replace(setup, **rules) for setup in self.setups]

    def set_problem(self, problem: Problem) -> None:
        self.editor.end_stroke()
        self.setups = [setup.for_problem(problem, side) for side, setup in enumerate(self.setups)]
