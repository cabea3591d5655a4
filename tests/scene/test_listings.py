"""What the code pane shows. tests/scene/test_programs.py builds and runs the whole programs."""

import re
import sys
from contextlib import redirect_stdout, suppress
from io import StringIO
from itertools import chain, pairwise
from unittest.mock import patch

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from mazeviz.problems.catalogue import PROBLEMS
from mazeviz.problems.setup import Setup
from mazeviz.scene.code import code_at
from mazeviz.scene.listing import LISTINGS, PROGRAMMING_LANGUAGES, listing
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.trace.lines import step_at
from mazeviz.trace.playback import START, Playback
from mazeviz.words import LANGUAGES, set_count_from, set_language
from tests.oracle import RELAXING, SEARCHES, judges_input, mazes, orders, searched
from tests.puzzles import OFFSETS, PAIRS, puzzle

MOST_LINES = 300


def copied(table):
    return [copied(row) for row in table] if isinstance(table[0], list) else table[:]


class Enough(Exception):
    pass


def lines_that_python_runs(search, first, text=None):
    """Each line that `sys.settrace` reports in the two functions, with the variables once it has run."""
    source = listing(search.as_listed, "python").program
    if text is None:
        ends = ", ".join(str(at + first) for at in (*search.maze.start, *search.maze.goal))
        source = re.sub(r"sr, sc, gr, gc = .*", f"sr, sc, gr, gc = {ends}", source)
        text = judges_input(search.maze, with_mud=bool(search.algorithm.ranks_by))
    lines, ran, variables = source.splitlines(), [], {}

    def note(frame, event, _):
        if frame.f_code.co_name not in (search.algorithm.name, "trace_back"):
            return None
        if ran and event != "call":
            known = frame.f_globals | frame.f_locals
            waiting = next((known[name] for name in ("queue", "stack", "heap") if name in known), ())
            waiting = [*chain(*known["queues"])] if "queues" in known else waiting
            tables = {name: copied(known[name]) for name in ("dist", "parent") if name in known}
            ran[-1][1] = known | tables | {"waiting": len(waiting), "cells": len(known.get("path", ()))}
        text = lines[frame.f_lineno - 1].strip()
        is_shown = text not in ("return -1", "return islands") and (
            event == "line" or text.startswith("def trace_back")
        )
        if is_shown and event != "return":
            ran.append([frame.f_lineno, None])
        if len(ran) > MOST_LINES:
            raise Enough
        return note

    tracer = sys.gettrace()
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


@pytest.mark.parametrize("name", SEARCHES)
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


def expected_in_any_problem(text, after, is_entered):
    """As `expected_value`, for the lines that a path does not have."""
    shown = {
        r"^for sr": "{sr}, {sc}" if is_entered else "no more",
        r"^for v": "{v}" if is_entered else "no more",
        r"^for dr": "{dr}, {dc}.*" if is_entered else "no more",
        r"^(if|while) ": "yes" if is_entered else "no",
        r"pop.*\(": "{u}" if "u" in after else "{r}, {c}(, .*)?",
        r"[^h]\.append|heappush|^(queues?|stack|heap) = ": "{waiting} waiting",
        r"^ns = s \+": "{ns}",
        r"^ns = ": "{''.join(key for at, key in enumerate('ab') if ns >> at & 1) or '–'}",
        r"^(t = |side)": "{t}  {'SG'[t]}",
        r"^islands": "{islands}",
        r"^(dist\S*) = ": "{" + text.partition(" = ")[0] + "}",
        r"^g = ": "{g}",
        r"^h = ": "{h}",
        r"^return dist.* \+": "{" + text.removeprefix("return") + "}",
    }
    template = next((template for pattern, template in shown.items() if re.search(pattern, text)), ".*")
    return eval(f"f{template!r}", after)


@pytest.mark.parametrize(
    ("problem", "name"), [pair for pair in PAIRS if pair[0] != "path" or pair[1] in ("bfs", "bidirectional")]
)
def test_in_every_problem_stepping_by_line_visits_the_lines_that_python_runs(problem, name):
    number = PAIRS.index((problem, name))
    for seed in range(1 + (name in ("bfs", "bidirectional"))):
        given = puzzle(problem, seed + 1, list(OFFSETS)[(number + 2 * seed) % 4], largest=4)
        search = given.search(name)
        lines, ran = lines_that_python_runs(search, 1, given.text)
        playback = Playback(lambda search=search: [search])
        for (number, after), (following, _) in pairwise(ran):
            (shown,) = (
                line
                for line in code_at(step_at(search, playback.position), "python").lines
                if line.is_running
            )
            text = lines[number - 1].strip()
            assert shown.text.strip() == text
            assert re.fullmatch(
                expected_in_any_problem(text, after, following == number + 1), shown.value.text
            ), text
            playback.move(1)


@pytest.mark.parametrize("problem", ["goals", "spread"])
def test_no_line_is_marked_in_a_listing_that_stands_alone(problem):
    code = code_at(step_at(puzzle(problem, 0).search("bfs"), START), "python")
    assert [line.text for line in code.lines if line.differs] == []


@pytest.mark.parametrize("spoken", LANGUAGES)
def test_every_language_has_the_same_lines_and_shows_its_own_program(spoken):
    set_language(spoken)
    for problem, name in PAIRS:
        check_the_languages(Setup(ALGORITHMS[name], moves="8-strict", problem=PROBLEMS[problem]))


def check_the_languages(setup):
    outlines = []
    for kind in LISTINGS:
        search, trace_back, program = listing(setup, kind)
        outlines.append(list(dict.fromkeys(row.name for row in search + trace_back if row.name != "end")))
        written = iter(line.strip() for line in program.splitlines())
        assert all(row.text.strip() in written for row in search + trace_back)
        assert "$" not in program
    assert outlines == [outlines[0]] * 4


@pytest.mark.parametrize("kind", [*PROGRAMMING_LANGUAGES, "pseudocode"])
@pytest.mark.parametrize("name", [name for name in SEARCHES if ALGORITHMS[name].exposed_by])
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
