"""Watch: a student's own program beside a correct BFS, up to the first step that no BFS could make."""

from collections.abc import Sequence
from functools import partial

from mazeviz.checker.follow.fault import Fault
from mazeviz.checker.follow.watched import Watched
from mazeviz.scene.parts import Ring, Scene, Sentence
from mazeviz.session.action import Action
from mazeviz.session.editor.editor import Editor
from mazeviz.session.modes.compare import Compare
from mazeviz.session.workspace import Workspace
from mazeviz.trace.playback import Playback
from mazeviz.trace.step import END, Position, Step
from mazeviz.words import Text, say


def rings_of(fault: Fault) -> list[Ring]:
    taken = [Ring(fault.cell, "bad", say("watch.taken"))] if fault.cell else []
    passed_over = say("watch.never_added" if fault.reason.key.endswith("left_out") else "watch.waiting")
    return taken + ([Ring(fault.waiting, "good", passed_over)] if fault.waiting else [])


def to_the_end(playback: Playback, has_a_fault: bool) -> Action:
    label = Text("command.to_fault" if has_a_fault else "command.last")
    return Action("to_fault" if has_a_fault else "to_the_end", partial(playback.jump, END), text=label)


class Watch(Compare):
    """A program that printed its takes is played beside the correct BFS that is most like it."""

    name = "watch"
    has_code = False

    def __init__(self, watched: Watched, name: str | Text) -> None:
        search = watched.search()
        workspace = Workspace(
            Editor(search.drawing, name), search.setup, watched.rival().for_problem(search.problem)
        )
        super().__init__(workspace)
        self.forbidden = {"edit", "setup"}
        self._watched, self._fault = watched, watched.fault
        playback = self.workspace.playback
        playback.unit = "cell"
        playback.set_speed(2 if len(watched.taken) < 60 else 8)
        if self._fault:
            playback.stop_at = self._fault.step
        playback.toggle()

    @property
    def _at_fault(self) -> bool:
        return self._fault is not None and self.step_number == self._fault.step

    def step(self, side: int) -> Step:
        """Return the step to show.

        The faulty step is no part of the student's trace, so that board rests just before it.
        """
        if side == 0 and self._at_fault:
            return Step(self.workspace.searches[0], Position(self.step_number - 1))
        return self.workspace.step(side)

    def names(self, side: int) -> tuple[str, bool]:
        return (say("watch.correct"), True) if side else (say("search.yours.name"), False)

    def rings(self, side: int) -> Sequence[Ring]:
        return rings_of(self._fault) if self._fault and self._at_fault and side == 0 else []

    def sentence(self, scenes: Sequence[Scene]) -> Sentence:
        if self._fault and self._at_fault:
            return Sentence(str(self._fault.title), str(self._fault.reason))
        if self.workspace.playback.at_end:
            return Sentence(
                say("watch.sound", count=len(self._watched.take_lines)), str(self._watched.ending)
            )
        return Sentence(say("watch.playing"), say("watch.any_order"))

    def buttons(self) -> list[list[Action]]:
        return [[to_the_end(self.workspace.playback, self._fault is not None)]]
