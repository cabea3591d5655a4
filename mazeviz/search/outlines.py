"""The lines of each search's listing, by name. They are the same in every language.

    start lines
    while:
        take lines
        for each direction:
            neighbour lines

With many starts, the start lines stand in a loop over those. To count islands, all the rest does too.

A line `if_NAME` is a test. Under it stands the line NAME, which leaves the loop or its present turn.
"""

from functools import cache
from typing import Literal, NamedTuple


class Outline(NamedTuple):
    start: str = "start mark_start"
    take: str = "take if_goal"
    neighbour: str = "near if_outside if_blocked mark parent add"
    shares: tuple[str, ...] = ()  # the headings in assets/listings/ that it uses besides its own
    faulty: str = ""
    turn: str = ""  # before the take lines
    starts: Literal["one", "many", "scanned"] = "one"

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
    "bidirectional": Outline(
        turn="turn", take="take", neighbour="near if_outside if_met if_blocked mark side add"
    ),
    "takes_back": Outline(faulty="take"),
    "marks_late": _CARRIED._replace(take="take mark_late if_goal", faulty="mark_late"),
    "never_marks": _CARRIED._replace(faulty="add"),
    "right_and_down": Outline(faulty="moves"),
    "marks_cells": Outline(faulty="if_blocked"),
}


@cache
def outline_for(search: str, problem: str, moves: str, flood: bool) -> Outline:
    """Those above are for a path. The listings of the other problems only count, and keep no parents."""
    outline = OUTLINES[search]
    left_out = ["if_goal"] if flood else []
    left_out += {"path": [], "graph": ["parent", "near", "if_outside"]}.get(problem, ["parent"])
    more_tests = ["if_corner"] if moves == "8-strict" else []
    more_tests += ["state", "if_barred"] if problem in ("break", "keys") else []

    def adapted(lines: str) -> str:
        kept = " ".join(name for name in lines.split() if name not in left_out)
        return kept.replace("if_outside", " ".join(["if_outside", *more_tests]))

    outline = outline._replace(take=adapted(outline.take), neighbour=adapted(outline.neighbour))
    if problem == "spread":
        return outline._replace(starts="many", start="mark_start start")
    if problem == "islands":
        return outline._replace(starts="scanned", start="if_passed count mark_start start")
    return outline


def line_under(test: str) -> str | None:
    return test.removeprefix("if_") if test.startswith("if_") else None
