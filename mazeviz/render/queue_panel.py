"""The waiting entries, in the order in which they will leave."""

from math import ceil

from pygame import Rect

from mazeviz.render.layout import cut
from mazeviz.render.painter import EASE_SECONDS, Painter, Point
from mazeviz.scene.parts import Chip, Queue, Scene, Spot
from mazeviz.style.theme import Colour, mix

_GAP = 4
_LOW = 36  # a chip lower than this has only its label
_FEWEST_CHIPS, _MOST_CHIPS = 3, 40


class QueueRenderer:
    """A renderer of the queue. It remembers where each chip was drawn."""

    def __init__(self) -> None:
        self._drawn: list[tuple[Rect, Chip]] = []
        self._counted: Rect | None = None
        self._terse = False  # in a narrow panel
        self._taken, self._took_at = 0, -EASE_SECONDS
        self._slide = 0.0  # how much of the move up a place is still to come

    def spot_at(self, point: Point) -> Spot | None:
        return next((chip.spot for rect, chip in self._drawn if rect.collidepoint(point)), None)

    def place_of(self, node: int) -> Rect | None:
        """Return where a node's chip was last drawn.

        An entry with no chip is among those that are only counted.
        """
        return next((rect for rect, chip in reversed(self._drawn) if chip.node == node), self._counted)

    def _slide_up(self, queue: Queue, now: float | None) -> None:
        """After one take, let the rest move up a place."""
        if now is not None and queue.taken != self._taken:
            at_leisure = queue.taken == self._taken + 1 and now - self._took_at > EASE_SECONDS
            self._took_at = now if at_leisure else now - EASE_SECONDS
        self._taken = queue.taken
        self._slide = 0 if now is None else max(0, 1 - (now - self._took_at) / EASE_SECONDS) ** 2

    def draw(self, p: Painter, rect: Rect, scene: Scene) -> None:
        self._slide_up(scene.queue, p.now)
        p.card(rect)
        self._drawn, self._counted = [], None
        queue, inner = scene.queue, p.inset(rect, 13, 5)
        header, captions = cut(inner, "top", p.px(25)), cut(inner, "bottom", p.px(17))
        heading = p.text(queue.heading, header, 14, face="bold")
        cut(header, "left", heading.w, p.px(16))
        if p.width(queue.rule, 11) <= header.w:
            p.text(queue.rule, header, 12.5, p.theme.muted, align="right")
        if queue.is_hidden:
            p.text(queue.note, inner, 15, p.theme.muted, align="centre")
            return

        self._terse = (_FEWEST_CHIPS + 1) * _chip_width(p, queue, terse=False) > inner.w
        width = _chip_width(p, queue, self._terse)
        slot = cut(inner, "left", width)
        if queue.current:
            self._draw_chip(p, slot, queue.current, p.theme.current, scene.pointed)
        else:
            p.box(slot, None, p.theme.line)
        _caption(p, queue.captions[0], slot, captions)
        p.icon("arrow", cut(inner, "left", p.px(24)).center, p.theme.muted, 15, 180)
        if queue.sides:
            self._draw_sides(p, inner.union(captions.move_to(left=inner.left, width=inner.w)), width, scene)
        elif queue.chips:
            slots = self._draw_waiting(p, inner, width, queue, scene.pointed)
            _caption(p, queue.captions[1], slots[0], captions)
            if len(slots) > 1:
                _caption(p, queue.captions[2], slots[-1], captions)
        else:
            p.text(queue.note, inner.move(p.px(6), 0), 14, p.theme.muted)

    def _draw_sides(self, p: Painter, area: Rect, width: int, scene: Scene) -> None:
        """Draw the start's queue above the goal's."""
        height, gap = (area.h - p.px(_GAP)) // 2, p.px(_GAP)
        label_width = max(p.width(side.heading, 13, "bold") for side in scene.queue.sides)
        for side, ink in zip(scene.queue.sides, (p.theme.start, p.theme.goal), strict=True):
            row = cut(area, "top", height, gap)
            p.text(side.heading, cut(row, "left", label_width, p.px(6)), 13, ink, "bold")
            if side.chips:
                self._draw_waiting(p, row, width, side, scene.pointed)
            else:
                p.text(side.note, row, 14, p.theme.muted)

    def _draw_waiting(
        self, p: Painter, row: Rect, width: int, queue: Queue, pointed: int | None
    ) -> list[Rect]:
        """Draw both ends of the queue, and a count of what lies between them. Return the places used."""
        gap = p.px(_GAP)
        fewest = _FEWEST_CHIPS if row.w > 0.8 * _FEWEST_CHIPS * width else 2  # long labels leave out the back
        room = min(_MOST_CHIPS, max(fewest, (row.w + gap) // (width + gap)))
        pitch = min(width + gap, (row.w + gap) // room)
        at_back = (room - 1) // 2
        at_front = room - 1 - at_back
        shown: list[Chip | None] = list(queue.chips)
        if queue.length > room:
            shown[at_front : len(shown) - at_back] = [None]
        slots = [Rect(row.x + at * pitch, row.y, pitch - gap, row.h) for at in range(len(shown))]
        slide = 0 if row.h < p.px(_LOW) else round(pitch * self._slide)
        with p.within(row.inflate(p.px(4), p.px(16))):
            for slot, chip in zip(slots, shown, strict=True):
                slot = slot.move(slide, 0)
                if chip:
                    self._draw_chip(p, slot, chip, p.theme.queued, pointed)
                    continue
                between = queue.nodes[at_front : queue.length - at_back]
                if pointed is not None and pointed in between:
                    p.box(slot, None, p.theme.accent, edge=3)
                _draw_count(p, slot, queue.more.format(f"{len(between):,}"))
                self._counted = slot
        return slots

    def _draw_chip(self, p: Painter, rect: Rect, chip: Chip, fill: Colour, pointed: int | None) -> None:
        if chip.node == pointed:
            p.box(rect, fill, p.theme.accent, edge=3)
        elif chip.just_joined:
            p.box(rect, fill, p.theme.good, edge=3)
        else:
            p.box(rect, fill, mix(fill, (0, 0, 0), 0.4))
        inner, ink = p.inset(rect, 3, 4), p.theme.ink_on(fill)
        if rect.h < p.px(_LOW):
            p.text(chip.label, inner, 14, ink, "bold", "centre")
        else:
            p.text(chip.label, cut(inner, "top", 0.55 * inner.h), 14, ink, "bold", "centre")
            p.text(chip.terse_figures if self._terse else chip.figures, inner, 12, ink, align="centre")
        if chip.is_repeat:
            p.box(Rect(rect.right - p.px(9), rect.y - p.px(3), p.px(10), p.px(10)), p.theme.bad)
        self._drawn.append((rect, chip))


def _chip_width(p: Painter, queue: Queue, terse: bool) -> int:
    samples = filter(None, (queue.current, *queue.chips[:1], *queue.chips[-1:]))
    figures = (p.width(chip.terse_figures if terse else chip.figures, 12) for chip in samples)
    needed = max(p.px(52), p.width(queue.widest_label, 14, "bold"), *figures) + p.px(10)
    return ceil(needed / p.px(8)) * p.px(8)  # in coarse steps, so that the chips do not twitch


def _draw_count(p: Painter, slot: Rect, words: str) -> None:
    lines = [words] if p.width(words, 13) <= slot.w else words.rsplit(maxsplit=1)
    rows = p.inset(slot, 0, 6 if slot.h >= p.px(_LOW) else 0)
    height = rows.h // len(lines)
    for line in lines:
        p.text(line, cut(rows, "top", height), 13, p.theme.muted, align="centre")


def _caption(p: Painter, text: str, above: Rect, row: Rect) -> None:
    p.text(text, Rect(above.x, row.y, above.w, row.h), 12, p.theme.muted, align="centre")
