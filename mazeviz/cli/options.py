"""The options that several commands share."""

import locale
import os
import re
import sys
from argparse import ArgumentTypeError, Namespace, _ArgumentGroup
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from mazeviz.cli.notes import note
from mazeviz.cli.parser import Parser
from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.graph import GRAPH_ORDERS
from mazeviz.drawings.maze import MazeError
from mazeviz.formats.examples import example_puzzle, example_with_ends
from mazeviz.formats.options import ROLES, TYPED_PAIR, Options, Role, checked_role
from mazeviz.formats.read import file_bytes, read, stream_bytes
from mazeviz.formats.reading import Reading
from mazeviz.formats.write import Stored
from mazeviz.jobs import finish
from mazeviz.problems.catalogue import (
    PROBLEMS,
    PUZZLES,
    SETTINGS,
    USUAL_PROBLEM,
    every_search,
    example_for,
    first_problem_for,
    problem_called,
    problem_for,
    usual_problem_for,
)
from mazeviz.problems.moves import MOVES, checked_order
from mazeviz.problems.problem import Problem
from mazeviz.problems.setup import Setup
from mazeviz.words import LANGUAGES, UserError, language_called, say


def pair(example: str) -> Callable[[str], tuple[int, int]]:
    def parse(text: str) -> tuple[int, int]:
        match = TYPED_PAIR.fullmatch(text)
        if not match or min(int(match[1]), int(match[2])) < 1:
            raise ArgumentTypeError(say("usage.not_a_pair", typed=repr(text), least=1, example=example))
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
    """Return the language to speak.

    It is needed before the options are parsed, for their help and their complaints.
    """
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
    group.add_argument("--read-as", metavar="NAME")


def add_role_option(group: Parser | _ArgumentGroup) -> None:
    group.add_argument("--role", action="append", type=_role, metavar="ROLE=SYMBOLS")


def _role(text: str) -> tuple[Role, str]:
    role, _, symbols = text.partition("=")
    with suppress(MazeError):
        if symbols:
            return checked_role(role), symbols
    raise ArgumentTypeError(say("usage.not_a_role", typed=repr(text), roles=list(ROLES)))


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(say("usage.not_a_setting", typed=repr(text)))
    return name.strip().lower(), value


def add_search_options(parser: Parser, broken_too: bool = False) -> None:
    algorithms = [
        name for name, algorithm in every_search().items() if broken_too or not algorithm.exposed_by
    ]
    group = parser.add_argument_group("searching")
    group.add_argument("--order")
    group.add_argument("--flood", action="store_true")
    group.add_argument("--algorithm", type=str.lower, choices=algorithms)
    add_problem_options(group)
    group.add_argument("--set", action="append", type=_setting, metavar="NAME=VALUE")
    add_way_options(group)


def add_way_options(group: Parser | _ArgumentGroup) -> None:
    ways = group.add_mutually_exclusive_group()
    ways.add_argument("--directed", action="store_true", default=None)
    ways.add_argument("--undirected", action="store_false", dest="directed")


def add_problem_options(group: _ArgumentGroup) -> None:
    moves = group.add_mutually_exclusive_group()
    moves.add_argument("--moves", type=str.lower, choices=MOVES)
    moves.add_argument("--diagonal", action="store_true")
    group.add_argument("--problem", type=str.lower, choices=PROBLEMS)
    for name, setting in SETTINGS.items():
        group.add_argument(f"--{name}", type=whole_number(0, setting.most), metavar="K")


def add_window_options(parser: Parser) -> None:
    parser.add_argument("--window", type=pair("1280x720"), metavar="WxH")
    parser.add_argument("--lesson", metavar="NAME|FILE")


def reading_options(args: Namespace) -> Options:
    options = Options(wall=args.wall, roles=tuple(args.role or ()), cell=args.cell, read_as=args.read_as)
    of_a_graph = {"directed": getattr(args, "directed", None), "order": _graph_order(args)}
    options = options._replace(settings=tuple(getattr(args, "set", None) or ()))
    return options.with_ends(args.start, args.goal)._replace(problem=wanted_problem(args), **of_a_graph)


def _graph_order(args: Namespace) -> Any:
    order = str(getattr(args, "order", None)).lower()
    return order if order in GRAPH_ORDERS else None


