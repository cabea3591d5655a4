import io
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given

from mazeviz import load, parse
from mazeviz.checker import check, program
from mazeviz.checker.trial import printed_answer
from mazeviz.checker.watch import Watched, takes_in
from tests.checker.programs import CPP, PYTHON
from tests.oracle import ROOT, SAMPLE, least, mazes, needs, orders, plain_bfs


@pytest.fixture
def build(tmp_path):
    def build(source, form="01", *edits):
        for old, new in zip(edits[::2], edits[1::2], strict=True):
            assert old in source
            source = source.replace(old, new)
        if "#include" in source:
            subprocess.run(
                ["g++", "-w", "-xc++", "-", "-o", tmp_path / "a.out"], input=source.encode(), check=True
            )
            return [tmp_path / "a.out"]
        (tmp_path / "my bfs.py").write_text(f"FORMAT = {form!r}\n{source}")
        return [sys.executable, "-S", tmp_path / "my bfs.py"]

    return build


@pytest.fixture
def in_process(monkeypatch):
    """Run Python programs without starting an interpreter for each of a hundred mazes."""
    really_run = program.Program.run

    def run(self, text):
        if self.command[0] != sys.executable:
            return really_run(self, text)
        source, printed = Path(self.command[-1]).read_text(), io.StringIO()
        with patch("sys.stdin", io.StringIO(text)), redirect_stdout(printed):
            try:
                exec(source, {})
            except Exception as error:
                return program.Outcome("crash", 1, printed.getvalue(), repr(error), True)
        return program.Outcome("finished", 0, printed.getvalue(), "", True)

    monkeypatch.setattr(program.Program, "run", run)


@pytest.fixture
def verdict(run):
    def verdict(command, *flags):
        status, out, _ = run("check", "--json", *flags, "--", *command)
        answer = json.loads(out)
        assert status == (0 if answer["ok"] else 1)
        return answer

    return verdict


def cpp(*values):
    return pytest.param(CPP, *values, marks=needs("g++"))


def short(value):
    return {PYTHON: "python", CPP: "c++"}.get(value) if isinstance(value, str) else None


@pytest.mark.parametrize(
    ("source", "form"), [(PYTHON, "01"), (PYTHON, "12"), cpp("01"), cpp("12")], ids=short
)
def test_correct_programs_pass(build, verdict, source, form):
    answer = verdict(build(source, form), "--format", form, "--unsolvable", "--timeout", "20")
    assert answer.pop("tried") > 60
    assert answer == {"ok": True, "input": None, "expected": None, "got": None, "diagnosis": None}


@pytest.mark.parametrize(
    ("source", "form", "edits", "named"),
    [
        (PYTHON, "01", ["print(d,", "print(d + 1,"], "cells instead of moves"),
        (PYTHON, "12", ["print(d,", "print(count,"], "every cell taken"),
        (PYTHON, "01", ["popleft", "pop"], "a stack"),
        (PYTHON, "01", [", (-1, 0)", ""], "never moves up."),
        (PYTHON, "12", ["(0, 1), ", ""], "never moves right."),
        (PYTHON, "01", ["n, m = next", "m, n = next"], "swapped"),
        (PYTHON, "01", ["y < n and 0 <= x < m", "y < m and 0 <= x < n"], "swapped"),
        (PYTHON, "01", ["0 <= y", "y", "0 <= x", "x"], "wrap"),
        (PYTHON, "12", ['print("No solution!")', "pass"], "no path"),
        cpp("01", ["k < 4", "k < 3"], "never moves down."),
        cpp("01", ["-1, 1, 0, 0}", "1, 1, 0, 0}"], "never moves left."),
        cpp("12", ["= qr[head], c = qc[head]; head++", "= qr[--tail], c = qc[tail]"], "a stack"),
        cpp("01", ["d[sr][sc] = 0", "d[sr][sc] = 1"], "cells instead of moves"),
        cpp("12", ["&sr, &sc, &gr, &gc", "&sc, &sr, &gc, &gr"], "swapped"),
        cpp("01", ["y > n || x < 1 || x > m", "y > m || x < 1 || x > n"], "swapped"),
    ],
    ids=short,
)
def test_mistakes_are_named_and_shrunk(build, verdict, in_process, source, form, edits, named):
    answer = verdict(build(source, form, *edits), "--format", form, "--max-size", "12")
    maze = parse(answer["input"])
    assert named in answer["diagnosis"]
    assert max(maze.rows, maze.cols) <= 5
    assert answer["got"] != answer["expected"] == (-1 if least(maze) is None else least(maze))


