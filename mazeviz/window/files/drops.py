"""Files and text that are dropped on the window."""

from pathlib import Path

import pygame

from mazeviz.window.files.opener import Opener
from mazeviz.window.widgets.popups import Popups


class Drops:
    """What has been dropped.

    It waits for a job that is under way, since opening something would cancel it.
    """

    def __init__(self, opener: Opener, popups: Popups) -> None:
        self._opener, self._popups = opener, popups
        self._files: list[Path] = []
        self._lines: list[str] = []  # SDL hands over a text line by line

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self._files.append(Path(event.file))
        elif event.type == pygame.DROPTEXT:
            self._lines.append(event.text)

    def open_what_waits(self) -> None:
        while (self._files or self._lines) and not self._popups.is_working:
            if self._files:
                self._opener.open_file(self._files.pop(0))
            else:
                text, self._lines = "\n".join(self._lines), []
                self._opener.open_text(text)
