"""The listing, with the line that has just run highlighted, and values beside the lines."""

import re
from functools import lru_cache
from itertools import cycle

from pygame import Rect

from mazeviz.render import fonts
from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter, Point
from mazeviz.scene.parts import Code, CodeLine, Spot
from mazeviz.style.lettering import KEYWORD
from mazeviz.style.theme import Colour, Theme, mix

_NOT_ASCII = re.compile(r"([^\0-\x7f]+)")  # drawn apart, or the code beside it would lose its font
_LARGEST, _SMALLEST = 22, 11  # interface units; only a narrow pane makes it smaller still

# These are shares of the type's size.
_LEADING, _LOOSEST = 1.14, 1.7
_LEFT, _RIGHT, _GUTTER = 1.25, 0.7, 1.8
_TAG_SIZE, _TAG_PADDING, _TAG_GAP = 0.85, 0.8, 0.2


class CodeRenderer:
    """A listing too long for its room follows the running line, until the wheel moves it."""

    def __init__(self) -> None:
        self.first_line = 0
        self.size = 0  # of the type, in pixels
        self._code: Code | None = None
        self._rows: dict[int, Rect] = {}  # of the lines in view

    def spot_at(self, point: Point) -> Spot | None:
        """Return the spot that the value under this point is about."""
        for at, row in self._rows.items():
            if self._code and row.collidepoint(point) and (value := self._code.lines[at].value):
                return value.spot
        return None

    def draw(self, p: Painter, rect: Rect, code: Code) -> None:
        area = rect.copy()
        if code.warning:
            p.paragraph(code.warning, p.inset(rect, 14, 0), 13, p.theme.bad)
            cut(area, "top", p.height(code.warning, p.inset(area, 14, 0).w, 13))
        self._place_lines(p, area, code, follows=not self._code or _as_it_ran(code) != _as_it_ran(self._code))
        self._code = code
        for at, row in self._rows.items():  # first, since letters reach a little into the next row
            _draw_band(p, p.inset(row, 3, 0), code.lines[at], self.size)
        for at, row in self._rows.items():
            _draw_line(p, row.copy(), code.lines[at], self.size, code.is_prose)
        if len(self._rows) < len(code.lines):
            share = area.h / len(code.lines)
            top, length = area.y + self.first_line * share, len(self._rows) * share
            p.box(Rect(area.right - p.px(6), top, p.px(3), length), p.theme.muted)

    def _place_lines(self, p: Painter, area: Rect, code: Code, follows: bool) -> None:
        # A larger interface leaves less height. The listing then scrolls, and keeps the size of its type.
        tallest = int(p.unenlarged(area)[1] / code.most_lines / _LEADING)
        wanted = min(p.px(_LARGEST), max(p.px(_SMALLEST), tallest))
        self.size = size = _fitting_size(code.widest, area.w, wanted)
        leading = min(max(round(size * _LEADING), area.h // code.most_lines), round(size * _LOOSEST))
        room = max(1, area.h // leading)
        running = [at for at, line in enumerate(code.lines) if line.is_running]
        if follows and running:
            self.first_line = min(max(self.first_line, running[-1] - room + 2), running[0] - 1)
        self.first_line = max(0, min(self.first_line, len(code.lines) - room))
        shown = range(len(code.lines))[self.first_line :][:room]
        self._rows = {
            line: Rect(area.x, area.y + at * leading, area.w, leading) for at, line in enumerate(shown)
        }


def _as_it_ran(code: Code) -> list[object]:
    """Return the listing without what the mouse points at, which changes as the lines scroll under it."""
    return [(line.text, line.is_running, line.value and line.value.text) for line in code.lines]


@lru_cache(32)
def _fitting_size(lines: tuple[CodeLine, ...], width: int, size: int) -> int:
    while size > 6 and max(_width(line, size) for line in lines) > width:
        size -= 1
    return size


def _width(line: CodeLine, size: int) -> float:
    tags = [text for text in (line.fault, line.value and line.value.text) if text]
    words = (
        _GUTTER * size * bool(line.number)
        + _indent(line.text, size)
        + fonts.width(line.text.lstrip(), size, "mono")
    )
    return words + (_LEFT + _RIGHT) * size + sum(_tag_width(text, size) + _TAG_GAP * size for text in tags)


def _indent(text: str, size: int) -> int:
    return fonts.width(" " * (len(text) - len(text.lstrip())), size, "mono")


def _tag_width(text: str, size: int) -> int:
    return fonts.width(text, round(_TAG_SIZE * size), "bold") + round(_TAG_PADDING * size)


def _value_rect(row: Rect, text: str, size: int) -> Rect:
    return cut(row.move(-round(_RIGHT * size), 0), "right", _tag_width(text, size))


def _draw_band(p: Painter, band: Rect, line: CodeLine, size: int) -> None:
    theme = p.theme
    if line.is_running:
        p.box(band, theme.highlight, radius=4)
        p.fill(theme.current, cut(band.copy(), "left", p.px(3)))
    elif line.differs:
        p.box(band, mix(theme.card, theme.goal, 0.16), radius=4)
    if line.differs:
        p.icon("unequal", (band.x + round(0.42 * size), band.centery), theme.goal, 0.65 * size / p.scale)


def _draw_line(p: Painter, row: Rect, line: CodeLine, size: int, is_prose: bool) -> None:
    theme = p.theme
    if line.number:
        margin = cut(row, "left", _GUTTER * size).inflate(size, 0).move(0.2 * size, 0)
        p.text(line.number, margin, 0.85 * size / p.scale, theme.muted, "mono", "right")
    cut(row, "left", _LEFT * size + _indent(line.text, size))
    if line.value and line.value.text:
        tag = _value_rect(row, line.value.text, size)
        if line.value.is_pointed:
            _draw_value(p, tag, line.value.text, size, theme.accent, theme.ink_on(theme.accent))
        else:
            _draw_value(p, tag, line.value.text, size, mix(theme.card, theme.good, 0.14), theme.good)
    for piece, ink in _coloured(line, theme, is_prose):
        for part in filter(None, [piece] if is_prose else _NOT_ASCII.split(piece)):
            cut(row, "left", p.text(part, row, size / p.scale, ink, "mono").w)
    if line.fault:
        tag = cut(row.move(round(_TAG_GAP * size), 0), "left", _tag_width(line.fault, size))
        _draw_value(p, tag, line.fault, size, theme.bad, theme.ink_on(theme.bad))


def _coloured(line: CodeLine, theme: Theme, is_prose: bool) -> list[tuple[str, Colour]]:
    text = line.text.lstrip()
    if line.fault:
        return [(text, theme.bad)]
    if text.startswith(("# ", "//")):
        return [(text, theme.muted)]
    return list(
        zip([text] if is_prose else KEYWORD.split(text), cycle([theme.ink, theme.accent]), strict=False)
    )


def _draw_value(p: Painter, place: Rect, text: str, size: int, fill: Colour, ink: Colour) -> None:
    pill = place.inflate(0, min(-2, round(1.3 * size) - place.h))
    p.box(pill, fill, radius=size)
    p.text(text, place, round(_TAG_SIZE * size) / p.scale, ink, "bold", "centre")
