"""The code that the window shows, and which of its lines belongs to each step."""

import ast
import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from mazeviz.bundle import ASSETS
from mazeviz.search.catalogue import Algorithm
from mazeviz.spaces.grid import trace_back

_TAGS = re.compile(r"\s*(?://)?\s*((?:@\w+\s*)+)$")


@dataclass(frozen=True)
class Listing:
    """One function. `marks` gives the line for each of start, take, skip, test, add, goal, back..."""

    lines: tuple[str, ...]
    marks: dict[str, int]


def tagged_listing(text: str) -> Listing:
    """A listing from text whose lines end in their marks, such as `// @take`."""
    lines: list[str] = []
    marks: dict[str, int] = {}
    for at, line in enumerate(text.splitlines()):
        if tags := _TAGS.search(line):
            marks |= dict.fromkeys(re.findall(r"\w+", tags[1]), at)
            line = line[: tags.start()]
        lines.append(line)
    return Listing(tuple(lines), marks)


@cache
def cpp_listings(search: Algorithm) -> list[Listing]:
    file = ASSETS / "listings" / f"{search.name}.cpp"
    parts = file.read_text("utf-8").split("\n\n") if file.exists() else []
    return [tagged_listing(part) for part in parts if "@" in part]


@cache
def python_listings(search: Algorithm) -> list[Listing]:
    """The real source of the search, and of `trace_back` if it calls that."""
    main = _source_listing(search.run, _search_marks)
    if trace_back.__name__ not in main.lines[-1]:
        return [Listing(main.lines, main.marks | dict.fromkeys(("back", "found"), main.marks["goal"]))]
    return [main, _source_listing(trace_back, _trace_back_marks)]


def _source_listing(
    function: Callable[..., object], marks_of: Callable[[ast.AST], dict[str, int]]
) -> Listing:
    """The function's text without what only mazeviz needs: yields, annotations and the docstring."""
    source = inspect.getsource(function)
    tree = ast.parse(source)
    hidden = {
        line
        for node in ast.walk(tree)
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Yield | ast.Constant)
        for line in range(node.lineno, (node.end_lineno or node.lineno) + 1)
    }
    marks = marks_of(tree)
    texts = {1: f"def {function.__name__}({', '.join(inspect.signature(function).parameters)}):"}
    for line, text in list(enumerate(source.splitlines(), 1))[1:]:
        if text.endswith("# bug"):
            marks["bug"], text = line, text.removesuffix("# bug").rstrip()
        if line not in hidden:
            texts[line] = " " * ((len(text) - len(text.lstrip())) // 2) + text.lstrip()
    shown = list(texts)
    return Listing(tuple(texts.values()), {name: shown.index(line) for name, line in marks.items()})


def _search_marks(tree: ast.AST) -> dict[str, int]:
    """Each yield reports on the statement before it, or on the one after if it comes first."""
    marks = {}
    for node in ast.walk(tree):
        body: list[ast.stmt] = getattr(node, "body", [])
        for at, statement in enumerate(body):
            match statement:
                case ast.Expr(value=ast.Yield(value=ast.Tuple(elts=[ast.Name(id=kind), *_]))):
                    marks[kind.lower()] = body[at - 1 if at else 1].lineno
                    if kind == "ADD" and isinstance(node, ast.If):
                        marks["test"] = node.lineno
                case ast.If() if "grid.goal" in ast.unparse(statement.test):
                    marks["goal"] = statement.body[0].lineno
                case ast.While():
                    marks["empty"] = statement.lineno
    return marks


def _trace_back_marks(tree: ast.AST) -> dict[str, int]:
    loop = next(node for node in ast.walk(tree) if isinstance(node, ast.While))
    return {"back": loop.body[0].lineno, "found": (loop.end_lineno or 0) + 1}
