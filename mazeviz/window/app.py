"""The parts of one window, put together, and one frame's worth of keeping them up to date.

Only the main loop and the command line know the App. Each part is given the few others that it uses.
"""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

import pygame

from mazeviz.scene.tints import update_tints
from mazeviz.session.preferences import Preferences
from mazeviz.session.workspace import Workspace
from mazeviz.window import commands
from mazeviz.window.command import Command
from mazeviz.window.controls import Controls
from mazeviz.window.course import Course
from mazeviz.window.dialogs.forms import NewMazeForm, weight_dialog
from mazeviz.window.dialogs.help import Help
from mazeviz.window.files.drops import Drops
from mazeviz.window.files.exporter import Exporter
from mazeviz.window.files.keeper import Keeper
from mazeviz.window.files.opener import Opener
from mazeviz.window.files.saver import Saver
from mazeviz.window.inputs import Inputs
from mazeviz.window.menus import code_menu, letter_menu, maze_menu, view_menu
from mazeviz.window.modes.lesson import LessonMode
from mazeviz.window.pickers import Pickers
from mazeviz.window.problems import ProblemPicker
from mazeviz.window.program.programs import Programs
from mazeviz.window.screen import Screen
from mazeviz.window.switch import ModeSwitch
from mazeviz.window.tools import Tools
from mazeviz.window.widgets.focus import Focus
from mazeviz.window.widgets.overlays import Menu
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import say

_OVERLAY_DRAWING = 0.003  # seconds
_SPOILS_THE_PIXELS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED)


class App:
    def __init__(self, workspace: Workspace, home: Path) -> None:
        self.running = True
        self.preferences = Preferences(home / "preferences.json")
        self.focus = Focus()
        self.popups = Popups(self.focus)
        self.tools: Tools = Tools(
            self.popups.move_on,
            lambda edge: self.popups.show(weight_dialog(self.switch.workspace.editor, edge)),
        )
        self.switch: ModeSwitch = ModeSwitch(workspace, self.tools, self.popups, self.preferences)
        self.course = Course(self.switch, self.tools, self.popups, self.preferences)
        self.saver = Saver(self.switch, self.popups, self.preferences)
        self.keeper = Keeper(self.switch, self.popups, self.saver, home / "drawings")
        self.programs = Programs(self.switch, self.tools, self.popups)
        self.opener = Opener(self.switch, self.tools, self.popups, self.keeper, self.course, self.programs)
        self._drops = Drops(self.opener, self.popups)
        pickers = Pickers(self.switch, self.popups, self.opener.open_example)
        self.commands = {command.name: command for command in self._commands(pickers)}
        problems = ProblemPicker(self.switch, self.tools, self.popups, self.opener.open_example)
        controls = Controls(self.commands, self.tools, pickers, problems)
        self.screen: Screen = Screen(self.switch, self.popups, self.focus, self.commands, controls)
        self.inputs = Inputs(self.screen, self.focus, self.popups, self.switch, self.commands)

    def _commands(self, pickers: Pickers) -> Iterable[Command]:
        switch, popups, show = self.switch, self.popups, self.popups.show
        show_help = Command("help", lambda: show(Help(groups)), ("F1",))
        groups: list[list[Command]] = [
            commands.time_commands(switch, popups.move_on),
            commands.drawing_commands(switch, self.tools, popups),
            commands.file_commands(switch, self.opener, self.saver, NewMazeForm(popups, self.opener.open)),
            [
                *commands.picture_commands(switch, self.tools),
                *commands.code_commands(switch, self.preferences, self.saver),
                *commands.window_commands(self.preferences, lambda: self.screen.size),
                show_help,
            ],
        ]
        lessons = Command("lessons", lambda: show(Menu("lessons", self.course.choices())))
        lessons.checked = lambda: isinstance(switch.mode, LessonMode)
        exporter = Exporter(switch, self.tools, popups, self.preferences, self.saver)
        menus = [
            Command("maze", lambda: show(maze_menu(self.commands, popups, self.opener, exporter.choices()))),
            Command("view", lambda: show(view_menu(self.commands, self.preferences))),
            Command("code", lambda: show(code_menu(self.commands, switch.workspace.searches, self.saver))),
            Command("letter", lambda: show(letter_menu(self.tools))),
            lessons,
            self.programs.tab(),
        ]
        return chain(*groups, commands.mode_commands(switch, self.tools, pickers, self.preferences), menus)

    @property
    def title(self) -> str:
        editor = self.switch.workspace.editor
        return say("window.unsaved" if editor.unsaved else "window.title", name=editor.document.name)

    @property
    def busy(self) -> bool:
        """Whether the next frame would differ even with no input."""
        workspace = self.switch.workspace
        working = self.popups.is_working or workspace.searching
        return working or self.switch.mode.is_busy or workspace.playback.playing or self.inputs.repeating

    def handle(self, events: Iterable[pygame.Event]) -> None:
        for event in events:
            if event.type == pygame.QUIT:
                self.keeper.quit(self._stop)
            elif event.type in _SPOILS_THE_PIXELS:
                self.screen.forget()
            self._drops.handle(event)
            self.inputs.handle(event)
            self.popups.follow(self.switch.workspace.drawing)
        self.inputs.tick()

    def update(self, seconds: float, deadline: float) -> None:
        """All that must happen before a frame is drawn."""
        for overlay in list(self.popups.overlays):
            overlay.work(deadline - _OVERLAY_DRAWING)
        self._drops.open_what_waits()
        self.popups.follow(self.switch.workspace.drawing)
        self.switch.workspace.finish_if_quick()
        self.switch.workspace.playback.tick(seconds)
        self.switch.mode.update()
        self.keeper.keep()
        if refusal := self.switch.workspace.refusal:
            self.switch.workspace.refusal = None
            self.popups.complain(refusal)

    def search(self, deadline: float) -> None:
        """The searches get what drawing has left of a frame."""
        workspace = self.switch.workspace
        if workspace.searching:
            workspace.work(deadline)
            for search in workspace.searches:
                update_tints(search)

    def close(self) -> None:
        self.keeper.close()
        self.programs.close()

    def _stop(self) -> None:
        self.running = False
