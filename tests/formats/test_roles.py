import shlex

import pytest

from mazeviz import Maze, MazeError, parse

WALLS = [[0, 0, 1], [1, 0, 0]]


@pytest.mark.parametrize(
    ("text", "roles", "maze"),
    [
        ("oow\nwoo", {"wall": "w", "floor": "o"}, Maze(WALLS)),
        ("?.#\n#!.", {"start": "!", "goal": "?"}, Maze(WALLS, (1, 1), (0, 0))),
        ("S~#\n#~G", {"mud": "~"}, Maze(WALLS, mud=[[0, 1, 0], [0, 1, 0]])),
        ("110\n011", {"wall": "0"}, Maze(WALLS)),
        ("2 3\n1 1 0\n0 1 1", {"floor": "1"}, Maze(WALLS)),
        ("5 0 -1\n-1 0 10", {"wall": "-1", "start": "10", "goal": "5"}, Maze(WALLS, (1, 2), (0, 0))),
        ("1 0 #\n# 0 0", {"start": "1", "mud": "-1"}, Maze(WALLS)),
        ("S.%\nT.G", {"wall": "%T"}, Maze(WALLS)),
        ("sS#\n#SG", {"start": "s", "floor": "S"}, Maze(WALLS)),
    ],
)
def test_named_symbols_take_their_roles_and_the_others_keep_theirs(text, roles, maze):
    assert parse(text, roles=roles) == maze


@pytest.mark.parametrize(
    ("text", "start", "goal"),
    [("@.#\n#.*", (0, 0), (1, 2)), ("*.#\n#.@", (1, 2), (0, 0)), (".S#\n#X.", (0, 1), (1, 1))],
)
def test_a_symbol_that_occurs_once_is_an_end(text, start, goal):
    maze = parse(text)
    assert maze == Maze(WALLS, start, goal)
    assert "occurs once" in maze.notes[0]


def test_the_refusal_counts_the_symbols_and_its_command_works(run, tmp_path):
    (file := tmp_path / "my maze").write_text("?oow\nwoo!\n")
    status, _, said = run("solve", file, "--plain")
    assert status == 2
    assert "'o' ×4, 'w' ×2" in said
    words = shlex.split(said.splitlines()[-1])
    assert run(*words[words.index("solve") :])[:2] == (0, "4\n")


def test_a_role_that_cannot_be_followed_is_reported(run):
    assert "not in the grid" in parse("S.\n.G", roles={"wall": "?"}).notes[0]
    with pytest.raises(MazeError, match="two roles"):
        parse("S.\n#G", roles={"wall": "#", "mud": "#"})
    with pytest.raises(MazeError, match="not one of"):
        parse("S.\n#G", roles={"lava": "#"})
    assert "start=@" in run("solve", "--role", "#")[2]


def test_a_blocked_corner_stays_the_start():
    assert parse("####\n#..#\n#..#\n####\n1 1 2 2") == parse("####\n#S.#\n#.G#\n####")
    for text in ("#..\n...", "1 0 0\n0 0 0", "2 3\n1 0 0\n0 0 0", "#..\n...\nstart 1 1\ngoal 2 3"):
        maze = parse(text)
        assert (maze.start, "is on a wall" in maze.notes[-1]) == ((0, 0), True)
