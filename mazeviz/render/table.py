"""A graph's table, with the neighbour that is being tried marked."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from pygame import Rect

from mazeviz.render import fonts
from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter
from mazeviz.scene.parts import GraphTable, NodeRow
from mazeviz.style.palette import palette

_HIGHEST_LINE, _LOWEST_LINE = 26, 17
_SIZE, _HEADING_SIZE, _PADDING = 14, 11.5, 7
_WIDEST_NAME = 72


class TableLine(NamedTuple):
    """One line of the table. A node with many neighbours takes several."""

    row: NodeRow
    is_first: bool
    neighbours: list[int]  # indices into the row's


def column_widths(p: Painter, table: GraphTable, most: int) -> list[int]:
    """Return the widths. They hold still from step to step, and the neighbours give way if room is short."""
    names = min(p.px(_WIDEST_NAME), max((p.width(row.name, _SIZE, "bold") for row in table.rows), default=0))
    rows = [_widths(row.neighbours, p.px(_SIZE), p.px(_PADDING)) for row in table.rows]
    neighbours = max(map(sum, rows), default=0)
    needed = [names, neighbours - p.px(_PADDING), 0, names][: len(table.headings)]
    widths = [
        max(width, p.width(heading, _HEADING_SIZE, "bold")) + p.px(_PADDING + 2)
        for width, heading in zip(needed, table.headings, strict=True)
    ]
    longest = max(chain(*rows), default=0)
    widths[1] = max(p.px(64), round(0.8 * longest), min(widths[1], most - sum(widths) + widths[1]))
    return widths


@lru_cache(1024)
def _widths(neighbours: tuple[str, ...], size: int, padding: int) -> list[int]:
    return [fonts.width(neighbour, size) + padding for neighbour in neighbours]


class TableRenderer:
    """A table too long for its room follows the current node, until the wheel moves it."""

    def __init__(self) -> None:
        self.rect = Rect(0, 0, 0, 0)  # on the screen
        self.first_line = 0.0
        self._followed: int | None = None

    def scroll(self, turns: float) -> None:
        self.first_line -= 2 * turns

    def draw(self, p: Painter, rect: Rect, table: GraphTable) -> None:
        widths = column_widths(p, table, rect.w)
        lines = [line for row in table.rows for line in _wrapped(p, row, widths[1])]
        height = max(p.px(_LOWEST_LINE), min(p.px(_HIGHEST_LINE), rect.h // (len(lines) + 1)))
        inner, room = rect.copy(), max(1, rect.h // height - 1)
        first = self._first_shown(lines, room)
        headings = cut(inner, "top", height)
        for heading, width in zip(table.headings, widths, strict=True):
            p.text(heading, cut(headings, "left", width), _HEADING_SIZE, p.theme.muted, "bold", "centre")
        if len(lines) > room:
            share = inner.h / len(lines)
            p.box(Rect(rect.right + p.px(1), inner.y + first * share, p.px(3), room * share), p.theme.muted)
        for line in lines[first : first + room]:
            _draw_line(p, cut(inner, "top", height), line, widths)

    def _first_shown(self, lines: list[TableLine], room: int) -> int:
        is_at_work = (row.is_current and row.tried in (None, *nears) for row, _, nears in lines)
        current = next((at for at, holds in enumerate(is_at_work) if holds), None)
        if current != self._followed and current is not None:
            self.first_line = current - room // 2
        self._followed = current
        self.first_line = max(0, min(self.first_line, len(lines) - room))
        return int(self.first_line)


def _wrapped(p: Painter, row: NodeRow, width: int) -> Iterator[TableLine]:
    line, used = TableLine(row, True, []), 0
    for at, its_width in enumerate(_widths(row.neighbours, p.px(_SIZE), p.px(_PADDING))):
        if line.neighbours and used + its_width > width:
            yield line
            line, used = TableLine(row, False, []), 0
        line.neighbours.append(at)
        used += its_width
    yield line


def _draw_line(p: Painter, place: Rect, line: TableLine, widths: list[int]) -> None:
    row, theme = line.row, p.theme
    if row.is_current:
        p.fill(theme.highlight, place)
    top = cut(place.copy(), "top", 1)
    name, neighbours, *cells = (cut(place, "left", width) for width in widths)
    p.fill(palette(theme)[row.colour], name)
    if line.is_first:
        p.fill(theme.line, top)
        p.text(
            row.name, name.inflate(-4, 0), _SIZE, theme.ink_on(palette(theme)[row.colour]), "bold", "centre"
        )
        for text, cell in zip(row.cells, cells, strict=True):
            p.text(text, cell.inflate(-4, 0), _SIZE, align="centre")
    slots = _widths(row.neighbours, p.px(_SIZE), p.px(_PADDING))
    for at in line.neighbours:
        slot = cut(neighbours, "left", min(neighbours.w, slots[at]))
        if at == row.tried:
            p.box(p.inset(slot, 0, 1), theme.accent, radius=5)
        ink = theme.ink_on(theme.accent) if at == row.tried else theme.ink
        p.text(row.neighbours[at], slot, _SIZE, ink, align="centre")
