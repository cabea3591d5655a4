"""Try by hand: the student makes a puzzle's moves, and then learns how many BFS needs."""

from functools import partial

from mazeviz.scene.compose import Choices
from mazeviz.scene.parts import Spot
from mazeviz.scene.spots import node_at
from mazeviz.session.action import Action
from mazeviz.session.modes.mode import Mode
from mazeviz.session.view import QuestionCard
from mazeviz.session.workspace import Workspace
from mazeviz.trace.playback import START
from mazeviz.words import Text, say


class ByHand(Mode):
    """A mode in which a click on a move makes it."""

    name = "by_hand"
    has_code = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.forbidden = {"time"}
        workspace.playback.jump(START)
        self._search, self._walk = workspace.searches[0], [0]

    @property
    def walk(self) -> list[int]:
        """The states that the student has been to. It begins again when the puzzle changes."""
        if self._search is not self.workspace.searches[0]:
            self._search, self._walk = self.workspace.searches[0], [0]
        return self._walk

    @property
    def is_over(self) -> bool:
        return self.workspace.problem.picture != "states"

    @property
    def _is_solved(self) -> bool:
        return self.walk[-1] in self._search.space.goals

    def choices(self, side: int, seen: Choices) -> Choices:
        return seen._replace(walk=tuple(self.walk))

    def pick(self, spot: Spot) -> None:
        here, node = self.walk[-1], node_at(self._search, spot)
        if not self._is_solved and any(move.node == node for move in self._search.space.neighbours(here)):
            self.walk.append(spot.cell[1])

    def question(self) -> QuestionCard:
        count, search = len(self.walk) - 1, self._search
        _, goal = search.space.ends
        asked = Text("hand.solved", count=count) if self._is_solved else Text("hand.ask")
        return QuestionCard(
            question=str(asked),
            feedback=str(self._comparison(count)) if self._is_solved else "",
            is_a_miss=False,
            how=say("hand.how" if search.space.neighbours(self.walk[-1]) else "hand.stuck"),
            rules=(str(search.problem.text("about")), *[say("hand.goal", goal=goal)] * isinstance(goal, str)),
            score="",
            mistakes=None,
        )

    def _comparison(self, count: int) -> Text:
        least = self._search.least.get("moves")
        if least is None or least.amount is None:
            return Text("hand.searching" if least is None else "hand.unknown")
        key = "hand.as_few" if count == least.amount else "hand.more"
        return Text(key, fewest=least.amount, extra=count - least.amount)

    def buttons(self) -> list[list[Action]]:
        walk = self.walk
        return [
            [
                Action("take_back", walk.pop, lambda: len(walk) > 1),
                Action("again", partial(walk.__delitem__, slice(1, None)), lambda: len(walk) > 1),
            ]
        ]
