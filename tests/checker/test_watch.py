import json
import sys
from unittest.mock import Mock

import pytest
from hypothesis import given

from mazeviz import parse
from mazeviz.checker.follow import walk
from mazeviz.checker.follow.examining import examined
from mazeviz.checker.follow.feeds import maze_feed
from mazeviz.checker.follow.following import Execution
from mazeviz.checker.follow.judging import with_a_verdict
from mazeviz.checker.follow.watched import Subject
from mazeviz.checker.follow.watcher import Watcher
from mazeviz.checker.problem.assignment import usual_layout
from mazeviz.checker.running.program import Outcome
from mazeviz.checker.running.source import source_file
from mazeviz.jobs import finish
from mazeviz.problems.setup import Setup
from tests.checker import judges, styles
from tests.checker.judges import PROBLEMS, Problem
from tests.checker.programs import PYTHON
from tests.oracle import SAMPLE, mazes, needs, orders, plain_bfs


def in_style(source, file="main.py", given=styles.MAZE):
    return Problem(given, "", file, source)


def order_of_bfs(maze, order="RDLU", flood=False):
    return list(dict.fromkeys(step[1] for step in plain_bfs(maze, order, flood)[1:]))


IN_ORDER = [[row + 1, col + 1] for row, col in order_of_bfs(parse(styles.MAZE))]
NAMED = ("--problem", "path")


@pytest.mark.parametrize("style", styles.SOUND_PYTHON)
def test_an_unchanged_python_program_is_followed(judged, style):
    status, answer, _ = judged("watch", in_style(styles.SOUND_PYTHON[style]))
    assert (status, answer["ok"], answer["view"], answer["taken"]) == (0, True, "grid", IN_ORDER)


@pytest.mark.parametrize("name", [name for name in PROBLEMS if PROBLEMS[name].file == "main.py"])
def test_a_correct_program_for_any_problem_gets_its_own_file_and_no_blame(judged, name):
    status, answer, said = judged("watch", PROBLEMS[name])
    assert (status, len(answer["taken"]) > 2, "format" in said) == (0, True, False)


MARKS_ON_TAKE = ["(y, x) not in dist", "(y, x) not in done", "dist = {", "done, dist = set(), {"]
MARKS_ON_TAKE += [
    "dist[y, x] = dist[r, c] + 1",
    "dist.setdefault((y, x), dist[r, c] + 1)",
    "\n    for y,",
    "\n    done.add((r, c))\n    for y,",
]
ROOM = "3 4\n" + "0 0 0 0\n" * 3


@pytest.mark.parametrize(
    "edits",
    [
        [*MARKS_ON_TAKE, "\n    if (r, c) ==", "\n    if (r, c) in done: continue\n    if (r, c) =="],
        [
            "is_open(y, x) and ",
            "",
            "\n    if (r, c) ==",
            "\n    if not is_open(r, c): continue\n    if (r, c) ==",
        ],
        ["(r - 1, c)]", "(r - 1, c)] + [(r + a, c + b) for a in (1, -1) for b in (1, -1)]"],
        ["(0, 0)", "(2, 3)", "(n - 1, m - 1)", "(0, 0)", "n - 1, m - 1]", "0, 0]"],
    ],
    ids=["marks on take", "tests on take", "eight moves", "from the goal"],
)
def test_what_looks_odd_but_is_sound_passes(judged, edits):
    assert judged("watch", in_style(styles.python(), given=ROOM), *edits)[0] == 0


@pytest.mark.parametrize(
    ("edits", "step", "line", "reason"),
    [
        (["popleft", "pop"], 3, styles.TAKE_LINE, "(3,1) is farther"),
        ([' and g[r][c] == "0"', ""], 5, styles.ADD_LINE, "(2,2) is a wall"),
        (["0 <= r < n and 0 <= c", "-n <= r < n and -m <= c"], 4, styles.ADD_LINE, "(1,0) is off the grid"),
        (
            ["(r + 1, c), ", "", "dist[n - 1, m - 1]", "-1"],
            3,
            styles.ADD_LINE,
            "(2,1) is open and one move from (1,1)",
        ),
        (["(r, c - 1)", "(r + 1, c + 1)"], 5, styles.ADD_LINE, "(2,3) is next to nothing"),
        (
            [" and (y, x) not in dist", " and dist[r, c] < 5"],
            5,
            styles.TAKE_LINE,
            "(1,1) is taken again after step 1",
        ),
        (["dist[r, c] + 1", "dist[r, c] + one"], None, styles.ADD_LINE - 1, "crashed"),
    ],
)
def test_it_stops_at_the_faulty_step_on_its_line(judged, edits, step, line, reason):
    status, answer, _ = judged("watch", in_style(styles.python()), *edits, flags=NAMED)
    assert (status, answer["step"], answer["line"]) == (1, step, line)
    assert reason in answer["reason"]


