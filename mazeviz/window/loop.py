"""The main loop. It owns the window and the clock, and nothing else."""

import os
import time
from pathlib import Path

import pygame

from mazeviz.problems.setup import Setup
from mazeviz.render import shapes
from mazeviz.render.flights import LONGEST_FLIGHT
from mazeviz.render.painter import EASE_SECONDS
from mazeviz.session.editor.editor import Editor
from mazeviz.session.workspace import Workspace
from mazeviz.style.theme import LIGHT
from mazeviz.window.app import App
from mazeviz.window.screen import LEAST_SIZE, TOOLTIP_DELAY
from mazeviz.window.widgets.text_field import TextField
from mazeviz.words import UserError, language_called, set_count_from, set_language

_FRAME = 1 / 60
_BUSY_PART = 0.013  # seconds of a frame; the rest is for a slice that runs over
_LEAST_WORK = 0.001
_GLIMPSE_EVERY = 0.1  # seconds between pictures of a long search or job
_IDLE_NAP = 0.02


def new_app(editor: Editor, setup: Setup, language: str | None, count_from: int | None) -> App:
    """Make the App. What the command line chose comes before what is remembered."""
    start_display()
    app = App(Workspace(editor, setup), _home_folder())
    if chosen := language or app.preferences.language or _desktop_language():
        set_language(chosen)
    set_count_from(app.preferences.count_from if count_from is None else count_from)
    return app


def _home_folder() -> Path:
    """Return where preferences and unsaved drawings are kept."""
    if chosen := os.environ.get("MAZEVIZ_HOME"):
        return Path(chosen)
    try:
        return Path(pygame.system.get_pref_path("", "mazeviz"))
    except pygame.error:
        return Path(os.path.expanduser("~/.mazeviz"))


def start_display() -> None:
    """Start only the display, since pygame.init() would open the sound card too."""
    # Sizes are then in points, as on macOS: at 150%, the window has half as many pixels again.
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    try:
        pygame.display.init()
    except pygame.error:
        raise UserError("cli.no_display") from None
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise UserError("cli.no_display")
    if pygame.display.get_driver() == "x11":
        # SDL would pass each frame through OpenGL, which is slow to start and, with no GPU, slow to run.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _desktop_language() -> str | None:
    """Return "zh" if the desktop prefers Chinese. macOS and Windows do not say so in the environment."""
    preferred = pygame.system.get_pref_locales()
    return language_called(preferred[0]["language"]) if preferred else None


def _first_size() -> tuple[int, int]:
    """Return 1280×720, or less where a title bar and a task bar would not fit around that."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return max(LEAST_SIZE[0], min(1280, width - 40)), max(LEAST_SIZE[1], min(720, height - 100))


class Window:
    """The window on the desktop, and the loop that draws it."""

    def __init__(self, app: App, size: tuple[int, int] | None = None) -> None:
        self.app = app
        self.window = pygame.Window(app.title, size or _first_size(), resizable=True, allow_high_dpi=True)
        self.window.minimum_size = LEAST_SIZE
        self.window.set_icon(shapes.square(64, 14, LIGHT.queued, LIGHT.wall, 10))
        self._takes_text = True
        self._full_screen = False
        self._drawn_at = 0.0
        self._lively_until = float("inf")  # when the last easing and the last tooltip will have appeared
        app.screen.now = time.perf_counter()
        self._fit_to_window()
        app.screen.arrange()

    def run(self) -> None:
        try:
            while self.app.running:
                began = time.perf_counter()
                drew = self.frame(began)
                time.sleep(max(0, began + _FRAME - time.perf_counter()) if drew else _IDLE_NAP)
        finally:
            self.app.close()
            self.window.destroy()

    def frame(self, now: float) -> bool:
        """Take the events, move on to `now` and draw. Returns False if there was nothing to do."""
        app, events = self.app, pygame.event.get()
        last, app.screen.now = app.screen.now, now
        if events or app.busy or self._lively_until == float("inf"):
            self._lively_until = now + max(EASE_SECONDS, LONGEST_FLIGHT, TOOLTIP_DELAY) + 0.1
        elif last > self._lively_until:  # not `now`: after a stall, one more frame must finish what moved
            app.keeper.keep()
            return False
        deadline = time.perf_counter() + _BUSY_PART
        self._fit_to_window()
        app.handle(events)
        app.update(min(0.1, now - last), deadline)
        if events or not app.is_only_waiting or now - self._drawn_at >= _GLIMPSE_EVERY:
            self._draw(now)
        app.session.search(max(deadline, time.perf_counter() + _LEAST_WORK))
        return True

    def _draw(self, now: float) -> None:
        self._drawn_at = now
        self._fit_to_window()
        self.app.screen.draw()
        self.window.flip()
        self._take_text_only_in_a_field()
        if self.window.title != (title := self.app.title.encode(errors="replace").decode()):
            self.window.title = title

    def _take_text_only_in_a_field(self) -> None:
        """Switch typing on or off. Outside a text field, an input method would swallow the shortcuts."""
        if self._takes_text != isinstance(self.app.screen.focused, TextField):
            self._takes_text = not self._takes_text
            (pygame.key.start_text_input if self._takes_text else pygame.key.stop_text_input)()

    def _fit_to_window(self) -> None:
        if self._full_screen != self.app.preferences.full_screen:
            self._full_screen = not self._full_screen
            if self._full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        self.app.screen.use(self.window.get_surface(), self.window.size)
