"""Sheets as A4 pages in black and white."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import pygame
from pygame import Rect

from mazeviz.disk import replacing
from mazeviz.jobs import Job
from mazeviz.render.camera import Viewport
from mazeviz.render.cells import draw_cells
from mazeviz.render.coordinates import coordinates, draw_coordinates
from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter
from mazeviz.render.theme import PAPER
from mazeviz.scene.parts import Board, Sheet

_DPI = 300
_PAGE, _MARGIN = (595, 842), 42  # in points, which are the painter's units here
_ROW, _LOWEST_ROW = 22, 17
_COORDINATES = 20  # the room for them, above the maze and beside it


def write_pdf(sheets: Sequence[Sheet], title: str, path: Path) -> Job[None]:
    from PIL import Image

    with replacing(path) as draft:
        for done, sheet in enumerate(sheets):
            yield done / len(sheets)
            for at, surface in enumerate(pages(sheet)):
                page = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
                # Page by page, so that a class's worth is never in memory at once.
                page.convert("1", dither=Image.Dither.NONE).save(
                    draft, "PDF", resolution=_DPI, append=done + at > 0, title=title
                )


def pages(sheet: Sheet) -> Iterator[pygame.Surface]:
    """A long table runs on to more pages."""
    p, area = _new_page(sheet)
    area = p.paragraph(sheet.instructions, area, 10.5)
    cut(area, "top", p.px(5))
    maze, margin = sheet.board.maze, p.px(_COORDINATES)
    size = min(p.px(36), p.px(250) // maze.rows, p.px(340) // maze.cols)
    top = cut(area, "top", max(p.px(110), size * maze.rows + margin), p.px(12))
    _draw_board(p, cut(top, "left", size * maze.cols + margin, p.px(20)), size, sheet.board)
    cut(top, "top", p.px(16))
    for question in sheet.questions:
        p.text(question, cut(top, "top", p.px(26)), 11)
    p.paragraph(sheet.path_note, top.move(0, p.px(4)), 11)

    height = area.h // (len(sheet.rows) + 1)  # rows give a little, if that keeps the table on one page
    height = min(height, p.px(_ROW)) if height >= p.px(_LOWEST_ROW) else p.px(_ROW)
    _draw_row(p, area, height, sheet.headings, bold=True)
    for row in sheet.rows:
        if area.h < _row_height(p, area, height, row):
            yield p.surface
            p, area = _new_page(sheet)
            _draw_row(p, area, height, sheet.headings, bold=True)
        _draw_row(p, area, height, row)
    yield p.surface


def _new_page(sheet: Sheet) -> tuple[Painter, Rect]:
    scale = _DPI / 72
    surface = pygame.Surface([round(side * scale) for side in _PAGE], depth=32)
    surface.fill(PAPER.page)
    p = Painter(surface, PAPER, scale)
    area = p.inset(surface.get_rect(), _MARGIN, _MARGIN - 6)
    p.text(sheet.footer, cut(area, "bottom", p.px(14)), 8, align="right")
    header = cut(area, "top", p.px(26), p.px(4))
    if sheet.signature:
        p.text(sheet.signature, cut(header, "right", p.px(190)), 11, align="right")
    p.text(sheet.title, header, 17, face="bold")
    return p, area


def _draw_board(p: Painter, area: Rect, size: int, board: Board) -> None:
    """S and G stand in a corner, which leaves room to write their distances."""
    maze = board.maze
    x, y = area.x + p.px(_COORDINATES), area.y + p.px(_COORDINATES)
    view = Viewport((x, y, size * maze.cols, size * maze.rows), maze.rows, maze.cols, x, y, size)
    p.fill(PAPER.card, view.shown.inflate(p.px(1), p.px(1)))
    draw_cells(p.surface, PAPER, view, board, board.crop)
    draw_coordinates(p, coordinates(p, p.inset(area, -8, -8), view, board.count_from), board)
    letters = {maze.start: board.start_letter}
    letters[maze.goal] = letters.get(maze.goal, "") + board.goal_letter
    for cell, letter in letters.items():
        corner = cut(p.inset(view.rect(cell), 2, 1), "top", p.px(10))
        p.text(letter, corner, 9, PAPER.page if maze.walls[cell] else PAPER.ink, "bold")


def _row_height(p: Painter, area: Rect, least: int, cells: tuple[str, str, str]) -> int:
    return max(least, p.height(cells[2], area.w - p.px(104), 10) + 2 * p.px(1))


def _draw_row(p: Painter, area: Rect, least: int, cells: tuple[str, str, str], bold: bool = False) -> None:
    row = cut(area, "top", _row_height(p, area, least, cells))
    for text, box in zip(cells, (cut(row, "left", p.px(40)), cut(row, "left", p.px(54)), row), strict=True):
        pygame.draw.rect(p.surface, PAPER.ink, box.inflate(2, 2), 2)
        words = p.inset(box, 5, 0)
        cut(words, "top", (box.h - p.height(text, words.w, 10)) // 2)
        p.paragraph(text, words, 10, face="bold" if bold else "regular")
