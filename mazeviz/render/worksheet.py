"""A4 pages in black and white: an exercise for each student, then the key to each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import pygame
from pygame import Rect

from mazeviz.disk import replacing
from mazeviz.jobs import Job
from mazeviz.maze.model import Cell
from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter
from mazeviz.render.theme import LIGHT
from mazeviz.replay.frame import Moment, Position
from mazeviz.replay.trace import Trace
from mazeviz.scene.sentence import order_name, phrase
from mazeviz.words import Text, cell_name, say

_DPI = 300
_PAGE, _MARGIN = (595, 842), 42  # in points, which are the painter's units here
_ROW, _LOWEST_ROW = 22, 17
_SPARE_ROWS = 2  # they keep the table from telling how many steps there are
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)


def write_pdf(traces: Sequence[Trace], seed: int, path: Path) -> Job[None]:
    from PIL import Image

    rows = max(trace.taken for trace in traces) + _SPARE_ROWS
    sheets = [(number, trace, is_key) for is_key in (False, True) for number, trace in enumerate(traces, 1)]
    with replacing(path) as draft:
        for done, (number, trace, is_key) in enumerate(sheets):
            yield done / len(sheets)
            for at, p in enumerate(pages(trace, number, seed, None if is_key else rows)):
                page = Image.frombytes("RGB", p.surface.get_size(), pygame.image.tobytes(p.surface, "RGB"))
                # Page by page, so that a class's worth is never in memory at once.
                page.convert("1", dither=Image.Dither.NONE).save(
                    draft, "PDF", resolution=_DPI, append=done + at > 0, title=say("sheet.document")
                )


def pages(trace: Trace, number: int, seed: int, blank_rows: int | None) -> Iterator[Painter]:
    """One exercise with so many empty rows, or with None, its key. A long table runs on to more pages."""
    is_key = blank_rows is None
    p, area = _page(trace, number, seed, is_key)
    rules = " ".join(map(str, _instructions(trace)))
    area = p.paragraph(rules, area, 10.5)
    cut(area, "top", p.px(6))
    size = min(p.px(36), p.px(250) // trace.maze.rows, p.px(340) // trace.maze.cols)
    top = cut(area, "top", max(p.px(110), size * trace.maze.rows + p.px(16)), p.px(12))
    _draw_maze(p, cut(top, "left", size * trace.maze.cols + p.px(16), p.px(20)), size, trace, is_key)
    _draw_questions(p, top, trace, is_key)

    beats = range((trace.taken if blank_rows is None else blank_rows) + 1)
    height = area.h // (len(beats) + 1)  # rows give a little, if that keeps the table on one page
    height = min(height, p.px(_ROW)) if height >= p.px(_LOWEST_ROW) else p.px(_ROW)
    _draw_row(p, area, height, _headings(trace), bold=True)
    for beat in beats:
        cells = _step(trace, beat) if is_key or beat == 0 else (str(beat), "", "")
        if area.h < _row_height(p, area, height, cells):
            yield p
            p, area = _page(trace, number, seed, is_key)
            _draw_row(p, area, height, _headings(trace), bold=True)
        _draw_row(p, area, height, cells)
    yield p


def _page(trace: Trace, number: int, seed: int, is_key: bool) -> tuple[Painter, Rect]:
    scale = _DPI / 72
    surface = pygame.Surface([round(side * scale) for side in _PAGE], depth=32)
    surface.fill(_WHITE)
    p = Painter(surface, replace(LIGHT, ink=_BLACK), scale)
    area = p.inset(surface.get_rect(), _MARGIN, _MARGIN - 6)
    p.text(say("sheet.footer", seed=str(seed)), cut(area, "bottom", p.px(14)), 8, align="right")
    header = cut(area, "top", p.px(26), p.px(4))
    if not is_key:
        p.text(say("sheet.name"), cut(header, "right", p.px(190)), 11, align="right")
    name = Text(f"search.{trace.search.name}.name")
    p.text(say("sheet.key" if is_key else "sheet.title", name=name, number=number), header, 17, face="bold")
    return p, area


def _instructions(trace: Trace) -> Iterator[Text]:
    search = trace.search
    yield Text("quiz.order", order=order_name(trace.setup.order) + say("sheet.stop"))
    if trace.setup.diagonal:
        yield Text("quiz.diagonals")
    yield phrase(search, "rule")
    yield phrase(search, "marking")
    yield Text("sheet.flood" if trace.setup.flood else "sheet.until_goal")
    yield Text("sheet.write_costs" if search.ranks_by else "sheet.write_distances")
    if trace.maze.mud.any():
        yield Text("sheet.mud")


def _draw_maze(p: Painter, area: Rect, size: int, trace: Trace, is_key: bool) -> None:
    maze, end, margin = trace.maze, Moment(trace, Position(trace.taken)), p.px(16)
    path = trace.grid.cells(trace.path) if is_key else []
    for col in range(maze.cols):
        p.text(str(col + 1), Rect(area.x + margin + col * size, area.y, size, margin), 9, align="centre")
    for row in range(maze.rows):
        p.text(str(row + 1), Rect(area.x, area.y + margin + row * size, margin, size), 9, align="centre")
        for col in range(maze.cols):
            rect, cell = (
                Rect(area.x + margin + col * size, area.y + margin + row * size, size, size),
                (row, col),
            )
            pygame.draw.rect(p.surface, _BLACK, rect.inflate(3, 3), 0 if maze.walls[cell] else 3)
            corner = cut(p.inset(rect, 2, 1), "top", p.px(10))
            p.text(_letters(trace, cell), corner, 9, _WHITE if maze.walls[cell] else _BLACK, "bold")
            if maze.mud[cell]:
                p.text("~", corner, 11, face="bold", align="right")
            if is_key and (entry := end.entry_at(cell)):
                lower = rect.move(0, p.px(3))
                p.text(str(entry.dist), Rect(lower.x, lower.centery - 1, size, 2), 12, align="centre")
                if cell in path:
                    pygame.draw.circle(p.surface, _BLACK, lower.center, 0.29 * size, 4)


def _letters(trace: Trace, cell: Cell) -> str:
    return "".join(say(f"board.{end}") for end in ("start", "goal") if getattr(trace.maze, end) == cell)


def _draw_questions(p: Painter, area: Rect, trace: Trace, is_key: bool) -> None:
    answers = {"moves": trace.moves, "taken": trace.taken} | (
        {"cost": trace.cost} if trace.maze.mud.any() else {}
    )
    cut(area, "top", p.px(12))
    for name, answer in answers.items():
        shown = "______" if not is_key else say("lesson.none") if answer is None else answer
        p.text(say("sheet.blank", name=Text(f"measure.{name}"), answer=shown), cut(area, "top", p.px(26)), 11)
    p.paragraph(say("sheet.path_circled" if is_key else "sheet.circle_path"), area.move(0, p.px(4)), 11)


def _headings(trace: Trace) -> tuple[str, str, str]:
    search = trace.search
    return (
        say("sheet.step"),
        say("sheet.taken"),
        say("sheet.after", name=phrase(search, "heading"), first=phrase(search, "first")),
    )


def _step(trace: Trace, beat: int) -> tuple[str, str, str]:
    moment = Moment(trace, Position(beat))
    waiting = "  ".join(cell_name(entry.cell) for entry in moment.entries(moment.waiting))
    return str(beat), cell_name(moment.current.cell) if moment.current else "–", waiting or say("queue.empty")


def _row_height(p: Painter, area: Rect, least: int, cells: tuple[str, str, str]) -> int:
    return max(least, p.height(cells[2], area.w - p.px(104), 10) + 2 * p.px(1))


def _draw_row(p: Painter, area: Rect, least: int, cells: tuple[str, str, str], bold: bool = False) -> None:
    row = cut(area, "top", _row_height(p, area, least, cells))
    for text, box in zip(cells, (cut(row, "left", p.px(40)), cut(row, "left", p.px(54)), row), strict=True):
        pygame.draw.rect(p.surface, _BLACK, box.inflate(2, 2), 2)
        words = p.inset(box, 5, 0)
        cut(words, "top", (box.h - p.height(text, words.w, 10)) // 2)
        p.paragraph(text, words, 10, face="bold" if bold else "regular")
