"""A route that a program prints, as letters or as cells. Any shortest one is right."""

import re
from collections.abc import Iterator
from itertools import accumulate, product
from typing import NamedTuple

from mazeviz.drawings.maze import Cell
from mazeviz.problems.grid import GridSpace
from mazeviz.problems.moves import STRAIGHT
from mazeviz.trace.referee import distances
from mazeviz.words import Text

_ALPHABETS = ("RDLU", "ESWN", ">v<^", "→↓←↑")  # in the order of STRAIGHT
_PAIR = re.compile(r"(-?\d{1,9})[ \t,，]+(-?\d{1,9})")


class Letters(NamedTuple):
    """A route that is printed as letters, such as RRDD."""

    alphabet: str

    def cut_from(self, output: str) -> tuple[str, str]:
        """Return the route and the rest. The route is the last run of these letters that is in no word."""
        runs = list(
            re.finditer(rf"(?i)(?<!\w)(?:[{self.alphabet}][ ,]*+)++(?=\s*$|\s+\d)", output, re.MULTILINE)
        )
        if not runs:
            return "", output
        return runs[-1][0], output[: runs[-1].start()] + output[runs[-1].end() :]

    def cells(self, route: str, start: Cell) -> list[Cell]:
        vectors = dict(zip(self.alphabet.lower(), STRAIGHT.values(), strict=True))
        moves = [vectors[letter] for letter in route.lower() if letter in vectors]
        return list(accumulate(moves, lambda at, by: (at[0] + by[0], at[1] + by[1]), initial=start))

    @property
    def in_words(self) -> Text:
        return Text("learned.letters")


class Pairs(NamedTuple):
    """A route that is printed as cells, each with a row and a column."""

    counts_from: int
    has_the_start: bool
    is_backwards: bool
    is_across_first: bool

    def cut_from(self, output: str) -> tuple[str, str]:
        return " ".join(pair[0] for pair in _PAIR.finditer(output)), _PAIR.sub(" ", output)

    def cells(self, route: str, start: Cell) -> list[Cell]:
        pairs = (pair[::-1] if self.is_across_first else pair for pair in _PAIR.findall(route))
        cells = [(int(row) - self.counts_from, int(col) - self.counts_from) for row, col in pairs]
        cells = cells[::-1] if self.is_backwards else cells
        return cells if self.has_the_start else [start, *cells]

    @property
    def in_words(self) -> Text:
        return Text("learned.pairs", first=self.counts_from)


Route = Letters | Pairs


def every_route() -> Iterator[Route]:
    yield from map(Letters, _ALPHABETS)
    either = (False, True)
    for is_across_first, is_backwards, has_the_start, first in product(either, either, either[::-1], (0, 1)):
        yield Pairs(first, has_the_start, is_backwards, is_across_first)


def flaw_in(cells: list[Cell], space: GridSpace) -> Text | None:
    """Say where a route goes wrong, or return None if it is a shortest path."""
    nodes = [space.starts[0]]
    if cells[0] != space.position(nodes[0]):
        return Text("route.start", cell=cells[0], start=space.position(nodes[0]))
    for move, cell in enumerate(cells[1:], 1):
        near = next((near for near in space.neighbours(nodes[-1]) if near.position == cell), None)
        if near is None or near.obstacle:
            why = "jump" if near is None else "edge" if near.obstacle == "edge" else "wall"
            return Text(f"route.{why}", move=move, before=cells[move - 1], cell=cell)
        nodes.append(near.node)
    if nodes[-1] not in space.goals:
        return Text("route.end", cell=cells[-1], goal=space.maze.goal)
    fewest = distances(space)
    to_a_goal = min(fewest[goal] for goal in space.goals if goal in fewest)
    for move, node in enumerate(nodes):
        least = to_a_goal if node in space.goals else fewest[node]
        if least < move:
            return Text("route.long", cell=cells[move], count=move, least=least)
    return None
