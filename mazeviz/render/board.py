"""The board: its picture, the row and column numbers, and the rings that point at a cell."""

import pygame
from pygame import Rect

from mazeviz.maze.model import Cell
from mazeviz.render.camera import Camera, Viewport
from mazeviz.render.closeup import draw_closeup
from mazeviz.render.overview import Overview
from mazeviz.render.painter import EASE_SECONDS, Painter
from mazeviz.render.theme import Colour
from mazeviz.scene.parts import Board, Ring, Scene, Tone, Tried

LARGEST_CELL = 84
_CLOSEUP_FROM = 15
_NUMBER_SIZE = 12
_NUMBER_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)


def viewport(p: Painter, rect: Rect, shape: tuple[int, int], camera: Camera) -> Viewport:
    """The part of `rect` that is left for cells, once the numbers have their margins."""
    left, top, pad = p.width(str(shape[0]), _NUMBER_SIZE) + p.px(16), p.px(26), p.px(10)
    window = Rect(rect.x + left, rect.y + top, max(1, rect.w - left - pad), max(1, rect.h - top - pad))
    return camera.viewport(window, *shape, p.px(LARGEST_CELL))


class BoardRenderer:
    """Keeps its last picture: to reuse while nothing changes, and to fade from when something does."""

    def __init__(self) -> None:
        self._picture = self._faded = pygame.Surface((0, 0))
        self._overview = Overview()
        self._board: Board | None = None
        self._look: object = None
        self._changed_at = -EASE_SECONDS

    def draw(self, p: Painter, rect: Rect, view: Viewport, scene: Scene) -> None:
        board = scene.board
        closeup = board.visited is not None and view.size >= _CLOSEUP_FROM * max(1, p.scale)
        self._refresh(p, view, board, closeup)
        progress = 1.0 if p.now is None else (p.now - self._changed_at) / EASE_SECONDS
        if progress < 1:
            self._picture.set_alpha(round(255 * (0.25 + 0.75 * progress**2)))
            self._faded.blit(self._picture, (0, 0))
            self._picture.set_alpha(None)
        p.surface.blit(self._faded if progress < 1 else self._picture, view.shown)
        draw_coordinates(p, rect, view, board)
        with p.within(p.inset(rect, 1, 1)):
            if not closeup:
                _draw_pins(p, view, board)
            for ring in scene.rings:
                _draw_ring(p, rect, view, ring)
            if board.tried:
                _draw_tried(p, rect, view, board.tried, board.current)

    def _refresh(self, p: Painter, view: Viewport, board: Board, closeup: bool) -> None:
        look = (view, p.theme)
        if board is self._board and look == self._look:
            return
        # Only a step in time fades. An edit or a zoom must follow the mouse at once.
        same_maze = self._board is not None and self._board.maze is board.maze
        if closeup and same_maze and look == self._look and p.now is not None:
            if p.now - self._changed_at >= EASE_SECONDS:
                self._faded = self._picture.copy()
            self._changed_at = p.now
        else:
            self._changed_at = -EASE_SECONDS
        self._board, self._look = board, look
        shown = view.shown
        if self._picture.get_size() != shown.size:
            self._picture = pygame.Surface(shown.size, 0, p.surface)
        local = view._replace(window=(0, 0, *shown.size), left=view.left - shown.x, top=view.top - shown.y)
        if closeup:
            draw_closeup(self._picture, p.theme, local, board)
            self._overview.forget()
        else:
            self._overview.draw(self._picture, p.theme, local, board)


def draw_coordinates(p: Painter, rect: Rect, view: Viewport, board: Board) -> None:
    shown, current = view.shown, board.current or (-1, -1)
    for axis, span in enumerate(view.crop):
        width = p.width(str(span.stop), _NUMBER_SIZE) + 2
        room = width + p.px(4) if axis else p.px(_NUMBER_SIZE + 2)
        step = next((step for step in _NUMBER_STEPS if step * view.size >= room * (1 + (step > 1))), 2000)
        for number in range(span.start // step * step + step, span.stop + 1, step):
            x, y = view.rect((number - 1, number - 1)).center
            spot = Rect(shown.x - width - p.px(7), y - 1, width, 2)
            if axis:
                spot = Rect(x - width // 2, shown.y - p.px(22), width, p.px(20))
            inside = shown.left <= x <= shown.right if axis else shown.top <= y <= shown.bottom
            if inside and rect.contains(spot):
                ink = p.theme.accent if number - 1 == current[axis] else p.theme.muted
                p.text(str(number), spot, _NUMBER_SIZE, ink, align="centre" if axis else "right")


def _around(p: Painter, view: Viewport, cell: Cell, least: float) -> Rect:
    """A cell's rectangle, grown if it is too small to see."""
    rect = view.rect(cell)
    return rect.inflate(max(0, p.px(least) - rect.w), max(0, p.px(least) - rect.h))


def _draw_pins(p: Painter, view: Viewport, board: Board) -> None:
    start, goal = board.maze.start, board.maze.goal
    if board.current:
        _draw_ring(p, view.shown, view, Ring(board.current, "current"))
    is_goal_covered = pin_rect(p, view, goal).colliderect(pin_rect(p, view, start))
    goal_letter = "" if is_goal_covered else board.goal_letter
    for cell, fill, letter in ((goal, p.theme.goal, goal_letter), (start, p.theme.start, board.start_letter)):
        if view.shows(cell):
            pin = pin_rect(p, view, cell)
            p.box(pin, fill, p.theme.card, 5)
            p.text(letter, pin, 11, p.theme.ink_on(fill), "bold", "centre")


def pin_rect(p: Painter, view: Viewport, cell: Cell) -> Rect:
    """Where the start or goal can be seen and grabbed, however small the cells are."""
    return _around(p, view, cell, _CLOSEUP_FROM + 1)


def _draw_ring(p: Painter, bounds: Rect, view: Viewport, ring: Ring) -> None:
    if view.shows(ring.cell):
        rect, colour = _around(p, view, ring.cell, 11), getattr(p.theme, ring.tone)
        with p.within(view.shown.inflate(p.px(12), p.px(12))):
            p.box(rect, None, colour, min(7, 0.15 * rect.w / p.scale), 3 if view.size > 24 else 2)
        if ring.label:
            _draw_tag(p, bounds, ring.label, rect.midtop, colour)


def _draw_tried(p: Painter, bounds: Rect, view: Viewport, tried: Tried, current: Cell | None) -> None:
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
        _draw_ring(p, bounds, view, Ring(tried.cell, "current" if tried.verdict == "wall" else tone))
    if view.size >= _CLOSEUP_FROM:
        is_below = current is not None and tried.cell[0] > current[0]
        _draw_tag(p, bounds, tried.label, rect.midbottom if is_below else rect.midtop, colour)


def _draw_tag(p: Painter, bounds: Rect, label: str, centre: tuple[int, int], fill: Colour) -> None:
    tag = Rect(0, 0, p.width(label, 11, "bold") + p.px(12), p.px(16))
    tag.center = centre
    tag.clamp_ip(p.inset(bounds, 2, 2))
    p.box(tag, fill, p.theme.card)
    p.text(label, tag, 11, p.theme.ink_on(fill), "bold", "centre")
