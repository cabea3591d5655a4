"""What lies over the window: at most one menu or dialog, which may have a menu on it."""

from collections.abc import Callable
from functools import partial
from time import perf_counter

import pygame

from mazeviz.jobs import Job, Result
from mazeviz.window.widgets.dialog import Dialog, dismiss
from mazeviz.window.widgets.focus import Focus
from mazeviz.window.widgets.overlays import Overlay
from mazeviz.window.widgets.progress import Progress
from mazeviz.words import Text, UserError

_UNNOTICED = 0.012  # seconds: a job that ends this soon never shows its dialog


class Popups:
    """The overlays that are open."""

    def __init__(self, focus: Focus) -> None:
        self.overlays: list[Overlay] = []  # from the bottom up
        self._focus = focus
        self._focus_underneath: list[str | None] = []  # for each overlay

    @property
    def overlay(self) -> Overlay | None:
        """The one that has the mouse and the keyboard."""
        return self.overlays[-1] if self.overlays else None

    @property
    def is_working(self) -> bool:
        return any(overlay.is_working for overlay in self.overlays)

    def show(self, overlay: Overlay) -> None:
        self.close()
        self.show_on_top(overlay)

    def show_on_top(self, overlay: Overlay) -> None:
        overlay.close = partial(self.close, keeping=len(self.overlays))
        self.overlays.append(overlay)
        self._focus_underneath.append(self._focus.name)
        self._focus.name = overlay.first_focus

    def close(self, keeping: int = 0) -> None:
        self._focus.let_go()
        while len(self.overlays) > keeping:
            self.overlays.pop().closed()
            self._focus.name = self._focus_underneath.pop()

    def complain(self, error: UserError) -> None:
        self.show(complaint(error.text))

    def copy(self, text: str) -> bool:
        """Put a text on the clipboard, and return whether that worked."""
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            self.show_on_top(complaint(Text("files.no_clipboard")))
            return False
        return True

    def run(
        self,
        title: Text,
        job: Job[Result],
        then: Callable[[Result], object],
        failed: Callable[[UserError], object] | None = None,
        body: Text | None = None,
    ) -> None:
        progress = Progress(title, job, then, failed or self.complain, body)
        self.show(progress)
        progress.work(perf_counter() + _UNNOTICED)


def complaint(why: Text | str) -> Dialog:
    return Dialog(Text("window.problem"), why, [dismiss("ok")])
