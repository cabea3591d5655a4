"""One small drawing, written in the ways that the property test's writers do not cover."""

import io
import json
import shlex

import networkx as nx
import numpy as np
import pytest
from openpyxl import Workbook
from openpyxl.styles import Color, PatternFill
from PIL import Image

from mazeviz import Graph, Maze, MazeError, parse
from tests import forms

PATH = {"0": {"1": 1}, "1": {"0": 1, "2": 1}, "2": {"1": 1, "3": 1}, "3": {"2": 1}}
MAZE = parse("S.#.\n#.#.\n#..G")
BLACK = PatternFill("solid", fgColor="000000")


@pytest.mark.parametrize(
    ("text", "start", "goal"),
    [
        ("4 3\n0 1\n1 2\n2 3", "0", None),
        ("4\n3\n0 1\n1 2\n2 3\n2", "2", None),
        ("1\n4 3\n0 1\n1 2\n2 3\n3 1", "3", "1"),
        ("4 3\n0 1 1 2 2 3", "0", None),
        ("2 3\n0 1\n1 2", "0", None),
        ("n = 4, edges = [[0,1],[1,2],[2,3]], source = 1, destination = 3", "1", "3"),
        ("Input:\nn = 4\nedges = [[0,1],\n[1,2],[2,3]]\nsource = 2\nOutput: true", "2", None),
        ("road,Target,Source,year\nM1,1,0,1990\nM2,2,1,1991\nM3,3,2,1992", "0", None),
        ("Roads;;\nsep=;\n\nfrom;to;km\n0;1;1,0\n1;2;1\n2;3;1", "0", None),
        ("0 1 {}\n1 2 {'weight': 1}\n2 3 {}", "0", None),
        ("0 1 {}\n1 2 {'colour': 'red'}\n2 3 {}", "0", None),
        ("1. 0 - 1\n2. 1 - 2\n3. 2 - 3", "0", None),
        ("* 0 - 1\n* 1 - 2\n* 2 - 3", "0", None),
        ("0: 1\n1: 0 and 2\n2: 1, and 3\n3: 2", "0", None),
        ("0 1\n1 2\n2 3\nFind the shortest path from 1 to 3.", "1", "3"),
        ("Find a way from here to there.\n0 1\n1 2\n2 3", "0", None),
        ("from,to\n0,1\n1,2\n2,3\nstart = 2", "2", None),
        (json.dumps(nx.adjacency_data(nx.Graph([(3, 2), (2, 1), (1, 0)]))), "0", None),
        ("V = {0, 1, 2, 3}\nE = {{0,1}, {1,2}, {2,3}}", "0", None),
        ("g.connectNodes(0, 1);\ng.connectNodes(1, 2);\ng.connectNodes(2, 3);", "0", None),
        ("4 0 3\n0 1 0 0\n1 0 1 0\n0 1 0 1\n0 0 1 0", "0", "3"),
        (
            '{"nodes": [{"id": 0}, {"id": 1, "start": true}, {"id": 2}, {"id": 3, "isGoal": true}],\n'
            '"edges": [[0, 1], [1, 2], [2, 3]]}',
            "1",
            "3",
        ),
        ("(0,1) (1,2) (2,3)", "0", None),
        ("0 1,1;\n1 0,1;2,1;\n2 1,1;3,1;\n3 2,1;", "0", None),
        ("**Example:** `n = 4, edges = [[0,1],[1,2],[2,3]], source = 1, destination = 2`", "1", "2"),
        ("0 - 1 - 2 - 3", "0", None),
        ("g = Graph(4)\ng.addEdge(0, 1)\ng.addEdge(1, 2)\ng.addEdge(2, 3)", "0", None),
        ("import sys\nseen = {}\ngraph = {0: [1], 1: [0, 2], 2: [1, 3], 3: [2]}\nprint(graph)", "0", None),
        ('"0": ["1"],\n"1": ["0", "2"],\n"2": ["1", "3"],\n"3": ["2"]', "0", None),
        ("4\n0 1 -999\n1 0 2 -999\n2 1 3 -999\n3 2 -999", "0", None),
    ],
)
def test_a_graph_is_recognised_with_no_option(text, start, goal):
    graph = parse(text)
    assert (graph.adjacency, graph.start, graph.goal) == (PATH, start, goal)


