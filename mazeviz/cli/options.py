"""The options that several commands share."""

import locale
import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter, _ArgumentGroup
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, NoReturn

from mazeviz.cli.notes import note
from mazeviz.jobs import finish
from mazeviz.maze.examples import example, example_for
from mazeviz.maze.graph import Drawing, Graph
from mazeviz.maze.model import Cell, MazeError
from mazeviz.maze.reader import Options, can_be_read, file_bytes, read, stream_bytes
from mazeviz.maze.reader.named import checked_role
from mazeviz.maze.reader.options import ROLES, Role
from mazeviz.replay.setup import Setup
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.spaces.breaking import MOST_BREAKS
from mazeviz.spaces.catalogue import PROBLEMS, left_out, problem_for
from mazeviz.spaces.moves import MOVES, checked_order
from mazeviz.words import LANGUAGES, Text, UserError, count_from, say


class Parser(ArgumentParser):
    takes_program = False

    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, formatter_class=RawDescriptionHelpFormatter, **settings)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See {self.prog} --help.\n")

    def parse_with_program(self, words: list[str]) -> Namespace:
        """Everything after `--` is the student's command, untouched."""
        if not self.takes_program:
            return self.parse_args(words)
        split = words.index("--") if "--" in words else len(words)
        args, unknown = self.parse_known_args(words[:split])
        args.program = words[split + 1 :]
        if bool(args.program) == bool(args.source):
            self.error("give your program with --source, or its command after --, as in: -- python bfs.py")
        if unknown:
            self.error(f"unrecognized arguments: {' '.join(unknown)}")
        return args


def pair(example: str, least: int = 1) -> Callable[[str], tuple[int, int]]:
    def parse(text: str) -> tuple[int, int]:
        match = re.fullmatch(r"\s*\(?(\d{1,9})\s*[,，xX×* ]\s*(\d{1,9})\)?\s*", text)
        if not match or min(int(match[1]), int(match[2])) < least:
            raise ArgumentTypeError(f"{text!r} is not two whole numbers from {least} up, such as {example}")
        return int(match[1]), int(match[2])

    return parse


def whole_number(least: int, most: int = 2**31 - 2) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (re.fullmatch(r"\d{1,10}", text) and least <= int(text) <= most):
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return parse


def add_wording_options(parser: Parser) -> None:
    parser.add_argument("--lang", choices=LANGUAGES, help="the language (default: the system's)")
    parser.add_argument(
        "--count-from", type=int, choices=(0, 1), help="the number of the first row and column (default: 1)"
    )


def system_language() -> str:
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


def add_reading_options(parser: Parser) -> None:
    group = parser.add_argument_group("reading the maze")
    for end in ("start", "goal"):
        group.add_argument(
            f"--{end}", metavar="R,C", help=f"the {end}'s row and column, or in a graph its name"
        )
    group.add_argument("--wall", metavar="SYMBOLS", help="these symbols are walls, and all others floor")
    add_role_option(group)
    group.add_argument(
        "--cell", type=whole_number(1), metavar="N", help="a cell is N pixels a side, or N characters wide"
    )


def add_role_option(group: Parser | _ArgumentGroup) -> None:
    group.add_argument(
        "--role",
        action="append",
        type=_role,
        metavar="ROLE=SYMBOLS",
        help=f"these symbols or colours are one of: {', '.join(ROLES)} (may be repeated)",
    )


def _role(text: str) -> tuple[Role, str]:
    role, _, symbols = text.partition("=")
    with suppress(MazeError):
        if symbols:
            return checked_role(role), symbols
    raise ArgumentTypeError(f"{text!r} is not like start=@, with one of: {', '.join(ROLES)}")


def add_search_options(parser: Parser, broken_too: bool = False) -> None:
    algorithms = [name for name, algorithm in ALGORITHMS.items() if broken_too or not algorithm.exposed_by]
    group = parser.add_argument_group("searching it")
    group.add_argument(
        "--order", default="RDLU", help="neighbour order: right, down, left, up (default: RDLU)"
    )
    group.add_argument("--flood", action="store_true", help="go on past the goal until the queue is empty")
    group.add_argument(
        "--algorithm", type=str.lower, choices=algorithms, default="bfs", help="(default: bfs)"
    )
    add_problem_options(group)
    group.add_argument("--directed", action="store_true", help="a graph's edges go one way")


