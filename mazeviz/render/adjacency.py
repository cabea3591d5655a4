"""A graph's adjacency list, with the entry that is being tried marked."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter
from mazeviz.scene.parts import AdjacencyRow

_LINE, _SIZE, _PADDING, _INDENT = 22, 14, 8, 14


class ListLine(NamedTuple):
    """A long row takes several."""

    row: AdjacencyRow
    is_first: bool
    entries: list[int]  # indices into the row's


def draw_adjacency(p: Painter, rect: Rect, rows: Sequence[AdjacencyRow]) -> None:
    """Draw an adjacency list. If not all lines fit, those around the current one are drawn."""
    p.box(rect, p.theme.page, radius=7)
    inner = p.inset(rect, 5, 4)
    lines = [line for row in rows for line in _wrapped(p, row, inner.w - p.px(4))]
    room = max(1, inner.h // p.px(_LINE))
    current = (
        at for at, (row, _, entries) in enumerate(lines) if row.is_current and row.tried in (None, *entries)
    )
    first = max(0, min(next(current, 0) - room // 2, len(lines) - room))
    if len(lines) > room:
        share = inner.h / len(lines)
        p.box(Rect(rect.right - p.px(4), inner.y + first * share, p.px(3), room * share), p.theme.muted)
    for line in lines[first : first + room]:
        _draw_line(p, cut(inner, "top", p.px(_LINE)), line)


def _wrapped(p: Painter, row: AdjacencyRow, width: int) -> Iterator[ListLine]:
    line, used = ListLine(row, True, []), _name_width(p, row)
    for at, entry in enumerate(row.entries):
        if used + _entry_width(p, entry) > width:
            yield line
            line, used = ListLine(row, False, []), p.px(_INDENT)
        line.entries.append(at)
        used += _entry_width(p, entry)
    yield line


def _name_width(p: Painter, row: AdjacencyRow) -> int:
    return max(p.px(20), p.width(f"{row.name}:", _SIZE, "bold"))


def _entry_width(p: Painter, entry: str) -> int:
    return p.width(entry, _SIZE) + p.px(_PADDING)


def _draw_line(p: Painter, place: Rect, line: ListLine) -> None:
    row, theme = line.row, p.theme
    if row.is_current:
        p.fill(theme.highlight, place)
    cut(place, "left", p.px(4))
    if line.is_first:
        p.text(f"{row.name}:", cut(place, "left", min(place.w, _name_width(p, row))), _SIZE, face="bold")
    else:
        cut(place, "left", p.px(_INDENT))
    for at in line.entries:
        slot = cut(place, "left", min(place.w, _entry_width(p, row.entries[at])))
        if at == row.tried:
            p.box(p.inset(slot, 0, 1), theme.accent, radius=5)
        ink = theme.ink_on(theme.accent) if at == row.tried else theme.ink
        p.text(row.entries[at], slot, _SIZE, ink, align="centre")
