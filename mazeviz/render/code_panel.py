"""The listing, with the line that has just run highlighted."""

import re
from functools import lru_cache

from pygame import Rect

from mazeviz.render import fonts
from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter
from mazeviz.scene.parts import Code

_KEYWORD = re.compile(r"\b(def|while|for|if|in|and|not|return|break|continue)\b")
_LARGEST, _SMALLEST, _LEADING = 16, 11, 1.22


class CodeRenderer:
    """A listing too long for its room follows the running line, until the wheel moves it."""

    def __init__(self) -> None:
        self.first_line = 0
        self._followed: Code | None = None

    def draw(self, p: Painter, rect: Rect, code: Code) -> None:
        if code.warning:
            rect = _draw_warning(p, rect, code.warning)
        text = p.inset(rect, 14, 0)
        size = _fitting_size(code.main_lines, text.size, p.scale)
        leading = min(max(p.px(size * _LEADING), rect.h // len(code.main_lines)), p.px(size * 1.7))
        room = max(1, rect.h // leading)
        if code != self._followed and code.running is not None:
            self.first_line = min(max(self.first_line, code.running - room + 2), code.running - 1)
        self._followed = code
        self.first_line = max(0, min(self.first_line, len(code.lines) - room))

        for at, line in list(enumerate(code.lines))[self.first_line :][:room]:
            row = cut(text, "top", leading)
            if at == code.running:
                band = Rect(rect.x + p.px(4), row.y, rect.w - p.px(8), row.h)
                p.box(band, p.theme.highlight, radius=4)
                p.fill(p.theme.current, cut(band, "left", p.px(4)))
            if at == code.faulty:
                _draw_faulty_line(p, row, line, size, code.faulty_label)
            else:
                _draw_line(p, row, line, size, is_code=not code.is_prose)
        if room < len(code.lines):
            share = rect.h / len(code.lines)
            thumb = Rect(rect.right - p.px(7), rect.y + self.first_line * share, p.px(3), room * share)
            p.box(thumb, p.theme.line)


def _draw_warning(p: Painter, rect: Rect, warning: str) -> Rect:
    """Returns the room that is left below it."""
    below = p.paragraph(warning, p.inset(rect, 14, 0), 13, p.theme.bad)
    return p.inset(below, -14, 0)


@lru_cache(16)
def _fitting_size(lines: tuple[str, ...], room: tuple[int, int], scale: float) -> float:
    pixels = min(round(_LARGEST * scale), max(round(_SMALLEST * scale), int(room[1] / len(lines) / _LEADING)))
    while pixels > 6 and max(_width(line, pixels) for line in lines) > room[0]:
        pixels -= 1
    return pixels / scale


def _indent(line: str, pixels: int) -> int:
    return fonts.width(" " * (len(line) - len(line.lstrip())), pixels, "mono")


def _width(line: str, pixels: int) -> int:
    return _indent(line, pixels) + fonts.width(line.lstrip(), pixels, "mono")


def _draw_line(p: Painter, row: Rect, line: str, size: float, is_code: bool) -> None:
    cut(row, "left", _indent(line, p.px(size)))
    row.w += p.px(8)  # pieces measure a little wider than the whole
    for at, piece in enumerate(_KEYWORD.split(line.lstrip()) if is_code else [line.lstrip()]):
        if piece:
            cut(row, "left", p.text(piece, row, size, p.theme.accent if at % 2 else p.theme.ink, "mono").w)


def _draw_faulty_line(p: Painter, row: Rect, line: str, size: float, label: str) -> None:
    cut(row, "left", _indent(line, p.px(size)))
    cut(row, "left", p.text(line.lstrip(), row, size, p.theme.bad, "mono").w, p.px(8))
    tag = cut(row, "left", p.width(label, size - 1, "bold") + p.px(12))
    p.box(tag, p.theme.bad)
    p.text(label, tag, size - 1, p.theme.ink_on(p.theme.bad), "bold", "centre")