@pytest.mark.parametrize(
    ("given", "edits", "reason"),
    [
        ("1 2\n0 0\n", ["c < m", "c < m - 1", "dist[n - 1, m - 1]", "-1"], "(1,2) is open"),
        ("2 2\n0 1\n1 0\n", [' and g[r][c] == "0"', "", "dist[n - 1, m - 1]", "9"], "(1,2) is a wall"),
        ("2 2\n0 0\n0 0\n", ["(r, c + 1)", "(r - 1, c + 1)"], "(1,2) is added from (2,1), but no move"),
    ],
)
def test_a_fault_beside_the_goal_or_where_there_is_no_path(judged, given, edits, reason):
    assert reason in judged("watch", in_style(styles.python(), given=given), *edits, flags=NAMED)[1]["reason"]


def test_with_no_problem_named_a_fault_needs_a_program_that_is_right_on_easy_mazes(judged):
    problem = in_style(styles.python())
    status, answer, _ = judged("watch", problem, "popleft", "pop")
    assert (status, answer["step"], answer["line"]) == (1, 3, styles.TAKE_LINE)
    status, answer, _ = judged(
        "watch", problem, "popleft", "pop", "print(dist[n - 1, m - 1])", "print(len(dist))"
    )
    assert (status, answer["ok"], answer["step"]) == (0, None, None)


def test_a_start_that_the_file_does_not_mark_is_not_held_against_the_program(judged):
    status, _, said = judged("watch", judges.SPREADING._replace(given="4 2\n0 0 0 0\n0 0 1 0\n", flags=()))
    assert (status, "No BFS" in said) == (0, False)


def test_a_state_may_be_left_out_only_if_another_beats_it(judged):
    problem = judges.BREAKING._replace(given="3 4\n0100\n0011\n1110\n")
    beaten = ["(b, y, x) not in seen", "not {(b, y, x), (0, y, x)} & seen", "print(bfs())", "bfs()"]
    assert judged("watch", problem, *beaten)[0] == 0
    by_cell = ["(b, y, x) not in", "(0, y, x) not in", "add((b,", "add((0,"]
    assert (
        "in a worse state"
        in judged("watch", problem._replace(given="3 3\n010\n001\n110\n"), *by_cell)[1]["reason"]
    )


def test_a_program_gets_the_file_byte_for_byte(run, tmp_path):
    (maze := tmp_path / "maze").write_bytes(data := b"2 2\r\n0 0 \r\n1 0")
    (source := tmp_path / "a.py").write_text(
        f"open({str(tmp_path / 'got')!r}, 'wb').write(open(0, 'rb').read())"
    )
    status, _, said = run("watch", maze, "--source", source)
    assert (tmp_path / "got").read_bytes() == data
    assert (status, 'print("take", r, c, file=sys.stderr)' in said) == (2, True)


@pytest.mark.parametrize(
    ("problem", "words"),
    [
        (in_style("x = 1\nprint("), "main.py, line 2: SyntaxError"),
        pytest.param(in_style("int main() {\n  retrun 0;\n}", "a.cpp"), "a.cpp, line 2:", marks=needs("g++")),
        (in_style("print(9)"), "No item was seen"),
        (in_style("", "a.rs"), "not a .py, .cpp or .java file"),
    ],
)
def test_what_cannot_be_built_or_followed_is_told(judged, problem, words):
    status, _, said = judged("watch", problem)
    assert (status, words in said) == (2, True)


def printed(maze, cells):
    """The run of a program that prints these takes, on a problem that the user has named."""
    outcome = Outcome("finished", 0, "", "".join(f"debug\ntake {r} {c}\n" for r, c in cells), True)
    subject = maze_feed("12", usual_layout("12", Setup().problem), Setup()).subject(maze, Setup())
    run, suspicions = finish(examined(subject._replace(is_named=True), Execution(outcome)))
    return finish(with_a_verdict(run, suspicions, None, is_named=True))


@given(mazes(), orders)
def test_printed_takes_of_any_bfs_are_accepted_counted_from_0_or_1(maze, order):
    cells = order_of_bfs(maze, order, flood=True)
    for base in (0, 1) if cells else ():
        run = printed(maze, [(row + base, col + base) for row, col in cells])
        assert (run.replays[0].every_take, run.is_sound) == (cells, True)


@pytest.mark.parametrize(
    ("takes", "step", "reason"),
    [
        ("11 12 21 22 31 23 32 41 24 51 34 14 52 44 53", None, None),
        ("11 12 21 22 22 31 23 32 32 41 24 51 34 14 52 44 53", None, None),
        ("11 12 21 22", 5, "stopped before its answer, while (3,1) still waits"),
        ("11 12 21 13", 4, "(1,3) is a wall"),
        ("11 01", 2, "off the grid"),
        ("11 22", 2, "next to nothing"),
        ("11 12 21 22 22 22 22 31", 6, "taken again after step 4"),
        ("00 01 11", 3, "(2,2) is farther, at distance 2, while the nearer (2,1)"),
    ],
)
def test_printed_takes_stop_at_the_first_impossible_step(takes, step, reason):
    fault = printed(parse(SAMPLE), takes.split()).fault
    assert (fault.step, reason in str(fault.reason)) == (step, True) if step else fault is None


