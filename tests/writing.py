"""Note what is written where, so that tests can read a picture and look for clipped or overlapping text."""

import sys
from itertools import combinations
from typing import NamedTuple

import pygame

from mazeviz.render import fonts
from mazeviz.render.painter import Painter

MEANT_TO_COVER = {
    "draw_raised",
    "Modal.draw",
    "draw_tooltip",
    "draw_tag",
    "_draw_outside",
    "_draw_traveller",
}


class Written(NamedTuple):
    text: str
    rect: pygame.Rect
    cut_short: bool
    surface: pygame.Surface


class Writing:
    def __init__(self, monkeypatch):
        self.items = []
        self._cut_short = False
        for owner, name in ((Painter, "text"), (Painter, "box"), (fonts, "shortened")):
            monkeypatch.setattr(owner, name, getattr(self, f"_{name}")(getattr(owner, name)))

    def __str__(self):
        return " ".join(item.text for item in self.items)

    def faults(self, surface):
        items, whole = [item for item in self.items if item.text.strip()], surface.get_rect()
        clipped = [item for item in items if item.cut_short or not whole.contains(item.rect)]
        overlaps = [(a, b) for a, b in combinations(items, 2) if a.rect.colliderect(b.rect)]
        return [f"cut short: {item.text}" for item in clipped] + [
            f"overlap: {a.text} / {b.text}" for a, b in overlaps
        ]

    def _shortened(self, real):
        def shortened(*arguments):
            self._cut_short = True
            return real(*arguments)

        return shortened

    def _text(self, real):
        def text(painter, text, *arguments, **options):
            self._cut_short = False
            rect = real(painter, text, *arguments, **options)
            self.items.append(Written(text, rect.copy(), self._cut_short, painter.surface))
            return rect

        return text

    def _box(self, real):
        def box(painter, rect, *arguments, **options):
            caller = sys._getframe(1)
            if MEANT_TO_COVER & {caller.f_code.co_qualname, caller.f_back.f_code.co_qualname}:
                self.items = [
                    item
                    for item in self.items
                    if not (item.surface is painter.surface and item.rect.colliderect(rect))
                ]
            real(painter, rect, *arguments, **options)

        return box
