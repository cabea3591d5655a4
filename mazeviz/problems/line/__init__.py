"""The number line."""

from random import Random
from typing import Any, ClassVar

from mazeviz.problems.problem import Difficulty
from mazeviz.problems.puzzles import PuzzleProblem, whole_numbers


class NumberLine(PuzzleProblem):
    """What are the fewest of −1, +1 and ×2 from one number to another?"""

    name, rank = "line", 110
    examples = ("line",)
    usual: ClassVar = {"start": "5", "goal": "17"}
    difficulty = Difficulty(3, 11)

    def random_settings(self, random: Random) -> dict[str, str]:
        start = random.randrange(3, 200)
        return {"start": str(start), "goal": str(2 * start + random.randint(-4, 4))}

    def arguments(self, typed: dict[str, str]) -> dict[str, Any]:
        return {name: whole_numbers(typed, name, 0, 100_000)[0] for name in typed}


PROBLEM = NumberLine()
