"""Choosing the problem. What the user has drawn stays, and only an untouched example gives way."""

from collections.abc import Callable
from functools import partial

from mazeviz.formats.examples import EXAMPLES, example, example_for
from mazeviz.problems.catalogue import PROBLEMS, left_out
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
        label = Text(f"problem.{self._switch.workspace.problem}.name")
        show = partial(self._popups.show, Menu("problem", list(map(self._choice, PROBLEMS))))
        return Button(
            Command("problem", show, enabled=lambda: self._switch.mode.allows("setup"), text=label), "menu"
        )

    def _choice(self, problem: str) -> Command:
        return Command(
            f"problem_{problem}",
            partial(self._choose, problem),
            checked=lambda: self._switch.workspace.problem == problem,
            text=Text(f"problem.{problem}.name"),
        )

    def _choose(self, problem: str) -> None:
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
        elif not shown and problem != "graph":
            kept = Text("files.still_yours", problem=Text(f"problem.{problem}.name"))
            self._popups.notice = Notice(
                [kept, *left_out(drawing, problem)], [Command("its_example", open_its_example)]
            )
