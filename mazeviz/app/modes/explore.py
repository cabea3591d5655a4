"""Explore: one moment of one search, told four ways."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from mazeviz.app.command import Command
from mazeviz.app.modes.mode import Mode
from mazeviz.app.widgets import Button, Ground, Picture, Widget, arrange_row
from mazeviz.editor.workspace import Workspace
from mazeviz.render import layout
from mazeviz.render.cards import draw_legend, draw_sentence
from mazeviz.render.code_panel import CodePanel, listings_of
from mazeviz.render.painter import Painter, Point
from mazeviz.replay.frame import Moment
from mazeviz.scene.sentence import narrate
from mazeviz.words import say

if TYPE_CHECKING:
    from mazeviz.app.app import App


class Explore(Mode):
    def __init__(self, app: "App", workspace: Workspace) -> None:
        super().__init__(app, workspace)
        self._code = CodePanel()

    def fill(self, p: Painter, panels: layout.Panels) -> list[Widget]:
        workspace, moment = self.workspace, self.workspace.moment()
        sentence = narrate(workspace.searches[0], moment, by_layer=workspace.playback.unit == "layer")
        hint = say("window.hint") if moment.beat == 0 and not panels.lesson else ""
        widgets = self.views[0].widgets(p, panels.searches[0], moment, enlargement=panels.enlargement)
        if panels.sentence:
            widgets.append(
                Picture(
                    panels.sentence,
                    lambda p, rect: draw_sentence(p.enlarged(panels.enlargement), rect, sentence, hint),
                )
            )
        if panels.code:
            widgets += self._code_card(p, panels.code, moment)
        if panels.legend:
            widgets.append(Picture(panels.legend, lambda p, rect: draw_legend(p, rect, moment)))
        return widgets

    def _code_card(self, p: Painter, card: Rect, moment: Moment) -> list[Widget]:
        preferences, kinds = self.app.preferences, listings_of(moment.trace.search)
        shown = preferences.listing if preferences.listing in kinds else kinds[0]

        def tab(kind: str) -> Button:
            choose = partial(preferences.change, listing=kind)
            return Button(Command(kind, choose, checked=lambda: kind == shown), "tab")

        inner = p.inset(card, 0, 4)
        tabs = arrange_row(
            p, p.inset(layout.cut(inner, "top", p.px(29), p.px(4)), 3, 0), [*map(tab, kinds)], 0
        )
        return [Ground(card), *tabs, Code(inner, self._code, moment, shown)]


class Code(Widget):
    def __init__(self, rect: Rect, panel: CodePanel, moment: Moment, kind: str) -> None:
        super().__init__(rect)
        self._panel, self._moment, self._kind = panel, moment, kind

    def draw(self, p: Painter, hovered: bool) -> None:
        self._panel.draw(p, self.rect, self._moment, self._kind)

    def wheel(self, point: Point, turns: float) -> None:
        self._panel.first_line -= round(turns)
