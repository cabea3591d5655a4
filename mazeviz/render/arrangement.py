"""Where the boards of several states go, and where a diagram goes."""

from math import ceil

from pygame import Rect

from mazeviz.render.board import LARGEST_CELL, viewport
from mazeviz.render.camera import Camera, Viewport
from mazeviz.render.diagram import LAYER_LABELS
from mazeviz.render.layout import columns, cut
from mazeviz.render.marks import CLOSEUP_FROM
from mazeviz.render.painter import Painter
from mazeviz.render.table import column_widths
from mazeviz.scene.parts import Diagram

TITLE = 18  # the height of a board's
_MOST_BOARDS, _COMFORTABLE_CELL = 6, 24

Shape = tuple[int, int]


def rects_of_boards(p: Painter, rect: Rect, shape: Shape, titled: int) -> list[Rect]:
    """Return the places of so many boards with titles. With 0, return the place of the only board."""
    return [_below_title(p, tile) for tile in _tiles(p, rect, shape, titled)] if titled else [rect]


def _tiles(p: Painter, rect: Rect, shape: Shape, count: int) -> list[Rect]:
    """Tile the boards in as many columns as gives the largest cells."""

    def tiled(across: int) -> list[Rect]:
        rest, down = rect.copy(), ceil(count / across)
        rows = [cut(rest, "top", rect.h // down) for _ in range(down)]
        return [tile for row in rows for tile in columns(row, across)][:count]

    return max(map(tiled, range(1, count + 1)), key=lambda tiles: _cell_size(p, tiles[0], shape))


def _below_title(p: Painter, tile: Rect) -> Rect:
    return Rect(tile.x, tile.y + p.px(TITLE), tile.w, tile.h - p.px(TITLE))


def _cell_size(p: Painter, tile: Rect, shape: Shape) -> float:
    return viewport(p, _below_title(p, tile), shape, Camera()).size


def room_for_boards(p: Painter, rect: Rect, shape: Shape) -> int:
    """Return how many boards fit. Two need readable distances, and more need comfortable cells."""
    for count in range(_MOST_BOARDS, 1, -1):
        least = p.px(_COMFORTABLE_CELL if count > 2 else CLOSEUP_FROM)
        if _cell_size(p, _tiles(p, rect, shape, count)[0], shape) >= least:
            return count
    return 1


def table_rect(p: Painter, rect: Rect, diagram: Diagram) -> Rect:
    if diagram.table is None or rect.w < p.px(440):
        return Rect(0, 0, 0, 0)
    return cut(p.inset(rect, 8, 8), "left", sum(column_widths(p, diagram.table, round(0.36 * rect.w))))


def diagram_viewport(p: Painter, rect: Rect, diagram: Diagram, camera: Camera) -> Viewport:
    window = p.inset(rect, 8, 8)
    cut(
        window,
        "left",
        table_rect(p, rect, diagram).w + p.px(LAYER_LABELS if diagram.layers else 0),
        p.px(6),
    )
    if diagram.picture_shape or (diagram.note and diagram.is_a_tree):
        cut(window, "bottom", p.px(20))
    rows, cols = (max(1, side // p.px(4)) for side in (window.h, window.w))  # it is zoomed as if it had cells
    if not diagram.is_a_tree:  # a graph is stretched to fill the room, but not too far
        window = p.inset(window, 8, 4)  # with room for the badges
        rows, cols = min(rows, round(1.1 * cols)), min(cols, 2 * rows)
    return camera.viewport(window, rows, cols, p.px(LARGEST_CELL))
