"""Sheets as the pages of a PDF."""

from collections.abc import Sequence
from pathlib import Path

from pygame import FRect, Vector2

from mazeviz.disk import replacing
from mazeviz.drawings.maze import Cell
from mazeviz.exports.paper import BLACK, WHITE, Paper, height_of
from mazeviz.jobs import Job
from mazeviz.render.cells import MUD_DOTS
from mazeviz.render.fonts import Face
from mazeviz.render.layout import cut
from mazeviz.scene.parts import Board, Sheet

_MARGIN = 42
_ROW, _LOWEST_ROW = 22, 17
_STEP_COLUMN, _TAKEN_COLUMN, _PADDING = 40, 54, 5
_COORDINATES = 20  # the room for them, above the maze and beside it
TableRow = tuple[str, str, str]


def write_pdf(sheets: Sequence[Sheet], title: str, path: Path) -> Job[None]:
    paper = Paper(title)
    for done, sheet in enumerate(sheets):
        yield done / len(sheets)
        area = _new_page(paper, sheet)
        _draw_task(paper, area, sheet)
        _draw_table(paper, area, sheet)
    with replacing(path) as draft:
        draft.write_bytes(paper.as_bytes())


def _new_page(paper: Paper, sheet: Sheet) -> FRect:
    area = paper.new_page().inflate(-2 * _MARGIN, -2 * _MARGIN + 12)
    paper.text(sheet.footer, cut(area, "bottom", 14), 8, align="right")
    header = cut(area, "top", 26, 4)
    if sheet.signature:
        paper.text(sheet.signature, cut(header, "right", 190, 8), 11, align="right")
    paper.text(sheet.title, header, 17, "bold")
    return area


def _draw_task(paper: Paper, area: FRect, sheet: Sheet) -> None:
    paper.paragraph(
        sheet.instructions, cut(area, "top", height_of(sheet.instructions, area.w, 10.5), 5), 10.5
    )
    maze = sheet.board.maze
    size = min(36, 250 // maze.rows, 340 // maze.cols)
    top = cut(area, "top", max(130, size * maze.rows + _COORDINATES), 12)
    corner = Vector2(cut(top, "left", size * maze.cols + _COORDINATES, 20).topleft) + Vector2(_COORDINATES)
    _BoardOnPaper(paper, corner, size, sheet.board).draw()
    cut(top, "top", 16)
    for question in sheet.questions:
        paper.text(question, cut(top, "top", 26), 11)
    paper.paragraph(sheet.path_note, top.move(0, 4), 11)


def _draw_table(paper: Paper, area: FRect, sheet: Sheet) -> None:
    """Draw the table of steps. A long one runs on to more pages."""
    height = area.h // (len(sheet.rows) + 1)  # rows give a little, if that keeps the table on one page
    height = min(height, _ROW) if height >= _LOWEST_ROW else _ROW
    _draw_row(paper, cut(area, "top", height), sheet.headings, "bold")
    for row in sheet.rows:
        needed = max(height, height_of(row[2], area.w - _STEP_COLUMN - _TAKEN_COLUMN - 2 * _PADDING, 10) + 2)
        if area.h < needed:
            area = _new_page(paper, sheet)
            _draw_row(paper, cut(area, "top", height), sheet.headings, "bold")
        _draw_row(paper, cut(area, "top", needed), row, "regular")


def _draw_row(paper: Paper, rect: FRect, row: TableRow, face: Face) -> None:
    boxes = (cut(rect, "left", _STEP_COLUMN), cut(rect, "left", _TAKEN_COLUMN), rect)
    for text, box in zip(row, boxes, strict=True):
        paper.box(box)
        words = box.inflate(-2 * _PADDING, 0)
        paper.paragraph(text, words.move(0, (box.h - height_of(text, words.w, 10, face)) / 2), 10, face)


class _BoardOnPaper:
    """A maze that is being drawn on a page."""

    def __init__(self, paper: Paper, corner: Vector2, size: int, board: Board) -> None:
        self._paper, self._corner, self._size, self._board = paper, corner, size, board

    def draw(self) -> None:
        self._draw_grid()
        self._draw_search()
        self._draw_ends()

    def _rect(self, cell: Cell) -> FRect:
        return FRect(self._corner + self._size * Vector2(cell[1], cell[0]), (self._size, self._size))

    def _draw_grid(self) -> None:
        paper, maze, first = self._paper, self._board.maze, self._board.count_from
        for col in range(maze.cols):
            paper.text(
                str(col + first), cut(self._rect((-1, col)), "bottom", _COORDINATES), 11, align="centre"
            )
        for row in range(maze.rows):
            paper.text(
                str(row + first), cut(self._rect((row, -1)), "right", _COORDINATES), 11, align="centre"
            )
            for col in range(maze.cols):
                rect = self._rect((row, col))
                paper.box(rect, is_filled=maze.walls[row, col])
                for across, down in MUD_DOTS if maze.mud[row, col] else ():
                    paper.disc((rect.x + across * rect.w, rect.y + down * rect.h), rect.w / 16)

    def _draw_search(self) -> None:
        paper, size, visited = self._paper, self._size, self._board.visited
        path = self._board.path.tolist()
        if len(path) > 1:
            paper.stroke([self._rect(cell).center for cell in path], 0.18 * size)
        if visited is None:
            return
        for cell, distance, parent, _ in zip(*(column.tolist() for column in visited), strict=True):
            rect = self._rect(cell)
            if cell in path:
                paper.disc(rect.center, 0.28 * size)
            elif parent != cell:
                self._draw_arrow(Vector2(rect.center), Vector2(self._rect(parent).center))
            number = rect.inflate(-size / 2, 0)
            paper.text(str(distance), number, 0.36 * size, "bold", "centre", WHITE if cell in path else BLACK)

    def _draw_arrow(self, cell: Vector2, parent: Vector2) -> None:
        tail, tip = cell.lerp(parent, 0.3), cell.lerp(parent, 0.7)
        barb = (cell - parent).normalize() * self._size / 7
        for points in ([tail, tip], [tip + barb.rotate(30), tip, tip + barb.rotate(-30)]):
            self._paper.stroke([(point.x, point.y) for point in points], 1.1)

    def _draw_ends(self) -> None:
        """Draw the start and the goal.

        S and G stand in a corner, which leaves room to write their distances.
        """
        for cell, letter in self._board.pins.items():
            corner = FRect(self._rect(cell).move(1, 1).topleft, (8 * len(letter), 9))
            self._paper.blank(corner)
            self._paper.text(letter, corner, 9, "bold", "centre")
