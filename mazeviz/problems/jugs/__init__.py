"""The water jugs."""

from random import Random
from typing import Any, ClassVar

from mazeviz.problems.problem import Difficulty
from mazeviz.problems.puzzles import PuzzleProblem, whole_numbers


class Jugs(PuzzleProblem):
    """What are the fewest fills, emptyings and pourings until some jug holds the goal?"""

    name, rank = "jugs", 100
    examples = ("jugs",)
    usual: ClassVar = {"sizes": "3,5", "goal": "4"}
    difficulty = Difficulty(5, 11)

    def random_settings(self, random: Random) -> dict[str, str]:
        small, large = sorted(random.sample(range(2, 20), 2))
        return {"sizes": f"{small},{large}", "goal": str(random.randrange(1, large))}

    def arguments(self, typed: dict[str, str]) -> dict[str, Any]:
        (goal,) = whole_numbers(typed, "goal", 0, 10**6)
        return {"sizes": whole_numbers(typed, "sizes", 1, 10**6, count=4), "goal": goal}


PROBLEM = Jugs()
