"""Every listing is built and run, and must do just what the Trace says."""

import re
import subprocess
import sys
from contextlib import redirect_stdout, suppress
from io import StringIO
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from mazeviz import Maze
from mazeviz.replay.lines import step_at
from mazeviz.replay.playback import Playback
from mazeviz.replay.search import Setup
from mazeviz.scene.code import code_at
from mazeviz.scene.listing import LISTINGS, PROGRAMMING_LANGUAGES, listing
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.words import LANGUAGES, set_count_from, set_language
from tests.oracle import RELAXING, least, mazes, needs, orders, searched

LANGUAGE_PARAMETERS = [
    "python",
    pytest.param("cpp", marks=needs("g++")),
    pytest.param("java", marks=needs("javac", "java")),
]
# Each search is built twice, so that every option is tried both ways.
RULES = [(("RDLU", False, False), 1), (("ULDR", True, True), 0)]
MOST_LINES = 300


def judges_input(maze, with_mud=False):
    numbers = maze.walls + 5 * maze.mud * with_mud
    return f"{maze.rows} {maze.cols}\n" + "".join(" ".join(map(str, row)) + "\n" for row in numbers.tolist())


def built(language, sources, folder):
    """The command that runs each. Java's compiler is slow to start, so it gets them all at once."""
    commands, files = {}, []
    for name, source in sources.items():
        (folder / name).mkdir()
        file = folder / name / {"python": "main.py", "cpp": "main.cpp", "java": "Main.java"}[language]
        file.write_text(f"package {name}; {source}" if language == "java" and len(sources) > 1 else source)
        files.append(file)
        if language == "cpp":
            commands[name] = [folder / name / "main"]
            subprocess.run(["g++", "-std=c++17", "-Wall", "-Werror", "-o", *commands[name], file], check=True)
        elif language == "java":
            main = f"{name}.Main" if len(sources) > 1 else "Main"
            commands[name] = ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", folder, main]
        else:
            commands[name] = [sys.executable, "-S", file]
    if language == "java":
        options = ["-J-XX:TieredStopAtLevel=1", "--release", "8", "-Xlint:-options", "-d", folder]
        subprocess.run(["javac", *options, *files], check=True)
    return commands


def reporting_its_takes(shown, language):
    """One line is added: it prints each cell taken, and stops a runaway."""
    take = [row.text for row in shown.search if row.name == "take"][-1]
    report = {
        "python": "; print(r, c, file=sys.stderr); taken.append(0); len(taken) < 300 or sys.exit()",
        "cpp": ' cerr << r << " " << c << endl; static int taken; if (++taken == 300) exit(0);',
        "java": ' System.err.println(r + " " + c); if (++taken == 300) System.exit(0);',
    }[language]
    assert shown.program.count(take) == 1
    program = shown.program.replace("import sys", "import sys; taken = []")
    return program.replace("static int n, m;", "static int n, m, taken;").replace(take, take + report)


def corner_to_corner_mazes(with_the_smallest=True):
    random = np.random.default_rng(5)
    if with_the_smallest:
        yield from (Maze(walls) for walls in ([[0]], [[1, 0]], [[0, 1, 0]]))
    for shape, share in [((4, 5), 0), ((7, 8), 0.25)]:
        walls = random.random(shape) < share
        walls[0, 0] = walls[-1, -1] = False
        yield Maze(walls, mud=random.random(shape) < 0.3)