def test_after_two_dashes_the_file_is_converted_only_if_that_is_asked(run, tmp_path):
    (file := tmp_path / "a.py").write_text(
        f"import sys; open({str(tmp_path / 'given')!r}, 'w').write(sys.stdin.read())"
    )
    status, _, err = run("watch", "-", "--json", "--", sys.executable, file, stdin="S.\n#G")
    assert (status, (tmp_path / "given").read_text()) == (2, "S.\n#G")
    assert all(part in err for part in ("sys.stderr", "cerr", "System.err"))
    file.write_text(f"FORMAT = '01'\n{PYTHON}".replace("count += 1", "print('take', r, c, file=sys.stderr)"))
    out = run("watch", "-", "--json", "--format", "01", "--", sys.executable, file, stdin="S.\n#G")[1]
    assert json.loads(out)["taken"] == [[1, 1], [1, 2], [2, 2]]
    assert "--format 12" in run("watch", "-", "--format", "01", "--", sys.executable, file, stdin=SAMPLE)[2]


@pytest.mark.parametrize("given", ["2 3\n0 1 0\n0 1 0\n", "3 4\n0 0 1 0\n1 0 0 1\n0 0 1 0\n"])
def test_on_a_tiny_maze_a_distance_is_not_taken_for_a_coordinate(judged, given):
    source = styles.python("q = deque([(0, 0, 0)])", "d, r, c = q.popleft()", "q.append((d + 1, y, x))")
    tests_on_take = [
        "\n    if (r, c) ==",
        "\n    if not is_open(r, c): continue\n    g[r][c] = 1\n    if (r, c) ==",
    ]
    edits = [*tests_on_take, "is_open(y, x) and (y, x) not in dist", "True", "print(dist[n - 1, m - 1])", ""]
    assert judged("watch", in_style(source, given=given), *edits)[0] == 0


def test_where_1_is_land_a_fault_is_found_on_that_land(judged):
    problem = judges.ISLANDS._replace(given="5 3\n1 1 0 0 1\n1 0 0 1 1\n0 0 1 0 0\n0 0\n")
    assert (
        "(2,1) is open and one move from (1,1)" in judged("watch", problem, "(r + 1, c), ", "")[1]["reason"]
    )


def test_a_fault_among_the_adds_leaves_each_take_listed_once(judged):
    answer = judged(
        "watch",
        in_style(styles.python(), given="2 2\n0 0\n0 0\n"),
        "(r, c + 1)",
        "(r - 1, c + 1)",
        flags=NAMED,
    )[1]
    assert (answer["step"], answer["taken"]) == (3, [[1, 1], [2, 1], [1, 2], [2, 2]])


IN_THE_SOURCE = """from collections import deque
grid, dist, queue = [".....", "####.", "....."], {(0, 0): 0}, deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if 0 <= y < 3 and 0 <= x < 5 and grid[y][x] != "#" and (y, x) not in dist:
            dist[y, x] = dist[r, c] + 1
            queue.append((y, x))
print(dist[2, 0])
"""


def test_a_program_that_reads_nothing_is_not_drawn_on_the_input(tmp_path):
    (file := tmp_path / "own.py").write_text(IN_THE_SOURCE)
    watcher = Watcher(source_file(file), 30)
    finish(watcher.building())
    finish(watcher.running(Subject("S..#.\n.#...\n...#.\n.#..G\n"), may_be_slow=True))
    watcher.close()
    assert (len(watcher.run.replays[0].taken), watcher.run.reading) == (11, None)


def test_a_printed_count_of_cells_is_explained(judged):
    program = in_style(PYTHON.replace("FORMAT", '"01"'))
    assert "The path has 10 cells" in judged("watch", program, "print(d,", "print(d + 1,")[2]
    assert "The path has" not in judged("watch", program)[2]


def test_a_search_that_repeats_itself_after_the_goal_is_not_scanned_at_every_step(judged, monkeypatch):
    monkeypatch.setattr(walk, "states_of", scans := Mock(wraps=walk.states_of))
    program = in_style(PYTHON.replace("FORMAT", '"01"'), given="1 2\n0 0\n")
    edits = " and dist[y][x] < 0", "", "[r, c] == ends[2:]", "count > 400"
    assert len(judged("watch", program, *edits)[1]["taken"]) > 400 > 4 * scans.call_count


def test_a_program_with_other_moves_is_shown_under_them_in_words(judged):
    diagonals = "(r - 1, c), (r + 1, c + 1), (r + 1, c - 1), (r - 1, c - 1), (r - 1, c + 1)]"
    status, _, said = judged("watch", in_style(styles.python()), "(r - 1, c)]", diagonals)
    assert (status, "“Eight moves”" in said, "--moves" in said) == (0, True, False)
