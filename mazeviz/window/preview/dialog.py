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
from mazeviz.window.preview.menus import CellField, geometry_row, role_menu
from mazeviz.window.preview.wording import remarks
from mazeviz.window.widgets.basic import Button, Label, Picture, Widget, arrange_row
from mazeviz.window.widgets.overlays import Menu, Modal, Overlay, dismiss
from mazeviz.words import say

_WIDEST, _HIGHEST = 1040, 680
_MENUS_IN_A_ROW, _ROW, _GAP = 4, 34, 8


class Preview(Overlay):
    closes_on_outside_click = False

    def __init__(
        self,
        correction: Correction,
        show_menu: Callable[[Menu], None],
        accept: Callable[[Draft], None],
        offers: Sequence[Action] = (),
    ) -> None:
        self.correction, self._show_menu = correction, show_menu
        self._cell = CellField(correction)
        open_it = Action("accept", lambda: accept(correction.draft))
        open_it.enabled = lambda: correction.draft.reading and not correction.is_reading
        self._buttons = [self.closing(command) for command in (*offers, dismiss(), open_it)]
        self._kept: tuple[object, Picture] | None = None

    def layout_state(self) -> object:
        correction = self.correction
        return self, correction.draft, correction.answer, correction.failure, correction.is_reading

    def work(self, deadline: float) -> None:
        self.correction.work(deadline)
        self.is_working = self.correction.is_working

    def confirm(self) -> None:
        self._buttons[-1].run()

    def closed(self) -> None:
        self.correction.stop()

    def widgets(self, p: Painter, window: Rect, under: Sequence[Widget]) -> list[Widget]:
        frame = Rect(0, 0, p.px(_WIDEST), p.px(_HIGHEST)).move_to(center=window.center)
        frame = frame.clip(p.inset(window, 14, 12))
        inner = p.inset(frame, 22, 16)
        title = cut(inner, "top", p.px(30), p.px(_GAP))
        buttons = self._answer_and_buttons(p, cut(inner, "bottom", p.px(36), p.px(_GAP)))
        geometry = geometry_row(
            p, cut(inner, "bottom", p.px(_ROW), p.px(_GAP)), self.correction, self._cell, self._show_menu
        )
        roles = self._roles(p, inner)
        has_a_maze = self.correction.search is not None
        said = self._remarks(p, inner) if has_a_maze else []
        left, right = columns(inner, 2, p.px(16))

        def paint(p: Painter, rect: Rect) -> None:
            heading = say("preview.title" if self.correction.draft.reading else "files.cannot_read")
            taken = p.text(heading, title, 20, face="bold")
            rest = Rect(taken.right + p.px(24), title.y, title.right - taken.right - p.px(24), title.h)
            p.text(str(self.correction.source.name), rest, 14, p.theme.muted, align="right")

        maze = (
            board_picture(p, right, self.correction.search)
            if self.correction.search
            else self._refusal(p, right)
        )
        return [Modal(frame, paint), self._source(p, left), maze, *said, *roles, *geometry, *buttons]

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

    def _answer_and_buttons(self, p: Painter, rect: Rect) -> list[Widget]:
        correction, answer = self.correction, ""
        if correction.is_reading:
            answer = say("files.reading")
        elif correction.search:
            maze = correction.search.maze
            answer = say("preview.answer", rows=maze.rows, cols=maze.cols, answer=correction.answer or "…")
        buttons = [
            Button(each, "primary" if each is self._buttons[-1] else "plain") for each in self._buttons
        ]
        return arrange_row(p, rect, [Label(answer, strong=True), None, *buttons])


def board_picture(p: Painter, rect: Rect, search: Search) -> Picture:
    view, renderer = viewport(p, rect, search.maze.walls.shape, Camera()), BoardRenderer()
    renderer.update(p, rect, view, board_at(Step(search, START), is_close=is_close(p, view)))
    return Picture(rect, partial(renderer.draw, view=view))
