"""`check` blames only on evidence, and says what a doubtful failure depends on."""

from itertools import product
from random import Random

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeviz.checker.problem.sample import Sample
from mazeviz.checker.running.program import Outcome
from mazeviz.checker.shapes.finding import shape_of
from mazeviz.checker.shapes.graphs import graph_assignments
from mazeviz.checker.shapes.making import CaseMaker
from mazeviz.checker.shapes.ranges import InputRules
from mazeviz.checker.shapes.testing import small_inputs
from mazeviz.formats.options import Options
from tests.checker import judges
from tests.checker.judges import Problem
from tests.checker.test_following import KNIGHTS, LINE, NETWORK

pytestmark = pytest.mark.usefixtures("in_process")
SMALL = ("--max-size", "9")

MARKED = Problem(
    "3 3\nS..\n##.\nG..\n",
    "6\n",
    "main.py",
    """
n, m = map(int, input().split())
g = [input() for _ in range(n)]
q = [(*divmod("".join(g).index("S"), m), 0)]
seen, answer = {q[0][:2]}, -1
for r, c, d in q:
    if g[r][c] == "G": answer = d
    for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if 0 <= y < n and 0 <= x < m and g[y][x] != "#" and (y, x) not in seen:
            seen.add((y, x))
            q.append((y, x, d + 1))
print(answer)
""",
)
CORNERS = judges.PACKED._replace(
    source=judges.PACKED.source.replace("print(graph[n - 1][m - 1])", "print(answer)")
    .replace("q.append((0, 0))", "answer = -1\nif graph[0][0]: q.append((0, 0))\ndist = {(0, 0): 1}")
    .replace("    for i in", "    if (x, y) == (n - 1, m - 1): answer = dist[x, y]\n    for i in")
    .replace("graph[nx][ny] == 1:", "graph[nx][ny] and (nx, ny) not in dist:")
    .replace("graph[nx][ny] = graph[x][y] + 1", "dist[nx, ny] = dist[x, y] + 1")
)
WITH_K = judges.BREAKING._replace(
    given="4 4 1\n0100\n1110\n1000\n0110\n",
    source=judges.BREAKING.source.replace("n, m =", "n, m, k =").replace("b < 2", "b <= k"),
    flags=("--no-path=-1", "--assume", "open-ends"),
)
TABLE = Problem(
    "3 4\n2 1 0 1\n0 1 0 0\n1 1 1 1\n",
    "0 1 0 -1\n0 2 0 0\n4 3 4 5\n",
    "main.py",
    """
n, m = map(int, input().split())
g = [input().split() for _ in range(n)]
dist = [[-(each == "1") for each in row] for row in g]
q = [(r, c) for r in range(n) for c in range(m) if g[r][c] == "2"]
while q:
    r, c = q.pop(0)
    for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if 0 <= y < n and 0 <= x < m and dist[y][x] < 0:
            dist[y][x] = dist[r][c] + 1
            q.append((y, x))
for row in dist: print(*row)
""",
)


@pytest.mark.parametrize(
    ("problem", "edits", "doubt", "allowed"),
    [
        (MARKED, ["0 <= x < m", "0 <= x < n"], "square", "a maze that is not square"),
        (MARKED, ["{q[0][:2]}, -1", "{q[0][:2]}, 0"], "reachable", "no path"),
        (CORNERS, ["if graph[0][0]: ", ""], "open-ends", "on a wall"),
        (CORNERS, ["print(answer)", "print(answer if n * m > 1 else 0)"], "apart", "also the goal"),
        (
            MARKED._replace(given="4 5\n#####\n#S#G#\n#...#\n#####\n", wanted="4\n"),
            ["0 <= y < n and ", ""],
            "border",
            "no wall",
        ),
        (TABLE, ['== "2"]', '== "2"][:1]'], "one-start", "several starts"),
    ],
)
def test_a_failure_that_the_problem_may_not_allow_has_status_3_until_it_is_assumed(
    judged, problem, edits, doubt, allowed
):
    assert judged("sample", problem, flags=SMALL)[0] == 0
    status, answer, said = judged("sample", problem, *edits, flags=SMALL)
    assert (status, answer["ok"], answer["only_if"][0], len(answer["input"]) < 30) == (3, None, doubt, True)
    assert allowed in said.split("This is a bug if your problem allows")[1].split("\n")[0]
    assert judged("sample", problem, *edits, flags=(*SMALL, "--assume", doubt))[0] == 0


def test_other_values_of_a_parameter_are_tried(judged):
    assert judged("sample", WITH_K, flags=SMALL)[0] == 0
    status, answer, _ = judged("sample", WITH_K, "b <= k", "b <= 1", flags=SMALL)
    assert (status, answer["only_if"], answer["input"].split()[2]) == (3, ["breaks"], "2")


