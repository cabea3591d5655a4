"""Compare: two searches, one maze, one timeline."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from mazeviz.app import pickers
from mazeviz.app.command import Command
from mazeviz.app.modes.mode import Mode
from mazeviz.app.widgets import Button, Ground, Label, Picture, Widget, arrange_row
from mazeviz.editor.workspace import Workspace
from mazeviz.render import layout
from mazeviz.render.board import Ring
from mazeviz.render.cards import draw_banner, draw_tally
from mazeviz.render.painter import Painter
from mazeviz.replay.frame import Moment, Position
from mazeviz.replay.trace import Trace
from mazeviz.scene.difference import describe, first_difference, side_by_side
from mazeviz.scene.sentence import Sentence, narrate
from mazeviz.words import Text

if TYPE_CHECKING:
    from mazeviz.app.app import App


class Compare(Mode):
    search_count = 2

    def __init__(self, app: "App", workspace: Workspace) -> None:
        super().__init__(app, workspace)
        self._compared: list[Trace] = []
        self._difference: int | None = None
        self._wants_difference = False  # as soon as it is known

    @property
    def difference(self) -> int | None:
        """The first beat at which the two differ, once both have run."""
        traces = [run.trace for run in self.workspace.searches]
        if not all(trace.finished for trace in traces):
            return None
        if traces != self._compared:
            self._compared, self._difference = traces, first_difference(*traces)
        return self._difference

    def fill(self, p: Painter, panels: layout.Panels) -> list[Widget]:
        widgets = self._banner(p, panels.side)
        for number, (side, rects) in enumerate(zip(self.views, panels.searches, strict=True)):
            moment = self.moment(number)
            if rects.header and rects.tally:
                widgets += self._header(p, rects.header, number)
                widgets += side.widgets(p, rects, moment, rings=self.rings(p, number))
                widgets.append(Picture(rects.tally, partial(draw_tally, moment=moment)))
        return widgets

    def moment(self, side: int) -> Moment:
        return self.workspace.moment(side)

    def _header(self, p: Painter, rect: Rect, side: int) -> list[Widget]:
        """Which search this is, and where there is room, what it has just done."""
        widgets = arrange_row(p, rect, self.search_name(side, short=rect.w < p.px(700)))
        rest = rect.copy()
        layout.cut(rest, "left", widgets[-1].rect.right - rect.x, p.px(12))
        if rest.w >= p.px(220):
            title = str(narrate(self.workspace.searches[side], self.moment(side)).title)
            widgets.append(Picture(rest, lambda p, rect: p.text(title, rect, 14)))
        return widgets

    def search_name(self, side: int, short: bool) -> list[Widget]:
        commands = pickers.search_picker(self.app, side), pickers.order_picker(self.app, side, short)
        if self.app.mode.allows("setup"):
            return [Button(command, "menu") for command in commands]
        return [Label(commands[0].label, strong=True), Label(commands[1].label)]

    def rings(self, p: Painter, side: int) -> Sequence[Ring]:
        current = self.moment(side).current
        return [Ring(current.cell, p.theme.ink)] if current and self.beat == self.difference else []

    def sentence(self) -> Sentence:
        left, right = (run.trace for run in self.workspace.searches)
        if self.workspace.playback.at_end and not self.workspace.searching:
            return side_by_side(
                *(narrate(self.workspace.searches[side], self.moment(side)) for side in (0, 1))
            )
        if self.beat == self.difference:
            return describe(left, right, self.beat)
        if self.difference is None:
            key = "waiting" if self.workspace.searching else "same"
        else:
            key = "before" if self.beat < self.difference else "after"
        return Sentence(*(Text(f"compare.{key}.{part}", beat=self.difference) for part in ("title", "why")))

    def jump(self) -> Command:
        def go() -> None:
            self.app.move_on()
            self._wants_difference = True

        return Command("difference", go, ("D",), lambda: self.difference or self.workspace.searching)

    def update(self) -> None:
        if self._wants_difference and not self.workspace.searching:
            self._wants_difference = False
            if self.difference:
                self.workspace.playback.jump(Position(self.difference))

    def key(self, name: str) -> bool:
        if used := name in self.jump().keys:
            self.jump().run()
        return used

    def _banner(self, p: Painter, card: Rect) -> list[Widget]:
        """One long strip, or in a lesson a card with the button below the words."""
        words, sentence, button = card.copy(), self.sentence(), Button(self.jump())
        width = button.natural_width(p)
        if card.h > p.px(100):
            button.rect = layout.cut(p.inset(layout.cut(words, "bottom", p.px(44)), 15, 6), "left", width)
            button.rect.y -= p.px(4)
        else:
            button.rect = p.inset(layout.cut(words, "right", width + p.px(24)), 12, 11)
        equals = sentence.title.key == "compare.left"
        return [
            Ground(card),
            Picture(words, partial(draw_banner, sentence=sentence, equals=equals)),
            button,
        ]
