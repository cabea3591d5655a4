"""How the boards are looked at and drawn on. It is the same in every mode."""

from collections.abc import Callable
from dataclasses import dataclass, field

from mazeviz.drawings.editing.graph_edits import Pair
from mazeviz.problems.problem import Problem
from mazeviz.render.camera import Camera


def tools_of(problem: Problem) -> list[str]:
    return [*problem.tools, *problem.more_tools]


@dataclass
class Tools:
    move_on: Callable[[], None]  # to be called when the user draws or jumps
    ask_weight: Callable[[Pair], None]
    chosen: str = "wall"
    letter: str = "a"  # of the next key or door
    camera: Camera = field(default_factory=Camera)
    follows: bool = False
    shows_tree: bool = False
    other_edges: bool = False

    def choose(self, tool: str) -> None:
        """Choosing the pan tool again puts it down."""
        self.chosen = "wall" if self.chosen == tool == "pan" else tool

    def in_hand(self, problem: Problem) -> str:
        """The one chosen if this problem has it, and else its first."""
        return self.chosen if self.chosen in (*tools_of(problem), "pan") else tools_of(problem)[0]

    def fit(self) -> None:
        self.camera = Camera()

    def show_tree(self, shows_tree: bool) -> None:
        if shows_tree != self.shows_tree:
            self.shows_tree = shows_tree
            self.fit()

    def toggle_following(self) -> None:
        self.follows = not self.follows
