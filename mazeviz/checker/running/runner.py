"""Runs in the child process, in the place of a student's Python file: `runner.py JOBS FILE`.

With the job "follow", each list, deque and Queue reports what joins and leaves it: see follow/log.py.
With "solution", the file's `class Solution` is called with the input. Nothing of mazeviz is imported.
"""

import ast
import builtins
import json
import os
import re
import sys
import traceback
from collections import deque
from collections.abc import Callable
from queue import Queue, SimpleQueue
from types import FrameType, ModuleType
from typing import Any

ADDS = {"append", "appendleft", "insert", "put", "put_nowait"}
TAKES = {"pop", "popleft", "get", "get_nowait"}
MOST_FIELDS = 8
AS_ON_LEETCODE = "bisect collections functools heapq itertools math queue string sys typing"


class Rewriter(ast.NodeTransformer):
    """A rewriter that makes `queue.append` into `__follower__.method(queue, "append")`, and so on."""

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if node.attr not in ADDS | TAKES | {"extend"} or not isinstance(node.ctx, ast.Load):
            return node
        return self._call("method", node, node.value, ast.Constant(node.attr))

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        name = {"0": "front", "1:": "rest"}.get(ast.unparse(node.slice))
        return self._call(name, node, node.value) if name and isinstance(node.ctx, ast.Load) else node

    def visit_Delete(self, node: ast.Delete) -> ast.AST:
        match node.targets:
            case [ast.Subscript(value=container, slice=ast.Constant(value=0))]:
                return ast.copy_location(ast.Expr(self._call("delete_front", node, container)), node)
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        may_make_a_list = isinstance(node.value, ast.List | ast.ListComp | ast.Call)
        self.generic_visit(node)
        if may_make_a_list:
            node.value = self._call("made", node.value, node.value)
        return node

    def visit_match_case(self, node: ast.match_case) -> ast.AST:
        node.body = [self.visit(statement) for statement in node.body]  # a pattern can hold no call
        return node

    def _call(self, name: str, replaced: ast.AST, *arguments: ast.expr) -> ast.expr:
        function = ast.Attribute(ast.Name("__follower__", ast.Load()), name, ast.Load())
        return ast.copy_location(ast.Call(function, list(arguments), []), replaced)


class Follower:
    """The object that a rewritten program calls. It logs what joins and leaves each container."""

    def __init__(self, log: str, most: int) -> None:
        self._log = open(log, "w", buffering=1)  # noqa: SIM115 - by lines, since the program may be killed
        self._left = most
        self._lengths: dict[int, int] = {}  # of each container, as far as has been reported
        self._made_at: dict[int, int] = {}
        self._kept: dict[int, object] = {}  # so that no other container gets the same id

    def made(self, value: Any) -> Any:
        if isinstance(value, list | deque) and self._left:
            self._made_at[id(value)] = _caller().f_lineno
        return value

    def front(self, container: Any) -> Any:
        self._report_the_front("?", container, _caller().f_lineno)
        return container[0]

    def delete_front(self, container: Any) -> None:
        self._report_the_front("-", container, _caller().f_lineno)
        del container[0]

    def rest(self, container: Any) -> Any:
        """Report a take that is written as `queue = queue[1:]`."""
        rest = container[1:]
        if self._report_the_front("-", container, _caller().f_lineno):
            self._lengths[id(rest)] = len(rest)
            self._kept[id(rest)] = rest
            del self._lengths[id(container)], self._kept[id(container)]
        return rest

    def _report_the_front(self, sign: str, container: Any, line: int) -> bool:
        """Report a container's first item, unless the container is only a list of numbers."""
        if not (isinstance(container, list | deque) and container and self._left):
            return False
        if isinstance(container[0], int | str) and len(container) > 1 and id(container) not in self._lengths:
            return False
        self._catch_up(container, self._made_at.get(id(container), line))
        self._report(sign, container, line, container[0])
        return True

    def method(self, container: Any, name: str) -> Any:
        method: Callable[..., Any] = getattr(container, name)
        if not isinstance(container, list | deque | Queue | SimpleQueue) or not self._left:
            return method

        def reporting(*arguments: Any, **keywords: Any) -> Any:
            line = _caller().f_lineno
            self._catch_up(container, self._made_at.get(id(container), line))
            result = method(*arguments, **keywords)
            if name in ADDS:
                self._report("+", container, line, [*arguments, *keywords.values()][name == "insert"])
            elif name in TAKES:
                self._report("-", container, line, result)
            self._catch_up(container, line)
            return result

        return reporting

    def _catch_up(self, container: Any, line: int) -> None:
        """Report the items that it was made with, or that have joined it by `extend` or `+=`."""
        if id(container) not in self._lengths:
            self._lengths[id(container)] = 0
            self._kept[id(container)] = container
        if isinstance(container, list | deque):
            for at in range(self._lengths[id(container)] - len(container), 0):
                self._report("+", container, line, container[at])
            self._lengths[id(container)] = len(container)

    def _report(self, sign: str, container: object, line: int, item: object) -> None:
        self._lengths[id(container)] += {"+": 1, "-": -1, "?": 0}[sign]
        if self._left and (numbers := numbers_in(item)):
            self._left -= 1
            print(sign, id(container), line, *numbers[:MOST_FIELDS], file=self._log)


