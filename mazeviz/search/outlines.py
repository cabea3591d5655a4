"""The lines of each search's listing, by name. They are the same in every language.

    start lines
    while:
        take lines
        for each direction:
            neighbour lines

A line `if_NAME` is a test. Under it stands the line NAME, which leaves the loop or its present turn.
"""

from typing import NamedTuple


class Outline(NamedTuple):
    start: str = "start mark_start"
    take: str = "take if_goal"
    neighbour: str = "near if_outside if_blocked mark parent add"
    shares: tuple[str, ...] = ()  # the headings in assets/listings/ that it uses besides its own
    faulty: str = ""

    def take_lines(self, flood: bool) -> list[str]:
        """A flood does not look for the goal."""
        return [name for name in self.take.split() if not (flood and name == "if_goal")]

    @property
    def traces_back(self) -> bool:
        return "parent" in self.neighbour.split()


# With no mark to hold a waiting cell's distance, its entry must carry that.
_CARRIED = Outline("start", neighbour="near if_outside if_blocked add", shares=("carried",))

OUTLINES = {
    "bfs": Outline(),
    "dfs": Outline(take="take if_stale done if_goal"),
    "dijkstra": Outline(
        take="take if_stale if_goal",
        neighbour="near if_outside price if_blocked mark parent add",
        shares=("cheapest", "heap"),
    ),
    "astar": Outline(
        take="take if_stale if_goal",
        neighbour="near if_outside price if_blocked mark parent estimate add",
        shares=("cheapest", "estimated", "heap"),
    ),
    "greedy": Outline(
        neighbour="near if_outside if_blocked mark parent estimate add", shares=("estimated", "heap")
    ),
    "takes_back": Outline(faulty="take"),
    "marks_late": _CARRIED._replace(take="take mark_late if_goal", faulty="mark_late"),
    "never_marks": _CARRIED._replace(faulty="add"),
    "right_and_down": Outline(faulty="moves"),
}


def line_under(test: str) -> str | None:
    return test.removeprefix("if_") if test.startswith("if_") else None
