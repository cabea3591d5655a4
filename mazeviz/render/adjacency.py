"""A graph's adjacency list, with the entry that is being tried marked."""

from collections.abc import Sequence

from pygame import Rect

from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter
from mazeviz.scene.parts import AdjacencyRow

_ROW, _SIZE, _PADDING = 23, 14, 8


def draw_adjacency(p: Painter, rect: Rect, rows: Sequence[AdjacencyRow]) -> None:
    """Of more rows than fit, those around the current one."""
    p.box(rect, p.theme.page, radius=7)
    inner = p.inset(rect, 4, 4)
    room = max(1, inner.h // p.px(_ROW))
    current = next((at for at, row in enumerate(rows) if row.is_current), 0)
    first = max(0, min(current - room // 2, len(rows) - room))
    name_width = min(inner.w // 2, max((p.width(f"{row.name}:", _SIZE, "bold") for row in rows), default=0))
    if len(rows) > room:
        share = inner.h / len(rows)
        p.box(Rect(rect.right - p.px(4), inner.y + first * share, p.px(3), room * share), p.theme.muted)
    for row in rows[first : first + room]:
        place = cut(inner, "top", p.px(_ROW))
        if row.is_current:
            p.box(place, p.theme.highlight, radius=4)
        cut(place, "left", p.px(4))
        p.text(f"{row.name}:", cut(place, "left", name_width, p.px(2)), _SIZE, face="bold")
        _draw_entries(p, place, row)


def _draw_entries(p: Painter, place: Rect, row: AdjacencyRow) -> None:
    """A long row moves along, so that the entry being tried is in view."""
    widths = [p.width(entry, _SIZE) + p.px(_PADDING) for entry in row.entries]
    ellipsis, first = p.width("…", _SIZE), 0
    while row.tried and first < row.tried and sum(widths[first : row.tried + 1]) > place.w - 2 * ellipsis:
        first += 1
    if first:
        p.text("…", cut(place, "left", ellipsis), _SIZE, p.theme.muted)
    for at, width in enumerate(widths[first:], first):
        if width > place.w - ellipsis * (at < len(widths) - 1) and at != row.tried:
            if place.w >= ellipsis:
                p.text("…", place, _SIZE, p.theme.muted)
            return
        slot = cut(place, "left", min(width, place.w))
        if at == row.tried:
            p.box(p.inset(slot, 0, 1), p.theme.accent, radius=5)
        p.text(
            row.entries[at],
            slot,
            _SIZE,
            p.theme.ink_on(p.theme.accent) if at == row.tried else None,
            align="centre",
        )
