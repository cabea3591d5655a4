"""What one window knows, and one frame's worth of keeping it up to date."""

from collections.abc import Iterable
from pathlib import Path

import pygame

from mazeviz.app.commands import command_table
from mazeviz.app.inputs import Inputs
from mazeviz.app.modes.explore import Explore
from mazeviz.app.modes.mode import Mode
from mazeviz.app.notice import Notice
from mazeviz.app.opener import Opener
from mazeviz.app.overlays import Dialog, Overlay, dismiss
from mazeviz.app.preferences import Preferences
from mazeviz.app.progress import Progress
from mazeviz.app.saver import Saver
from mazeviz.app.screen import Screen
from mazeviz.editor.workspace import Workspace
from mazeviz.maze.examples import example
from mazeviz.maze.model import Maze
from mazeviz.render.camera import Camera
from mazeviz.render.layout import interface_scale
from mazeviz.render.painter import Painter
from mazeviz.render.theme import DARK, LIGHT
from mazeviz.replay.step import Position
from mazeviz.words import Text, UserError, say, set_language

LEAST_SIZE = (640, 375)


class App:
    def __init__(self, workspace: Workspace, home: Path) -> None:
        self.own_workspace = workspace  # a lesson works on one of its own, and this one waits
        self.preferences = Preferences(home / "preferences.json")
        self.running = True
        self.now = 0.0
        self.size, self.density = LEAST_SIZE, 1.0
        self.painter = Painter(pygame.Surface((1, 1)), LIGHT)
        self.camera, self.follows = Camera(), False
        self.tool, self.new_kind = "wall", "backtracker"
        self.overlay: Overlay | None = None
        self.notice: Notice | None = None
        self.inputs, self.screen = Inputs(self), Screen(self)
        self.opener, self.saver = Opener(self), Saver(self, home / "drawings")
        self.commands = command_table(self)
        self.mode: Mode = Explore(self, workspace)
        self._focus_under_overlay: str | None = None

    @property
    def workspace(self) -> Workspace:
        return self.mode.workspace

    @property
    def title(self) -> str:
        editor = self.workspace.editor
        return say("window.unsaved" if editor.unsaved else "window.title", name=editor.document.name)

    @property
    def busy(self) -> bool:
        """Whether the next frame would differ even with no input."""
        working = isinstance(self.overlay, Progress) or self.workspace.searching
        return working or self.workspace.playback.playing or self.inputs.repeating

    def use(self, surface: pygame.Surface, window_size: tuple[int, int]) -> None:
        """Draw on this surface from now on. A dense screen gives more pixels than the window's size."""
        self.density = surface.get_width() / window_size[0]
        self.size = (max(window_size[0], LEAST_SIZE[0]), max(window_size[1], LEAST_SIZE[1]))
        scale = interface_scale(self.size, self.preferences.size) * self.density
        now = None if self.preferences.reduced_motion else self.now
        self.painter = Painter(surface, DARK if self.preferences.dark else LIGHT, scale, now)

    def handle(self, events: Iterable[pygame.Event]) -> None:
        for event in events:
            if event.type == pygame.QUIT:
                self.saver.quit()
            else:
                self.inputs.handle(event)
        self.inputs.tick()

    def update(self, seconds: float, deadline: float) -> None:
        if isinstance(self.overlay, Progress):
            self.overlay.work(deadline)
        else:
            self.workspace.work(deadline)
        self.workspace.playback.tick(seconds)
        self.mode.update()
        self.saver.keep_drawing()

    def enter(self, mode: Mode) -> None:
        self.inputs.let_go()
        if mode.workspace is not self.workspace:
            self.fit()
        self.mode, self.notice = mode, None

    def switch(self, kind: type[Mode]) -> None:
        if type(self.mode) is not kind:
            self.enter(kind(self, self.own_workspace))

    def open(self, maze: Maze, name: str | Text, path: Path | None = None) -> None:
        """Put another maze on the board. Undo brings back the one before."""
        self.inputs.let_go()
        self.saver.keep_drawing()
        if self.workspace is not self.own_workspace:
            self.switch(Explore)
        self.workspace.editor.open(maze, name, path)
        self.workspace.playback.jump(Position(0))
        self.fit()
        self.notice = None

    def open_example(self, name: str) -> None:
        self.open(example(name), Text(f"example.{name}"))

    def fit(self) -> None:
        self.camera = Camera()

    def speak(self, code: str) -> None:
        set_language(code)
        self.preferences.change(language=code)

    def show(self, overlay: Overlay | None) -> None:
        self.inputs.let_go()
        if self.overlay:
            self.overlay.closed()
        else:
            self._focus_under_overlay = self.inputs.focus
        self.overlay = overlay
        self.inputs.focus = overlay.first_focus if overlay else self._focus_under_overlay

    def notify(self, notice: Notice) -> None:
        self.notice = notice

    def dismiss_notice(self) -> None:
        self.notice = None

    def move_on(self) -> None:
        """The user has stepped or drawn, and so is done with an ordinary notice."""
        if self.notice and not self.notice.stays:
            self.notice = None

    def complain(self, error: UserError) -> None:
        self.show(Dialog(self, Text("window.problem"), error.text, [dismiss("ok")]))
