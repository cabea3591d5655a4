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
        self._code: Code | None = None
        self._rect = self._area = Rect(0, 0, 0, 0)
        self._size = 0.0
        self._rows: dict[int, Rect] = {}  # of the lines in view

    def update(self, p: Painter, rect: Rect, code: Code) -> list[Rect]:
        """Returns the parts of the screen that now look different."""
        old, old_rows = self._code, self._rows
        if (code, rect) == (old, self._rect) and self.first_line == min(old_rows, default=0):
            return []
        self._code, self._rect = code, rect.copy()
        self._place_lines(p, code, follows=code != old)
        if old is None or self._rows != old_rows or old._replace(running=code.running) != code:
            return [rect.inflate(0, p.px(8))]
        return [self._rows[line] for line in (old.running, code.running) if line in self._rows]

    def _place_lines(self, p: Painter, code: Code, follows: bool) -> None:
        self._area = area = self._rect.copy()
        if code.warning:
            cut(area, "top", p.height(code.warning, p.inset(area, 14, 0).w, 13))
        self._size = size = _fitting_size(code.main_lines, p.inset(area, 14, 0).size, p.scale)
        leading = min(max(p.px(size * _LEADING), area.h // len(code.main_lines)), p.px(size * 1.7))
        room = max(1, area.h // leading)
        if follows and code.running is not None:
            self.first_line = min(max(self.first_line, code.running - room + 2), code.running - 1)
        self.first_line = max(0, min(self.first_line, len(code.lines) - room))
        shown = range(len(code.lines))[self.first_line :][:room]
        self._rows = {
            line: Rect(area.x, area.y + at * leading, area.w, leading) for at, line in enumerate(shown)
        }

    def draw(self, p: Painter) -> None:
        code, area = self._code, self._area
        if code is None:
            return
        if code.warning:
            p.paragraph(code.warning, p.inset(self._rect, 14, 0), 13, p.theme.bad)
        # Letters reach a little into the next row, so the rows beside those to be drawn count too.
        for line, row in p.inset(p.surface.get_clip(), 0, -3).collidedictall(self._rows, values=True):
            if line == code.running:
                band = p.inset(row, 4, 0)
                p.box(band, p.theme.highlight, radius=4)
                p.fill(p.theme.current, cut(band, "left", p.px(4)))
            if line == code.faulty:
                _draw_faulty_line(p, p.inset(row, 14, 0), code.lines[line], self._size, code.faulty_label)
            else:
                _draw_line(p, p.inset(row, 14, 0), code.lines[line], self._size, is_code=not code.is_prose)
        if len(self._rows) < len(code.lines):
            share = area.h / len(code.lines)
            thumb = Rect(
                area.right - p.px(7), area.y + self.first_line * share, p.px(3), len(self._rows) * share
            )
            p.box(thumb, p.theme.line)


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
