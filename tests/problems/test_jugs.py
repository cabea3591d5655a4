from itertools import permutations, product
from random import Random

import networkx as nx
import pytest

from mazeviz.jobs import finish
from mazeviz.session.lessons.loading import find_lesson
from tests.oracle import ROOT
from tests.problems.whole_graph import agrees, join


@pytest.mark.parametrize("seed", range(8))
def test_it_agrees_with_networkx(run, seed):
    random, graph = Random(seed), nx.DiGraph()
    sizes = [random.randint(1, 9) for _ in range(2 + seed % 2)]
    goal = random.randint(0, 10)

    def label(water):
        return "(" + ",".join(map(str, water)) + ")"

    states = list(product(*(range(size + 1) for size in sizes)))
    for water, (a, b) in product(states, permutations(range(len(sizes)), 2)):
        full, empty, poured = list(water), list(water), list(water)
        full[a], empty[a] = sizes[a], 0
        while poured[a] and poured[b] < sizes[b]:
            poured[a], poured[b] = poured[a] - 1, poured[b] + 1
        one, other = "ABC"[a], "ABC"[b]
        for move, after in {f"fill {one}": full, f"empty {one}": empty, f"{one} → {other}": poured}.items():
            join(graph, label(water), label(after), move)
    options = ["--set", "sizes=" + ",".join(map(str, sizes)), "--goal", goal]
    agrees(run, "jugs", options, graph, label(states[0]), {label(water) for water in states if goal in water})


def test_the_example_needs_no_input(run, monkeypatch):
    monkeypatch.setattr("mazeviz.cli.options.input_bytes", None)
    assert run("solve", "--problem", "jugs")[:2] == (0, "The min step is: 6\n")


@pytest.mark.parametrize("typed", ["3 5", "3，5", "[3, 5]", "３,５"])
def test_sizes_as_people_type_them(run, typed):
    assert run("solve", "--problem", "jugs", "--set", f"Sizes={typed}", "--plain")[1] == "6\n"


@pytest.mark.parametrize(
    ("setting", "cause"),
    [("sizes=0,5", "from 1"), ("sizes=1,2,3,4,5", "up to 4"), ("size=3", "sizes, goal"), ("3", "sizes=3,5")],
)
def test_a_wrong_setting_is_named(run, setting, cause):
    status, _, error = run("solve", "--problem", "jugs", "--set", setting)
    assert (status, cause in error) == (2, True)


def test_puzzle_version_1_opens_and_is_written_as_it_was_read(run, tmp_path):
    file = ROOT / "tests/fixtures/version1.puzzle"
    assert run("solve", file)[1] == "The min step is: 8\n"
    assert run("solve", file, "--goal", 4)[1] == "The min step is: 1\n"
    assert run("export", file, "-o", tmp_path / "a.puzzle")[0] == 0
    assert (tmp_path / "a.puzzle").read_text() == file.read_text()
    assert "is the puzzle “Water jugs”" in run("solve", file, "--problem", "line")[2]
    assert "damaged" in run("solve", stdin=file.read_text()[:-5])[2]


def test_a_lesson_sets_a_puzzle_and_the_next_page_keeps_it(tmp_path):
    pages = ['problem = "jugs"\nset = {sizes = "4,9", goal = 6}', "set.goal = 5", 'problem = "line"']
    (file := tmp_path / "own.toml").write_text(
        'title = "T"' + "".join(f'\n[[page]]\ntext = "x"\n{page}' for page in pages)
    )
    assert [page.searches[0].answer for page in finish(find_lesson(str(file))).pages] == [8, 2, 4]