def _caller() -> FrameType:
    return sys._getframe(2)


def numbers_in(item: Any, depth: int = 0) -> list[int]:
    """Return the numbers in an item, its own before those of its parts.

    Of a whole path, the last cell counts.
    """
    if hasattr(item, "__index__") and not hasattr(item, "__len__") and not isinstance(item, type):
        return [int(item)]
    if isinstance(item, complex):
        return [int(item.real), int(item.imag)]
    parts = _parts(item) if depth < 3 else []
    if isinstance(item, list) and parts and not isinstance(parts[0], int):
        parts = item[-1:] if type(item[-1]) is type(item[0]) else parts
    parts.sort(key=lambda part: not isinstance(part, int))
    return [number for part in parts for number in numbers_in(part, depth + 1)]


def _parts(item: Any) -> list[Any]:
    if isinstance(item, tuple | list):
        return list(item[:MOST_FIELDS])
    if isinstance(item, dict):
        return list(item.values())[:MOST_FIELDS]
    names = getattr(item, "__dict__", None) or getattr(item, "__slots__", ())
    fields = [getattr(item, name, None) for name in list(names)[:MOST_FIELDS]]
    return [field for field in fields if type(field) is not type(item)]  # not its parent


def call_the_solution(solution: type, source: str) -> None:
    """Call the method that no other calls. The input has its arguments, perhaps with names."""
    public = [
        name for name in vars(solution) if not name.startswith("_") and callable(getattr(solution, name))
    ]
    name = min(public, key=lambda name: f"self.{name}(" in source)
    sys.setrecursionlimit(500_000)  # as on LeetCode
    text, arguments = sys.stdin.read().replace("'", '"'), []
    while found := re.search(r'[\["]|-?\b\d', text):
        argument, end = json.JSONDecoder().raw_decode(text, found.start())
        arguments.append(argument)
        text = text[end:]
    print(getattr(solution(), name)(*arguments))


def run(jobs: str, file: str) -> None:
    with open(file, "rb") as opened:
        source = opened.read()
    tree = ast.parse(source, file)
    if "follow" in jobs:
        vars(builtins)["__follower__"] = Follower(os.environ["MAZEVIZ_LOG"], int(os.environ["MAZEVIZ_MOST"]))
        tree = ast.fix_missing_locations(Rewriter().visit(tree))
    module = ModuleType("solution" if "solution" in jobs else "__main__")
    module.__file__ = file
    for name in AS_ON_LEETCODE.split() if "solution" in jobs else ():
        exec(f"import {name}\nfrom {name} import *\nfrom builtins import *", vars(module))
    sys.modules[module.__name__], sys.argv = module, [file]
    sys.path.insert(0, os.path.dirname(file))
    exec(compile(tree, file, "exec"), vars(module))
    if "solution" in jobs:
        call_the_solution(module.Solution, source.decode(errors="replace"))


if __name__ == "__main__":
    try:
        run(*sys.argv[1:])
    except Exception as error:
        told = traceback.TracebackException.from_exception(error)
        told.stack[:] = [frame for frame in told.stack if frame.filename != __file__]
        sys.exit("".join(told.format()).rstrip())