def test_a_table_of_distances_is_judged_cell_by_cell(judged):
    status, answer, _ = judged("sample", TABLE, "pop(0)", "pop()", flags=SMALL)
    rows, cols = map(int, answer["input"].split()[:2])
    assert (status, len(answer["expected"]), answer["got"] != answer["expected"]) == (1, rows * cols, True)


def test_no_array_is_blamed_in_a_program_that_has_none(judged, monkeypatch):
    monkeypatch.setattr("mazeviz.checker.shrink.SHRINK_SECONDS", 0)
    edits = ["(y, x) not in", 'f"{y}{x}" not in', "add((y, x))", 'add(f"{y}{x}")']
    assert judged("sample", MARKED, *edits)[1]["only_if"] == ["max-size"]
    status, answer, _ = judged("sample", MARKED, *edits, flags=("--max-size", "30"))
    assert (status, answer["diagnosis"]) == (1, None)


def test_a_sample_that_fits_a_maze_by_luck_is_no_evidence(judged):
    counts_floor = MARKED._replace(source="import sys\nprint(sys.stdin.read().count('.') + 1)")
    status, answer, said = judged("sample", counts_floor, flags=SMALL)
    assert (status, answer["ok"], "--against" in said) == (2, None, True)


def test_a_program_with_more_moves_than_ours_is_not_blamed(judged):
    jumps = ["(r - 1, c):", "(r - 1, c), *[(r, c + 2)] * (g[r][c + 1 : c + 2] == '#'):"]
    assert judged("sample", MARKED, *jumps, flags=SMALL)[0] == 2
    assert judged("sample", MARKED, *jumps, flags=(*SMALL, "--problem", "path"))[0] == 1


@pytest.mark.parametrize(
    ("wanted", "ending", "learned"),
    [
        ("3", "dist.get(n - 1, -1)", "edges on a shortest path"),
        ("0 1 1 2 2 3", "*(dist.get(u, -1) for u in range(n))", "each node's distance"),
        ("5", "len(dist) - 1", "other nodes reached"),
    ],
)
def test_a_graph_in_a_judges_edge_list_is_understood(judged, wanted, ending, learned):
    problem = NETWORK._replace(wanted=wanted, source=NETWORK.source.replace("dist.get(n - 1, -1)", ending))
    status, _, said = judged("sample", problem)
    assert (status, learned in said) == (0, True)
    status, answer, _ = judged("sample", problem, "for v in adj[u]", "for v in adj[u][:3]")
    assert (status, len(answer["input"].splitlines()) <= 7) == (1, True)


def test_a_question_that_agrees_with_ours_only_on_shallow_graphs_is_not_blamed(judged):
    friends = NETWORK._replace(given="5 3\n1 2\n2 3\n1 4\n", wanted="3\n")
    assert judged("sample", friends, "dist.get(n - 1, -1)", "sum(0 < d < 3 for d in dist.values())")[0] == 2


def test_a_graphs_size_is_tried_up_to_the_limit_that_is_given(judged, monkeypatch):
    monkeypatch.setattr("mazeviz.checker.shrink.SHRINK_SECONDS", 0)
    small_table = ["range(n)]", "range(min(n, 2500))]"]
    assert "had 100 nodes" in judged("sample", NETWORK, *small_table)[2]
    assert judged("sample", NETWORK, *small_table, flags=("--max-size", "3000"))[0] == 1


def test_no_program_passes_on_a_reading_that_allows_no_other_maze(judged):
    lakes = Problem("3 4\n1 1 1 1\n1 0 0 1\n1 1 1 1\n", "1\n", "main.py", "input(); print(1)")
    assert judged("sample", lakes, flags=(*SMALL, "--assume", "border"))[0] == 2


def test_a_program_that_only_moves_right_and_down_may_be_meant_so(judged):
    problem, edits = CORNERS, ["range(4)", "(1, 3)"]
    assert judged("sample", problem, *edits, flags=SMALL)[1]["only_if"] == ["all-moves"]
    assert judged("sample", problem, *edits, flags=(*SMALL, "--problem", "path"))[0] == 1


def test_a_missing_word_of_the_sample_is_a_fault_and_one_too_many_gets_a_remark(judged):
    status, answer, _ = judged("sample", judges.LETTERS, '"YES", ', "", flags=SMALL)
    assert (status, answer["expected"], answer["got"]) == (1, ["YES", "7"], "7")
    status, _, said = judged("sample", MARKED, "print(answer)", "print('steps', answer)", flags=SMALL)
    assert (status, "prints more than the sample" in said) == (0, True)


