"""Boxes, text and icons on a surface. Sizes are in interface units, which `px` turns into pixels."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal

import pygame
from pygame import Rect

from mazeviz.render import fonts, shapes
from mazeviz.render.fonts import Face
from mazeviz.style.theme import Colour, Theme

Align = Literal["left", "centre", "right"]
Point = tuple[int, int]

_SMALLEST = 0.75  # text that does not fit shrinks this far before it is cut short
_LEADING = 1.42
SPARE_ON_LEFT = {"left": 0, "centre": 0.5, "right": 1}
_SMALL_BOX = 12_000  # pixels. Up to here, a kept picture is quicker than drawing.
EASE_SECONDS = 0.14


@dataclass
class Painter:
    """A surface to draw on, with the theme and the scale."""

    surface: pygame.Surface
    theme: Theme
    scale: float = 1.0
    now: float | None = None  # seconds; with None, nothing eases
    enlargement: float = 1.0  # the part of the scale that the user has asked for

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def enlarged(self, factor: float) -> "Painter":
        return replace(self, scale=self.scale * factor)

    def unenlarged(self, rect: Rect) -> tuple[float, float]:
        """Return the size that a part of the window would have, if what lies around it had its usual size."""
        width, height = self.surface.get_size()
        factor = self.enlargement**1.1  # a little over, so that rounding cannot make the result shrink
        return width - (width - rect.w) / factor, height - (height - rect.h) / factor

    def inset(self, rect: Rect, across: float, down: float) -> Rect:
        return rect.inflate(-2 * round(across * self.scale), -2 * round(down * self.scale))

    @contextmanager
    def within(self, rect: Rect) -> Iterator[None]:
        outer = self.surface.get_clip()
        self.surface.set_clip(rect.clip(outer))
        yield
        self.surface.set_clip(outer)

    def shows(self, rect: Rect) -> bool:
        """Whether drawing there would leave any mark."""
        return self.surface.get_clip().colliderect(rect)

    def fill(self, colour: Colour, rect: Rect) -> None:
        shapes.fill(self.surface, colour, rect)

    def box(
        self,
        rect: Rect,
        fill: Colour | None,
        outline: Colour | None = None,
        radius: float = 8,
        edge: float = 1,
    ) -> None:
        if not self.shows(rect):
            return
        corner = max(1, min(self.px(radius), rect.w // 2, rect.h // 2))
        style = shapes.BoxStyle(corner, fill, outline, max(1, self.px(edge)))
        if min(rect.size) >= 2 and rect.w * rect.h <= _SMALL_BOX:
            self.surface.blit(shapes.box(rect.size, style), rect)
        else:
            shapes.draw_box(self.surface, rect, style)

    def card(self, rect: Rect) -> None:
        self.box(rect, self.theme.card, self.theme.line, 9)

    def line(
        self, start: Point | pygame.Vector2, end: Point | pygame.Vector2, colour: Colour, width: float = 1
    ) -> None:
        pygame.draw.aaline(self.surface, colour, start, end, max(1, self.px(width)))

    def polygon(self, corners: list[pygame.Vector2], colour: Colour) -> None:
        pygame.draw.aalines(self.surface, colour, True, corners)
        pygame.draw.polygon(self.surface, colour, [round(corner) for corner in corners])

    def icon(self, name: str, centre: Point, colour: Colour, size: float = 16, degrees: float = 0) -> None:
        picture = shapes.icon(name, max(2, self.px(size)), colour, degrees)
        self.surface.blit(picture, picture.get_rect(center=centre))

    def width(self, text: str, size: float = 15, face: Face = "regular") -> int:
        return fonts.width(text, self.px(size), face)

    def text(
        self,
        text: str,
        rect: Rect,
        size: float = 15,
        colour: Colour | None = None,
        face: Face = "regular",
        align: Align = "left",
    ) -> Rect:
        """Write one line, centred on the rectangle's height. Return the room that it took."""
        pixels = full_size = self.px(size)
        while (cut_short := fonts.width(text, pixels, face) > rect.w) and pixels > _SMALLEST * full_size:
            pixels -= 1
        if cut_short:
            text = fonts.shortened(text, rect.w, pixels, face)
        picture, middle = fonts.glyphs(text, pixels, colour or self.theme.ink, face)
        x = rect.x + int((rect.w - picture.get_width()) * SPARE_ON_LEFT[align])
        self.surface.blit(picture, (x, rect.centery - middle))
        return Rect(x, rect.centery - pixels // 2, picture.get_width(), pixels)

    def height(self, text: str, width: int, size: float = 15, face: Face = "regular") -> int:
        """Return what `paragraph` needs for this text at full size."""
        return len(fonts.wrap(text, width, self.px(size), face)) * round(self.px(size) * _LEADING)

    def paragraph(
        self, text: str, rect: Rect, size: float = 15, colour: Colour | None = None, face: Face = "regular"
    ) -> Rect:
        """Write wrapped text from the top of the rectangle. Return the room left below it."""
        smallest = _SMALLEST * size
        while self.height(text, rect.w, size, face) > rect.h and size > smallest:
            size -= 0.5
        leading = round(self.px(size) * _LEADING)
        lines = list(fonts.wrap(text, rect.w, self.px(size), face))
        fitting = max(1, rect.h // leading)
        if len(lines) > fitting:
            lines[fitting - 1 :] = [" ".join(lines[fitting - 1 :])[:400] + " …" * 40]
        for at, line in enumerate(lines):
            self.text(line, Rect(rect.x, rect.y + at * leading, rect.w, leading), size, colour, face)
        used = len(lines) * leading
        return Rect(rect.x, rect.y + used, rect.w, max(0, rect.h - used))
