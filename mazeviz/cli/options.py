"""The options that several commands share."""

import locale
import os
import re
import sys
from argparse import ArgumentTypeError, Namespace, _ArgumentGroup
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from mazeviz.cli.notes import note
from mazeviz.cli.parser import Parser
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
from mazeviz.words import LANGUAGES, Text, UserError, count_from, language_called, say


def pair(example: str, least: int = 1) -> Callable[[str], tuple[int, int]]:
    def parse(text: str) -> tuple[int, int]:
        match = re.fullmatch(r"\s*\(?(\d{1,9})\s*[,，xX×* ]\s*(\d{1,9})\)?\s*", text)
        if not match or min(int(match[1]), int(match[2])) < least:
            raise ArgumentTypeError(say("usage.not_a_pair", typed=repr(text), least=least, example=example))
        return int(match[1]), int(match[2])

    return parse


def whole_number(least: int, most: int = 2**31 - 2) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (re.fullmatch(r"\d{1,10}", text) and least <= int(text) <= most):
            raise ArgumentTypeError(
                say("usage.not_whole", typed=repr(text), least=str(least), most=str(most))
            )
        return int(text)

    return parse


def add_wording_options(parser: Parser) -> None:
    parser.add_argument("--lang", choices=LANGUAGES)
    parser.add_argument("--count-from", type=int, choices=(0, 1))


def wanted_language(words: list[str]) -> str:
    """It is needed before the options are parsed, for their help and their complaints."""
    own_words = " ".join(words[: words.index("--")] if "--" in words else words)
    chosen: list[str] = re.findall(rf"(?:^| )--lang[ =]({'|'.join(LANGUAGES)})\b", own_words)
    return chosen[-1] if chosen else _system_language()


def _system_language() -> str:
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return language_called(name) or "en"


def add_reading_options(parser: Parser) -> None:
    group = parser.add_argument_group("reading")
    for end in ("start", "goal"):
        group.add_argument(f"--{end}", metavar="R,C")
    group.add_argument("--wall", metavar="SYMBOLS")
    add_role_option(group)
    group.add_argument("--cell", type=whole_number(1), metavar="N")


def add_role_option(group: Parser | _ArgumentGroup) -> None:
    group.add_argument("--role", action="append", type=_role, metavar="ROLE=SYMBOLS")


def _role(text: str) -> tuple[Role, str]:
    role, _, symbols = text.partition("=")
    with suppress(MazeError):
        if symbols:
            return checked_role(role), symbols
    raise ArgumentTypeError(say("usage.not_a_role", typed=repr(text), roles=list(ROLES)))


def add_search_options(parser: Parser, broken_too: bool = False) -> None:
    algorithms = [name for name, algorithm in ALGORITHMS.items() if broken_too or not algorithm.exposed_by]
    group = parser.add_argument_group("searching")
    group.add_argument("--order", default="RDLU")
    group.add_argument("--flood", action="store_true")
    group.add_argument("--algorithm", type=str.lower, choices=algorithms, default="bfs")
    add_problem_options(group)
    group.add_argument("--directed", action="store_true")


def add_problem_options(group: _ArgumentGroup) -> None:
    moves = group.add_mutually_exclusive_group()
    moves.add_argument("--moves", type=str.lower, choices=MOVES)
    moves.add_argument("--diagonal", action="store_true")
    group.add_argument("--problem", type=str.lower, choices=PROBLEMS)
    group.add_argument("--breaks", type=whole_number(0, MOST_BREAKS), metavar="K")


def add_window_options(parser: Parser) -> None:
    parser.add_argument("--window", type=pair("1280x720"), metavar="WxH")
    parser.add_argument("--lesson", metavar="NAME|FILE")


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
        algorithm,
        args.order,
        args.flood,
        wanted_moves(args),
        problem,
        wanted_breaks(args),
        ("directed",) * args.directed,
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
