"""Every listing is built and run, and must do just what the Trace says.

Compilers and Java are slow to start, so each language's programs are built as one, and run in one go.
"""

import re
import subprocess
import sys
from contextlib import redirect_stdout, suppress
from io import StringIO
from itertools import product
from unittest.mock import patch

import numpy as np
import pytest

from mazeviz import Maze, parse
from mazeviz.cli.answers import plainly
from mazeviz.drawings.placing import placed
from mazeviz.jobs import finish
from mazeviz.problems.catalogue import PROBLEMS
from mazeviz.problems.setup import Setup
from mazeviz.scene.listing import listing
from mazeviz.trace.search import Search
from mazeviz.words import set_count_from
from tests.oracle import judges_input, needs, searched, setup_of
from tests.puzzles import OFFSETS, PAIRS, puzzle

LANGUAGE_PARAMETERS = [
    "python",
    pytest.param("cpp", marks=needs("g++")),
    pytest.param("java", marks=needs("javac", "java")),
]
MOST_TAKES, INPUTS = 200, 4
GPP = ["g++", "-std=c++17", "-Wall", "-Werror", "-o", "main", "main.cpp"]
JAVAC = ["javac", "-J-XX:TieredStopAtLevel=1", "--release", "8", "-Xlint:-options", "-d", "."]
JAVA = ["java", "-XX:TieredStopAtLevel=1", "-cp", "."]


def corner_to_corner_mazes():
    random = np.random.default_rng(5)
    yield from (Maze(walls) for walls in ([[0]], [[1, 0]]))
    for shape, share in [((4, 5), 0), ((7, 8), 0.25)]:
        walls = random.random(shape) < share
        walls[0, 0] = walls[-1, -1] = False
        yield Maze(walls, mud=random.random(shape) < 0.3)


