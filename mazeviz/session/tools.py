"""The tool in the user's hand, and the choice of picture. They are the same in every mode."""

from dataclasses import dataclass

from mazeviz.problems.problem import Problem


@dataclass
class Tools:
    """What the user has chosen for drawing and for looking."""

    chosen: str = ""
    letter: str = "a"  # of the next key or door
    shows_tree: bool = False
    other_edges: bool = False
    in_use: frozenset[str] = frozenset()  # see View

    def choose(self, tool: str) -> None:
        """Take a tool. Choosing the pan tool again puts it down."""
        self.chosen = "" if self.chosen == tool == "pan" else tool

    def in_hand(self, problem: Problem) -> str:
        """Return the chosen tool if this problem has it, and else the problem's first."""
        tools = (*problem.tools, *problem.more_tools, "pan")
        return self.chosen if self.chosen in tools else tools[0]
