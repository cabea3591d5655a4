"""Compare: two searches, one maze, one timeline."""

from collections.abc import Sequence

from pygame import Rect

from mazeviz.render import layout
from mazeviz.render.cards import draw_banner, draw_tally
from mazeviz.render.painter import Painter
from mazeviz.scene.compose import Choices
from mazeviz.scene.difference import comparison, first_difference, rings_of_difference
from mazeviz.scene.parts import Ring, Sentence
from mazeviz.scene.wording import has_an_order, order_label, search_label
from mazeviz.session.preferences import Preferences
from mazeviz.session.workspace import Workspace
from mazeviz.trace.step import Position, Step
from mazeviz.trace.trace import Trace
from mazeviz.window.command import Command
from mazeviz.window.modes.mode import Mode, views_of
from mazeviz.window.pickers import Pickers
from mazeviz.window.tools import Tools
from mazeviz.window.widgets.basic import Button, CardPanel, Label, Panel, Widget, arrange_row, card
from mazeviz.words import say


class Compare(Mode):
    def __init__(
        self,
        workspace: Workspace,
        tools: Tools,
        pickers: Pickers | None = None,
        preferences: Preferences | None = None,
    ) -> None:
        """Without `pickers`, the two searches are given. Without `preferences`, they show no code."""
        super().__init__(workspace, views_of(workspace, 2, tools))
        self._tools, self._pickers, self._preferences = tools, pickers, preferences
        if pickers is None:
            self.forbid("setup")
        self._compared: list[Trace] = []
        self._difference: int | None = None
        self._wants_difference = False  # as soon as it is known

    @property
    def difference(self) -> int | None:
        """The first step at which the two differ, once both have run."""
        traces = [search.trace for search in self.workspace.searches]
        if not all(trace.finished for trace in traces):
            return None
        if traces != self._compared:
            self._compared, self._difference = traces, first_difference(*traces)
        return self._difference

    def fill(self, p: Painter, panels: layout.Panels) -> list[Widget]:
        widgets = self._banner(p, panels.side) if panels.side else []
        for side, rects in enumerate(panels.searches):
            widgets += self._search(p, rects, side)
        return widgets

    def present(self) -> None:
        listing = self._preferences.listing if self._preferences else None
        for side, view in enumerate(self.views):
            choices = Choices(
                listing=listing, rival=self.workspace.searches[1 - side].as_listed, is_compared=True
            )
            view.show(self.step(side), choices, self.rings(side))

    def has_optional_code(self, presenting: bool) -> bool:
        return self._preferences is not None

    def step(self, side: int) -> Step:
        return self.workspace.step(side)

    def _search(self, p: Painter, rects: layout.SearchRects, side: int) -> list[Widget]:
        view = self.views[side]
        widgets = self._header(p, rects.header, rects.caption, side) if rects.header else []
        widgets += view.widgets(p, rects)
        if rects.code:
            widgets += view.code_widgets(p, rects.code, has_tabs=False)
        if rects.tally:
            widgets.append(CardPanel(rects.tally, lambda: view.scene.counters, draw_tally))
        return widgets

    def _header(self, p: Painter, rect: Rect, caption: Rect | None, side: int) -> list[Widget]:
        """Which search this is, and where there is room, what it has just done."""
        view = self.views[side]
        widgets = arrange_row(p, rect, self.search_name(side, short=rect.w < p.px(700)))
        rest = rect.copy()
        layout.cut(rest, "left", widgets[-1].rect.right - rect.x, p.px(12))
        place = caption or rest
        if place.w >= p.px(220) and place.h >= p.px(20):
            widgets.append(Panel(place, lambda: view.scene.sentence.title, _draw_caption))
        return widgets

    def search_name(self, side: int, short: bool) -> list[Widget]:
        if self._pickers:
            return self._pickers.buttons(side, short)
        setup = self.workspace.setups[side]
        return [
            Label(search_label(setup), strong=True),
            *[Label(order_label(setup, short))] * has_an_order(setup),
        ]

    def rings(self, side: int) -> Sequence[Ring]:
        return rings_of_difference(self.step(side)) if self.step_number == self.difference else []

    def sentence(self) -> Sentence:
        searches = self.workspace.searches
        if self.workspace.playback.at_end and self.workspace.searching:
            return Sentence(say("compare.judging.title"), say("story.judging.why"))
        if self.difference is None and self.workspace.searching:
            return Sentence(say("compare.waiting.title"), say("compare.waiting.why"))
        return comparison(searches, [view.scene for view in self.views], self.step_number, self.difference)

    def jump(self) -> Command:
        def go() -> None:
            self._tools.move_on()
            self._wants_difference = True

        return Command(
            "difference", go, ("D",), lambda: self.difference is not None or self.workspace.searching
        )

    def update(self) -> None:
        if self._wants_difference and not self.workspace.searching:
            self._wants_difference = False
            if self.difference is not None:
                self.workspace.playback.jump(Position(self.difference))

    def key(self, name: str) -> bool:
        if used := name in self.jump().keys:
            self.jump().run()
        return used

    def _banner(self, p: Painter, rect: Rect) -> list[Widget]:
        """One long strip, or in a lesson a card with the button below the words."""
        words, button = rect.copy(), Button(self.jump())
        width = button.natural_width(p)
        if rect.h > p.px(100):
            button.rect = layout.cut(p.inset(layout.cut(words, "bottom", p.px(44)), 15, 6), "left", width)
            button.rect.y -= p.px(4)
        else:
            button.rect = p.inset(layout.cut(words, "right", width + p.px(24)), 12, 11)
        return [card(rect), Panel(words, self.sentence, draw_banner), button]


def _draw_caption(p: Painter, rect: Rect, caption: str) -> None:
    if rect.h >= p.px(56):
        p.paragraph(caption, p.inset(rect, 4, 6), 16)
    else:
        p.text(caption, rect, 14)
