"""An algorithm, the problem that it is set, and the rules that it runs under."""

from dataclasses import dataclass, replace
from typing import Self

from mazeviz.maze.graph import Drawing
from mazeviz.maze.model import GOALLESS, MazeError
from mazeviz.search.catalogue import ALGORITHMS, Algorithm
from mazeviz.search.outlines import Outline, outline_for
from mazeviz.spaces.breaking import MOST_BREAKS
from mazeviz.spaces.catalogue import PROBLEMS, problem_for
from mazeviz.spaces.moves import checked_moves, checked_order, directions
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


def algorithms_for(problem: str) -> list[Algorithm]:
    return [ALGORITHMS[name] for name in PROBLEMS[problem].searches.split()]


def suits(algorithm: Algorithm, problem: str) -> bool:
    """A student's program is no search of ours, and is taken on trust."""
    return algorithm.name not in ALGORITHMS or algorithm.name in PROBLEMS[problem].searches.split()
