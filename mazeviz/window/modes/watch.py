"""Watch: a student's own program beside a correct BFS, up to the first step that no BFS could make."""

from collections.abc import Sequence
from dataclasses import replace

from mazeviz.checker.follow.fault import Fault
from mazeviz.checker.follow.watched import Watched
from mazeviz.scene.parts import Ring, Sentence
from mazeviz.scene.wording import order_label
from mazeviz.session.editor.editor import Editor
from mazeviz.session.workspace import Workspace
from mazeviz.trace.step import END, Position, Step
from mazeviz.window.command import Command
from mazeviz.window.modes.compare import Compare
from mazeviz.window.tools import Tools
from mazeviz.window.widgets.basic import Label, Widget
from mazeviz.words import Text, say


def rings_of(fault: Fault) -> list[Ring]:
    taken = [Ring(fault.cell, "bad", say("watch.taken"))] if fault.cell else []
    passed_over = say("watch.never_added" if fault.reason.key.endswith("left_out") else "watch.waiting")
    return taken + ([Ring(fault.waiting, "good", passed_over)] if fault.waiting else [])


class Watch(Compare):
    def __init__(self, watched: Watched, name: str | Text, tools: Tools) -> None:
        search = watched.search()
        workspace = Workspace(
            Editor(search.drawing, name), search.setup, replace(watched.rival(), problem=search.setup.problem)
        )
        super().__init__(workspace, tools)
        self.forbid("edit")
        self._watched, self._fault = watched, watched.fault
        playback = self.workspace.playback
        playback.unit, playback.speed = "cell", 2 if len(watched.taken) < 60 else 8
        if self._fault:
            playback.stop_at = self._fault.step
        playback.toggle()

    @property
    def _at_fault(self) -> bool:
        return self._fault is not None and self.step_number == self._fault.step

    def step(self, side: int) -> Step:
        """The faulty step is no part of the student's trace, so that board rests just before it."""
        if side == 0 and self._at_fault:
            return Step(self.workspace.searches[0], Position(self.step_number - 1))
        return self.workspace.step(side)

    def search_name(self, side: int, short: bool) -> list[Widget]:
        if side == 0:
            return [Label(say("search.yours.name"), strong=True)]
        return [
            Label(say("watch.correct"), strong=True),
            Label(order_label(self.workspace.setups[side], short)),
        ]

    def rings(self, side: int) -> Sequence[Ring]:
        return rings_of(self._fault) if self._fault and self._at_fault and side == 0 else []

    def sentence(self) -> Sentence:
        if self._fault and self._at_fault:
            return Sentence(str(self._fault.title), str(self._fault.reason))
        if self.workspace.playback.at_end:
            return Sentence(
                say("watch.sound", count=len(self._watched.take_lines)), str(self._watched.ending)
            )
        return Sentence(say("watch.playing"), say("watch.any_order"))

    def jump(self) -> Command:
        return Command(
            "to_fault" if self._fault else "last", lambda: self.workspace.playback.jump(END), ("D",)
        )
