"""The numbers of the rows and columns, beside the board."""

from pygame import Rect

from mazeviz.render.camera import Viewport
from mazeviz.render.fonts import Face
from mazeviz.render.painter import Align, Painter
from mazeviz.scene.parts import Board

NUMBER_SIZE = 15
_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
_ALIGNED: tuple[Align, Align] = ("right", "centre")


def draw_coordinates(p: Painter, rect: Rect, view: Viewport, board: Board) -> None:
    """Draw as many numbers as there is room for. Those of the current cell and the tried one are lit."""
    shown, count_from = view.shown, board.count_from
    lit_cells = [cell for cell in (board.current, board.tried and board.tried.cell) if cell]
    for axis, span in enumerate(view.crop):
        width = p.width(str(span.stop), NUMBER_SIZE, "bold") + 2
        room = width + p.px(3) if axis else p.px(NUMBER_SIZE)
        every = next(
            (every for every in _STEPS if every * view.size >= room * (1.4 if every > 1 else 1)), 2000
        )
        first = span.start + -(span.start + count_from) % every
        for index in range(first, span.stop, every):
            x, y = view.rect((index, index)).center
            spot = Rect(shown.x - width - p.px(7), y - 1, width, 2)
            if axis:
                spot = Rect(x - width // 2, shown.y - p.px(22), width, p.px(20))
            inside = shown.left <= x <= shown.right if axis else shown.top <= y <= shown.bottom
            if inside and rect.contains(spot):
                is_lit = any(cell[axis] == index for cell in lit_cells)
                ink = p.theme.accent if is_lit else p.theme.muted
                face: Face = "bold" if is_lit else "regular"
                p.text(str(index + count_from), spot, NUMBER_SIZE, ink, face, _ALIGNED[axis])
