"""The word ladder."""

import re
from random import Random
from typing import Any, ClassVar

from mazeviz.drawings.puzzle import PuzzleSettings
from mazeviz.problems.problem import Difficulty
from mazeviz.problems.puzzles import EVERY_SEARCH, PuzzleProblem, bad_setting, parts_of
from mazeviz.words import Text

_WORDS = """bold bolt card care cart coal coat cold colt cord core cork corn fold gold hard harm hold mold
sold told ward warm warn word work worm worn"""
_LONGEST = 20


class WordLadder(PuzzleProblem):
    """What are the fewest changes of one letter from one word to another?"""

    name, rank = "ladder", 120
    examples = ("ladder",)
    searches = EVERY_SEARCH
    usual: ClassVar = {"start": "cold", "goal": "warm", "words": " ".join(_WORDS.split())}
    file_setting = "words"
    difficulty = Difficulty(4, 9)

    def random_settings(self, random: Random) -> dict[str, str]:
        words = random.sample(_WORDS.split(), 14)
        return {"start": words[0], "goal": words[1], "words": " ".join(sorted(words))}

    def arguments(self, typed: dict[str, str]) -> dict[str, Any]:
        start, goal = typed["start"].lower(), typed["goal"].lower()
        if not (start.isalnum() and len(start) <= _LONGEST):
            raise bad_setting("start", start, self.text("wants_a_word", longest=_LONGEST))
        if not (goal.isalnum() and len(goal) == len(start)):
            raise bad_setting("goal", goal, self.text("wants_as_long", count=len(start)))
        words = [word for word in parts_of(typed["words"].lower()) if len(word) == len(start)]
        return {"start": start, "goal": goal, "words": words}

    def setting_in(self, text: str) -> str | None:
        """Return the words of a list. A title above it, a count, and comments are left out."""
        lines = [parts for line in text.splitlines() if (parts := parts_of(re.sub(r"#.*|.*[:=]", "", line)))]
        while len(lines) > 1 and _is_a_title(lines[0], lines[1:]):
            del lines[0]
        words = [word for line in lines for word in line]
        return " ".join(words) if 2 * sum(map(str.isalnum, words)) > len(words) else None

    def notes_on(self, drawing: PuzzleSettings) -> list[Text]:
        given = self.arguments(drawing.values)
        is_known = given["goal"] in (given["start"], *given["words"])
        return [] if is_known else [self.text("goal_is_no_word", goal=given["goal"])]


def _is_a_title(line: list[str], rest: list[list[str]]) -> bool:
    """Tell whether a first line has several words, and is unlike the lines below it."""
    lengths = {len(word) for words in rest for word in words}
    is_a_column = all(len(words) == 1 for words in rest)
    is_of_other_lengths = len(lengths) == 1 and set(map(len, line)) != lengths
    return len(line) > 1 and (is_of_other_lengths or (is_a_column and len(lengths) > 1))


PROBLEM = WordLadder()
