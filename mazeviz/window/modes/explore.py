"""Explore: one step of one search, told four ways."""

from pygame import Rect

from mazeviz.render import layout
from mazeviz.render.cards import draw_legend, draw_sentence
from mazeviz.render.painter import Painter
from mazeviz.scene.compose import Choices
from mazeviz.scene.parts import Sentence
from mazeviz.session.preferences import Preferences
from mazeviz.session.workspace import Workspace
from mazeviz.window.modes.mode import Mode, views_of
from mazeviz.window.tools import Tools
from mazeviz.window.widgets.basic import CardPanel, Widget


class Explore(Mode):
    def __init__(self, workspace: Workspace, tools: Tools, preferences: Preferences) -> None:
        super().__init__(workspace, views_of(workspace, 1, tools))
        self._preferences = preferences

    def has_optional_code(self, presenting: bool) -> bool:
        return presenting

    def present(self) -> None:
        by_layer = self.workspace.playback.unit == "layer"
        self.views[0].show(
            self.workspace.step(), Choices(listing=self._preferences.listing, by_layer=by_layer)
        )

    def fill(self, p: Painter, panels: layout.Panels) -> list[Widget]:
        view = self.views[0]

        def sentence_and_hint() -> tuple[Sentence, str]:
            is_hinted = self.step_number == 0 and not panels.lesson
            return view.scene.sentence, str(self.workspace.problem.text("hint")) if is_hinted else ""

        def paint_sentence(p: Painter, rect: Rect, words: tuple[Sentence, str]) -> None:
            draw_sentence(p.enlarged(panels.enlargement), rect, *words)

        widgets = view.widgets(p, panels.searches[0])
        if panels.sentence:
            widgets.append(CardPanel(panels.sentence, sentence_and_hint, paint_sentence))
        if panels.code:
            widgets += view.code_widgets(p, panels.code, panels.has_tabs)
        if panels.legend:
            widgets.append(CardPanel(panels.legend, lambda: view.scene.counters, draw_legend))
        return widgets