@pytest.mark.parametrize(
    ("text", "adjacency"),
    [
        ("Room 1 -> Room 2 -> Hall (east)", {"Room 1": {"Room 2": 1}, "Room 2": {"Hall (east)": 1}}),
        ("# a directed graph\nA B 2.5\nB B 1", {"A": {"B": 2.5}, "B": {"B": 1}}),
        ("Input: times = [[2,1,1],[2,3,5]], n = 3, k = 2", {"2": {"1": 1, "3": 5}}),
        ("V = {a, b, c}\nE = {ab, ac}", {"a": {"b": 1, "c": 1}, "b": {"a": 1}, "c": {"a": 1}}),
        ("V = {1, 2}\nE = {(1,2)}\nw(1,2) = 5", {"1": {"2": 5}, "2": {"1": 5}}),
        ("A -> B: 4 km\nB -> C: 3 km", {"A": {"B": 4}, "B": {"C": 3}}),
        ("graph LR\nA -->|4 km| B\nB -->|step 2| C", {"A": {"B": 4}, "B": {"C": 1}}),
        ('digraph { A -> B [label="4 km"] }', {"A": {"B": 4}}),
        (",7,8\n,,5\n4,6,", {"1": {"2": 7, "3": 8}, "2": {"3": 5}, "3": {"1": 4, "2": 6}}),
        ("g.addVertex('B');\ng.addVertex('A');\ng.addEdge(0, 1);", {"A": {"B": 1}, "B": {"A": 1}}),
        ('{"nodes": ["B", "A"], "links": [{"source": 0, "target": 0}]}', {"B": {"B": 1}}),
        (
            '{"jobs": [{"name": "a", "needs": ["b"]}, {"name": "b", "needs": ["c"]}]}',
            {"a": {"b": 1}, "b": {"c": 1}},
        ),
        ('import x\nu = Node("A")\nv = Node("B")\ng.addUndirect(u, v)', {"A": {"B": 1}, "B": {"A": 1}}),
        ("char vertex_name[] = {'P','Q'};\nint adj[2][2] = {{0,1},{0,0}};\nint main() {}", {"P": {"Q": 1}}),
        ("a bc\nb a\nc a", {"a": {"b": 1, "c": 1}, "b": {"a": 1}, "c": {"a": 1}}),
        ("A A\nA B\nB C", {"A": {"A": 1, "B": 1}, "B": {"A": 1, "C": 1}, "C": {"B": 1}}),
        ('{"a;b": ["c"], "c": []}', {"a;b": {"c": 1}}),
    ],
)
def test_names_weights_loops_and_directions_are_kept(text, adjacency):
    assert {name: nears for name, nears in parse(text).adjacency.items() if nears} == adjacency


