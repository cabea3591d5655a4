"""Watch: a student's own program beside a correct BFS, up to the first step that no BFS could make."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from mazeviz.app.command import Command
from mazeviz.app.modes.compare import Compare
from mazeviz.app.pickers import order_picker
from mazeviz.app.widgets import Label, Widget
from mazeviz.checker.watch import Watched
from mazeviz.editor.editor import Editor
from mazeviz.editor.workspace import Workspace
from mazeviz.render.board import Ring
from mazeviz.render.painter import Painter
from mazeviz.replay.frame import Moment, Position
from mazeviz.replay.playback import END
from mazeviz.scene.sentence import Sentence
from mazeviz.words import Text, say

if TYPE_CHECKING:
    from mazeviz.app.app import App


class Watch(Compare):
    forbids = ("edit", "setup")

    def __init__(self, app: "App", watched: Watched) -> None:
        editor = Editor(watched.maze, app.workspace.editor.document.name)
        super().__init__(app, Workspace(editor, *watched.setups()))
        self._watched, self._fault = watched, watched.fault
        playback = self.workspace.playback
        playback.unit, playback.speed = "cell", 2 if len(watched.takes) < 60 else 8
        if self._fault:
            playback.stop_at = self._fault.step
        playback.toggle()

    @property
    def _at_fault(self) -> bool:
        return self._fault is not None and self.beat == self._fault.step

    def moment(self, side: int) -> Moment:
        return self._before_fault if side == 0 and self._at_fault else self.workspace.moment(side)

    @cached_property
    def _before_fault(self) -> Moment:
        """Made once: the board redraws whenever it is given a new moment."""
        return Moment(self.workspace.searches[0].trace, Position(self.beat - 1))

    def search_name(self, side: int, short: bool) -> list[Widget]:
        if side == 0:
            return [Label(say("search.yours.name"), strong=True)]
        return [Label(say("watch.correct"), strong=True), Label(order_picker(self.app, side, short).label)]

    def rings(self, p: Painter, side: int) -> Sequence[Ring]:
        if not (self._fault and self._at_fault and side == 0):
            return []
        marks = [(self._fault.cell, p.theme.bad, "taken"), (self._fault.waiting, p.theme.good, "waiting")]
        return [Ring(cell, colour, say(f"watch.{label}")) for cell, colour, label in marks if cell]

    def sentence(self) -> Sentence:
        if self._fault and self._at_fault:
            return Sentence(self._fault.title, self._fault.reason)
        if self.workspace.playback.at_end:
            return Sentence(Text("watch.sound", count=len(self._watched.takes)), self._watched.ending)
        return Sentence(Text("watch.playing"), Text("watch.any_order"))

    def jump(self) -> Command:
        return Command(
            "to_fault" if self._fault else "last", lambda: self.workspace.playback.jump(END), ("D",)
        )