def test_on_a_graph_no_path_and_one_way_edges_are_doubts(judged):
    assert judged("sample", NETWORK, "n - 1, -1", "n - 1, 0")[1]["only_if"] == ["reachable"]
    forwards, one_way = (
        NETWORK._replace(given=NETWORK.given.replace("3 1", "1 3")),
        ["    adj[b - 1].append(a - 1)", ""],
    )
    _, answer, said = judged("sample", forwards, *one_way, "n - 1, -1", "n - 1, 'IMPOSSIBLE'")
    assert answer["only_if"] == ["two-way"]
    assert "in your program they go one way" in said and "Printed: IMPOSSIBLE" in said
    assert judged("sample", forwards, *one_way, flags=("--directed",))[0] == 0


def test_our_own_listing_for_a_graph_passes_with_no_sample(judged, run):
    listing = Problem("", "", "main.py", run("code", "--problem", "graph")[1])
    assert judged("check", listing, flags=("--problem", "graph"))[0] == 0


@pytest.fixture
def against(judged, tmp_path):
    def against(problem, *edits, flags=()):
        (tmp_path / "right.py").write_text(problem.source)
        return judged(
            "sample",
            problem._replace(flags=()),
            *edits,
            flags=("--against", tmp_path / "right.py", "--max-size", "12", *flags),
        )

    return against


@pytest.mark.parametrize(
    ("problem", "edits", "longest"),
    [
        (LINE, ["x - 1, ", ""], 6),
        (KNIGHTS, ["(1, -2), (2, -1), ", ""], 14),
        (NETWORK, ["popleft", "pop"], 30),
        (judges.SEVERAL, ["    q.clear()\n", ""], 40),
        (judges.BORDERED, [", (y, x - 1)", ""], 50),
        (judges.SPREADING, ["popleft", "pop"], 30),
    ],
)
def test_against_finds_a_difference_and_shrinks_it(against, problem, edits, longest):
    status, answer, _ = against(problem)
    assert (status, answer["tried"] > 30) == (0, True)
    status, answer, said = against(problem, *edits)
    assert (status, len(answer["input"]) <= longest, answer["got"] != answer["expected"]) == (1, True, True)
    assert "Several answers may be right" in said


def test_against_tries_zero_and_the_right_programs_own_limits(against):
    assert against(LINE, "0 <= y", "0 < y")[1]["only_if"] == ["wide"]
    status, answer, _ = against(LINE, "y <= 200", "y < 200", flags=("--max-size", "200"))
    assert (status, max(map(int, answer["input"].split())) > 190) == (1, True)


def test_against_says_where_the_queues_first_part(against):
    said = against(LINE, "x - 1, ", "")[2]
    assert "first part at take 2: your program takes (" in said


def test_a_generator_gives_the_inputs_and_those_that_the_right_program_fails_on_are_dropped(
    against, tmp_path
):
    (generator := tmp_path / "make.py").write_text(
        "import sys\nseed = int(sys.argv[1])\nprint(3, seed if seed % 2 else 'x')"
    )
    status, answer, _ = against(LINE, flags=("--generator", generator))
    assert (status, answer["tried"]) == (0, 51)
    assert against(LINE, "y <= 200", "y <= 60", flags=("--generator", generator))[0] == 1


def test_against_passes_nobody_on_inputs_that_show_nothing(against):
    status, answer, said = against(LINE._replace(source="print(4)"))
    assert (status, answer["ok"], "--generator" in said) == (2, None, True)


@pytest.mark.parametrize(
    ("sample", "rule"),
    [
        (
            "2 3 2\n0 1 0\n0 0 0\n0 0 0\n1 0 0\n",
            lambda v, t: len(t[0]) == v[0] * v[2] and len(t[0][0]) == v[1],
        ),
        (
            "5 3 2\n1 2\n2 5\n3 4\n",
            lambda v, t: len(t[0]) == v[1] and max(v[2], *map(int, sum(t[0], ()))) <= v[0],
        ),
        ("4\n2 3\n2\n1 2\n3 4\n", lambda v, t: len(t[0]) == v[3]),
        ("4\n1 2\n1 3\n3 4\n", lambda v, t: nx.is_tree(nx.Graph(list(t[0]))) and len(t[0]) == v[0] - 1),
        ("5 1 5\n3 3 1 2 5\n", lambda v, t: len(t[0][0]) == v[0] >= max(v)),
        ("[[1,2,3],[4,0,5]]\n", lambda v, t: sorted(sum(t[0], ())) == list("012345")),
        ("n = 4, edges = [[0,1],[1,3]]\n", lambda v, t: max(map(int, sum(t[0], ()))) < v[0]),
    ],
)
def test_inputs_keep_the_rules_of_their_sample(sample, rule):
    inputs = small_inputs(InputRules(shape_of(sample)), seed=0, largest=8)
    assert len(inputs) > 20
    assert all(rule(list(map(int, case.values)), case.tables) for (case,) in inputs)


