"""The water jugs."""

from typing import Any, ClassVar

from mazeviz.problems.puzzles import PuzzleProblem, whole_numbers


class Jugs(PuzzleProblem):
    """What are the fewest fills, emptyings and pourings until some jug holds the goal?"""

    name, rank = "jugs", 100
    examples = ("jugs",)
    usual: ClassVar = {"sizes": "3,5", "goal": "4"}

    def arguments(self, typed: dict[str, str]) -> dict[str, Any]:
        (goal,) = whole_numbers(typed, "goal", 0, 10**6)
        return {"sizes": whole_numbers(typed, "sizes", 1, 10**6, count=4), "goal": goal}


PROBLEM = Jugs()
