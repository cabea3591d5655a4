"""What lies on top of the board: pins for the start and goal, and the rings that point at a cell."""

from pygame import Rect

from mazeviz.maze.model import Cell
from mazeviz.render.camera import Viewport
from mazeviz.render.painter import Painter
from mazeviz.render.theme import Colour
from mazeviz.scene.parts import Board, Ring, Scene, Tone, Tried

CLOSEUP_FROM = 15  # pixels a cell


def marked_areas(p: Painter, view: Viewport, scene: Scene) -> list[Rect]:
    """All that the marks of a Scene can cover, apart from the pins."""
    board = scene.board
    marks = [(mark.cell, mark.label) for mark in (*scene.rings, board.tried) if mark]
    if board.current:
        marks.append((board.current, ""))
    areas = []
    for cell, label in marks:
        area = _around(p, view, cell, 11)
        areas.append(p.inset(area, -_tag_width(p, label) / p.scale, -20) if label else area)
    return areas


def _tag_width(p: Painter, label: str) -> int:
    return p.width(label, 11, "bold") + p.px(12)


def _around(p: Painter, view: Viewport, cell: Cell, least: float) -> Rect:
    """A cell's rectangle, grown if it is too small to see."""
    rect = view.rect(cell)
    return rect.inflate(max(0, p.px(least) - rect.w), max(0, p.px(least) - rect.h))


def draw_pins(p: Painter, view: Viewport, board: Board) -> None:
    start, goal = board.maze.start, board.maze.goal
    if board.current:
        draw_ring(p, view.shown, view, Ring(board.current, "current"))
    is_goal_covered = pin_rect(p, view, goal).colliderect(pin_rect(p, view, start))
    goal_letter = "" if is_goal_covered else board.goal_letter
    for cell, fill, letter in ((goal, p.theme.goal, goal_letter), (start, p.theme.start, board.start_letter)):
        pin = pin_rect(p, view, cell)
        if p.shows(pin) and view.shows(cell):
            p.box(pin, fill, p.theme.card, 5)
            p.text(letter, pin, 11, p.theme.ink_on(fill), "bold", "centre")


def pin_rect(p: Painter, view: Viewport, cell: Cell) -> Rect:
    """Where the start or goal can be seen and grabbed, however small the cells are."""
    return _around(p, view, cell, CLOSEUP_FROM + 1)


def draw_ring(p: Painter, bounds: Rect, view: Viewport, ring: Ring) -> None:
    if view.shows(ring.cell):
        rect, colour = _around(p, view, ring.cell, 11), getattr(p.theme, ring.tone)
        with p.within(view.shown.inflate(p.px(12), p.px(12))):
            p.box(rect, None, colour, min(7, 0.15 * rect.w / p.scale), 3 if view.size > 24 else 2)
        if ring.label:
            _draw_tag(p, bounds, ring.label, rect.midtop, colour)


def draw_tried(p: Painter, bounds: Rect, view: Viewport, tried: Tried, current: Cell | None) -> None:
    """Ring the neighbour that is being tried, and say what came of it."""
    rect = _around(p, view, tried.cell, 11)
    if not rect.colliderect(view.shown.inflate(4, 4)):
        return
    tone: Tone = "good" if tried.verdict == "added" else "ink"
    colour = getattr(p.theme, tone)
    if tried.verdict == "edge":
        rect = rect.clip(view.shown.inflate(p.px(8), p.px(8)))
        p.box(rect, colour, radius=2)
    else:
        draw_ring(p, bounds, view, Ring(tried.cell, "current" if tried.verdict == "wall" else tone))
    if view.size >= CLOSEUP_FROM:
        is_below = current is not None and tried.cell[0] > current[0]
        _draw_tag(p, bounds, tried.label, rect.midbottom if is_below else rect.midtop, colour)


def _draw_tag(p: Painter, bounds: Rect, label: str, centre: tuple[int, int], fill: Colour) -> None:
    tag = Rect(0, 0, _tag_width(p, label), p.px(16))
    tag.center = centre
    tag.clamp_ip(p.inset(bounds, 2, 2))
    p.box(tag, fill, p.theme.card)
    p.text(label, tag, 11, p.theme.ink_on(fill), "bold", "centre")
