"""The preview's card: the source and the maze at the top, then the notes, the menus and the buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from pygame import Rect

from mazeviz.render.board import BoardRenderer, is_close, viewport
from mazeviz.render.camera import Camera
from mazeviz.render.excerpt import excerpt_picture
from mazeviz.render.layout import columns, cut
from mazeviz.render.painter import Painter
from mazeviz.scene.board import board_at
from mazeviz.session.action import Action
from mazeviz.trace.playback import START
from mazeviz.trace.search import Search
from mazeviz.trace.step import Step
from mazeviz.window.preview.correction import Correction
from mazeviz.window.preview.draft import Draft
from mazeviz.window.preview.menus import geometry_row, role_menu
from mazeviz.window.preview.wording import remarks
from mazeviz.window.widgets.basic import Label, Picture, Widget
from mazeviz.window.widgets.dialog import Dialog, dismiss
from mazeviz.window.widgets.number_field import NumberField
from mazeviz.window.widgets.overlays import Menu
from mazeviz.words import Text, say

_MENUS_IN_A_ROW, _ROW, _GAP = 4, 34, 8
_LARGEST_CELL = 999


class Preview(Dialog):
    """The dialog in which the user checks and corrects how a file was read."""

    size = (1040, 680)

    def __init__(
        self,
        correction: Correction,
        show_menu: Callable[[Menu], None],
        accept: Callable[[Draft], None],
        offers: Sequence[Action] = (),
    ) -> None:
        self.correction, self._show_menu = correction, show_menu
        self._cell = NumberField("cell", 1, 1, _LARGEST_CELL, partial(correction.choose_geometry, "enlarged"))
        open_it = Action("accept", lambda: accept(correction.draft))
        open_it.enabled = lambda: correction.draft.reading and not correction.is_reading
        super().__init__("", None, [*offers, dismiss(), open_it])
        self.subtitle = str(correction.source.name)
        self._kept: tuple[object, Picture] | None = None

    def layout_state(self) -> object:
        correction = self.correction
        return self, correction.draft, correction.answer, correction.failure, correction.is_reading

    def work(self, deadline: float) -> None:
        self.correction.work(deadline)
        self.is_working = self.correction.is_working

    def closed(self) -> None:
        self.correction.stop()

    def contents(self, p: Painter, rect: Rect) -> list[Widget]:
        correction, search = self.correction, self.correction.search
        self.title = Text("preview.title" if correction.draft.reading else "files.cannot_read")
        cut(rect, "bottom", p.px(_GAP))
        row = cut(rect, "bottom", p.px(_ROW), p.px(_GAP))
        geometry = geometry_row(p, row, correction, self._cell, self._show_menu)
        roles = self._roles(p, rect)
        said = self._remarks(p, rect) if search else []
        left, right = columns(rect, 2, p.px(16))
        maze = board_picture(p, right, search) if search else self._refusal(p, right)
        return [self._source(p, left), maze, *said, *roles, *geometry]

    def _source(self, p: Painter, rect: Rect) -> Picture:
        draft = self.correction.draft
        faulty = draft.error.line if draft.error and not draft.reading else None
        look = rect.copy(), p.theme, id(draft.excerpt), faulty
        if not self._kept or self._kept[0] != look:
            picture = excerpt_picture(p, rect.size, draft.excerpt, faulty, say("preview.in_part"))
            self._kept = look, Picture(rect, lambda p, rect: p.surface.blit(picture, rect))
        return self._kept[1]

    def _refusal(self, p: Painter, rect: Rect) -> Picture:
        text = remarks(self.correction)
        place = rect.inflate(0, min(0, p.height(text, rect.w, 16) + 2 - rect.h))
        return Picture(place, lambda p, rect: p.paragraph(text, rect, 16, p.theme.bad))

    def _remarks(self, p: Painter, inner: Rect) -> list[Widget]:
        text = remarks(self.correction)
        if not text:
            return []
        rect = cut(inner, "bottom", min(inner.h // 3, p.height(text, inner.w, 14)), p.px(_GAP))
        return [Picture(rect, lambda p, rect: p.paragraph(text, rect, 14))]

    def _roles(self, p: Painter, inner: Rect) -> list[Widget]:
        groups = self.correction.groups
        count = ceil(len(groups) / _MENUS_IN_A_ROW)
        rows = [cut(inner, "bottom", p.px(_ROW), p.px(_GAP)) for _ in range(count)]
        places = [place for row in reversed(rows) for place in columns(row, _MENUS_IN_A_ROW, p.px(16))]
        return [
            widget
            for place, symbols in zip(places, groups, strict=False)
            for widget in role_menu(p, place, symbols, self.correction, self._show_menu)
        ]

    def row_of_buttons(self) -> list[Widget | None]:
        correction, answer = self.correction, ""
        if correction.is_reading:
            answer = say("files.reading")
        elif correction.search:
            maze = correction.search.maze
            answer = say("preview.answer", rows=maze.rows, cols=maze.cols, answer=correction.answer or "…")
        return [Label(answer, strong=True), *super().row_of_buttons()]


def board_picture(p: Painter, rect: Rect, search: Search) -> Picture:
    view, renderer = viewport(p, rect, search.maze.walls.shape, Camera()), BoardRenderer()
    board = board_at(Step(search, START), is_close=is_close(p, view))
    return Picture(rect, partial(renderer.draw, view=view, board=board))
