"""A graph as the textbooks show it: its table, and a drawing in which nothing hides anything."""

import re
from math import dist

import networkx as nx
import pytest
from pygame import Vector2

from mazeviz import Graph
from mazeviz.drawings.placing import placed
from mazeviz.formats.examples import example
from mazeviz.jobs import finish
from mazeviz.scene.listing import LISTINGS
from mazeviz.session.view import Look
from tests.user import User

GRAPHS = {
    "petersen": nx.petersen_graph(),
    "complete": nx.complete_graph(7),
    "bipartite": nx.complete_bipartite_graph(3, 4),
    "wheel": nx.wheel_graph(9),
    "karate": nx.karate_club_graph(),
    "ring": nx.circulant_graph(14, [1, 2]),
    **{f"random{nodes}": nx.gnm_random_graph(nodes, 3 * nodes // 2, nodes) for nodes in (12, 25, 40)},
}


def test_the_table_follows_the_lines():
    user = User(example("textbook"))
    rows = []
    for _ in range(14):
        user.press("forward")
        table = user.view.scenes[0].diagram.table
        rows.append(next((*row.neighbours, *row.cells) for row in table.rows if row.name == "c"))
    assert table.headings == ("node", "neighbours", "distance", "parent")
    assert list(dict.fromkeys(rows)) == [("s", "d", "e", *cells) for cells in ("∞–", "1–", "1s")]


@pytest.mark.parametrize("name", ["bfs", "dfs", "dijkstra", "bidirectional", "takes_back"])
def test_every_listing_has_a_parent_line_and_no_long_name_beside_it(name):
    user = User(finish(placed(Graph({"a" * 80: ["b" * 80]}, goal="b" * 80))))
    user.choose("search:0", f"search_{name}")
    user.press("cell", "forward", "forward")
    for kind in LISTINGS:
        lines = user.session.scene(0, Look(listing=kind)).code.lines
        assert sum("parent" in line.text for line in lines) == 1
        assert max(len(line.value.text) for line in lines if line.value) <= 16


@pytest.mark.parametrize("name", GRAPHS)
def test_no_edge_runs_through_a_third_node(ui, name):
    ui.open(finish(placed(Graph(GRAPHS[name]))))
    area = ui.app.screen.boards[0].area
    rects = [area.place_of(dot.spot) for dot in ui.scene.diagram.dots]
    for link in ui.scene.diagram.links:
        start, end = (Vector2(rects[at].center) for at in link[:2])
        for rect in (rect for at, rect in enumerate(rects) if at not in link[:2]):
            assert min(dist(start.lerp(end, step / 60), rect.center) for step in range(61)) > rect.h / 2


@pytest.mark.parametrize("name", ["petersen", "complete", "bipartite", "random12", "random25", "random40"])
def test_no_weight_hides_another(ui, name):
    weighted = {u: {v: 50 + (u + v) % 50 for v in GRAPHS[name][u]} for u in GRAPHS[name]}
    ui.open(finish(placed(Graph(weighted))))
    texts, faults = ui.in_the_diagram()
    assert sum(text.isdigit() and int(text) >= 50 for text in texts) == GRAPHS[name].number_of_edges()
    assert [fault for fault in faults if re.search(r"overlap: [5-9]\d / [5-9]\d$", fault)] == []
