"""The sliding tiles, such as the 8-puzzle."""

import re
from collections.abc import Mapping
from math import isqrt
from random import Random
from typing import Any, ClassVar

from mazeviz.drawings.puzzle import PuzzleSettings
from mazeviz.problems.problem import Difficulty
from mazeviz.problems.puzzles import (
    EVERY_SEARCH,
    PuzzleProblem,
    bad_setting,
    parts_of,
    tidy_setting,
    whole_numbers,
)

_TILES = "0123456789abcdef"


class SlidingTiles(PuzzleProblem):
    """What are the fewest slides that put the tiles in order?"""

    name, rank = "tiles", 140
    examples = ("tiles",)
    searches = EVERY_SEARCH
    usual: ClassVar = {"start": "413026758", "goal": "123456780", "width": "3"}
    difficulty = Difficulty(4, 15)

    def random_settings(self, random: Random) -> dict[str, str]:
        goal = random.sample("012345", 6)
        start = goal.copy()
        for _ in range(6):  # the gap walks, so there is a way back
            gap = start.index("0")
            near = random.choice(
                [at for at in range(6) if abs(at - gap) == 3 or (abs(at - gap) == 1 and at // 3 == gap // 3)]
            )
            start[gap], start[near] = start[near], start[gap]
        return {"start": "".join(start), "goal": "".join(goal), "width": "3"}

    def arguments(self, typed: dict[str, str]) -> dict[str, Any]:
        start, goal = _board(typed["start"]), _board(typed["goal"])
        if "0" not in start or len(set(start) & set(_TILES)) < len(start):
            raise bad_setting("start", typed["start"], self.text("wants_tiles"))
        if sorted(goal) != sorted(start):
            raise bad_setting("goal", typed["goal"], self.text("wants_the_same_tiles"))
        (width,) = whole_numbers(typed, "width", 1, len(start))
        if len(start) % width:
            raise bad_setting("width", typed["width"], self.text("wants_whole_rows", count=len(start)))
        return {"start": start, "goal": goal, "width": width}

    def with_typed(self, drawing: PuzzleSettings | None, typed: Mapping[str, str]) -> PuzzleSettings:
        """Let a start of another size bring its own goal and width, unless those are typed too."""
        old, start = drawing.values if drawing else self.usual, _board(tidy_setting(typed.get("start", "")))
        side, implied = isqrt(len(start)), {}
        if start and len(start) != len(_board(old["start"])):
            implied["goal"] = "".join(sorted(start.replace("0", ""))) + "0"
            implied["width"] = str(side) if side**2 == len(start) else old["width"]
        return super().with_typed(drawing, implied | dict(typed))


def _board(text: str) -> str:
    """Read tiles that are run together, or else numbers with something between them. x is the gap too."""
    parts = parts_of(text.lower().replace("x", "0").replace("/", " "))
    are_numbers = all(re.fullmatch("[0-9]|1[0-5]", part) for part in parts) and "0" in parts
    return "".join(_TILES[int(part)] if are_numbers else part for part in parts)


PROBLEM = SlidingTiles()
