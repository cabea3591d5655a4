"""The built-in mazes of assets/mazes/."""

from mazeviz.bundle import ASSETS
from mazeviz.maze.model import Maze
from mazeviz.maze.reader import load

# In the order of the menu; the window opens on the first.
EXAMPLES = ("first", "sample", "room", "rooms", "spiral", "sealed", "turn_back", "swamp", "trap")


def example(name: str) -> Maze:
    return load(ASSETS / "mazes" / f"{name}.maze")