@pytest.mark.parametrize("language", LANGUAGE_PARAMETERS)
@pytest.mark.parametrize(("rules", "first"), RULES)
def test_each_takes_the_same_cells_and_prints_the_same_answer(language, rules, first, tmp_path):
    set_count_from(first)
    sources = {
        name: reporting_its_takes(listing(Setup(algorithm, *rules), language), language)
        for name, algorithm in ALGORITHMS.items()
    }
    for name, command in built(language, sources, tmp_path).items():
        for maze in corner_to_corner_mazes(with_the_smallest=first == 1):
            search = searched(name, maze, *rules, cap=3000)
            trace, text = search.trace, judges_input(maze, with_mud=bool(search.algorithm.ranks_by))
            done = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
            cells = search.space.cells(trace.takes.nodes(slice(min(300, trace.taken))))
            assert done.stderr.splitlines() == [f"{row + first} {col + first}" for row, col in cells], name
            # In a flood, a runaway's answer is spoilt by its bug.
            if trace.taken < 300 and not (search.algorithm.runs_away and search.setup.flood):
                assert int(done.stdout) == (-1 if trace.moves is None else trace.moves), name


@pytest.mark.parametrize("language", LANGUAGE_PARAMETERS)
def test_what_the_command_prints_builds_as_it_stands(run, language, tmp_path):
    status, source, _ = run("code", "--language", language)
    command = built(language, {"program": source}, tmp_path)["program"]
    assert status == 0
    for maze in corner_to_corner_mazes():
        printed = subprocess.run(command, input=judges_input(maze), capture_output=True, text=True).stdout
        assert printed == f"{-1 if least(maze) is None else least(maze)}\n"


def test_the_command_follows_the_shared_options_wherever_they_stand(run):
    _, source, _ = run("--algorithm", "takes_back", "--count-from", "0", "code", "--order", "lrud")
    for part in ("[(0, -1), (0, 1), (-1, 0), (1, 0)]", "0 <= nr < n", "queue.pop()"):
        assert part in source
    assert run("code", "--language", "C++")[1].startswith("// Breadth-first")
    assert run("code", "--language", "pseudocode")[0] == 2


class Enough(Exception):
    pass


def lines_that_python_runs(search, first):
    """Each line that `sys.settrace` reports in the two functions, with the variables once it has run."""
    maze, shown = search.maze, listing(search.setup, "python")
    ends = ", ".join(str(at + first) for at in (*maze.start, *maze.goal))
    source = re.sub(r"sr, sc, gr, gc = .*", f"sr, sc, gr, gc = {ends}", shown.program)
    lines, ran, variables = source.splitlines(), [], {}

    def note(frame, event, _):
        if frame.f_code.co_name not in (search.algorithm.name, "trace_back"):
            return None
        if ran and event != "call":
            known = frame.f_globals | frame.f_locals
            waiting = next((known[name] for name in ("queue", "stack", "heap") if name in known), ())
            tables = {name: [row[:] for row in known[name]] for name in ("dist", "parent") if name in known}
            ran[-1][1] = known | tables | {"waiting": len(waiting), "cells": len(known.get("path", ()))}
        text = lines[frame.f_lineno - 1].strip()
        is_shown = text != "return -1" and (event == "line" or text.startswith("def trace_back"))
        if is_shown and event != "return":
            ran.append([frame.f_lineno, None])
        if len(ran) > MOST_LINES:
            raise Enough
        return note

    text, tracer = judges_input(maze, with_mud=bool(search.algorithm.ranks_by)), sys.gettrace()
    with patch("sys.stdin", StringIO(text)), redirect_stdout(StringIO()), suppress(Enough):
        sys.settrace(note)
        try:
            exec(source, variables)
        finally:
            sys.settrace(tracer)
    return lines, ran[:MOST_LINES]


def expected_value(text, after, is_entered):
    """Worked out from Python's own variables, and from where it went next."""
    if text.startswith(("if ", "while ")):
        return "yes" if is_entered else "no"
    if text.startswith("for "):
        return f"{after['dr']}, {after['dc']}  [a-z-]+" if is_entered else "no more"
    shown = {
        r"^(queue|stack|heap) = |append\(\(n|heappush": "{waiting} waiting",
        r"pop|^def |^r, c = ": "{r}, {c}",
        "^nr, nc": "{nr}, {nc}",
        r"^parent": "{parent[nr][nc][0]}, {parent[nr][nc][1]}",
        r"^dist\[sr": "{dist[sr][sc]}",
        r"^dist\[r": "{dist[r][c]}",
        r"^dist\[nr": "{dist[nr][nc]}",
        "^g = ": "{g}",
        "^h = ": "{h}",
        "path": "{cells} cells?",
    }
    template = next((template for pattern, template in shown.items() if re.search(pattern, text)), ".*")
    return eval(f"f{template!r}", after)


