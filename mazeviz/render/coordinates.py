"""The numbers of the rows and columns, beside the board."""

from pygame import Rect

from mazeviz.render.camera import Viewport
from mazeviz.render.painter import Painter
from mazeviz.scene.parts import Board

NUMBER_SIZE = 12
_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
Coordinates = dict[tuple[int, int], Rect]  # the place of a row's or a column's number, by axis and index


def coordinates(p: Painter, rect: Rect, view: Viewport, count_from: int) -> Coordinates:
    """As many as there is room for."""
    shown, spots = view.shown, {}
    for axis, span in enumerate(view.crop):
        width = p.width(str(span.stop), NUMBER_SIZE) + 2
        room = width + p.px(4) if axis else p.px(NUMBER_SIZE + 2)
        every = next((every for every in _STEPS if every * view.size >= room * (1 + (every > 1))), 2000)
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


def draw_coordinates(p: Painter, spots: Coordinates, board: Board) -> None:
    near = p.inset(p.surface.get_clip(), -2, -8)
    for (axis, index), spot in near.collidedictall(spots, values=True):
        ink = p.theme.accent if board.current and board.current[axis] == index else p.theme.muted
        p.text(str(index + board.count_from), spot, NUMBER_SIZE, ink, align="centre" if axis else "right")
