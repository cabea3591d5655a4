"""Making a page. These need no browser."""

import sys
from pathlib import Path

import pytest

from mazeviz import parse
from mazeviz.checker.running.program import Program
from mazeviz.web_page import limits
from tests.page.tab import Tab

OPEN_ROOM = "S" + "." * 39 + "\n" + ("." * 40 + "\n") * 38 + "." * 39 + "G\n"
CLIQUE = "".join(f"n{a} n{b}\n" for a in range(40) for b in range(a))
KEYS = "Sabcdef" + "." * 12 + "G\n" + ("." * 20 + "\n") * 5


@pytest.mark.parametrize(
    ("text", "options", "said"),
    [
        (
            ("." * 1000 + "\n") * 1000,
            [],
            f"1,000,000 cells, and a light page holds up to {limits.MOST_CELLS}",
        ),
        (
            OPEN_ROOM,
            [],
            "takes 1600 entries from its queue, and a light page holds a search that takes up to 1000",
        ),
        (CLIQUE, ["--problem", "graph"], "780 edges, and a light page holds up to 500"),
        (KEYS, ["--problem", "keys"], "cells in all, and a light page holds up to 2500"),
    ],
    ids=["cells", "taken", "edges", "boards"],
)
def test_what_is_too_large_to_send_is_refused_with_the_limit(run, tmp_path, text, options, said):
    (tmp_path / "page.html").write_text("old")
    status, _, errors = run("export", "-", *options, "-o", tmp_path / "page.html", stdin=text)
    assert (status, said in errors) == (2, True), errors
    assert (tmp_path / "page.html").read_text() == "old"


@pytest.mark.parametrize("text", [OPEN_ROOM, CLIQUE, ("." * 500 + "\n") * 500], ids=range(3))
def test_a_live_page_takes_what_a_light_page_cannot(export, with_no_python, text):
    tab = Tab(export("--live", "--step", "3", maze=text))
    assert (tab.drawing.extent, tab.view["timeline"]["step"]) == (parse(text).extent, 3)


def test_without_npm_one_sentence_says_what_to_install(run, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    status, _, errors = run("export", "--live", "-o", tmp_path / "page.html")
    assert (status, errors.count("\n"), list(tmp_path.glob("*.html"))) == (2, 1, [])
    assert "install Node.js" in errors and "light page (no --live or --lesson) needs nothing" in errors


@pytest.mark.parametrize(
    ("script", "said"), [("pass", "its hash differs"), ("exit('error 404')", "npm failed")]
)
def test_a_fetch_that_goes_wrong_leaves_nothing_in_the_cache(run, tmp_path, home, monkeypatch, script, said):
    def fetching(command, seconds):
        (
            Path(command[command.index("--dest" if "pip" in command else "--pack-destination") + 1])
            / "pyodide-1"
        ).touch()
        return Program([sys.executable, "-c", script], seconds)

    monkeypatch.setattr("shutil.which", lambda name: name)
    monkeypatch.setattr("mazeviz.web_page.runtime.Program", fetching)
    status, _, errors = run("export", "--live", "-o", tmp_path / "page.html")
    assert (status, said in errors, list(tmp_path.rglob("*.html"))) == (2, True, []), errors


def test_a_later_live_page_needs_no_tool_and_carries_the_licences(export, with_python, monkeypatch):
    monkeypatch.setenv("PATH", "")
    html = export("--live").read_text("utf-8")
    for notice in (
        "mozilla.org/MPL/2.0",
        "PYTHON SOFTWARE FOUNDATION",
        "Emscripten authors",
        "NumPy Developers",
    ):
        assert notice in html


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--lesson wave -o a.png", "only as a web page"),
        ("--lesson wave --step 0 -o a.html", "its own mazes"),
        ("maze.txt --lesson wave -o a.html", "its own mazes"),
        ("--live -o a.gif", "--live is for a web page"),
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


def test_the_window_writes_the_same_page_as_the_command(ui, export, tmp_path, monkeypatch, with_no_python):
    def chosen(**options):
        yield 0
        return tmp_path / options["initialfile"]

    monkeypatch.setattr("mazeviz.window.files.saver.choose_file", chosen)
    wanted = export("--second", "dfs", maze="S.\n.G\n", name="mine.txt").read_bytes()
    ui.drop(tmp_path / "mine.txt")
    ui.click("compare", "maze", "export", "export_page")
    ui.settle()
    assert (tmp_path / "mine.html").read_bytes() == wanted
    (tmp_path / "mine.html").unlink()
    ui.click("maze", "export", "export_live")
    ui.settle()
    assert (tmp_path / "mine.html").read_bytes() == export(
        "--live", "--second", "dfs", maze="S.\n.G\n", name="mine.txt"
    ).read_bytes()
    ui.click("lessons", "lesson:graph", "maze", "export", "export_lesson")
    ui.settle()
    assert (tmp_path / "graph.html").read_bytes() == export("--lesson", "graph").read_bytes()
