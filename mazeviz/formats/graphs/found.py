"""What a format has found in a text, and the checks that every graph must pass."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np

from mazeviz.drawings.edge_list import EdgeList, Ways
from mazeviz.drawings.graph import LONGEST_NAME, MOST_EDGES, MOST_NODES, Graph
from mazeviz.drawings.maze import MazeError
from mazeviz.formats.options import ENDS, Options
from mazeviz.formats.reading import Attempt, Fit, Reading, graph_reading
from mazeviz.words import Text

NUMBER = r"[-+]?(?:[0-9]{1,18}+(?:\.[0-9]*+)?|\.[0-9]++)(?:[eE][-+]?[0-9]{1,2})?"
_SAMPLE = 1000  # names that stand for all

_ALWAYS_SAY = ("dot", "mermaid", "graphml", "gexf", "gml", "pajek")  # whether an edge goes one way


@dataclass
class Found:
    """The nodes, edges and facts that one format has found in a text."""

    form: str  # a key under [form] in the locales
    fit: Fit = Fit.NONE
    name: str = ""  # that asks for this reading, if that is not the form
    stated: dict[str, str] = field(default_factory=dict)  # start, goal, nodes, edges, and directed or not
    nodes: list[str] = field(default_factory=list)
    ends: list[str] = field(default_factory=list)  # two for each edge
    weights: list[float] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)
    fault: MazeError | None = None
    fit_beside_a_maze: Fit | None = None
    is_unnamed: bool = False  # its nodes count from 1, unless the start or the goal is 0

    def __post_init__(self) -> None:
        self.name = self.name or self.form

    def filled(self, fill: Callable[..., object], *arguments: Any) -> Self:
        """Fill this in by calling `fill`. A fault is kept, with the fit that had been reached by then."""
        try:
            fill(self, *arguments)
        except MazeError as fault:
            self.fault = self.fault or fault
        return self

    def add(self, name: str, near: str, weight: float = 1) -> None:
        self.ends += name, near
        self.weights.append(weight)

    def add_all(self, name: str, nears: list[str]) -> None:
        pairs = [name] * (2 * len(nears))
        pairs[1::2] = nears
        self.ends += pairs
        self.weights += [1] * len(nears)

    def add_mixed(self, edges: Iterable[tuple[str, str, float, bool]]) -> None:
        """Add edges.

        Each edge says whether it goes one way. If any does, the others are added in both directions.
        """
        edges = list(edges)
        if any(edge[3] for edge in edges):
            self.stated["directed"] = "yes"
            edges += [(near, name, weight, True) for name, near, weight, one_way in edges if not one_way]
        self.ends += [name for edge in edges for name in edge[:2]]
        self.weights += [edge[2] for edge in edges]

    @property
    def is_a_list(self) -> bool:
        """Whether each node lists its own neighbours, so that an edge that goes both ways is given twice."""
        return self.form in ("adjacency", "matrix")

    @property
    def pairs(self) -> set[tuple[str, str]]:
        return set(zip(self.ends[::2], self.ends[1::2], strict=True))

    @property
    def is_mutual(self) -> bool:
        return self.pairs.issuperset(zip(self.ends[1::2], self.ends[::2], strict=True))

    @property
    def ceiling(self) -> Fit:
        """The most that the fit counts for against a maze.

        A few rows of a maze can pass for edges, but hardly without a loop or a repeat.
        """
        if self.fit_beside_a_maze or self.form not in ("edges", "judge") or len(self.ends) > _SAMPLE:
            return self.fit_beside_a_maze or Fit.SIGNED
        are_cells = set(self.ends[:-4] or self.ends) <= set("0123SGE") and set(self.weights) <= {0, 1, 2, 3}
        distinct = sum(map(len, set(map(frozenset, self.pairs))))
        if distinct == len(self.ends) or not are_cells:
            return Fit.SIGNED
        is_sparse = len(set(self.ends)) > 2 and set(self.weights) == {1} and 2 * distinct > len(self.ends)
        return Fit.POSSIBLE if is_sparse else Fit.STRAINED

    def attempt(self, options: Options) -> Attempt:
        outcome: Reading | MazeError
        try:
            outcome = graph_reading(self._graph(options), self.form, self.notes, options)
        except MazeError as fault:
            outcome = fault
        return Attempt(self.name, self.fit, outcome, ceiling=self.ceiling)

    def _name_the_places(self) -> None:
        """Turn numbers into names.

        Where the nodes are listed as words, a number in an edge is a place in that list.
        """
        if any(map(str.isdecimal, self.nodes)) or not all(map(str.isdecimal, self.ends)):
            return
        first = 1 if str(len(self.nodes)) in self.ends and "0" not in self.ends else 0
        names = {str(place): name for place, name in enumerate(self.nodes, first)}
        if unlisted := set(self.ends) - names.keys():
            raise MazeError("graph.not_listed", name=quoted(min(unlisted)))
        self.ends = [names[place] for place in self.ends]

    def _graph(self, options: Options) -> Graph:
        if self.fault:
            raise self.fault
        most_edges = 2 * MOST_EDGES if self.is_a_list else MOST_EDGES
        if len(self.weights) > most_edges or int(self.stated.get("nodes", 0)) > MOST_NODES:
            raise MazeError("graph.too_large", nodes=MOST_NODES, edges=MOST_EDGES)
        if self.nodes and not self.is_a_list:
            self._name_the_places()
        edges = EdgeList.between(self.nodes, self.ends, self.weights)
        _check_names(edges.names, self.name if self.fit < Fit.CONFIRMED and not options.read_as else None)
        ends = {"start": options.start_name, "goal": options.goal_name}
        for end in ENDS:
            if (likely := self.stated.get(f"likely_{end}")) and likely in edges:
                self.stated.setdefault(end, likely)
            if not ends[end] and end in self.stated:
                ends[end] = self.stated[end]
                self.notes.append(Text("note.named_end", end=Text(f"end.{end}"), name=ends[end]))
        if self.is_unnamed:
            first = 0 if "0" in ends.values() else 1
            edges = EdgeList(_numerals(first, len(edges)), edges.given)
            self.notes.append(Text("note.unnamed", first=first))
        if "nodes" in self.stated:
            edges = _with_every_node(edges, int(self.stated["nodes"]), "0" in ends.values())
        is_directed = self.stated.get("directed") == "yes"
        is_two_way = self.stated.get("directed") == "no" or (self.form in _ALWAYS_SAY and not is_directed)
        if is_two_way and options.asked.directed and not options.directed:
            raise MazeError("graph.needs_directions", problem=options.asked.title)
        if "directed" not in self.stated and self.is_a_list and edges.is_one_sided:
            is_directed = True
            if options.directed is None and options.asked.directed is None:
                self.notes.append(Text("note.one_sided"))
        order = "listed" if self.form == "adjacency" else "sorted"
        graph = Graph(edges, ends["start"], ends["goal"], is_directed, order=order)
        count = int(self.stated.get("edges", len(self.weights)))
        if count != len(self.weights) and not (count == graph.edge_count and self.is_mutual):
            raise MazeError("graph.edge_count", stated=count, found=len(self.weights))
        if not edges:
            raise MazeError("graph.empty")
        return graph


def _with_every_node(edges: EdgeList, count: int, has_an_end_0: bool) -> EdgeList:
    """Add the nodes that have no edge, where a count and numbered nodes show that there are some."""
    names, (sources, targets, weights) = list(map(str, edges.names)), edges.given
    if count == len(names):
        return edges
    if not "".join(["0", *names]).isdecimal():
        raise MazeError("graph.node_count", stated=count, found=len(names))
    numbers = np.array(list(map(float, names)))
    first = 0 if 0 in numbers or (has_an_end_0 and count not in numbers) else 1
    if numbers.max(initial=0) >= first + count:
        raise MazeError("graph.out_of_range", name=quoted(names[-1]), first=first, last=first + count - 1)
    places = numbers.astype(np.intp) - first
    return EdgeList(_numerals(first, count), Ways(places[sources], places[targets], weights))


def _numerals(first: int, count: int) -> list[Any]:
    return list(map(str, range(first, first + count)))


def _check_names(names: list[Any], unsure_reading: str | None) -> None:
    """Refuse odd names.

    A name betrays a misreading if it is several others in a row, or a number unlike the other names.
    """
    if not (all(names) and "".join(names).isprintable() and max(map(len, names), default=0) <= LONGEST_NAME):
        name = next(name for name in names if not (0 < len(name) <= LONGEST_NAME and name.isprintable()))
        raise MazeError("graph.bad_name", name=quoted(name), limit=LONGEST_NAME)
    if unsure_reading and len(names) < _SAMPLE:
        numbers, known = list(filter(is_a_number, names)), set(names)
        odd = [
            name for name in names if re.search("[ ,]", name) and known.issuperset(re.split("[ ,]+", name))
        ]
        if len(names) - len(numbers) > 3:
            odd += numbers
        if any(map(str.isdecimal, numbers)):
            odd += [number for number in numbers if "." in number]
        if odd:
            raise MazeError("graph.odd_name", name=quoted(odd[0]), reading=unsure_reading)


def quoted(word: object, longest: int = 40) -> str:
    return repr(str(word)[:longest])


def is_a_number(word: object) -> bool:
    return re.fullmatch(NUMBER, str(word).strip()) is not None


def weight_in(word: object) -> float:
    if not is_a_number(word):
        raise MazeError("graph.not_a_weight", word=quoted(word))
    return float(str(word))


def weight_on_a_label(label: object) -> float | None:
    """Return the weight on a label, if it has one. `4` and `4 km` are weights. `step 4` is none."""
    number = re.fullmatch(rf"\s*({NUMBER}) ?[^\W\d]*\s*", str(label))
    return float(number[1]) if number else None


def separator_in(line: str) -> str:
    return next((each for each in "\t;,|" if each in line), " ")


def name_in(word: str) -> str:
    """Return a name without its quotes. The name of a pair has no spaces: `(0, 1)` is `(0,1)`."""
    name = word.strip()
    if len(name) > 1 and name[0] == name[-1] and name[0] in "'\"":
        return name[1:-1]
    return name.replace(" ", "") if name.startswith("(") else name
