"""Sheets as the pages of a PDF."""

from collections.abc import Sequence
from pathlib import Path

from pygame import FRect, Vector2

from mazeviz.disk import replacing
from mazeviz.drawings.drawing import Drawing
from mazeviz.exports.board_on_paper import COORDINATES, BoardOnPaper
from mazeviz.exports.diagram_on_paper import draw_diagram
from mazeviz.exports.exercises import exercises
from mazeviz.exports.paper import Paper, height_of
from mazeviz.exports.sheet import sheets
from mazeviz.jobs import Job, part_of
from mazeviz.problems.setup import Setup
from mazeviz.render.fonts import Face
from mazeviz.render.layout import cut
from mazeviz.scene.parts import Board, Sheet, SheetTable
from mazeviz.trace.search import Search
from mazeviz.words import UserError, say

_MARGIN = 42
_ROW, _LOWEST_ROW = 22, 17
_STEP_COLUMNS, _PADDING = (40, 66), 5  # the queue has the rest
_NODE_COLUMN, _DIAGRAM = 62, 210
_BOARDS_IN_A_ROW = 2


def write_worksheets(
    first: Drawing | None, setup: Setup, copies: int, seed: int, path: Path
) -> Job[list[Search]]:
    """Write the exercises and their keys. Return the searches that are on them."""
    if setup.algorithm.is_two_sided:
        raise UserError("sheet.one_queue")
    searches = yield from part_of(exercises(first, setup, copies, seed), 0, 2)
    yield from part_of(write_pdf(sheets(searches, seed), say("sheet.document"), path), 1, 2)
    return searches


def write_pdf(sheets: Sequence[Sheet], title: str, path: Path) -> Job[None]:
    paper = Paper(title)
    for done, sheet in enumerate(sheets):
        yield done / len(sheets)
        area = _new_page(paper, sheet)
        _draw_task(paper, area, sheet)
        _draw_steps(paper, area, sheet)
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
    """Draw the words and the picture. The questions are beside one board, and below anything wider."""
    paper.paragraph(
        sheet.instructions, cut(area, "top", height_of(sheet.instructions, area.w, 10.5), 5), 10.5
    )
    if len(sheet.boards) == 1:
        maze = sheet.boards[0].maze
        size = min(36, 250 // maze.rows, 340 // maze.cols)
        top = cut(area, "top", max(130, size * maze.rows + COORDINATES), 12)
        _draw_board(paper, cut(top, "left", size * maze.cols + COORDINATES, 20), size, sheet.boards[0], sheet)
        cut(top, "top", 16)
        for question in sheet.questions:
            paper.text(question, cut(top, "top", 26), 11)
        paper.paragraph(sheet.path_note, top.move(0, 4), 11)
        return
    if sheet.diagram:
        top = cut(
            area, "top", max(_DIAGRAM, _LOWEST_ROW * (len(sheet.nodes.rows) + 1) if sheet.nodes else 0), 6
        )
        if sheet.nodes:
            _draw_nodes(paper, cut(top, "right", _NODE_COLUMN * len(sheet.nodes.headings), 8), sheet.nodes)
        draw_diagram(paper, top, sheet.diagram)
    else:
        _draw_boards(paper, area, sheet)
    questions = "        ".join(filter(None, (*sheet.questions, sheet.path_note)))
    paper.text(questions, cut(area, "top", 24, 4), 11)


def _draw_board(paper: Paper, rect: FRect, size: int, board: Board, sheet: Sheet) -> None:
    BoardOnPaper(paper, Vector2(rect.topleft) + Vector2(COORDINATES), size, board, sheet).draw()


def _draw_boards(paper: Paper, area: FRect, sheet: Sheet) -> None:
    """Draw a board for each state, under its title."""
    boards = sheet.boards
    maze, across = boards[0].maze, max(_BOARDS_IN_A_ROW, round(len(boards) ** 0.5))
    down = -(-len(boards) // across)
    size = int(min(32, (area.w / across - 2 * COORDINATES) / maze.cols, 340 / down / maze.rows))
    for first in range(0, len(boards), across):
        row = cut(area, "top", 14 + COORDINATES + size * maze.rows, 6)
        for board in boards[first : first + across]:
            rect = cut(row, "left", area.w / across)
            paper.text(board.title, cut(rect, "top", 14), 10, "bold")
            _draw_board(paper, rect, size, board, sheet)


def _draw_nodes(paper: Paper, area: FRect, table: SheetTable) -> None:
    height = min(_ROW, area.h // (len(table.rows) + 1))
    for row in table.headings, *table.rows:
        line = cut(area, "top", height)
        for text in row:
            paper.box(box := cut(line, "left", _NODE_COLUMN))
            paper.text(
                text, box.inflate(-2 * _PADDING, 0), 10, "bold" if row is table.headings else "regular"
            )


def _draw_steps(paper: Paper, area: FRect, sheet: Sheet) -> None:
    """Draw the table of steps. A long one runs on to more pages."""
    headings, rows = sheet.steps
    height = area.h // (len(rows) + 1)  # rows give a little, if that keeps the table on one page
    height = min(height, _ROW) if height >= _LOWEST_ROW else _ROW
    _draw_row(paper, cut(area, "top", height), headings, "bold")
    for row in rows:
        needed = max(height, height_of(row[2], area.w - sum(_STEP_COLUMNS) - 2 * _PADDING, 10) + 2)
        if area.h < needed:
            area = _new_page(paper, sheet)
            _draw_row(paper, cut(area, "top", height), headings, "bold")
        _draw_row(paper, cut(area, "top", needed), row, "regular")


def _draw_row(paper: Paper, rect: FRect, row: Sequence[str], face: Face) -> None:
    for text, width in zip(row, _STEP_COLUMNS, strict=False):
        paper.box(box := cut(rect, "left", width))
        paper.text(text, box.inflate(-2 * _PADDING, 0), 10, face)
    paper.box(rect)
    words = rect.inflate(-2 * _PADDING, 0)
    paper.paragraph(row[-1], words.move(0, (rect.h - height_of(row[-1], words.w, 10, face)) / 2), 10, face)