@given(
    st.lists(
        st.lists(st.sampled_from(["0", "1", "2", "3", "-1", "x", "9" * 11]), min_size=1, max_size=4),
        max_size=6,
    )
)
def test_any_lines_either_have_no_shape_or_give_inputs_of_that_shape(lines):
    text = "".join(" ".join(line) + "\n" for line in lines)
    list(graph_assignments(Sample(text, "1\n", Options(), None), None))
    if shape := shape_of(text):
        assert shape.text(shape.samples) == text
        made = CaseMaker(rules := InputRules(shape), Random(0)).cases(4)
        assert all("shape" not in rules.broken(case) for case in made)


def test_a_square_sample_cannot_show_that_the_columns_come_first(judged):
    status, answer, said = judged("sample", MARKED, "n, m = map", "m, n = map", flags=SMALL)
    assert (status, answer["diagnosis"], "gives the columns first" in said) == (3, None, True)


def test_counting_the_reachable_cells_is_not_taken_for_counting_a_path(judged):
    corridor = CORNERS._replace(given="3 4\n1110\n0010\n0011\n", wanted="6\n")
    assert judged("sample", corridor, "print(answer)", "print(len(dist))", flags=SMALL)[0] == 2


def test_a_symbol_with_no_meaning_of_its_own_shows_another_problem(judged):
    assert judged("sample", CORNERS._replace(given="3 5\n12011\n02110\n00021\n"), flags=SMALL)[0] == 2


@pytest.mark.parametrize(
    ("wanted", "outputs"),
    [
        ("3\n1 2 4\n", {"3 1 3 4": None, "3 1 1 4": "wrong", "2 1 4": "wrong"}),
        ("1 2 3 4\n", {"1 3 2 4": None, "1 4 2 3": "wrong", "1 2 2 4": "wrong"}),
    ],
    ids=["route", "topological order"],
)
def test_on_a_graph_any_right_order_will_do_and_no_other(wanted, outputs):
    sample = Sample("4 4\n1 2\n1 3\n2 4\n3 4\n", wanted, Options(), None)
    *_, reading = graph_assignments(sample, is_directed=True)
    for output, fault in outputs.items():
        assert (
            reading.trial(reading.rules.samples, "", Outcome("finished", 0, output, "", True)).fault == fault
        )


def test_large_grids_are_also_open_rooms_and_winding_corridors():
    maker = CaseMaker(InputRules(shape_of(CORNERS.given)), Random(0))
    grids = {"".join(map("".join, maker.cases(30)[0].tables[0])) for _ in range(60)}
    assert "1" * 900 in grids
    assert any(grid.startswith("1" * 30 + "0" * 29 + "1" * 32 + "0" * 29) for grid in grids)


def test_two_queues_are_not_called_the_same_past_the_end_of_the_record(against, monkeypatch):
    monkeypatch.setattr("mazeviz.checker.follow.following._MOST_ITEMS", 4)
    assert (
        "No more could be followed"
        in against(LINE._replace(given="5 5\n"), "print(d)", "print(d if d < 3 else 0)")[2]
    )


@pytest.mark.parametrize(("rows", "cols"), list(product(range(2, 7), range(3, 7))))
def test_a_last_row_of_zeros_belongs_to_its_grid_and_one_more_line_of_zeros_closes_it(rows, cols):
    grid = [("0", "1", *"0" * (cols - 2))] * (rows - 1) + [tuple("0" * cols)]
    text = f"{rows} {cols}\n" + "".join(" ".join(row) + "\n" for row in grid)
    for closing in "", "0\n", "0 0\n":
        shape = shape_of(text + closing)
        assert (shape.samples[0].tables, shape.framing.closing) == ((tuple(grid),), closing)


def test_a_program_that_is_not_judged_is_told_of_the_option_that_finds_its_bug(judged):
    source = """
rows, cols = map(int, input().split())
grid = {(r, c): symbol for r in range(rows) for c, symbol in enumerate(input())}
ends = {symbol: cell for cell, symbol in grid.items()}
dist, queue = {ends["S"]: 0}, [ends["S"]]
for r, c in queue:
    for near in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if near[1] > 0 and grid.get(near, "#") != "#" and near not in dist:
            dist[near] = dist[r, c] + 1
            queue.append(near)
print(dist.get(ends["E"], -1))
"""
    problem = Problem("4 5\nS..#.\n.#...\n.#.#.\n...#E\n", "7\n", "main.py", source)
    status, _, said = judged("sample", problem)
    assert (status, "add --problem path" in said) == (2, True)
    assert judged("sample", problem, flags=("--problem", "path"))[0] == 1