@pytest.mark.parametrize(
    "text",
    [
        "S.#.   S = start\n#.#.   # = wall\n#..G",
        "S.#.  # a note\n#.#.\n#..G  <- the way out",
        "x = wall, o = floor\nSoxo\nxoxo\nxooG",
    ],
)
def test_words_beside_a_maze_take_no_row_away(text):
    assert parse(text) == MAZE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("S,about 0,1,0\n1,0,1,0\n1,0,0,G", "Line 1"),
        ("S 0 1 0\n1 0 1 0\n1 inf 0 G", "Line 3"),
        ("from,to,km\nA,B,2\nB,C,#N/A", "Line 3: only some"),
        ("from,to,km\nA,B,2\nTotal,,2", "Line 3 is not one edge"),
        ("A - B: 4 furlongs\nB - C: 3 furlongs", "Line 1|no grid or graph"),
        ("1 2 friend\n2 1 enemy\n2 2 self", "Line 1|no grid or graph"),
        ("3 2\n100 300\n300 300\n500 150\n1 2\n2 3", "by the count at the top"),
        ("class Main {\n    void run() {\n    }\n}", "no grid or graph"),
        ("3\n0 2.25 3\n7 3 2.25\n0 0.5 3", "'0.5'"),
        ("A 0 1 0 0\nB\nC 0 0 0 1\nD 1 0 0 0", "Line "),
        (
            "########E#######\n+--+--+  +  +--+\n#..........#...#\n#..#...#..##.#.-1#\n################",
            "Line |no grid",
        ),
        ("E = {(1,2), (2,3)}\nw(1,2) = 5", "from '2' to '3'"),
        ("from;to;km\nA;B;2,500", "'2,500' stands where a weight"),
    ],
)
def test_a_damaged_cell_is_reported_and_not_dropped(text, cause):
    with pytest.raises(MazeError, match=cause):
        parse(text)


@pytest.mark.parametrize("legend", ["# is land, . is sea", "# = land"])
def test_a_legend_that_makes_walls_land_makes_floor_water(legend):
    assert parse(f"{legend}\n#..#\n##.#", problem="islands").walls.tolist() == [[0, 1, 1, 0], [0, 0, 1, 0]]


def test_the_wall_may_be_named_in_a_picture():
    picture = forms.saved(forms.picture(Maze(MAZE.walls), 1))
    assert np.array_equal(parse(picture, wall="white").walls, ~MAZE.walls)


def test_a_multigraph_keeps_its_lightest_edges():
    network = nx.MultiGraph([("a", "b", {"weight": 9}), ("a", "b", {"weight": 1.5})])
    assert Graph(network).adjacency["a"] == {"b": 1.5}


def test_a_row_of_spaces_may_have_a_remark():
    assert parse("S## #\n       <- all floor\n# ##G") == parse("S##.#\n.....\n#.##G")


@pytest.mark.parametrize(
    "text",
    [
        "WWWWW\nS.W.W\nW...E\nWWWWW",
        "#####\nr.#.#\n#...E\n#####",
        "#####\nS*#*#\n#***G\n#####",
        "XXXXX\nAOXOX\nXOOOB\nXXXXX",
    ],
)
def test_a_closed_border_settles_one_unclear_symbol(text):
    assert parse(text) == parse("#####\nS.#.#\n#...G\n#####")


def test_a_lone_symbol_is_no_end_where_a_gap_could_be_that():
    with pytest.raises(MazeError, match="not clear"):
        parse("#####\nS.#$#\n#....\n#####")


@pytest.mark.parametrize("kind", ["Row", "new int[]", "std::vector<int>"])
def test_the_rows_of_a_literal_may_name_their_type(kind):
    assert parse(f"maze = {{{kind}{{0,0,1,0}},\\\n{kind}{{1,0,0,0}}}};") == Maze([[0, 0, 1, 0], [1, 0, 0, 0]])


def test_ends_in_a_comment_may_be_set_as_code():
    maze = parse("m = [[0,0,1,0],[1,0,0,0]]\n// from source `(0, 1)` to destination `(1, 2)`")
    assert (maze.start, maze.goal) == ((0, 1), (1, 2))


def test_solve_gives_no_answer_while_the_files_ends_are_unread(run):
    text = "maze = [[0,0,1,0,0,0],[1,0,0,0,0,0]]\nsx, sy = 0, 3"
    assert run("solve", stdin=text)[:2] == (2, "")
    assert run("solve", "--start", "1,4", "--goal", "2,6", "--plain", stdin=text)[:2] == (0, "3\n")
    assert run("solve", "--plain", stdin=text.replace("0, 3", "0, 0\nseen[start[0]] = 1"))[:2] == (0, "6\n")


