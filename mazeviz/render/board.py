"""The board: its picture, the row and column numbers, and the marks on top."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from mazeviz.render.camera import Camera, Viewport
from mazeviz.render.closeup import Closeup
from mazeviz.render.coordinates import NUMBER_SIZE, Coordinates, coordinates, draw_coordinates, lit_numbers
from mazeviz.render.marks import CLOSEUP_FROM, draw_moves, draw_pins, draw_rings, draw_tried, marked_areas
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
    """A renderer that keeps a picture of the cells.

    `update` brings that up to a Board, and `draw` shows it.
    """

    def __init__(self) -> None:
        self._picture = self._faded = pygame.Surface((0, 0))
        self._look: object = None
        self._cells: Closeup | Overview
        self._board: Board
        self._rings: Sequence[Ring] = ()
        self._coordinates: Coordinates = {}
        self._fading: Rect | None = None  # the part of the picture that is still fading in
        self._changed_at = 0.0

    def update(
        self, p: Painter, rect: Rect, view: Viewport, board: Board, rings: Sequence[Ring] = ()
    ) -> list[Rect]:
        """Catch up with a Board, and return the parts of the screen that now look different."""
        look = (
            rect,
            view,
            p.theme,
            board.visited is None,
            board.pins,
            board.state,
            bool(board.title),
            board.count_from,
        )
        if look != self._look:
            self._look, self._board, self._rings = look, board, rings
            self._begin_afresh(p, rect, view, board)
            return [rect]
        old, old_rings, self._board, self._rings = self._board, self._rings, board, rings
        painted = [] if board is old else self._paint(p, board, old)
        changed = [part.move(view.shown.topleft) for part in painted + self._fade(p)]
        if (old.current, old.tried, old.moves, old_rings) != (board.current, board.tried, board.moves, rings):
            changed += marked_areas(p, view, old, old_rings) + marked_areas(p, view, board, rings)
        relit = lit_numbers(old) ^ lit_numbers(board)
        numbers = [
            self._coordinates[key].inflate(p.px(4), p.px(20)) for key in relit & self._coordinates.keys()
        ]
        return [*numbers, changed[0].unionall(changed).clip(rect)] if changed else numbers

    def draw(self, p: Painter, rect: Rect, view: Viewport) -> None:
        board = self._board
        p.surface.blit(self._faded if self._fading else self._picture, view.shown)
        if not view.shown.contains(p.surface.get_clip()):
            draw_coordinates(p, self._coordinates, board)
        with p.within(p.inset(rect, 1, 1)):
            if isinstance(self._cells, Overview):
                draw_pins(p, view, board)
            draw_moves(p, view, board)
            draw_rings(p, rect, view, self._rings)
            if board.tried:
                draw_tried(p, rect, view, board.tried, board.current)

    def _begin_afresh(self, p: Painter, rect: Rect, view: Viewport, board: Board) -> None:
        shown = view.shown
        if self._picture.get_size() != shown.size:
            self._picture = pygame.Surface(shown.size, 0, p.surface)
        local = view._replace(window=(0, 0, *shown.size), left=view.left - shown.x, top=view.top - shown.y)
        kind = Closeup if board.visited and is_close(p, view) else Overview
        self._cells = kind(self._picture, p.theme, local)
        self._cells.paint(board)
        self._coordinates = coordinates(p, rect, view, board.count_from)
        self._fading = None

    def _paint(self, p: Painter, board: Board, old: Board) -> list[Rect]:
        """Paint the cells that changed. Only a step in time fades. An edit must follow the mouse at once."""
        if p.now is None or board.maze is not old.maze or isinstance(self._cells, Overview):
            unfinished, self._fading = self._fading, None
            return self._cells.paint(board) + ([unfinished] if unfinished else [])
        if not self._fading:
            self._faded = self._picture.copy()
        if painted := self._cells.paint(board):
            self._fading = (self._fading or painted[0]).unionall(painted)
            self._changed_at = p.now
        return painted

    def _fade(self, p: Painter) -> list[Rect]:
        area = self._fading
        if area is None:
            return []
        progress = 1.0 if p.now is None else (p.now - self._changed_at) / EASE_SECONDS
        if progress >= 1:
            self._fading = None
        else:
            area = area.clip(self._picture.get_rect())
            self._picture.set_alpha(round(255 * (0.25 + 0.75 * progress**2)))
            self._faded.blit(self._picture, area, area)
            self._picture.set_alpha(None)
        return [area]
