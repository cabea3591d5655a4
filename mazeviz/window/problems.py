"""Choosing the problem. What the user has drawn stays, and only an untouched example gives way."""

from collections.abc import Callable
from functools import partial

from mazeviz.drawings.maze import Maze
from mazeviz.formats.examples import example
from mazeviz.problems.catalogue import EXAMPLES, PROBLEMS, example_for
from mazeviz.problems.problem import Problem
from mazeviz.trace.playback import START
from mazeviz.window.command import Command
from mazeviz.window.switch import ModeSwitch
from mazeviz.window.tools import Tools, tools_of
from mazeviz.window.widgets.basic import Button
from mazeviz.window.widgets.notice import Notice
from mazeviz.window.widgets.overlays import Menu
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import Text


class ProblemPicker:
    def __init__(
        self, switch: ModeSwitch, tools: Tools, popups: Popups, open_example: Callable[[str], None]
    ) -> None:
        self._switch, self._tools, self._popups, self._open_example = switch, tools, popups, open_example

    def button(self) -> Button:
        label = self._switch.workspace.problem.title
        show = partial(self._popups.show, Menu("problem", list(map(self._choice, PROBLEMS.values()))))
        return Button(
            Command("problem", show, enabled=lambda: self._switch.mode.allows("setup"), text=label), "menu"
        )

    def _choice(self, problem: Problem) -> Command:
        return Command(
            f"problem_{problem.name}",
            partial(self._choose, problem),
            checked=lambda: self._switch.workspace.problem == problem,
            text=problem.title,
        )

    def _choose(self, problem: Problem) -> None:
        workspace = self._switch.workspace
        if problem == workspace.problem:
            return
        workspace.set_problem(problem)
        workspace.playback.jump(START)
        self._tools.fit()
        self._tools.choose(tools_of(problem)[0])
        self._popups.dismiss_notice()
        drawing = workspace.drawing
        open_its_example = partial(self._open_example, example_for(problem))
        shown = [its_problem for name, its_problem in EXAMPLES.items() if example(name) == drawing]
        if shown and problem not in shown:
            open_its_example()
        elif not shown and problem.drawn_as is Maze:
            kept = Text("files.still_yours", problem=problem.title)
            self._popups.notice = Notice(
                [kept, *problem.notes_on(drawing)], [Command("its_example", open_its_example)]
            )