def test_any_class_may_be_given_the_count_of_nodes():
    assert list(parse("Search g = new Search(3);\ng.addEdge(0, 1);").adjacency) == ["0", "1", "2"]


def test_a_rare_symbol_is_not_taken_for_the_floor():
    with pytest.raises(MazeError, match="not clear"):
        parse("*****\n*S***\n**BB*\n**BF*\n*****")


def test_solve_gives_no_answer_where_the_column_may_come_first(run):
    text = "maze = [[0,0,1,0],[1,0,0,0],[0,0,0,0]]\nstart = (0, 2)\ngoal = (2, 2)\nif maze[y][x] == 1:"
    assert run("solve", stdin=text)[:2] == (2, "")
    assert run("solve", "--start", "3,1", "--plain", stdin=text)[:2] == (0, "2\n")


@pytest.mark.parametrize("end", ["start", "goal"])
def test_a_malformed_end_is_called_by_its_own_name(end):
    with pytest.raises(MazeError, match=f"The {end} must be two"):
        parse("S.G", **{end: (1, 2, 3)})


def test_a_tilde_is_mud_and_an_o_is_a_post():
    assert parse("S~G\n.#.").mud.tolist() == [[0, 1, 0], [0, 0, 0]]
    rooms = forms.room_maze(3, 4, seed=2)
    assert np.array_equal(parse(forms.line_art(rooms, post="o")).walls, rooms.walls)


@pytest.mark.parametrize(("depth", "white"), [(np.uint16, 65535), (np.int32, 10**6), (np.float32, 1)])
def test_a_picture_of_any_depth(depth, white):
    walls = forms.room_maze(3, 4, seed=2).walls
    levels = np.kron(np.where(walls, 0.01 * white, white), np.ones((5, 5))).astype(depth)
    assert np.array_equal(parse(forms.saved(Image.fromarray(levels), "TIFF")).walls, walls)


def painted(change, fill=BLACK):
    book = Workbook()
    for row, col in np.argwhere(MAZE.walls).tolist():
        book.active.cell(row + 3, col + 2).fill = fill
    book.active["B3"], book.active["E5"] = "SG"
    change(book.active)
    book.save(data := io.BytesIO())
    return parse(data.getvalue())


def test_a_workbooks_title_and_legend_are_no_cells():
    def add_words(page):
        page["A1"], page["I3"], page["H4"], page["I4"] = "Homework three", "Wall", "S", "Start"
        page["H3"].fill = page["A1"].fill = BLACK
        page.merge_cells("A1:F1")

    assert painted(add_words) == MAZE


def test_merged_cells_and_filled_rows_are_walls():
    def merge_and_fill(page):
        page.merge_cells("D3:D4")
        page.row_dimensions[6].fill = BLACK

    assert painted(merge_and_fill) == Maze([*MAZE.walls, [1] * 4], MAZE.start, MAZE.goal)


def test_a_workbooks_own_palette_is_used():
    def make_white_black(page):
        page.parent._colors = ["00000000" if at == 9 else "00FFFFFF" for at in range(64)]

    assert painted(make_white_black, PatternFill("solid", fgColor=Color(indexed=9))) == MAZE


def test_a_formula_with_no_result_is_refused():
    with pytest.raises(MazeError, match="formulas"):
        painted(lambda page: page.cell(4, 3, "=1-1"))


def test_a_suggested_command_gives_the_maze(run):
    text = "?-$-\n$-$-\n$--!"
    flags = shlex.split(run("solve", stdin=text)[2].rpartition("mazeviz solve")[2])
    assert run("solve", *flags, "--plain", stdin=text)[1] == "5\n"


def test_no_command_is_suggested_where_a_wall_could_pass_for_floor(run):
    status, _, err = run("solve", stdin="?-$-\n^-$-\n^--!")
    assert (status, "mazeviz solve" in err) == (2, False)