def wanted_problem(args: Namespace) -> Problem | None:
    """Return the problem that was named. An option that only one problem has stands for that problem."""
    wanted, options = problem_called(args.problem), list(_typed_settings(args))
    if (directed := getattr(args, "directed", None)) is not None:
        options.append("directed" if directed else "undirected")
    if order := _graph_order(args):
        options.append(f"order {order}")
    for option in options:
        owners = [problem for problem in PROBLEMS.values() if option in problem.options]
        if wanted and wanted not in owners:
            raise UserError("cli.other_problem", option=option, problem=owners[0].name)
        wanted = wanted or owners[0]
    return wanted


def _typed_settings(args: Namespace) -> dict[str, int]:
    return {name: value for name in SETTINGS if (value := getattr(args, name)) is not None}


def with_typed_rules(setup: Setup, args: Namespace) -> Setup:
    """Put the moves and the settings that were typed in the place of the Setup's own."""
    moves = args.moves or ("8" if args.diagonal else setup.moves)
    return replace(setup, moves=moves).with_settings(**_typed_settings(args))


def setup_from(args: Namespace, drawing: Drawing | None = None, stored: Stored = Stored()) -> Setup:
    """Make the Setup that the options ask for. They come before the rules that a file has stored."""
    wanted, setup = wanted_problem(args), Setup.from_stored(stored.settings)
    if wanted and drawing and not wanted.accepts(drawing):
        found, needed = (
            each.text("input", title=each.title) for each in (first_problem_for(drawing), wanted)
        )
        raise UserError("cli.not_its_input", found=found, problem=wanted.name, wanted=needed)
    wanted = wanted or (setup.problem if "problem" in dict(stored.settings) else None)
    algorithm = every_search().get(args.algorithm)
    usual = usual_problem_for(algorithm) if algorithm else USUAL_PROBLEM
    typed = {
        "algorithm": algorithm,
        "order": None if _graph_order(args) else args.order,
        "flood": args.flood or None,
        "traits": ("directed",) * bool(args.directed) + ("listed",) * (_graph_order(args) == "listed"),
    }
    setup = with_typed_rules(
        setup.for_problem(problem_for(drawing, wanted) if drawing else wanted or usual), args
    )
    if args.set and setup.problem.name not in PUZZLES:
        raise UserError("puzzle.no_settings", problem=setup.problem.title)
    return replace(setup, **{name: value for name, value in typed.items() if value is not None})


def checked_suffix(output: Path, usual: list[str], also: Sequence[str] = ()) -> str:
    """Return the ending of an output's name, in lower case. A refusal lists only the usual endings."""
    if (suffix := output.suffix.lower()) not in (*usual, *also):
        raise UserError("cli.needs_suffix", path=str(output), suffixes=usual)
    return suffix


def input_bytes(file: str) -> bytes:
    if file != "-":
        return file_bytes(file)
    if sys.stdin and sys.stdin.isatty():
        print(say("cli.type_a_maze"), file=sys.stderr)
    return stream_bytes(sys.stdin.buffer) if sys.stdin else b""


def read_input(args: Namespace) -> tuple[Reading, Setup]:
    """Read the drawing that the options name, and say how to search it.

    The notes also go to standard error.
    """
    if args.order and not _graph_order(args):
        checked_order(args.order)  # before the user types a maze
    reading = _reading(args.file, reading_options(args))
    setup = setup_from(args, reading.drawing, reading.stored)
    reading.notes.extend(setup.problem.notes_on(reading.drawing))
    for text in reading.notes:
        note(text)
    return reading, setup


def _reading(file: str | None, options: Options) -> Reading:
    """Read a file, or else standard input. A puzzle needs neither."""
    if file is None and (puzzle := PUZZLES.get(options.asked.name)):
        return example_puzzle(puzzle, options)
    return finish(read(input_bytes(file or "-"), options))


def example_name(args: Namespace) -> str:
    return example_for(wanted_problem(args) or USUAL_PROBLEM)


def example_input(args: Namespace) -> Drawing:
    """Return the problem's example, with the ends that the options give. It stands in for a file."""
    return example_with_ends(example_name(args), reading_options(args))
