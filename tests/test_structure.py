"""Rules for the source as a whole. Those between packages are in pyproject.toml."""

import ast
from collections import Counter

import networkx as nx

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
