"""What networkx reads: GraphML, GEXF, GML, Pajek, node-link JSON, and its own edges with attributes."""

import json
import re
import warnings
from collections.abc import Callable, Iterator
from io import BytesIO
from typing import Any

from mazeviz.drawings.graph import MOST_NODES
from mazeviz.drawings.maze import MazeError
from mazeviz.formats.graphs.found import Found, quoted
from mazeviz.formats.graphs.lines import HEAD, Lines
from mazeviz.formats.graphs.shapes import weight_of
from mazeviz.formats.reading import Fit


def _xml(text: str) -> BytesIO:
    """Return the XML for networkx.

    Its declaration may name an encoding, but the text has been decoded already.
    """
    return BytesIO(re.sub(r"<\?xml.*?\?>", "", text[text.index("<") : text.rindex(">") + 1]).encode())


def _gml(networkx: Any, text: str) -> list[Any]:
    """Read GML. Many files repeat an edge without saying that they may."""
    inside = re.split(r"\bgraph\s*\[", text[: text.rindex("]")], maxsplit=1)[1]
    may_repeat = "" if "multigraph" in text else "multigraph 1"
    return [networkx.parse_gml(f"graph [ {may_repeat} {inside} ]", label=None)]


def _pajek(networkx: Any, text: str) -> list[Any]:
    """Read Pajek. networkx takes only one section of edges, and needs a line for each vertex."""
    text = "\n".join(re.findall(r"(?m)^[ \t]*([\d*].*)", re.split(r"(?im)^output", text)[0]))
    (count, *listed), *sections = (part.splitlines() for part in re.split(r"(?im)^\*(?=[vaem])", text)[1:])
    given = {line.split()[0]: line for line in listed if len(line.split()) > 1}
    size = min(MOST_NODES + 1, int(count.split()[1]))
    nodes = [given.get(str(node), f"{node} {node}") for node in range(1, size + 1)]
    if any(not re.match(r"(?i)(arcs|edges|matrix)\b", heading) for heading, *_ in sections):
        raise ValueError("only *Arcs, *Edges and *Matrix are read")
    head = [f"*Vertices {len(nodes)}", *nodes]
    graphs = [networkx.parse_pajek([*head, f"*{heading}", *rows]) for heading, *rows in sections]
    if any(len(graph) != len(nodes) for graph in graphs):
        raise ValueError("its vertices do not agree with their count")
    return graphs


def _node_link(networkx: Any, text: str) -> list[Any]:
    data = json.loads(text[text.index("{") : text.rindex("}") + 1])
    if "adjacency" in data:
        return [networkx.adjacency_graph(data)]
    return [networkx.node_link_graph(data, edges="links" if "links" in data else "edges")]


_FORMATS: dict[str, tuple[str, Callable[[Any, str], list[Any]]]] = {
    "graphml": (r"<graphml\b", lambda networkx, text: [networkx.read_graphml(_xml(text))]),
    "gexf": (r"<gexf\b", lambda networkx, text: [networkx.read_gexf(_xml(text))]),
    "gml": (r"(?ms)^\s*graph\s*\[.*?\bnode\s*\[\s*\w+\s+[^\s=]", _gml),
    "pajek": (r"(?im)^\s*\*vertices\s+\d", _pajek),
    "node_link": (r'(?s)"multigraph": .*"nodes": ', _node_link),
    "networkx_edges": (
        r"(?m)^\w+ \w+ \{(?:'weight': [^,]*, )?'(?!weight')\w+': .*\}$",
        lambda networkx, text: [
            networkx.parse_edgelist(text.split("\n"), create_using=networkx.MultiDiGraph)
        ],
    ),
}


def found_in(lines: Lines) -> Iterator[Found]:
    for form, (signature, parse) in _FORMATS.items():
        if re.search(signature, lines.text[:HEAD]):
            is_of_lines = form == "networkx_edges"
            found = Found(form, Fit.SIGNED, stated=dict(lines.stated) if is_of_lines else {})
            yield found.filled(_read, parse, "\n".join(lines.rows) if is_of_lines else lines.text)
            return


def _read(found: Found, parse: Callable[[Any, str], list[Any]], text: str) -> None:
    import networkx  # slow to import, and seldom needed

    try:
        with warnings.catch_warnings(action="ignore"):
            graphs = parse(networkx, text)
    except Exception as error:  # each of its parsers fails in its own ways
        raise MazeError("graph.library", form=found.form.replace("_", " "), why=quoted(error, 120)) from None
    edges = []
    for graph in graphs:
        labels = {node: str(label) for node, label in graph.nodes(data="label") if label is not None}
        has_labels = len(set(labels.values())) == len(graph) and found.form in ("gml", "gexf")
        names = labels if has_labels else {node: str(node) for node in graph}
        is_one_way = graph.is_directed() and found.form != "networkx_edges"
        found.nodes += names.values()
        edges += [(names[u], names[v], weight_of(data), is_one_way) for u, v, data in graph.edges(data=True)]
    found.add_mixed(edges)
