"""How the boards are looked at and drawn on. It is the same in every mode."""

from collections.abc import Callable
from dataclasses import dataclass, field

from mazeviz.drawings.editing.graph_edits import Pair
from mazeviz.drawings.editing.maze_stroke import Paint
from mazeviz.render.camera import Camera

# For each problem: the tools in the top bar, and those above its board.
TOOLS = {
    "path": ("wall erase mud", ""),
    "goals": ("wall erase mud", "goal"),
    "spread": ("wall erase", "start"),
    "islands": ("wall erase", ""),
    "break": ("wall erase", ""),
    "keys": ("wall erase", "key door"),
    "graph": ("join erase move", "weigh start goal"),
}


def tools_of(problem: str) -> list[str]:
    return " ".join(TOOLS[problem]).split()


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

    def in_hand(self, problem: str) -> str:
        """The one chosen if this problem has it, and else its first."""
        return self.chosen if self.chosen in (*tools_of(problem), "pan") else tools_of(problem)[0]

    def paint(self, tool: str) -> Paint:
        letters = {"start": "S", "goal": "G", "key": self.letter, "door": self.letter.upper()}
        return Paint(tool == "wall", tool == "mud", letters.get(tool, ""))

    def fit(self) -> None:
        self.camera = Camera()

    def show_tree(self, shows_tree: bool) -> None:
        if shows_tree != self.shows_tree:
            self.shows_tree = shows_tree
            self.fit()

    def toggle_following(self) -> None:
        self.follows = not self.follows
