"""A Mermaid flowchart, such as `A[Oak] --> B & C`. A node is named by its id."""

import re
from collections.abc import Iterator
from itertools import pairwise, product

from mazeviz.drawings.maze import MazeError
from mazeviz.formats.graphs.found import Found, weight_on_a_label
from mazeviz.formats.graphs.lines import HEAD, Lines
from mazeviz.formats.reading import Fit
from mazeviz.formats.text.rows import line_at

_OPENING = re.compile(r"^[ \t]*(?:graph|flowchart)[ \t]+(?:TB|TD|BT|LR|RL)\b", re.MULTILINE)
_NO_EDGE = re.compile(r"(?:subgraph|end|style|classDef|class|linkStyle|click|direction)\b|%%|#|$")
_SHAPE = re.compile(
    r'(?<=\w)(?:\[+(?:"[^"]*"|[^\]])*\]+|\(+(?:"[^"]*"|[^)])*\)+|\{+[^}]*\}+|>[^\]]*\])|:::\w+'
)
_LINK = re.compile(
    r"\s*(<?)(?:(?:--|==|-\.)\s*([^-=.>|\s][^>|]*?)\s*)??(?:-{3,}|={3,}|-?\.+-|(?:--|==)(?=[>ox]))"
    r"([>]|[ox](?=\s))?\s*(?:\|([^|]*)\|)?\s*"
)


def found_in(lines: Lines) -> Iterator[Found]:
    if opening := _OPENING.search(lines.text, 0, HEAD):
        first_line = line_at(lines.text, opening.end())
        text = lines.text[opening.end() :]
        if _OPENING.search(text):
            yield Found("mermaid", Fit.SIGNED, fault=MazeError("graph.two_graphs"))
        else:
            chart = text.partition("```")[0]
            yield Found("mermaid", Fit.SIGNED).filled(_read, chart, first_line, lines.headings)


def _read(found: Found, text: str, first_line: int, headings: list[int]) -> None:
    edges = []
    for line, content in enumerate(text.split("\n"), first_line):
        for statement in map(str.strip, _SHAPE.sub("", content).split(";")):
            if _NO_EDGE.match(statement) or (line in headings and not _LINK.search(statement)):
                continue
            parts = _LINK.split(statement)
            groups = [re.split(r"\s*&\s*", part) for part in parts[::5]]
            if not all(re.fullmatch(r"\w+(?:[-.]\w+)*", name) for group in groups for name in group):
                raise MazeError("graph.not_an_edge", line=line)
            found.nodes += groups[0]
            for at, (tails, heads) in enumerate(pairwise(groups)):
                back, inner_label, head, label = parts[5 * at + 1 : 5 * at + 5]
                labelled = weight_on_a_label((inner_label or label or "").strip('" '))
                weight = 1 if labelled is None else labelled
                edges += [(*pair, weight, bool(head) and not back) for pair in product(tails, heads)]
    found.add_mixed(edges)