@pytest.mark.parametrize(
    ("source", "edits", "named"),
    [
        (PYTHON, ["[[-1] * m for _ in range(n)]", "[[-1] * 99 for _ in range(99)]"], "array is too small"),
        cpp(["N = 105", "N = 100"], "array is too small"),
        (PYTHON, ["print(d,", "print(d % 256,"], None),
        (PYTHON, ["print(d,", "print(d + (d == 6),"], None),
        (PYTHON, ["print(d,", "print(n + m - 2,"], None),
    ],
    ids=short,
)
def test_faults_of_size_and_faults_with_no_name(
    build, verdict, in_process, monkeypatch, source, edits, named
):
    monkeypatch.setattr(check, "SHRINK_SECONDS", 1.5)
    answer = verdict(build(source, "01", *edits))
    assert not answer["ok"]
    assert named in answer["diagnosis"] if named else answer["diagnosis"] is None


def test_marking_late_is_told_by_a_time_out_in_an_open_room(build, verdict, monkeypatch):
    monkeypatch.setattr(check, "SHRINK_SECONDS", 0)
    command = build(PYTHON, "01", "dist[y][x] = d + 1", "pass", "count += 1", "dist[r][c] = d")
    assert "marks cells late" in verdict(command)["diagnosis"]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("input(); 1 / 0", "ZeroDivisionError"),
        ("input(); print('done')", "printed no number"),
        ("while True: print('x' * 9999)", "16 MB of output"),
        ("input()\nwhile True: pass", "still running after 0.5 s"),
        ("print(7)", "never reads its input"),
        pytest.param(
            "import time; a = b'x' * 2**27; time.sleep(9)",
            "64 MB of memory",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="memory is watched only on Linux"),
        ),
    ],
)
def test_misbehaviour_gets_a_clear_report(build, run, monkeypatch, source, words):
    monkeypatch.setattr(program, "MOST_MEMORY_MB", 64)
    monkeypatch.setattr("mazeviz.cli.student.MOST_MEMORY_MB", 64)
    timeout = "0.5" if "running" in words else "9"
    status, out, _ = run("check", "--max-size", "2", "--timeout", timeout, "--", *build(source))
    assert status == 1
    assert words in out


def test_a_crash_in_reading_is_not_blamed_on_the_search(build, run, in_process):
    command = build(PYTHON, "01", "ends = [", "assert m == 1\nends = [")
    status, out, _ = run("check", "--max-size", "6", "--", *command)
    assert (status, "Likely" in out, "--format 12" in out) == (1, False, True)


def test_no_diagnosis_without_the_whole_evidence(build, verdict, monkeypatch):
    monkeypatch.setattr(check, "EVIDENCE_SECONDS", -1)
    answer = verdict(build(PYTHON, "01", "popleft", "pop"), "--max-size", "5")
    assert (answer["ok"], answer["diagnosis"]) == (False, None)


def test_a_number_printed_after_the_answer_is_shown(build, run):
    _, out, _ = run("check", "--max-size", "1", "--", *build("input(); print('0\\nTime: 3 ms')"))
    assert "The last integer counts" in out
    assert "Time: 3 ms" in out


def test_a_missing_command_and_no_shell(run, tmp_path):
    status, _, err = run("check", "--", f"echo 1 > {tmp_path}/made")
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "There is no command" in err


