"""Compare: two searches, one maze, one timeline."""

from collections.abc import Sequence
from functools import partial

from mazeviz.scene.compose import Choices
from mazeviz.scene.difference import comparison, first_difference, rings_of_difference
from mazeviz.scene.parts import Ring, Scene, Sentence
from mazeviz.session.action import Action
from mazeviz.session.modes.mode import Mode
from mazeviz.session.workspace import Workspace
from mazeviz.trace.step import Position
from mazeviz.trace.trace import Trace
from mazeviz.words import say


class Compare(Mode):
    """A mode in which two searches step together, and the user can jump to where they first differ."""

    name = "compare"
    sides = 2

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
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

    def choices(self, side: int, seen: Choices) -> Choices:
        return seen._replace(rival=self.workspace.searches[1 - side].as_listed, is_compared=True)

    def rings(self, side: int) -> Sequence[Ring]:
        return rings_of_difference(self.step(side)) if self.step_number == self.difference else []

    def sentence(self, scenes: Sequence[Scene]) -> Sentence:
        if self.workspace.playback.at_end and self.workspace.searching:
            return Sentence(say("compare.judging.title"), say("story.judging.why"))
        if self.difference is None and self.workspace.searching:
            return Sentence(say("compare.waiting.title"), say("compare.waiting.why"))
        return comparison(self.workspace.searches, scenes, self.step_number, self.difference)

    def buttons(self) -> list[list[Action]]:
        def may_differ() -> bool:
            return self.difference is not None or self.workspace.searching

        return [[Action("difference", partial(setattr, self, "_wants_difference", True), may_differ)]]

    def update(self) -> None:
        if self._wants_difference and not self.workspace.searching:
            self._wants_difference = False
            if self.difference is not None:
                self.workspace.playback.jump(Position(self.difference))
