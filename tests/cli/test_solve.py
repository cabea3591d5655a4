import json
import os
import subprocess
import sys

import networkx as nx
import pytest

from mazeviz import parse
from mazeviz.bundle import ASSETS
from tests.oracle import ROOT, SAMPLE, graph, least

SEALED = "2 2\n0 1\n1 0\n"


@pytest.mark.parametrize(
    ("text", "flags", "expected"),
    [
        (SAMPLE, [], "The min step is: 7\n"),
        (SAMPLE, ["-", "--lang", "zh"], "The min step is: 7\n"),
        (SAMPLE, ["--plain"], "7\n"),
        (SAMPLE, ["--plain", "--start", "4,3"], "0\n"),
        (SAMPLE, ["--plain", "--diagonal"], "3\n"),
        (SAMPLE, ["--algorithm", "dfs"], "The step count is: 7\n"),
        (SEALED, [], "No solution!\n"),
        (SEALED, ["--plain"], "-1\n"),
        (SAMPLE, ["--plain", "--show"], "7\nSo#.\n.ooo\n..#o\n.#Go\n...#\n"),
        (SEALED, ["--distances"], "No solution!\n0 #\n# -\n"),
        (
            "S.\n#G",
            ["--plain", "--trace"],
            "2\n1. take (1,1); queue: (1,2)\n2. take (1,2); queue: (2,2)\n3. take (2,2); queue: empty\n",
        ),
    ],
)
def test_forms(run, text, flags, expected):
    status, out, err = run("solve", *flags, stdin=text)
    assert (status, out, err.count("\n")) == (0, expected, 1)


def test_one_line_says_how_the_input_was_read(run):
    said = "Read as numbers with a start and a goal (format 12): 5 rows, 4 columns. "
    said += "Walls are '2'. It goes from (1,1) to (4,3).\n"
    assert run("solve", stdin=SAMPLE)[2] == said


@pytest.mark.parametrize(
    ("words", "out", "err"),
    [
        ("--lang zh solve --goal 1,3", "No solution!\n", "在墙上"),
        ("--lang=zh --goal 1,3 solve -", "No solution!\n", "在墙上"),
        ("--diagonal --order lrud solve --plain", "3\n", ""),
        ("--start 1,2 --algorithm bfs solve --start 4,3 --plain", "0\n", ""),
        ("--lang en generate empty --size 1x2 --format 01", "1 2\n0 0\n", ""),
        ("--lang en -- solve", "", "Cannot open solve"),
        ("--lesson solve", "", "no lesson 'solve'"),
        ("--flood generate empty --size 1x2", "", "unrecognized arguments: --flood"),
    ],
)
def test_shared_options_may_come_before_the_command(run, words, out, err):
    _, printed, errors = run(*words.split(), stdin=SAMPLE)
    assert printed == out
    assert err in errors


def test_json(run, tmp_path):
    (file := tmp_path / "我的 迷宫.txt").write_text(SAMPLE)
    path = [[1, 1], [1, 2], [2, 2], [2, 3], [2, 4], [3, 4], [4, 4], [4, 3]]
    assert json.loads(run("solve", file, "--json")[1]) == {
        **{"rows": 5, "cols": 4, "start": [1, 1], "goal": [4, 3]},
        **{"steps": 7, "cost": 7, "path": path, "taken": 16, "notes": []},
        **{"problem": "path", "answer": 7},
    }


def test_notes_in_json_stay_english(run):
    status, out, err = run("solve", "--json", "--lang", "zh", "--goal", "1,3", stdin=SAMPLE)
    answer = json.loads(out)
    assert (status, answer["steps"], answer["cost"], answer["path"]) == (0, None, None, [])
    assert answer["notes"] == ["The goal (1,3) is on a wall, so there is no path."]
    assert "在墙上" in err


def test_mud_gives_moves_and_cost_apart(run):
    swamp = ASSETS / "mazes" / "swamp.maze"
    assert run("solve", swamp)[1] == "The min step is: 8\nIts cost is: 28 (the shortest, not the cheapest)\n"
    assert run("solve", swamp, "--algorithm", "astar")[1].startswith("The step count is: 14\nIts cost is: 14")


def test_flooded_distances_are_the_classic_table(run):
    text = run("generate", "random", "--size", "12x15", "--seed", "4", "--format", "01")[1]
    maze = parse(text)
    dist = nx.single_source_shortest_path_length(graph(maze), (0, 0))
    table = [["#" if maze.walls[r, c] else str(dist.get((r, c), "-")) for c in range(15)] for r in range(12)]
    out = run("solve", "--order", "LRUD", "--flood", "--distances", stdin=text)[1]
    assert [line.split() for line in out.splitlines()[1:]] == table


@pytest.mark.parametrize(
    ("words", "stdin", "cause"),
    [
        ("solve", "", "empty"),
        ("solve", SAMPLE[:20], "Line"),
        ("solve --start 6,1", SAMPLE, "start is off the grid. It is (6,1)"),
        ("solve --order RD", SAMPLE, "R, D, L and U"),
        ("solve nowhere.txt", "", "Cannot open nowhere.txt"),
        ("nowhere.txt", "", "Cannot open nowhere.txt"),
        ("--window 5x5", "", "640x375"),
        ("--lesson nothing", "", "wave, queue"),
        ("generate prim --size 3000x5", "", "2048"),
        ("generate prim --size 5x5 -o no/such/folder.maze", "", "Cannot write"),
        ("export - -o out.jpg", SAMPLE, ".png, .gif"),
        ("export - -o out.png --step 17", SAMPLE, "takes 16 cells"),
        ("check python", "", "after --"),
    ],
)
def test_unusable_input_gets_a_sentence_and_status_2(run, words, stdin, cause):
    status, out, err = run(*words.split(), stdin=stdin)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("form", ["maze", "01", "12"])
def test_generate_writes_what_solve_reads(run, tmp_path, form):
    run("generate", "prim", "--size", "8x11", "--seed", "1", "--format", form, "-o", tmp_path / "m")
    maze = parse(run("generate", "prim", "--size", "8x11", "--seed", "1")[1])
    assert run("solve", tmp_path / "m", "--plain")[1] == f"{least(maze)}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_points_to_solve():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(
        [sys.executable, "main.py"], cwd=ROOT, env=environment, capture_output=True, text=True, timeout=30
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert "mazeviz solve" in done.stderr


def test_the_other_pygame_is_named_with_its_remedy(run, monkeypatch):
    monkeypatch.delattr("pygame.IS_CE")
    status, _, err = run()
    assert status == 2
    assert "pip install pygame-ce" in err