@pytest.mark.parametrize("name", ALGORITHMS)
@settings(max_examples=4)
@given(mazes(mud=True, largest=4), st.tuples(orders, st.booleans(), st.booleans()), st.sampled_from([0, 1]))
@example(RELAXING, ("RDLU", True, False), 1)
def test_stepping_by_line_visits_the_lines_that_python_runs_with_their_values(name, maze, rules, first):
    set_count_from(first)
    search = searched(name, maze, *rules)
    lines, ran = lines_that_python_runs(search, first)
    playback, visited = Playback(lambda: [search]), []
    for (number, after), (following, _) in zip(ran, [*ran[1:], (None, None)], strict=True):
        code = code_at(step_at(search, playback.position), "python")
        (at,) = (at for at, line in enumerate(code.lines) if line.is_running)
        text = lines[number - 1].strip()
        assert text != "continue" or code.lines[at - 1].text.strip() == lines[number - 2].strip()
        assert code.lines[at].text.strip() == text
        if after and (following or len(ran) < MOST_LINES):
            assert re.fullmatch(
                expected_value(text, after, following == number + 1), code.lines[at].value.text
            )
        visited.append(code)
        last = playback.position
        playback.move(1)
    if len(ran) < MOST_LINES and not search.algorithm.runs_away:
        assert playback.at_end
    playback.jump(last)
    for code in reversed(visited[1:]):
        assert code_at(step_at(search, playback.position), "python") == code
        playback.move(-1)


@pytest.mark.parametrize("spoken", LANGUAGES)
@pytest.mark.parametrize("name", ALGORITHMS)
def test_every_language_has_the_same_lines_and_shows_its_own_program(name, spoken):
    set_language(spoken)
    setup, outlines = Setup(ALGORITHMS[name], diagonal=True), []
    for kind in LISTINGS:
        search, trace_back, program = listing(setup, kind)
        outlines.append(list(dict.fromkeys(row.name for row in search + trace_back if row.name != "end")))
        written = iter(line.strip() for line in program.splitlines())
        assert all(row.text.strip() in written for row in search + trace_back)
        assert "$" not in program
    assert outlines == [outlines[0]] * 4


@pytest.mark.parametrize("kind", [*PROGRAMMING_LANGUAGES, "pseudocode"])
@pytest.mark.parametrize("name", [name for name in ALGORITHMS if ALGORITHMS[name].exposed_by])
def test_a_broken_search_is_the_bfs_listing_with_its_faulty_line_marked(name, kind):
    search = searched(name, RELAXING)
    lines = code_at(step_at(search, Playback(lambda: [search]).position), kind, rival=Setup()).lines
    (faulty,) = (line for line in lines if line.fault)
    assert sum(line.differs for line in lines) <= (5 if search.algorithm.runs_away else 3)
    assert faulty.differs or (name, kind) == (
        "never_marks",
        "pseudocode",
    )  # there the lines above it are missing
    if kind == "python":
        faults = {
            "takes_back": "pop()",
            "marks_late": "= d",
            "never_marks": "append",
            "right_and_down": "(1, 0)]",
        }
        assert faults[name] in faulty.text


@pytest.mark.parametrize("name", ["dijkstra", "astar"])
def test_the_pseudocode_for_cheapest_paths_relaxes(name):
    program = listing(Setup(ALGORITHMS[name]), "pseudocode").program
    assert re.search(
        r"cost has fallen.*g = .*its cost is at most g.*lower its cost to g.*add an entry", program, re.S
    )
