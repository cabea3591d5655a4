"""The parts of one window, put together, and one frame's worth of keeping them up to date.

The window holds no rule. It turns events into the Session's commands, and draws the Session's View.
"""

from collections.abc import Callable, Iterable
from pathlib import Path

import pygame

from mazeviz.jobs import Job
from mazeviz.session.action import Action, Notice
from mazeviz.session.lessons.lesson import Lesson
from mazeviz.session.records.storage import Data
from mazeviz.session.session import Session
from mazeviz.session.state import Host
from mazeviz.session.workspace import Workspace
from mazeviz.window import commands
from mazeviz.window.dialogs.help import Help
from mazeviz.window.files.drops import Drops
from mazeviz.window.files.exporter import Exporter
from mazeviz.window.files.keeper import Keeper
from mazeviz.window.files.opener import Opener
from mazeviz.window.files.programs import Programs
from mazeviz.window.files.records import RecordFolder
from mazeviz.window.files.saver import Saver
from mazeviz.window.inputs import Inputs
from mazeviz.window.link import SessionLink
from mazeviz.window.menus import code_menu, maze_menu, view_menu
from mazeviz.window.preferences import Preferences
from mazeviz.window.screen import Screen
from mazeviz.window.widgets.focus import Focus
from mazeviz.window.widgets.overlays import Submenu
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import Text, UserError, say

_OVERLAY_DRAWING = 0.003  # seconds
_MAY_FOLLOW_ANOTHER_WINDOW = (pygame.WINDOWFOCUSGAINED, pygame.MOUSEBUTTONDOWN)


class App(Host):
    """The window's parts. It is also the Session's Host, since it has the disk and the progress bar."""

    def __init__(self, workspace: Workspace, home: Path) -> None:
        super().__init__()
        self.running = True
        self.preferences = Preferences(home / "preferences.json")
        self._records = RecordFolder(home / "records", self.storage)
        self._records.read()
        workspace.show_code(self.preferences.shows_code)
        self.session = session = Session(workspace, self)
        self.focus = Focus()
        self.popups = popups = Popups(self.focus)
        self.link = SessionLink(session, popups)
        self.saver = Saver(session, popups, self.preferences)
        self.keeper = Keeper(session, popups, self.saver, home / "drawings")
        self.programs = Programs(session, popups)
        self.opener = Opener(session, popups, self.keeper, self.programs)
        self._drops = Drops(self.opener, popups)
        self.screen = Screen(self.link, popups, self.focus, self.preferences, self.saver)
        self.inputs = Inputs(self.screen, self.focus, popups, self.link)
        self.link.own_actions = {action.name: action for action in self._own_actions()}

    def _own_actions(self) -> list[Action]:
        link, popups, show = self.link, self.popups, self.popups.show
        exporter = Exporter(self.session, popups, self.preferences, self.saver)
        return [
            *commands.board_commands(self.screen.boards),
            *commands.file_commands(link, popups, self.opener, self.saver),
            *commands.code_commands(link, self.preferences, self.saver),
            *commands.window_commands(link, self.preferences, lambda: self.screen.size),
            Action("help", lambda: show(Help())),
            Submenu("maze", lambda: show(maze_menu(link, popups, self.opener, exporter.choices()))),
            Submenu("view", lambda: show(view_menu(link, self.preferences))),
            Submenu("code", lambda: show(code_menu(link, self.saver))),
            self.programs.tab(),
        ]

    def first_progress(self, lesson: str) -> Data | None:
        """Return what preferences 1 knew of a lesson, which is only that it was finished."""
        is_finished = lesson in self.preferences.finished_lessons
        return {"page": 0, "isFinished": True, "works": []} if is_finished else None

    def open_lesson(self, job: Job[Lesson], then: Callable[[Lesson], None]) -> None:
        self.popups.run(Text("lesson.opening"), job, then, body=Text("lesson.trying"))

    def before_opening(self) -> None:
        self.popups.close()
        self.keeper.keep(at_once=True)
        self.opener.last_read = None
        self.programs.forget_the_text()

    @property
    def title(self) -> str:
        editor = self.session.workspace.editor
        return say("window.unsaved" if editor.unsaved else "window.title", name=editor.document.name)

    @property
    def busy(self) -> bool:
        """Whether the next frame would differ even with no input."""
        return self.popups.is_working or self.session.is_busy or self.inputs.repeating

    @property
    def is_only_waiting(self) -> bool:
        """Whether a search or a job is at work, and nothing else moves."""
        return self.busy and not (self.session.workspace.playback.playing or self.inputs.repeating)

    def handle(self, events: Iterable[pygame.Event]) -> None:
        for event in events:
            if event.type in _MAY_FOLLOW_ANOTHER_WINDOW:
                self._records.read()
            if event.type == pygame.QUIT:
                self.keeper.quit(self._stop)
            self._drops.handle(event)
            self.inputs.handle(event)
        self.inputs.tick()

    def update(self, seconds: float, deadline: float) -> None:
        """Do all that must happen before a frame is drawn."""
        for overlay in list(self.popups.overlays):
            overlay.work(deadline - _OVERLAY_DRAWING)
        self._drops.open_what_waits()
        self.session.update(seconds)
        self.keeper.keep()
        self._store()

    def _store(self) -> None:
        if self.session.own.shows_code != self.preferences.shows_code:
            self.preferences.change(shows_code=self.session.own.shows_code)
        try:
            self._records.write()
        except UserError as error:
            self.session.notice = Notice([Text("files.no_records"), error.text])

    def close(self) -> None:
        self._store()
        self.keeper.close()
        self.programs.close()

    def _stop(self) -> None:
        self.running = False
