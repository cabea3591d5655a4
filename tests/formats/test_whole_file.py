"""Whatever stands around a drawing, the reader gives that drawing back or refuses. It never gives another."""

from collections import Counter
from random import Random

import networkx as nx
import numpy as np
import pytest

from mazeviz import Graph, Maze, MazeError, parse
from tests import forms
from tests.graph_forms import FORMS, random_graph

TITLES = [
    "",
    "",
    "Homework 3",
    "My graph",
    "Input:",
    "# made by me",
    "Example 1:",
    "Find the shortest way home.",
]
TITLES += ["Sample Input", "Week two roads", "第三次作业 图", "// version 2"]
ENDINGS = ["", "", "", "Good luck!", "# the end", "Output:\n3", "That is all for this week"]
REMARKS = ["S = start", "# = wall", "// the hard part", "<- look here", "(row of note)", "begin here"]
MAZE_FORMS = forms.TEXTS | {f"rooms: {name}": draw for name, draw in forms.ROOMS.items()}


def as_saved(text, dice):
    text = "\n".join([dice.choice(TITLES), *[""] * dice.randint(0, 1), text, dice.choice(ENDINGS)])
    return text.replace("\n", dice.choice(["\n", "\r\n"])).encode(
        dice.choice(["utf-8", "utf-8-sig", "utf-16"])
    )


def with_remarks(text, dice, remarks, gaps):
    return "\n".join(
        line + dice.choice(gaps) + dice.choice(remarks) if dice.random() < 0.3 else line
        for line in text.rstrip("\n").split("\n")
    )


def outcomes_for_graphs(name, tries):
    form, dice = FORMS[name], Random(name)
    for _ in range(tries):
        is_directed = form.shows_direction and dice.random() < 0.5
        network = random_graph(dice, dice.choice(form.names), is_directed, weighted=dice.random() < 0.4)
        text = form.write(network)
        if form.takes_remarks:
            has_comments = "<" not in text and name not in ("pajek", "mermaid", "dot") and dice.random() < 0.3
            text = as_saved(with_remarks(text, dice, ["# a note"], ["  "]) if has_comments else text, dice)
        # With a loop, a small or one-way matrix of 0 and 1 is just what a maze looks like.
        needs_help = (
            "matrix" in name and nx.number_of_selfloops(network) and (is_directed or len(network) < 4)
        )
        try:
            found = parse(text, problem="graph" if needs_help else None)
        except MazeError as error:
            yield "refused", text, error
            continue
        wanted = {
            name: {near: data.get("weight", 1) for near, data in network[name].items()} for name in network
        }
        yield "right" if isinstance(found, Graph) and found.adjacency == wanted else "wrong", text, found


def outcomes_for_mazes(name, tries):
    draw, dice = MAZE_FORMS[name], Random(name)
    for seed in range(tries):
        size = dice.randint(4, 8), dice.randint(5, 8)
        maze = forms.room_maze(*size, seed) if name not in forms.TEXTS else forms.field(*size, seed)
        walls = maze.walls.copy()
        walls[0, 0] = walls[-1, -1] = name not in forms.TEXTS  # or 1 might be taken for floor
        maze = Maze(walls, maze.start, maze.goal)
        text = draw(maze)
        text = as_saved(
            with_remarks(text, dice, REMARKS, ["   ", "\t", "      "]) if seed % 3 else text, dice
        )
        try:
            found = parse(text)
        except MazeError as error:
            yield "refused", text, error
            continue
        is_right = isinstance(found, Maze) and np.array_equal(found.walls, maze.walls)
        yield "right" if is_right and (name in forms.UNMARKED or found == maze) else "wrong", text, found


def check(outcomes):
    outcomes = list(outcomes)
    assert [(text, found) for verdict, text, found in outcomes if verdict == "wrong"] == []
    # A reader that refused everything would never be wrong.
    assert Counter(verdict for verdict, _, _ in outcomes)["right"] >= len(outcomes) / 4


@pytest.mark.parametrize("name", FORMS)
def test_a_graph_comes_back_or_is_refused(name):
    check(outcomes_for_graphs(name, 20 if name == "dot" else 60))


@pytest.mark.parametrize("name", MAZE_FORMS)
def test_a_maze_comes_back_or_is_refused(name):
    check(outcomes_for_mazes(name, 40))
