"""An algorithm, the problem that it is set, and the rules that it runs under."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Any, Self

from mazeviz.drawings.graph import Drawing
from mazeviz.drawings.maze import GOALLESS, MazeError
from mazeviz.problems.breaking import MOST_BREAKS
from mazeviz.problems.catalogue import PROBLEMS, problem_for
from mazeviz.problems.moves import checked_moves, checked_order, directions
from mazeviz.search.catalogue import ALGORITHMS, Algorithm
from mazeviz.search.outlines import Outline, outline_for
from mazeviz.words import Text


@dataclass(frozen=True)
class Setup:
    algorithm: Algorithm = ALGORITHMS["bfs"]
    order: str = "RDLU"
    flood: bool = False
    moves: str = "4"
    problem: str = "path"
    breaks: int = 1
    graph_traits: tuple[str, ...] = ()  # such as "directed", for a listing that has to read its graph

    def __post_init__(self) -> None:
        object.__setattr__(self, "order", checked_order(self.order))
        object.__setattr__(self, "moves", checked_moves(self.moves))
        if self.problem not in PROBLEMS:
            raise MazeError("maze.bad_problem", problem=str(self.problem), choices=list(PROBLEMS))
        if self.breaks not in range(MOST_BREAKS + 1):
            raise MazeError("maze.bad_breaks", limit=MOST_BREAKS)
        if not suits(self.algorithm, self.problem):
            sound = [algorithm.name for algorithm in algorithms_for(self.problem) if not algorithm.exposed_by]
            problem = Text(f"problem.{self.problem}.name")
            raise MazeError("maze.unsuited", search=self.algorithm.name, problem=problem, choices=sound)

    @property
    def settings(self) -> tuple[tuple[str, str], ...]:
        """As a file stores them: the problem, and each rule that is not the usual one."""
        values = {name: getattr(self, name) for name in _RULES if getattr(self, name) != _RULES[name]}
        if self.algorithm.name in _SAVED_SEARCHES[1:]:
            values["search"] = self.algorithm.name
        spelt = {name: "yes" if value is True else str(value) for name, value in values.items()}
        return tuple(({"problem": self.problem} | spelt).items())

    @classmethod
    def from_settings(cls, settings: Iterable[tuple[str, str]]) -> Self:
        rules: dict[str, Any] = {}
        for name, text in settings:
            kind, word = type(_RULES.get(name)), text.lower()
            if name == "search" and word in _SAVED_SEARCHES:
                rules["algorithm"] = ALGORITHMS[word]
            elif kind is bool and word in ("yes", "no"):
                rules[name] = word == "yes"
            elif kind is str or (kind is int and re.fullmatch("[0-9]{1,9}", word)):
                rules[name] = kind(word)
            else:
                raise MazeError("read.bad_setting", setting=repr(f"{name} {text}"[:60]))
        return cls(**rules)

    def for_problem(self, problem: str, fallback: str = "bfs") -> Self:
        algorithm = self.algorithm if suits(self.algorithm, problem) else ALGORITHMS[fallback]
        return replace(self, problem=problem, algorithm=algorithm)

    def for_drawing(self, drawing: Drawing) -> Self:
        return self.for_problem(problem_for(drawing, self.problem))

    @property
    def tried_order(self) -> str:
        """The order that the search really uses."""
        return self.algorithm.only_tries or self.order

    @property
    def tried_moves(self) -> str:
        return "4" if self.algorithm.only_tries or self.problem == "graph" else self.moves

    @property
    def floods(self) -> bool:
        return self.problem in GOALLESS or (self.flood and not self.algorithm.is_two_sided)

    @property
    def outline(self) -> Outline:
        return outline_for(self.algorithm.name, self.problem, self.tried_moves, self.floods)

    @property
    def directions(self) -> list[str]:
        return directions(self.tried_order, self.tried_moves)


# Each rule with its usual value. A field that is added to Setup is saved with no more ado.
_RULES = {field.name: field.default for field in fields(Setup) if type(field.default) in (str, int, bool)}
# A broken search is not saved, so that no file gives a wrong answer unasked.
_SAVED_SEARCHES = [name for name, algorithm in ALGORITHMS.items() if not algorithm.exposed_by]


def algorithms_for(problem: str) -> list[Algorithm]:
    return [ALGORITHMS[name] for name in PROBLEMS[problem].searches.split()]


def suits(algorithm: Algorithm, problem: str) -> bool:
    """A student's program is no search of ours, and is taken on trust."""
    return algorithm.name not in ALGORITHMS or algorithm.name in PROBLEMS[problem].searches.split()
