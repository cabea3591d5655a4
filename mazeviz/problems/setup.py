"""An algorithm, the problem that it is set, and the rules that it runs under."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.maze import MazeError
from mazeviz.problems.catalogue import (
    SETTINGS,
    USUAL_PROBLEM,
    every_search,
    problem_called,
    problem_for,
)
from mazeviz.problems.moves import checked_moves, checked_order, directions
from mazeviz.problems.problem import Problem, Rules
from mazeviz.search.catalogue import ALGORITHMS, Algorithm
from mazeviz.search.outlines import Outline


@dataclass(frozen=True)
class Setup:
    """All that a search needs besides its drawing. A Setup that cannot be used is refused when it is made."""

    algorithm: Algorithm = ALGORITHMS["bfs"]
    order: str = "RDLU"
    flood: bool = False
    moves: str = "4"
    problem: Problem = USUAL_PROBLEM
    numbers: tuple[tuple[str, int], ...] = ()  # the settings that do not have their usual value
    traits: tuple[str, ...] = ()  # such as "directed", for a listing that has to read its graph

    def __post_init__(self) -> None:
        object.__setattr__(self, "order", checked_order(self.order))
        object.__setattr__(self, "moves", checked_moves(self.moves))
        for own in self.problem.own_searches:
            if own.stands_for == self.algorithm.name:
                object.__setattr__(self, "algorithm", own)
        if not _suits(self.algorithm, self.problem):
            sound = [algorithm.name for algorithm in self.problem.algorithms if not algorithm.exposed_by]
            raise MazeError(
                "maze.unsuited", search=self.algorithm.name, problem=self.problem.title, choices=sound
            )

    @property
    def settings(self) -> dict[str, int]:
        """The value of every problem's settings. They are kept when the problem changes."""
        return {name: setting.usual for name, setting in SETTINGS.items()} | dict(self.numbers)

    def with_settings(self, **values: int) -> Self:
        for name, value in values.items():
            if value not in range(SETTINGS[name].most + 1):
                raise MazeError(f"maze.bad_{name}", limit=SETTINGS[name].most)
        chosen = (self.settings | values).items()
        return replace(self, numbers=tuple(pair for pair in chosen if pair[1] != SETTINGS[pair[0]].usual))

    @property
    def changed_rules(self) -> dict[str, Any]:
        """The rules and settings that do not have their usual values."""
        rules = {name: getattr(self, name) for name in _RULES if getattr(self, name) != _RULES[name]}
        return rules | dict(self.numbers)

    @property
    def as_stored(self) -> tuple[tuple[str, str], ...]:
        """The lines that a file stores: the problem, and each rule that is not the usual one."""
        values = {"problem": self.problem.name} | self.changed_rules
        if (
            self.algorithm.name in _saved_searches()
            and self.algorithm.name != self.problem.algorithms[0].name
        ):
            values["search"] = self.algorithm.name
        return tuple((name, "yes" if value is True else str(value)) for name, value in values.items())

    @classmethod
    def from_stored(cls, lines: Iterable[tuple[str, str]]) -> Self:
        rules: dict[str, Any] = {}
        numbers = {}
        for name, text in lines:
            word = text.lower()
            if name == "problem":
                rules[name] = problem_called(word)
            elif name == "search" and word in _saved_searches():
                rules["algorithm"] = every_search()[word]
            elif name == "flood" and word in ("yes", "no"):
                rules[name] = word == "yes"
            elif name in ("order", "moves"):
                rules[name] = word
            elif name in SETTINGS and re.fullmatch("[0-9]{1,9}", word):
                numbers[name] = int(word)
            else:
                raise MazeError("read.bad_setting", setting=repr(f"{name} {text}"[:60]))
        return cls(**rules).with_settings(**numbers)

    def for_problem(self, problem: Problem, side: int = 0) -> Self:
        """Return this Setup for another problem. An unsuited search gives way to its first, or its second."""
        algorithm = self.algorithm if _suits(self.algorithm, problem) else problem.algorithms[side]
        return replace(self, problem=problem, algorithm=algorithm)

    def for_drawing(self, drawing: Drawing) -> Self:
        return self.for_problem(problem_for(drawing, self.problem))

    @property
    def rules(self) -> Rules:
        """The rules that the search really uses. A broken search may leave out some directions."""
        problem, only_tries = self.problem, self.algorithm.only_tries
        moves = self.moves if problem.has_directions and not only_tries else "4"
        return Rules(only_tries or self.order, moves, problem.ends, problem.marks, self.settings)

    @property
    def floods(self) -> bool:
        return not self.problem.has_goal or (self.flood and not self.algorithm.is_two_sided)

    @cached_property
    def outline(self) -> Outline | None:
        """The lines of the listing, or None for a student's program."""
        if not self.algorithm.outline:
            return None
        outline = self.problem.outline(self.algorithm.outline)
        if self.rules.moves == "8-strict":
            outline = outline.with_tests("if_corner")
        return outline.without("if_goal") if self.floods else outline

    @property
    def directions(self) -> list[str]:
        return directions(self.rules.order, self.rules.moves)


_RULES = {"order": "RDLU", "flood": False, "moves": "4"}  # each with its usual value


def _saved_searches() -> list[str]:
    """Return the searches that a file may name.

    A broken search is never saved, so that no file gives a wrong answer unasked.
    """
    return [name for name, algorithm in every_search().items() if not algorithm.exposed_by]


def _suits(algorithm: Algorithm, problem: Problem) -> bool:
    """Tell whether a search suits a problem.

    A student's program is no search of ours, and is taken on trust.
    """
    names = {name for each in problem.algorithms for name in (each.name, each.stands_for)}
    return algorithm.name in names or algorithm.name not in every_search()
