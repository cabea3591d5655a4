"""Explore: one step of one search, told four ways."""

from functools import partial

from pygame import Rect

from mazeviz.app.command import Command
from mazeviz.app.modes.mode import Mode, views_of
from mazeviz.app.preferences import Preferences
from mazeviz.app.search_view import SearchView
from mazeviz.app.tools import Tools
from mazeviz.app.widgets import Button, Ground, Picture, Widget, arrange_row
from mazeviz.editor.workspace import Workspace
from mazeviz.render import layout
from mazeviz.render.cards import draw_legend, draw_sentence
from mazeviz.render.code_panel import CodeRenderer
from mazeviz.render.painter import Painter, Point
from mazeviz.scene.compose import Choices
from mazeviz.scene.listing import kind_shown, kinds_of_listing
from mazeviz.words import say


class Explore(Mode):
    def __init__(self, workspace: Workspace, tools: Tools, preferences: Preferences) -> None:
        super().__init__(workspace, views_of(workspace, 1, tools))
        self._preferences = preferences
        self._code = CodeWidget(self.views[0])

    def fill(self, p: Painter, panels: layout.Panels) -> list[Widget]:
        view, step = self.views[0], self.workspace.step()
        choices = Choices(listing=self._preferences.listing, by_layer=self.workspace.playback.unit == "layer")
        hint = say("window.hint") if step.number == 0 and not panels.lesson else ""

        def paint_sentence(p: Painter, rect: Rect) -> None:
            draw_sentence(p.enlarged(panels.enlargement), rect, view.scene.sentence, hint)

        widgets = view.widgets(p, panels.searches[0], step, choices)
        if panels.sentence:
            widgets.append(Picture(panels.sentence, paint_sentence))
        if panels.code:
            widgets += self._code_card(p, panels.code)
        if panels.legend:
            widgets.append(Picture(panels.legend, lambda p, rect: draw_legend(p, rect, view.scene.counters)))
        return widgets

    def _code_card(self, p: Painter, card: Rect) -> list[Widget]:
        algorithm = self.workspace.setups[0].algorithm
        shown = kind_shown(algorithm, self._preferences.listing)

        def tab(kind: str) -> Button:
            choose = partial(self._preferences.change, listing=kind)
            return Button(Command(kind, choose, checked=lambda: kind == shown), "tab")

        self._code.rect = p.inset(card, 0, 4)
        strip = p.inset(layout.cut(self._code.rect, "top", p.px(29), p.px(4)), 3, 0)
        tabs = arrange_row(p, strip, [tab(kind) for kind in kinds_of_listing(algorithm)], gap=0)
        return [Ground(card), *tabs, self._code]


class CodeWidget(Widget):
    def __init__(self, view: SearchView) -> None:
        super().__init__()
        self._view = view
        self._renderer = CodeRenderer()

    def draw(self, p: Painter, hovered: bool) -> None:
        self._renderer.draw(p, self.rect, self._view.scene.code)

    def wheel(self, point: Point, turns: float) -> None:
        self._renderer.first_line -= round(turns)
