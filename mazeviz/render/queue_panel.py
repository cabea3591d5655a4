"""The container of waiting cells, in the order in which they will leave it."""

import numpy as np
from pygame import Rect

from mazeviz.maze.model import Cell
from mazeviz.render.layout import cut
from mazeviz.render.painter import EASE_SECONDS, Painter, Point
from mazeviz.render.theme import Colour, mix
from mazeviz.replay.frame import Entry, Moment
from mazeviz.scene.sentence import phrase
from mazeviz.words import cell_name, say

_GAP = 4
_FEWEST_CHIPS, _MOST_CHIPS = 3, 40


class QueuePanel:
    def __init__(self) -> None:
        self._chips: list[tuple[Rect, Cell]] = []
        self._terse = False  # in a narrow panel
        self._taken, self._took_at = 0, -EASE_SECONDS

    def cell_at(self, point: Point) -> Cell | None:
        return next((cell for rect, cell in self._chips if rect.collidepoint(point)), None)

    def draw(
        self, p: Painter, rect: Rect, moment: Moment, pointed: Cell | None = None, hidden: bool = False
    ) -> None:
        p.card(rect)
        self._chips = []
        search, inner = moment.trace.search, p.inset(rect, 13, 5)
        header, captions = cut(inner, "top", p.px(25)), cut(inner, "bottom", p.px(17))
        heading = say("queue.heading", name=phrase(search, "heading"), count=moment.queue_length)
        used = p.text(str(phrase(search, "heading")) if hidden else heading, header, 14, face="bold")
        cut(header, "left", used.w, p.px(16))
        rule = str(phrase(search, "rule"))
        if p.width(rule, 11) <= header.w:
            p.text(rule, header, 12.5, p.theme.muted, align="right")
        if hidden:
            p.text(say("queue.hidden"), inner, 15, p.theme.muted, align="centre")
            return

        ends = moment.waiting[[0, -1]] if moment.queue_length else moment.waiting
        samples = [*moment.entries(ends), *filter(None, [moment.current])]
        width = _chip_width(p, moment, samples, terse=False)
        self._terse = (_FEWEST_CHIPS + 1) * width > inner.w
        if self._terse:
            width = _chip_width(p, moment, samples, terse=True)
        slot = cut(inner, "left", width)
        if moment.current:
            self._draw_chip(p, slot, moment, moment.current, p.theme.current, pointed)
        else:
            p.box(slot, None, p.theme.line)
        _caption(p, say("queue.taken"), slot, captions)
        p.icon("arrow", cut(inner, "left", p.px(24)).center, p.theme.muted, 15, 180)
        if moment.queue_length:
            self._draw_waiting(p, inner, captions, width, moment, pointed)
        else:
            p.text(say("queue.empty"), inner.move(p.px(6), 0), 14, p.theme.muted)
        self._taken = moment.taken

    def _draw_waiting(
        self, p: Painter, row: Rect, captions: Rect, width: int, moment: Moment, pointed: Cell | None
    ) -> None:
        """Both ends of the container, and a count of what lies between them."""
        trace, waiting, pitch = moment.trace, moment.waiting, width + p.px(_GAP)
        room = min(_MOST_CHIPS, max(_FEWEST_CHIPS, (row.w + p.px(_GAP)) // pitch))
        pitch = min(pitch, (row.w + p.px(_GAP)) // room)
        at_back = (room - 1) // 2 if len(waiting) > room else 0
        at_front = room - 1 - at_back if at_back else len(waiting)
        shown: list[Entry | None] = [*moment.entries(waiting[:at_front])]
        if at_back:
            shown += [None, *moment.entries(waiting[-at_back:])]
        cells = trace.record.cell.values[waiting]
        slots = [Rect(row.x + at * pitch, row.y, pitch - p.px(_GAP), row.h) for at in range(len(shown))]
        slide = round(pitch * self._slide(p, moment))
        with p.within(row.inflate(0, p.px(16))):
            for slot, entry in zip(slots, shown, strict=True):
                slot = slot.move(slide, 0)
                if entry is None:
                    if pointed and trace.grid.number(pointed) in cells[at_front:-at_back]:
                        p.box(slot, None, p.theme.accent, edge=3)
                    more = say("queue.more", count=len(waiting) - room + 1)
                    p.text(more, slot, 13, p.theme.muted, align="centre")
                    continue
                self._draw_chip(p, slot, moment, entry, p.theme.queued, pointed)
                if np.count_nonzero(cells == trace.grid.number(entry.cell)) > 1 or moment.is_done(entry.cell):
                    p.box(Rect(slot.right - p.px(9), slot.y - p.px(3), p.px(10), p.px(10)), p.theme.bad)
        _caption(p, str(phrase(trace.search, "first")), slots[0], captions)
        if len(slots) > 1:
            _caption(p, str(phrase(trace.search, "last")), slots[-1], captions)

    def _slide(self, p: Painter, moment: Moment) -> float:
        """After one take, the rest move up a place. Returns how much of that move is still to come."""
        if p.now is None:
            return 0
        if moment.taken != self._taken:
            at_leisure = moment.taken == self._taken + 1 and p.now - self._took_at > EASE_SECONDS
            self._took_at = p.now if at_leisure else p.now - EASE_SECONDS
        return max(0, 1 - (p.now - self._took_at) / EASE_SECONDS) ** 2

    def _draw_chip(
        self, p: Painter, rect: Rect, moment: Moment, entry: Entry, fill: Colour, pointed: Cell | None
    ) -> None:
        just_joined = entry.number >= moment.added - len(moment.joined) and (
            moment.whole or moment.attempts[-1].cell == entry.cell
        )
        if entry.cell == pointed or just_joined:
            p.box(rect, fill, p.theme.accent if entry.cell == pointed else p.theme.good, edge=3)
        else:
            p.box(rect, fill, mix(fill, (0, 0, 0), 0.4))
        inner, ink = p.inset(rect, 3, 4), p.theme.ink_on(fill)
        p.text(cell_name(entry.cell), cut(inner, "top", 0.55 * inner.h), 14, ink, "bold", "centre")
        p.text(_figures(moment, entry, self._terse), inner, 12, ink, align="centre")
        self._chips.append((rect, entry.cell))


def _figures(moment: Moment, entry: Entry, terse: bool) -> str:
    grid, ranks_by = moment.trace.grid, moment.trace.search.ranks_by
    if "h" not in ranks_by:
        return f"{ranks_by or 'd'} = {entry.dist}"
    h = grid.estimate(grid.number(entry.cell))
    if terse:
        return f"{entry.dist}+{h}={entry.dist + h}" if "f" in ranks_by else f"h = {h}"
    return f"g {entry.dist} · h {h}" + (f" · f {entry.dist + h}" if "f" in ranks_by else "")


def _chip_width(p: Painter, moment: Moment, samples: list[Entry], terse: bool) -> int:
    widest = cell_name((moment.trace.maze.rows - 1, moment.trace.maze.cols - 1))
    figures = (p.width(_figures(moment, entry, terse), 12) for entry in samples)
    needed = max(p.px(52), p.width(widest, 14, "bold"), *figures) + p.px(10)
    return -(-needed // p.px(8)) * p.px(8)  # in coarse steps, so that the chips do not twitch


def _caption(p: Painter, text: str, above: Rect, row: Rect) -> None:
    p.text(text, Rect(above.x, row.y, above.w, row.h), 12, p.theme.muted, align="centre")
