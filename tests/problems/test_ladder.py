from itertools import product
from random import Random

import networkx as nx
import pytest

from tests.problems.whole_graph import agrees, join


@pytest.mark.parametrize("seed", range(5))
def test_it_agrees_with_networkx(run, seed):
    graph = nx.DiGraph()
    start, *words = Random(seed).sample(
        ["".join(letters) for letters in product("abcd", repeat=3)], 8 + 4 * seed
    )
    for word, other in product([start, *words], repeat=2):
        changes = [
            f"{at}: {old} → {new}"
            for at, (old, new) in enumerate(zip(word, other, strict=True), 1)
            if old != new
        ]
        if len(changes) == 1:
            join(graph, word, other, changes[0])
    agrees(
        run, "ladder", ["-", "--start", start, "--goal", words[0]], graph, start, {words[0]}, "\n".join(words)
    )


@pytest.mark.parametrize(
    "text",
    [
        "hot\ndot\ndog\ncog\n",
        "HOT\r\nDot\r\n\r\ndog\r\ncog",
        'wordList = ["hot","dot","dog","cog"]',
        "hot;dot;dog;cog;horse",
        "hit him cog: a list\nhot\ndot\ndog\ncog",
        "# cot\n4\nhot dot dog cog",
    ],
)
def test_words_as_people_have_them(run, text):
    assert (
        run("solve", "-", "--problem", "ladder", "--start", "HIT", "--goal", "cog", "--plain", stdin=text)[1]
        == "4\n"
    )


@pytest.mark.parametrize("algorithm", ["bfs", "bidirectional"])
def test_a_goal_that_is_no_word_is_pointed_out(run, algorithm):
    _, out, error = run("solve", "--problem", "ladder", "--goal", "wzrm", "--algorithm", algorithm)
    assert (out, "not in the list" in error) == ("No solution!\n", True)


def test_a_word_stays_text_in_the_program(run):
    program = run("code", "--problem", "ladder", "--set", "words=$end ${x} c$ld")[1]
    assert "'$end', '${x}', 'c$ld'" in program
