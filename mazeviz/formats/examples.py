"""The built-in mazes and graphs of assets/mazes/."""

from functools import cache

from mazeviz.bundle import ASSETS
from mazeviz.drawings.graph import Drawing
from mazeviz.formats.read import load

# In the order of the menu, each with the problem that it is for. The window opens on the first.
EXAMPLES = {
    **dict.fromkeys(("first", "sample", "room", "rooms", "spiral", "sealed"), "path"),
    **dict.fromkeys(("turn_back", "swamp", "trap"), "path"),
    **{"exits": "goals", "fires": "spread", "islands": "islands", "shortcut": "break", "keys": "keys"},
    **dict.fromkeys(("network", "roads"), "graph"),
}


@cache
def example(name: str) -> Drawing:
    return load(ASSETS / "mazes" / f"{name}.maze")


def example_for(problem: str) -> str:
    return next(name for name, its_problem in EXAMPLES.items() if its_problem == problem)
