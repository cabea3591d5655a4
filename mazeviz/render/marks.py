"""What lies on top of the board: pins for the start and goal, and the rings that point at a cell."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from mazeviz.drawings.maze import Cell
from mazeviz.render.camera import Viewport
from mazeviz.render.painter import Painter
from mazeviz.scene.parts import Board, Ring, Tried
from mazeviz.style.theme import TONES, Colour

CLOSEUP_FROM = 15  # pixels a cell
_TAG_SIZE, _TAG_HEIGHT = 13, 18


def _tag_width(p: Painter, label: str) -> int:
    return p.width(label, _TAG_SIZE, "bold") + p.px(12)


def _around(p: Painter, view: Viewport, cell: Cell, least: float) -> Rect:
    """Return a cell's rectangle, grown if it is too small to see."""
    rect = view.rect(cell)
    return rect.inflate(max(0, p.px(least) - rect.w), max(0, p.px(least) - rect.h))


def draw_pins(p: Painter, view: Viewport, board: Board) -> None:
    """Draw the pins from afar. Where pins overlap, only the one on top has its letter."""
    if board.current:
        draw_ring(p, view.shown, view, Ring(board.current, "current"))
    pins = [(pin_rect(p, view, cell), letter) for cell, letter in board.pins.items() if view.shows(cell)]
    pins.sort(key=lambda pin: "S" in pin[1])
    rects = [rect for rect, _ in pins]
    for at, (rect, letter) in enumerate(pins):
        fill = p.theme.pin(letter)
        p.box(rect, fill, p.theme.card, 5)
        if len(letter) <= 2 and rect.collidelist(rects[at + 1 :]) < 0:
            p.text(letter[0] if letter == "SG" else letter, rect, 11, p.theme.ink_on(fill), "bold", "centre")


def draw_moves(p: Painter, view: Viewport, board: Board) -> None:
    """Draw a dotted line to each cell that the current one may move to. It stops short of their numbers."""
    for cell in board.moves if board.current and view.size >= CLOSEUP_FROM else ():
        here, there = (Vector2(view.rect(end).center) for end in (board.current or cell, cell))
        clear = (there - here).normalize() * view.size * 0.3
        dots = round((there - here - 2 * clear).length() / p.px(6))
        for at in range(dots + 1):
            centre = (here + clear).lerp(there - clear, at / max(1, dots))
            p.box(Rect(centre, (0, 0)).inflate(p.px(4), p.px(4)), p.theme.current)
        p.box(view.rect(cell), None, p.theme.current, 6, 2)


def pin_rect(p: Painter, view: Viewport, cell: Cell) -> Rect:
    """Return where the start or goal can be seen and grabbed, however small the cells are."""
    return _around(p, view, cell, CLOSEUP_FROM + 1)


def draw_ring(p: Painter, bounds: Rect, view: Viewport, ring: Ring) -> None:
    colour = getattr(p.theme, ring.tone)
    if _is_off_the_grid(view, ring.cell):
        _draw_outside(p, bounds, view, ring, colour)
    elif view.shows(ring.cell):
        rect = _around(p, view, ring.cell, 11)
        with p.within(view.shown.inflate(p.px(12), p.px(12))):
            p.box(rect, None, colour, min(7, 0.15 * rect.w / p.scale), 3 if view.size > 24 else 2)


def draw_rings(p: Painter, bounds: Rect, view: Viewport, rings: Sequence[Ring]) -> None:
    """Draw the rings. Their labels come last, so that no ring runs through one."""
    for ring in rings:
        draw_ring(p, bounds, view, ring)
    for ring in (ring for ring in rings if ring.label and view.shows(ring.cell)):
        rect = _around(p, view, ring.cell, 11)
        below_the_numbers = max(rect.top, view.shown.top + p.px(_TAG_HEIGHT) // 3)
        draw_tag(p, bounds, ring.label, (rect.centerx, below_the_numbers), getattr(p.theme, ring.tone))


def draw_tried(p: Painter, bounds: Rect, view: Viewport, tried: Tried, current: Cell | None) -> None:
    """Ring the neighbour that is being tried, and say what came of it."""
    tone = TONES.get(tried.verdict, "ink")
    if _is_off_the_grid(view, tried.cell):
        draw_ring(p, bounds, view, Ring(tried.cell, tone, tried.label if view.size >= CLOSEUP_FROM else ""))
    elif view.shows(tried.cell):
        draw_ring(p, bounds, view, Ring(tried.cell, tone))
        if tried.label and view.size > p.px(_TAG_HEIGHT):  # else the tag would hide several cells
            place = _place_for_tag(p, view, tried, current or tried.cell)
            draw_tag(p, bounds, tried.label, place.center, getattr(p.theme, tone))


def _place_for_tag(p: Painter, view: Viewport, tried: Tried, current: Cell) -> Rect:
    """Return a place on the rim of the tried cell, clear of the current cell and of the margin's numbers."""
    tag = Rect(0, 0, _tag_width(p, tried.label), p.px(_TAG_HEIGHT))
    rim = view.rect(tried.cell).inflate(-view.size // 3, -view.size // 3)
    places = [
        tag.move_to(midbottom=rim.midtop),
        tag.move_to(midtop=rim.midbottom),
        tag.move_to(midleft=rim.midright),
        tag.move_to(midright=rim.midleft),
    ]
    kept_clear = [view.rect(cell).scale_by(0.5) for cell in (current, tried.cell)]
    on_the_board = [place.clamp(view.shown) for place in places]
    return min(on_the_board, key=lambda place: len(place.collidelistall(kept_clear)))


def _is_off_the_grid(view: Viewport, cell: Cell) -> bool:
    return not (0 <= cell[0] < view.rows and 0 <= cell[1] < view.cols)


def _draw_outside(p: Painter, bounds: Rect, view: Viewport, ring: Ring, colour: Colour) -> None:
    """Draw a ring where a cell off the grid would be, as far as the margin has room.

    Its label goes beside it.
    """
    rect = _around(p, view, ring.cell, 11)
    if not rect.colliderect(view.shown.inflate(4, 4)):
        return
    rect = rect.clip(p.inset(bounds, 2, 2))
    p.box(rect, p.theme.card, colour, 4, 2)
    p.icon("cross", rect.center, colour, min(16, 0.6 * min(rect.size) / p.scale))
    if ring.label and 0 <= ring.cell[0] < view.rows:
        draw_tag(p, bounds, ring.label, (rect.centerx, rect.top - p.px(9)), colour)
    elif ring.label and _tag_width(p, ring.label) <= rect.w:  # beside it, it could seem to mean the next cell
        draw_tag(p, bounds, ring.label, rect.center, colour)
    elif ring.label:
        inwards = 1 if rect.centerx < bounds.centerx else -1
        centre = rect.centerx + inwards * (rect.w + _tag_width(p, ring.label)) // 2, rect.centery
        draw_tag(p, bounds, ring.label, centre, colour)


def draw_tag(p: Painter, bounds: Rect, label: str, centre: tuple[int, int], fill: Colour) -> None:
    tag = Rect(0, 0, _tag_width(p, label), p.px(_TAG_HEIGHT))
    tag.center = centre
    tag.clamp_ip(p.inset(bounds, 2, 2))
    p.box(tag, fill, p.theme.card)
    p.text(label, tag, _TAG_SIZE, p.theme.ink_on(fill), "bold", "centre")