def add_problem_options(group: _ArgumentGroup) -> None:
    moves = group.add_mutually_exclusive_group()
    moves.add_argument("--moves", type=str.lower, choices=MOVES, help="(default: 4)")
    moves.add_argument("--diagonal", action="store_true", help="the same as --moves 8")
    group.add_argument("--problem", type=str.lower, choices=PROBLEMS, help="(default: path)")
    group.add_argument(
        "--breaks",
        type=whole_number(0, MOST_BREAKS),
        metavar="K",
        help="walls that may be broken (default: 1)",
    )


def add_window_options(parser: Parser, lessons: str = "") -> None:
    parser.add_argument("--window", type=pair("1280x720"), metavar="WxH", help="the window's size in pixels")
    parser.add_argument("--lesson", metavar="NAME|FILE", help=f"a TOML file, or one of: {lessons}")


def reading_options(args: Namespace) -> Options:
    problem, directed = wanted_problem(args), getattr(args, "directed", False)
    if problem == "graph":
        return Options(problem=problem, start_name=args.start, goal_name=args.goal, directed=directed)
    start, goal = _typed_cell("start", args.start), _typed_cell("goal", args.goal)
    return Options(start, goal, args.wall, tuple(args.role or ()), cell=args.cell, problem=problem)


def wanted_problem(args: Namespace) -> str | None:
    """An option that only one problem has stands for that problem."""
    if "problem" not in args:
        return "path"
    is_directed = getattr(args, "directed", False)
    implied = "graph" if is_directed else "break" if args.breaks is not None else None
    if implied and args.problem not in (None, implied):
        raise UserError("cli.other_problem", option="directed" if is_directed else "breaks", problem=implied)
    return implied or args.problem


def wanted_moves(args: Namespace) -> str:
    return args.moves or ("8" if args.diagonal else "4")


def wanted_breaks(args: Namespace) -> int:
    return 1 if args.breaks is None else int(args.breaks)


def _typed_cell(option: str, typed: str | None) -> Cell | None:
    if typed is None:
        return None
    try:
        row, col = pair("3,7", 0)(typed)
    except ArgumentTypeError:
        raise UserError("cli.not_a_cell", option=option, typed=repr(typed)) from None
    if min(row, col) < count_from():
        raise UserError("cli.zero_in_cell", option=option)
    return row - count_from(), col - count_from()


def setup_from(args: Namespace, drawing: Drawing | None = None) -> Setup:
    wanted = wanted_problem(args)
    if wanted == "graph" and drawing and not isinstance(drawing, Graph):
        raise UserError("cli.not_a_graph")
    algorithm = ALGORITHMS[args.algorithm]
    usual = "keys" if algorithm.ignores_state else "path"
    problem = problem_for(drawing, wanted) if drawing else wanted or usual
    return Setup(
        algorithm, args.order, args.flood, wanted_moves(args), problem, wanted_breaks(args), args.directed
    )


def input_bytes(file: str) -> bytes:
    if file != "-":
        return file_bytes(file)
    if sys.stdin and sys.stdin.isatty():
        print(say("cli.type_a_maze"), file=sys.stderr)
    return stream_bytes(sys.stdin.buffer) if sys.stdin else b""


def read_input(args: Namespace) -> tuple[Drawing, Setup, list[Text]]:
    """What the options name, and how to search it. The notes also go to standard error."""
    checked_order(args.order)  # before the user types a maze
    data, options = input_bytes(args.file), reading_options(args)
    try:
        reading = finish(read(data, options))
    except MazeError:
        if options.problem is None and can_be_read(data, Options(problem="graph")):
            note(Text("cli.reads_as_a_graph"))
        raise
    setup = setup_from(args, reading.drawing)
    notes = reading.notes + left_out(reading.drawing, setup.problem)
    for text in notes:
        note(text)
    return reading.drawing, setup, notes


def example_name(args: Namespace) -> str:
    return example_for(wanted_problem(args) or "path")


def example_input(args: Namespace) -> Drawing:
    """What stands in for a file: the problem's example, with the ends that the options give."""
    drawing, options = example(example_name(args)), reading_options(args)
    if isinstance(drawing, Graph):
        start, goal = options.start_name or drawing.start, options.goal_name or drawing.goal
        return replace(drawing, start=start, goal=goal, directed=options.directed)
    return replace(drawing, start=options.start or drawing.start, goal=options.goal or drawing.goal)