def test_report_has_the_drawing_and_the_input_and_saves_it(build, run, in_process, tmp_path):
    status, out, _ = run("check", "-o", tmp_path / "bad.txt", "--", *build(PYTHON, "01", "popleft", "pop"))
    assert status == 1
    assert (tmp_path / "bad.txt").read_text() in out
    assert f"Expected: {least(load(tmp_path / 'bad.txt'))}\nPrinted: " in out
    assert "\nSo" in out


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_ctrl_c_ends_the_programs_children(build, tmp_path):
    source = f"""
import os, time
if not os.fork():
    open({str(tmp_path / "part")!r}, "w").write(str(os.getpid()))
    os.rename({str(tmp_path / "part")!r}, {str(tmp_path / "child")!r})
time.sleep(60)"""
    checker = subprocess.Popen(
        [sys.executable, "main.py", "check", "--timeout", "50", "--", *build(source)], cwd=ROOT
    )
    while not (tmp_path / "child").exists():
        assert checker.poll() is None
        time.sleep(0.02)
    checker.send_signal(signal.SIGINT)
    assert checker.wait(20) == 130
    working_folder = f"/proc/{(tmp_path / 'child').read_text()}/cwd"
    assert any(time.sleep(0.02) or not os.path.exists(working_folder) for _ in range(250))


@pytest.mark.parametrize(
    ("output", "answer"),
    [
        ("7", 7),
        ("Enter 2 numbers: The min step is:12\r\n", 12),
        ("Size (1-100)? -1", -1),
        ("5 rows\nno solution", -1),
        ("answer=-1.", -1),
        ("8.0\n", 8),
        ("hello", None),
    ],
)
def test_the_answer_is_the_last_integer(output, answer):
    assert printed_answer(output) == answer


@given(mazes(), orders)
def test_watch_accepts_any_bfs_counted_from_0_or_1(maze, order):
    cells = list(dict.fromkeys(step[1] for step in plain_bfs(maze, order, flood=True)[1:]))
    for base in (0, 1):
        takes = takes_in("".join(f"debug\ntake {r + base} {c + base}\n" for r, c in cells), maze)
        assert takes == cells
        assert Watched(maze, takes, program.Outcome("finished", 0, "", "", True)).fault is None


@pytest.mark.parametrize(
    ("takes", "step", "reason"),
    [
        ("11 12 21 22 31 23 32 41 24 51 34 14 52 44 53", None, None),
        ("11 12 21 22", 5, "stopped before the goal, while (3,1) still waits"),
        ("22", 1, "must be the start"),
        ("11 12 21 13", 4, "(1,3) is a wall"),
        ("11 01", 2, "off the grid"),
        ("11 22", 2, "next to nothing"),
        ("11 12 21 22 22", 5, "already taken at step 4"),
        ("00 01 11", 3, "(2,2) is farther, at distance 2, while the nearer (2,1)"),
    ],
)
def test_watch_stops_at_the_first_impossible_step(build, run, takes, step, reason):
    source = f"import sys\nfor r, c in {takes!r}.split(): print('take', r, c, file=sys.stderr)"
    status, out, _ = run("watch", "-", "--json", "--", *build(source), stdin=SAMPLE)
    answer = json.loads(out)
    assert (status, answer["ok"], answer["step"]) == (int(bool(step)), not step, step)
    assert reason in answer["reason"] if reason else answer["reason"] is None


def test_watch_gives_the_maze_to_the_program_or_shows_the_line_to_add(build, run):
    status, _, err = run("watch", "-", "--json", "--", *build(PYTHON, "12"), stdin=SAMPLE)
    assert status == 2
    assert all(part in err for part in ("file=sys.stderr", "std::cerr", "System.err"))
    command = build(PYTHON, "12", "count += 1", "print('take', r, c, file=sys.stderr)")
    assert run("watch", "-", "--json", "--", *command, stdin=SAMPLE)[0] == 0
    assert "--format 12" in run("watch", "-", "--format", "01", "--", *command, stdin=SAMPLE)[2]
