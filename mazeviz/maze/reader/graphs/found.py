"""What each notation makes of its text."""

import re
from dataclasses import dataclass, field
from math import isfinite

from mazeviz.maze.edge_list import Name
from mazeviz.maze.graph import MOST_EDGES, MOST_NODES, Place
from mazeviz.maze.model import MazeError
from mazeviz.words import Text

NUMBER = re.compile(r"[-+]?[0-9]{1,18}(?:\.[0-9]*)?(?:[eE][-+]?[0-9]{1,3})?")
LONGEST_NAME = 40


@dataclass
class Found:
    form: str
    directed: bool | None = False  # None leaves it to whether some edge is given from one side only
    neighbours: dict[str, dict[str, float]] = field(default_factory=dict)
    ends: dict[str, str] = field(default_factory=dict)
    places: dict[Name, Place] = field(default_factory=dict)
    notes: list[Text] = field(default_factory=list)

    def add_node(self, name: str) -> None:
        if name not in self.neighbours:
            if len(name) > LONGEST_NAME or not name.isprintable() or not name:
                raise MazeError("graph.bad_name", name=repr(name[:LONGEST_NAME]), limit=LONGEST_NAME)
            self.neighbours[name] = {}
            if len(self.neighbours) > MOST_NODES:
                raise too_large()

    def add_edge(self, name: str, near: str, weight: float = 1) -> None:
        """Of two edges between the same nodes, the lighter counts."""
        if name not in self.neighbours or near not in self.neighbours:
            self.add_node(name)
            self.add_node(near)
        weights = self.neighbours[name]
        weights[near] = min(weight, weights.get(near, weight))

    def name_end(self, end: str, name: str) -> None:
        self.ends[end] = name
        self.notes.append(Text("note.named_end", end=Text(f"end.{end}"), name=name))

    def set_aside(self, line: int) -> None:
        self.notes.append(Text("note.title", line=line))


def too_large() -> MazeError:
    return MazeError("graph.too_large", nodes=MOST_NODES, edges=MOST_EDGES)


def weight_in(word: str, line: int) -> float:
    if word.isdecimal() and len(word) < 10:
        return int(word)
    if not (NUMBER.fullmatch(word) and isfinite(float(word))):
        raise MazeError("graph.not_a_weight", line=line, word=repr(word[:LONGEST_NAME]))
    return int(float(word)) if float(word).is_integer() else float(word)
