"""Explore: one step of one search, told four ways."""

from functools import partial

from pygame import Rect

from mazeviz.app.command import Command
from mazeviz.app.modes.mode import Mode, views_of
from mazeviz.app.preferences import Preferences
from mazeviz.app.search_view import SearchView
from mazeviz.app.tools import Tools
from mazeviz.app.widgets import Button, CardPanel, Widget, arrange_row, card
from mazeviz.editor.workspace import Workspace
from mazeviz.render import layout
from mazeviz.render.cards import draw_legend, draw_sentence
from mazeviz.render.code_panel import CodeRenderer
from mazeviz.render.painter import Painter, Point
from mazeviz.scene.compose import Choices
from mazeviz.scene.listing import kind_shown, kinds_of_listing
from mazeviz.scene.parts import Sentence
from mazeviz.words import say


class Explore(Mode):
    def __init__(self, workspace: Workspace, tools: Tools, preferences: Preferences) -> None:
        super().__init__(workspace, views_of(workspace, 1, tools))
        self._preferences = preferences
        self._code = CodeWidget(self.views[0])

    def layout_state(self) -> object:
        return self._preferences.listing

    def present(self) -> None:
        by_layer = self.workspace.playback.unit == "layer"
        self.views[0].show(
            self.workspace.step(), Choices(listing=self._preferences.listing, by_layer=by_layer)
        )

    def fill(self, p: Painter, panels: layout.Panels) -> list[Widget]:
        view = self.views[0]

        def sentence_and_hint() -> tuple[Sentence, str]:
            is_hinted = self.step_number == 0 and not panels.lesson
            return view.scene.sentence, say("window.hint") if is_hinted else ""

        def paint_sentence(p: Painter, rect: Rect, words: tuple[Sentence, str]) -> None:
            draw_sentence(p.enlarged(panels.enlargement), rect, *words)

        widgets = view.widgets(p, panels.searches[0])
        if panels.sentence:
            widgets.append(CardPanel(panels.sentence, sentence_and_hint, paint_sentence))
        if panels.code:
            widgets += self._code_card(p, panels.code)
        if panels.legend:
            widgets.append(CardPanel(panels.legend, lambda: view.scene.counters, draw_legend))
        return widgets

    def _code_card(self, p: Painter, rect: Rect) -> list[Widget]:
        algorithm = self.workspace.setups[0].algorithm

        shown = kind_shown(algorithm, self._preferences.listing)

        def tab(kind: str) -> Button:
            choose = partial(self._preferences.change, listing=kind)
            return Button(Command(kind, choose, checked=lambda: kind == shown), "tab")

        self._code.rect = p.inset(rect, 0, 4)
        strip = p.inset(layout.cut(self._code.rect, "top", p.px(29), p.px(4)), 3, 0)
        tabs = arrange_row(p, strip, [tab(kind) for kind in kinds_of_listing(algorithm)], gap=0)
        return [card(rect), *tabs, self._code]


class CodeWidget(Widget):
    def __init__(self, view: SearchView) -> None:
        super().__init__()
        self._view = view
        self._renderer = CodeRenderer()

    def changes(self, p: Painter, hovered: bool) -> list[Rect]:
        return self._renderer.update(p, self.rect, self._view.scene.code)

    def draw(self, p: Painter, hovered: bool) -> None:
        self._renderer.draw(p)

    def wheel(self, point: Point, turns: float) -> None:
        self._renderer.first_line -= round(turns)
