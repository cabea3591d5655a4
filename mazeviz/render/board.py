"""The board: its picture, the row and column numbers, and the marks on top."""

from collections.abc import Sequence
from math import inf

import pygame
from pygame import Rect

from mazeviz.render.camera import Camera, Viewport
from mazeviz.render.closeup import Closeup
from mazeviz.render.coordinates import NUMBER_SIZE, draw_coordinates
from mazeviz.render.marks import CLOSEUP_FROM, draw_moves, draw_pins, draw_rings, draw_tried
from mazeviz.render.overview import Overview
from mazeviz.render.painter import EASE_SECONDS, Painter
from mazeviz.scene.parts import Board, Ring

LARGEST_CELL = 84


def viewport(p: Painter, rect: Rect, shape: tuple[int, int], camera: Camera) -> Viewport:
    """Return the part of `rect` that is left for cells.

    The margins hold the numbers, and a cell off the grid.
    """
    left, top, pad = p.width(str(shape[0]), NUMBER_SIZE, "bold") + p.px(16), p.px(26), p.px(16)
    window = Rect(rect.x + left, rect.y + top, max(1, rect.w - left - pad), max(1, rect.h - top - pad))
    usual = camera.viewport(Rect((0, 0), p.unenlarged(window)), *shape, p.px(LARGEST_CELL))
    return camera.viewport(window, *shape, p.px(LARGEST_CELL))._replace(usual_size=usual.size)


def is_close(p: Painter, view: Viewport) -> bool:
    """Whether cells have room for their distances and arrows."""
    return view.size >= CLOSEUP_FROM and view.usual_size >= CLOSEUP_FROM * p.scale / p.enlargement


class BoardRenderer:
    """A renderer that keeps a picture of the cells, since few of them change from one frame to the next."""

    def __init__(self) -> None:
        self._picture = self._before = pygame.Surface((0, 0))
        self._look: object = None
        self._cells: Closeup | Overview
        self._board: Board
        self._stepped_at = -inf

    def draw(self, p: Painter, rect: Rect, view: Viewport, board: Board, rings: Sequence[Ring] = ()) -> None:
        self._paint(p, view, board)
        p.surface.blit(self._picture, view.shown)
        if p.now is not None and (share := (p.now - self._stepped_at) / EASE_SECONDS) < 1:
            self._before.set_alpha(round(190 * (1 - share) ** 2))
            p.surface.blit(self._before, view.shown)
        draw_coordinates(p, rect, view, board)
        with p.within(p.inset(rect, 1, 1)):
            if isinstance(self._cells, Overview):
                draw_pins(p, view, board)
            draw_moves(p, view, board)
            draw_rings(p, rect, view, rings)
            if board.tried:
                draw_tried(p, rect, view, board.tried, board.current)

    def _paint(self, p: Painter, view: Viewport, board: Board) -> None:
        """Bring the picture up to date. Only a step in time fades: an edit must follow the mouse at once."""
        look = view, p.theme, board.visited is None, board.pins, board.state, bool(board.title)
        if look != self._look:
            self._look = look
            self._begin_afresh(p, view, board)
        elif board is self._board:
            return
        elif p.now is not None and board.maze is self._board.maze and isinstance(self._cells, Closeup):
            self._before, self._stepped_at = self._picture.copy(), p.now
        else:
            self._stepped_at = -inf
        self._board = board
        self._cells.paint(board)

    def _begin_afresh(self, p: Painter, view: Viewport, board: Board) -> None:
        shown = view.shown
        self._picture, self._stepped_at = pygame.Surface(shown.size, 0, p.surface), -inf
        local = view._replace(window=(0, 0, *shown.size), left=view.left - shown.x, top=view.top - shown.y)
        kind = Closeup if board.visited and is_close(p, view) else Overview
        self._cells = kind(self._picture, p.theme, local)
