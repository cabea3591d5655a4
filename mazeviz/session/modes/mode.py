"""What every mode has, and Explore, which needs nothing more."""

from collections.abc import Sequence
from typing import Literal

from mazeviz.scene.compose import Choices
from mazeviz.scene.parts import Ring, Scene, Sentence, Spot
from mazeviz.scene.wording import has_an_order, search_label
from mazeviz.session.action import Action
from mazeviz.session.view import QuestionCard
from mazeviz.session.workspace import Workspace
from mazeviz.trace.step import Step

# Moving in time; drawing on the maze; changing its size or its search.
Freedom = Literal["time", "edit", "setup"]


class Mode:
    """A way of using a Workspace."""

    name: str
    sides = 1  # how many searches it shows
    has_code = True
    shows_our_searches = True
    hides_queue = False  # and so the tree too, whose last rows would show it

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.forbidden: set[Freedom] = set()
        workspace.shown, workspace.guest = self.sides, None

    def allows(self, freedom: Freedom) -> bool:
        return freedom not in self.forbidden

    @property
    def step_number(self) -> int:
        return self.workspace.playback.position.step

    def step(self, side: int) -> Step:
        return self.workspace.step(side)

    def names(self, side: int) -> tuple[str, bool]:
        """Return the name of one side's search, and whether its neighbour order is worth showing."""
        setup = self.workspace.setups[side]
        return search_label(setup), has_an_order(setup)

    def choices(self, side: int, seen: Choices) -> Choices:
        """Add what this mode wants in a Scene to what the front end has asked for."""
        return seen

    def rings(self, side: int) -> Sequence[Ring]:
        return ()

    def sentence(self, scenes: Sequence[Scene]) -> Sentence:
        return scenes[0].sentence

    def question(self) -> QuestionCard | None:
        return None

    def buttons(self) -> list[list[Action]]:
        """Return this mode's own buttons, row by row."""
        return []

    def pick(self, spot: Spot) -> None:
        """Take a click on a node as an answer."""

    def update(self) -> None:
        """Catch up with whatever has changed. This is called once a frame."""

    def left(self) -> None:
        """Stop any work, since another mode has taken this one's place."""

    @property
    def is_busy(self) -> bool:
        """Whether it needs a frame even with no input."""
        return False

    @property
    def is_over(self) -> bool:
        """Whether it cannot go on, so that Explore must take its place."""
        return False


class Explore(Mode):
    """The user steps through one search."""

    name = "explore"

    def choices(self, side: int, seen: Choices) -> Choices:
        return seen._replace(by_layer=self.workspace.playback.unit == "layer")
