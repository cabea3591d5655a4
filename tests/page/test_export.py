"""Making a page. These need no browser."""

import pytest

from mazeviz.web_page import limits

OPEN_ROOM = "S" + "." * 39 + "\n" + ("." * 40 + "\n") * 38 + "." * 39 + "G\n"
CLIQUE = "".join(f"n{a} n{b}\n" for a in range(40) for b in range(a))
KEYS = "Sabcdef" + "." * 12 + "G\n" + ("." * 20 + "\n") * 5


@pytest.mark.parametrize(
    ("text", "options", "said"),
    [
        (("." * 1000 + "\n") * 1000, [], f"1,000,000 cells, and a web page holds up to {limits.MOST_CELLS}"),
        (
            OPEN_ROOM,
            [],
            "takes 1600 entries from its queue, and a web page holds a search that takes up to 1000",
        ),
        (CLIQUE, ["--problem", "graph"], "780 edges, and a web page holds up to 500"),
        (KEYS, ["--problem", "keys"], "cells in all, and a web page holds up to 2500"),
    ],
    ids=["cells", "taken", "edges", "boards"],
)
def test_what_is_too_large_to_send_is_refused_with_the_limit(run, tmp_path, text, options, said):
    (tmp_path / "page.html").write_text("old")
    status, _, errors = run("export", "-", *options, "-o", tmp_path / "page.html", stdin=text)
    assert (status, said in errors) == (2, True), errors
    assert (tmp_path / "page.html").read_text() == "old"


@pytest.mark.parametrize(
    "second",
    [f'maze = """\n{OPEN_ROOM}"""', 'search = "never_marks"\nmode = "predict"'],
    ids=["large", "endless"],
)
def test_a_lesson_that_is_too_large_has_its_page_named(run, tmp_path, monkeypatch, second):
    monkeypatch.setattr("mazeviz.trace.search.RUNAWAY_CAP", 2000)
    pages = "".join(f'[[page]]\ntext = "x"\n{keys}\n' for keys in ('maze = "S.#G"', second))
    (tmp_path / "own.toml").write_text(f'title = "Mine"\n{pages}')
    status, _, errors = run("export", "--lesson", tmp_path / "own.toml", "-o", tmp_path / "page.html")
    assert (status, "“Mine”, page 2: The search takes " in errors) == (2, True)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--lesson wave -o a.png", "only as a web page"),
        ("--lesson wave --step 0 -o a.html", "its own mazes"),
        ("maze.txt --lesson wave -o a.html", "its own mazes"),
        ("--speed 2 -o a.html", "is for a GIF"),
        ("--board-only -o a.html", "is for a PNG"),
        ("--problem islands --second astar -o a.html", "bfs"),
        ("-o a.pdf", ".html, .png, .gif"),
    ],
)
def test_options_that_do_not_fit_are_refused(run, tmp_path, monkeypatch, words, said):
    monkeypatch.chdir(tmp_path)
    status, _, errors = run("export", *words.split())
    assert (status, said in errors, list(tmp_path.glob("a.*"))) == (2, True, [])


def test_the_window_writes_the_same_page_as_the_command(ui, export, tmp_path, monkeypatch):
    def chosen(**options):
        yield 0
        return tmp_path / options["initialfile"]

    monkeypatch.setattr("mazeviz.window.files.saver.choose_file", chosen)
    wanted = export("--second", "dfs", maze="S.\n.G\n", name="mine.txt").read_bytes()
    ui.drop(tmp_path / "mine.txt")
    ui.click("compare", "maze", "export", "export_page")
    ui.settle()
    assert (tmp_path / "mine.html").read_bytes() == wanted
    ui.click("lessons", "lesson:graph", "maze", "export", "export_lesson")
    ui.settle()
    assert (tmp_path / "graph.html").read_bytes() == export("--lesson", "graph").read_bytes()
