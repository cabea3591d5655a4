"""Write a graph in the forms that people have them in. None of this shares code with the reader."""

import json
from typing import NamedTuple

import networkx as nx

NAMES = {
    "numbers": [str(number) for number in range(1, 10)],
    "from 0": [str(number) for number in range(9)],
    "letters": list("ABCDEFGHI"),
    "words": ["Arad", "Sibiu", "Iasi", "Lugoj", "Oradea", "Vaslui", "Neamt", "Zerind", "Eforie"],
    "phrases": ["Hall", "Room 1", "Room 2", "New York", "Lab", "Old Mill Lane", "Gate (east)", "B12", "Yard"],
}
NUMBERED, PLAIN = ("numbers", "from 0"), ("numbers", "from 0", "letters", "words")


def random_graph(dice, names, directed, weighted):
    """Every node has an edge, so that a list of edges holds them all."""
    nodes, graph = NAMES[names][: dice.randint(3, 9)], nx.DiGraph() if directed else nx.Graph()
    graph.add_nodes_from(nodes)
    pairs = [(node, dice.choice([other for other in nodes if other != node])) for node in nodes]
    pairs += [tuple(dice.choices(nodes, k=2)) for _ in range(dice.randint(0, 4))]
    for name, near in dice.sample(pairs, len(pairs)):
        graph.add_edge(name, near, **({"weight": dice.choice([2, 3, 7, 12, 0.5, 2.25])} if weighted else {}))
    return graph


def edges(graph, template, weight=" {}", between="\n", spell=str):
    return between.join(
        template.format(spell(name), spell(near), weight.format(data["weight"]) if data else "")
        for name, near, data in graph.edges(data=True)
    )


def literal(name):
    return name if name.isdigit() else json.dumps(name)


def arrow(graph, one_way=" -> ", two_way=" - "):
    return one_way if graph.is_directed() else two_way


def lists(graph, head="{}: ", between=", ", weighed="{}({})", tail="", spell=str, lines="\n"):
    def entry(near, data):
        return weighed.format(spell(near), data["weight"]) if data else spell(near)

    return lines.join(
        head.format(spell(name)) + between.join(entry(*each) for each in graph[name].items()) + tail
        for name in graph
    )


def matrix(graph, between=" ", labelled=False, spell=str):
    rows = [
        [spell(graph[name][near].get("weight", 1) if near in graph[name] else 0) for near in graph]
        for name in graph
    ]
    if labelled:
        rows = [["", *graph], *([name, *row] for name, row in zip(graph, rows, strict=True))]
    return "\n".join(map(between.join, rows))


def dict_of(graph):
    return lists(graph, "    {}: [", ", ", "({}, {})", "],", literal)


def program(graph):
    back = "" if graph.is_directed() else "        self.adj[v].append(u)\n"
    return (
        "from collections import deque\n\nclass Graph:\n    def add_edge(self, u, v, w=1):\n"
        f"        self.adj[u].append(v)\n{back}\n    def bfs(self, s):\n        queue = deque([(s, 0)])\n"
        "        parent = {s: None}\n\ng = Graph()\n"
        + edges(graph, "g.add_edge({}, {}{})", ", {}", spell=literal)
    )


def dot(graph):
    body = edges(graph, "  {}" + arrow(graph, two_way=" -- ") + "{}{};", " [weight={}]", spell=json.dumps)
    return f"{'di' * graph.is_directed()}graph G {{\n  rankdir=LR;\n  node [shape=box];\n{body}\n}}"


def mermaid(graph):
    link = arrow(graph, "-->", "---")
    return "graph LR\n" + "\n".join(
        f"  {name}[The {name}] {link}{'|' + str(data['weight']) + '|' if data else ''} {near}"
        for name, near, data in graph.edges(data=True)
    )


def counts(graph, between=" "):
    return f"{len(graph)}{between}{graph.number_of_edges()}\n"


def lines_of(generate):
    return lambda graph: "\n".join(generate(graph))


class Form(NamedTuple):
    write: object
    names: tuple = tuple(NAMES)
    shows_direction: bool = False
    takes_remarks: bool = True


FORMS = {
    "judge": Form(lambda g: counts(g) + edges(g, "{} {}{}"), PLAIN),
    "textbook": Form(lambda g: counts(g, "\n") + edges(g, "{} {}{}"), NUMBERED),
    "one case": Form(lambda g: "1\n" + counts(g) + edges(g, "{} {}{}") + "\n2", NUMBERED),
    "ends last": Form(lambda g: counts(g) + edges(g, "{} {}{}") + "\n2 1", NUMBERED),
    "spaced": Form(lambda g: edges(g, "{} {}{}"), PLAIN),
    "commas": Form(lambda g: edges(g, "{},{}{}", ",{}")),
    "tabs": Form(lambda g: edges(g, "{}\t{}{}", "\t{}")),
    "header": Form(lambda g: "from,to,weight\n" + edges(g, "{},{}{}", ",{}")),
    "columns": Form(lambda g: "Id;Target;Source;Weight\n" + edges(g, "x;{1};{0};{2}", "{}")),
    "arrows": Form(lambda g: edges(g, "{}" + arrow(g) + "{}{}", ": {}"), shows_direction=True),
    "leetcode": Form(
        lambda g: f"n = {len(g)}, edges = [{edges(g, '[{},{}{}]', ',{}', ',')}], source = 1", NUMBERED
    ),
    "sets": Form(lambda g: f"V = {{{', '.join(g)}}}\nE = {{{edges(g, '({},{}{})', ',{}', ', ')}}}", PLAIN),
    "pairs": Form(lambda g: f"[{edges(g, '({}, {}{})', ', {}', ', ', literal)}]"),
    "calls": Form(lambda g: edges(g, "g.addEdge({}, {}{});", ", {}", spell=literal)),
    "program": Form(program, shows_direction=True, takes_remarks=False),
    "adjacency": Form(lists, shows_direction=True),
    "spaced lists": Form(lambda g: lists(g, between=" "), PLAIN, True),
    "dict": Form(lambda g: f"graph = {{\n{dict_of(g)}\n}}\nseen = {{}}", shows_direction=True),
    "no braces": Form(dict_of, shows_direction=True),
    "json": Form(lambda g: json.dumps({"name": "x", "graph": nx.to_dict_of_dicts(g)}), shows_direction=True),
    "matrix": Form(lambda g: f"{len(g)}\n{matrix(g)}", ("numbers",), True),
    "savetxt matrix": Form(lambda g: matrix(g, spell="{:.18e}".format), ("numbers",), True),
    "named matrix": Form(lambda g: matrix(g, ",", labelled=True), shows_direction=True),
    "networkx": Form(lines_of(nx.generate_edgelist), PLAIN),
    "node-link": Form(lambda g: json.dumps(nx.node_link_data(g, edges="links")), shows_direction=True),
    "graphml": Form(lines_of(nx.generate_graphml), shows_direction=True),
    "gexf": Form(lines_of(nx.generate_gexf), shows_direction=True),
    "gml": Form(lines_of(nx.generate_gml), shows_direction=True),
    "pajek": Form(lines_of(nx.generate_pajek), shows_direction=True),
    "dot": Form(dot, shows_direction=True),
    "mermaid": Form(mermaid, PLAIN, True),
    "dimacs": Form(
        lambda g: f"c made up\np sp {counts(g)}" + edges(g, arrow(g, "a", "e") + " {} {}{}"),
        ("numbers",),
        True,
    ),
}
