"""A box in which a line of text is typed."""

from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame import Rect

from mazeviz.render.painter import Painter, Point
from mazeviz.style.theme import mix
from mazeviz.window.widgets.basic import Widget

_SIZE = 16
_MOST_SHOWN = 200  # letters


class TextField(Widget):
    """A line of text. At first all of it is selected, so that typing replaces it."""

    def __init__(self, name: str, text: str, has_focus: Callable[[], bool]) -> None:
        super().__init__()
        self.name, self.text, self._has_focus = name, text, has_focus
        self._caret, self._is_selected = len(text), True
        self._lefts: dict[int, int] = {}  # where each place in the text was last drawn

    def draw(self, p: Painter, hovered: bool) -> None:
        p.box(self.rect, p.theme.page, p.theme.line, 7)
        inner = p.inset(self.rect, 10, 7)
        caret = self._caret if self._has_focus() else 0
        first = max(0, caret - _MOST_SHOWN + 1)
        while p.width(self.text[first:caret], _SIZE) > inner.w - p.px(4):
            first += 1
        shown = self.text[first:][:_MOST_SHOWN]
        while p.width(shown, _SIZE) > inner.w:
            shown = shown[:-1]
        self._lefts = {first + at: inner.x + p.width(shown[:at], _SIZE) for at in range(len(shown) + 1)}
        whole = inner.move_to(width=p.width(shown, _SIZE))
        with p.within(inner.inflate(2, 8)):
            if self._has_focus() and self._is_selected:
                p.fill(mix(p.theme.page, p.theme.accent, 0.3), whole)
            p.text(shown, whole, _SIZE)
            if self._has_focus():
                p.fill(p.theme.ink, Rect(self._lefts[caret], inner.y, max(1, p.px(1.5)), inner.h))

    def press(self, point: Point, button: int) -> None:
        self._move_to(min(self._lefts, key=lambda at: abs(self._lefts[at] - point[0]), default=0))

    def type(self, text: str) -> None:
        self._replace(self._caret, self._caret, " ".join(text.splitlines()))

    def key(self, name: str) -> bool:
        caret = self._caret
        places = {"Left": caret - 1, "Right": caret + 1, "Home": 0, "End": len(self.text)}
        if name in places:
            self._move_to(places[name])
        elif name == "Backspace":
            self._replace(max(0, caret - 1), caret, "")
        elif name == "Delete":
            self._replace(caret, caret + 1, "")
        elif name == "Ctrl+A":
            self._is_selected = True
        elif name == "Ctrl+V":
            with suppress(pygame.error, UnicodeDecodeError):
                self.type(pygame.scrap.get_text())
        else:
            return False
        return True

    def _move_to(self, place: int) -> None:
        self._caret, self._is_selected = max(0, min(place, len(self.text))), False

    def _replace(self, first: int, last: int, new: str) -> None:
        if self._is_selected:
            first, last = 0, len(self.text)
        self.text = self.text[:first] + new + self.text[last:]
        self._move_to(first + len(new))
