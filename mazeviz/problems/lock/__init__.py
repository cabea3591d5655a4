"""The combination lock."""

import re
from random import Random
from typing import Any, ClassVar

from mazeviz.problems.problem import Difficulty
from mazeviz.problems.puzzles import EVERY_SEARCH, PuzzleProblem, bad_setting, parts_of

_MOST_WHEELS = 8


class CombinationLock(PuzzleProblem):
    """What are the fewest turns of one wheel from one code to another?"""

    name, rank = "lock", 130
    examples = ("lock",)
    searches = EVERY_SEARCH
    usual: ClassVar = {"start": "0000", "goal": "0202", "dead": ""}
    more_in_the_example: ClassVar = {"dead": "0201,0101"}
    difficulty = Difficulty(3, 12)

    def random_settings(self, random: Random) -> dict[str, str]:
        row, col = random.randrange(10), random.randrange(10)
        near = [f"{(row + down) % 10}{(col + right) % 10}" for down in range(-2, 3) for right in range(-2, 3)]
        start = near.pop(len(near) // 2)
        goal, *dead = random.sample(near, 7)
        return {"start": start, "goal": goal, "dead": ",".join(sorted(dead))}

    def arguments(self, typed: dict[str, str]) -> dict[str, Any]:
        start, dead = typed["start"], parts_of(typed["dead"])
        if not re.fullmatch(f"[0-9]{{1,{_MOST_WHEELS}}}", start):
            raise bad_setting("start", start, self.text("wants_digits", most=_MOST_WHEELS))
        for name, code in [("goal", typed["goal"]), *(("dead", code) for code in dead)]:
            if not re.fullmatch(f"[0-9]{{{len(start)}}}", code):
                raise bad_setting(name, code, self.text("wants_as_long", count=len(start)))
        return {"start": start, "goal": typed["goal"], "dead": dead}


PROBLEM = CombinationLock()