def cases():
    """Each search on each problem, under rules that vary: the first row's number, and some inputs."""
    for number, (problem, name) in enumerate(PAIRS):
        rules = [(1, "RDLU", "4"), (0, "ULDR", list(OFFSETS)[1 + number % 3])]
        for first, order, moves in (
            rules if problem in ("path", "graph") or name == "bfs" else [rules[number // 2 % 2]]
        ):
            flood = (number + first) % 2 == 0
            if problem == "path":
                searches = [
                    searched(name, maze, order, flood, cap=700, moves=moves)
                    for maze in corner_to_corner_mazes()
                ]
                yield (
                    first,
                    [
                        (search, judges_input(search.maze, bool(search.algorithm.ranks_by)))
                        for search in searches
                    ],
                )
            else:
                puzzles = [
                    puzzle(problem, seed, moves, breaks=1 + first, directed=not first)
                    for seed in range(2 * INPUTS)
                ]
                runs = [(given.search(name, order, flood), given.text) for given in puzzles]
                yield first, sorted(runs, key=lambda run: run[0].trace.taken)[-INPUTS:]
    # Weights with a decimal point, and neighbours that are tried in the order written.
    text = "5 6\n1 4 0.1\n1 3 2.5\n1 2 0.25\n4 3 0.2\n3 5 1\n2 5 1.25\n"
    for name, order in product(("bfs", "dijkstra"), ("listed", "sorted")):
        graph = finish(placed(parse(text, goal=5, order=order)))
        yield 1, [(Search(graph, setup_of(name, problem="graph")).finish(), text)] * INPUTS
    texts = [
        "5 4\n4 2\n1 2\n2 3\n5 3\n",
        "4 4\n1 2\n2 3\n3 1\n3 4\n",
        "6 3\n6 5\n2 1\n4 3\n",
        "3 2\n1 2\n3 3\n",
    ]
    for problem in (problem for problem in PROBLEMS.values() if problem.directed is not None):
        for algorithm in problem.algorithms:
            graphs = (parse(text, problem=problem.name, read_as="judge") for text in texts)
            searches = [Search(graph, Setup(algorithm, problem=problem)).finish() for graph in graphs]
            yield 1, list(zip(searches, texts, strict=True))


def reporting_its_takes(setup, language):
    """One line is added: it prints each node taken, and stops a runaway."""
    shown = listing(setup, language)
    take = [row.text for row in shown.search if row.name == "take"][-1]
    node = ["u"] if setup.problem.picture == "network" else ["r", "c"]
    report = {
        "python": "; print({}); taken.append(0); len(taken) < {} or sys.exit()",
        "cpp": " cout << {} << endl; static int taken; if (++taken == {}) throw 0;",
        "java": " System.out.println({}); if (++taken == {}) throw new Error();",
    }[language]
    space = {"python": ", ", "cpp": ' << " " << ', "java": ' + " " + '}[language]
    before, _, after = shown.program.rpartition(take)
    program = before + take + report.format(space.join(node), MOST_TAKES) + after
    return program.replace("import sys", "import sys; taken = []").replace("int n, m;", "int n, m, taken;")


def run_python(sources, folder):
    def outputs(texts):
        for source, text in zip(sources, texts, strict=True):
            with patch("sys.stdin", StringIO(text)), redirect_stdout(StringIO()) as out, suppress(SystemExit):
                exec(source, {})
            yield out.getvalue()

    return outputs


def run_cpp(sources, folder):
    includes = {line for source in sources for line in re.findall("#include.*", source)}
    bodies = (re.sub(r"N = \d+", "N = 20", re.sub("#include.*", "", source)) for source in sources)
    calls = "".join(f"CALL({at})\n" for at in range(len(sources)))
    (folder / "main.cpp").write_text(
        "\n".join([*includes, "#include <fstream>"])
        + "".join(f"\nnamespace p{at} {{\n{body}}}" for at, body in enumerate(bodies))
        + "\n#define CALL(at) { std::ifstream in(#at); std::cin.rdbuf(in.rdbuf()); "
        + "try { p##at::main(); } catch (int) {} "
        + f'std::cout << "=="; }}\nint main() {{\n{calls}}}'
    )
    subprocess.run(GPP, cwd=folder, check=True)
    return lambda texts: outputs_of(["./main"], texts, folder)


def run_java(sources, folder):
    for at, source in enumerate(sources):
        (folder / f"p{at}").mkdir()
        (folder / f"p{at}/Main.java").write_text(f"package p{at}; {source}")
    calls = "".join(
        f'System.setIn(new java.io.FileInputStream("{at}")); '
        f'try {{ p{at}.Main.main(a); }} catch (Error e) {{}} System.out.print("==");'
        for at in range(len(sources))
    )
    (folder / "All.java").write_text(
        f"class All {{ public static void main(String[] a) throws Exception {{ {calls} }} }}"
    )
    subprocess.run([*JAVAC, *folder.rglob("*.java")], cwd=folder, check=True)
    return lambda texts: outputs_of([*JAVA, "All"], texts, folder)


def outputs_of(command, texts, folder):
    for at, text in enumerate(texts):
        (folder / str(at)).write_text(text)
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout.split("==")[
        :-1
    ]


@pytest.mark.parametrize("language", LANGUAGE_PARAMETERS)
def test_each_takes_the_same_nodes_and_prints_the_same_answer(language, tmp_path):
    every_case, sources = list(cases()), []
    for first, runs in every_case:
        set_count_from(first)
        sources.append(reporting_its_takes(runs[0][0].as_listed, language))
    outputs = {"python": run_python, "cpp": run_cpp, "java": run_java}[language](sources, tmp_path)
    for turn in range(INPUTS):
        printed = outputs([runs[turn][1] for _, runs in every_case])
        for (first, runs), output in zip(every_case, printed, strict=True):
            set_count_from(first)
            search, lines = runs[turn][0], [line.strip() for line in output.splitlines()]
            labels = map(
                search.space.label, search.trace.takes.nodes(slice(min(MOST_TAKES, search.trace.taken)))
            )
            taken = [" ".join(label.strip("()").split(",")[:2]) for label in labels]
            assert lines[: len(taken)] == taken, search.setup
            # In a flood, only a sound BFS or Dijkstra is sure to have the nearest goal as its first.
            if len(taken) < MOST_TAKES and (search.algorithm.promises or not search.setup.flood):
                assert lines[len(taken) :] == [plainly(search.answer)], search.setup


@pytest.mark.parametrize("language", LANGUAGE_PARAMETERS)
@pytest.mark.parametrize("problem", ["path", "graph"])
def test_what_the_command_prints_builds_as_it_stands(run, language, problem, tmp_path):
    status, source, _ = run("code", "--language", language, "--problem", problem)
    file = {"python": "main.py", "cpp": "main.cpp", "java": "Main.java"}[language]
    (tmp_path / file).write_text(source)
    if language != "python":
        subprocess.run(GPP if language == "cpp" else [*JAVAC, file], cwd=tmp_path, check=True)
    command = {"python": [sys.executable, file], "cpp": ["./main"], "java": [*JAVA, "Main"]}[language]
    given = next(each for each in (puzzle(problem, seed) for seed in range(0, 99, 2)) if each.answer)
    printed = subprocess.run(command, cwd=tmp_path, input=given.text, capture_output=True, text=True).stdout
    assert (status, printed) == (0, f"{given.answer}\n")


def test_the_command_follows_the_shared_options_wherever_they_stand(run):
    _, source, _ = run("--algorithm", "takes_back", "--count-from", "0", "code", "--order", "lrud")
    for part in ("[(0, -1), (0, 1), (-1, 0), (1, 0)]", "0 <= nr < n", "queue.pop()"):
        assert part in source
    assert run("code", "--language", "C++")[1].startswith("// Breadth-first")
    assert run("code", "--language", "pseudocode")[0] == 2
    assert "K = 3" in run("code", "--breaks", "3")[1]
