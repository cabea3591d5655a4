"""The numbers of the rows and columns, beside the board."""

from pygame import Rect

from mazeviz.render.camera import Viewport
from mazeviz.render.painter import Align, Painter
from mazeviz.scene.parts import Board

NUMBER_SIZE = 15
_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
_ALIGNED: tuple[Align, Align] = ("right", "centre")
Coordinates = dict[tuple[int, int], Rect]  # the place of a row's or a column's number, by axis and index


def coordinates(p: Painter, rect: Rect, view: Viewport, count_from: int) -> Coordinates:
    """Return the places of as many row and column numbers as there is room for."""
    shown, spots = view.shown, {}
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
                spots[axis, index] = spot
    return spots


def lit_numbers(board: Board) -> set[tuple[int, int]]:
    """Return the numbers of the current cell, and of the neighbour that is being tried."""
    cells = (board.current, board.tried and board.tried.cell)
    return {key for cell in cells if cell for key in enumerate(cell)}


def draw_coordinates(p: Painter, spots: Coordinates, board: Board) -> None:
    near, lit = p.inset(p.surface.get_clip(), -2, -10), lit_numbers(board)
    for (axis, index), spot in near.collidedictall(spots, values=True):
        number, align = str(index + board.count_from), _ALIGNED[axis]
        if (axis, index) in lit:
            p.text(number, spot, NUMBER_SIZE, p.theme.accent, "bold", align)
        else:
            p.text(number, spot, NUMBER_SIZE, p.theme.muted, align=align)
