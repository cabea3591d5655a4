"""Rules for the source as a whole. Those between packages are in pyproject.toml."""

import ast
import re
import subprocess
import sys
from collections import Counter

import networkx as nx

from mazeviz.bundle import PROBLEM_FOLDERS
from mazeviz.problems.catalogue import PROBLEMS
from tests.oracle import ROOT

TREES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        file.read_bytes()
    )
    for file in (ROOT / "mazeviz").rglob("*.py")
}


def imported_by(tree):
    """Wherever they stand: in a function and under TYPE_CHECKING too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0
            inner = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in TREES else node.module for name in inner)


IMPORTS = nx.DiGraph(
    (name, other) for name, tree in TREES.items() for other in imported_by(tree) if other in TREES
)


def test_no_circle_of_imports():
    assert IMPORTS.number_of_edges() > 300
    assert [group for group in nx.strongly_connected_components(IMPORTS) if len(group) > 1] == []


def test_only_the_main_loop_imports_the_app():
    assert list(IMPORTS.predecessors("mazeviz.window.app")) == ["mazeviz.window.loop"]


def test_no_class_name_stands_for_two_things():
    names = Counter()
    for node in (node for tree in TREES.values() for node in tree.body):
        match node:
            case ast.ClassDef(name=name):
                names[name] += 1
            case ast.Assign(targets=[ast.Name(id=alias)]) if alias[0].isupper() and not alias.isupper():
                names[alias] += 1
    assert len(names) > 100
    assert [name for name, count in names.items() if count > 1] == []


def outside(*packages):
    """Each statement's nodes, but not those of an assert, which only tells mypy what is known."""
    for name, tree in TREES.items():
        if not name.startswith(tuple(f"mazeviz.{package}" for package in packages)):
            asserts = (node for node in ast.walk(tree) if isinstance(node, ast.Assert))
            skipped = {inner for node in asserts for inner in ast.walk(node)}
            yield from ((name, node) for node in ast.walk(tree) if node not in skipped)


def test_nothing_outside_the_problems_names_one():
    also_other_words = {"path", "graph", "spread", "islands", "keys", "line", "jugs"}  # such as a lesson
    for name, node in outside("problems"):
        if isinstance(node, ast.Constant):
            assert node.value not in PROBLEMS.keys() - also_other_words, name
        if isinstance(node, ast.Compare | ast.Subscript):
            text = ast.unparse(node)
            named = {
                each.value for each in ast.walk(node) if isinstance(each, ast.Constant)
            } & PROBLEMS.keys()
            assert not (named and "problem" in text.lower()), (name, text)
    folders = {f"mazeviz.problems.{folder.name}" for folder in PROBLEM_FOLDERS}
    assert [name for name, other in IMPORTS.edges if other in folders and name not in folders] == []


def test_only_problems_and_formats_ask_what_class_a_drawing_or_a_space_is():
    for name, node in outside("problems", "drawings", "formats"):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "isinstance":
            assert not re.search("Maze$|Graph|Space|Problem", ast.unparse(node.args[1])), name


def test_every_class_says_what_it_is_and_no_docstring_opens_on_a_word_that_points_at_nothing():
    for name, node in outside():
        if isinstance(node, ast.ClassDef):
            assert ast.get_docstring(node), (name, node.name)
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and (words := ast.get_docstring(node)):
            assert not re.match(r"(It|Its|They|Those|That|But|And|Or|Of|As|Unless)\b", words), (
                name,
                node.name,
            )


def test_the_window_opens_without_what_is_slow_to_import():
    code = "import sys, mazeviz.cli.window, mazeviz.window.loop; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    slow = {
        "mazeviz.checker.trial",
        "mazeviz.web_page",
        "numpy.random",
        "networkx",
        "PIL",
        "openpyxl",
        "fpdf",
    }
    assert "mazeviz.window.app" in imported and slow.isdisjoint(imported)
