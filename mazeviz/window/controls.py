"""The controls that depend on the problem: in the top bar, and above the board."""

from collections.abc import Mapping

from pygame import Rect

from mazeviz.render.painter import Painter
from mazeviz.window.bars import board_header, page_turners, problem_tools, top_bar
from mazeviz.window.command import Command
from mazeviz.window.modes.mode import Mode
from mazeviz.window.pickers import Pickers
from mazeviz.window.problems import ProblemPicker
from mazeviz.window.tools import Tools
from mazeviz.window.widgets.basic import Widget


class Controls:
    def __init__(
        self, commands: Mapping[str, Command], tools: Tools, pickers: Pickers, problems: ProblemPicker
    ) -> None:
        self._commands, self._tools, self._pickers, self._problems = commands, tools, pickers, problems

    def layout_state(self) -> object:
        return self._tools.shows_tree, self._tools.letter

    def at_the_top(self, p: Painter, rect: Rect, mode: Mode) -> list[Widget]:
        search = [self._pickers.search_button(0)] if len(mode.views) == 1 and mode.shows_our_searches else []
        setup = [self._problems.button(), *search, self._pickers.rules_button()]
        return top_bar(p, rect, self._commands, mode.workspace.problem, setup)

    def above_the_board(self, p: Painter, rect: Rect, mode: Mode) -> list[Widget]:
        problem, is_a_tree = mode.workspace.problem, self._tools.shows_tree
        own = problem_tools(self._commands, problem, self._tools) if mode.allows("edit") or is_a_tree else []
        own += map(self._pickers.setting_button, problem.settings)
        if mode.workspace.searches[0].space.has_states and not is_a_tree:
            own[:0] = page_turners(p, self._commands, mode.views[0].pager)
        return board_header(p, rect, self._commands, problem, own)
