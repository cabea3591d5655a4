"""The options that several commands share."""

import locale
import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from typing import Any, NoReturn

from mazeviz.cli.notes import note
from mazeviz.jobs import finish
from mazeviz.maze.model import Cell
from mazeviz.maze.reader import Options, Reading, file_bytes, read, stream_bytes
from mazeviz.replay.search import Setup
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.words import LANGUAGES, UserError, count_from, say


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
        if not args.program:
            self.error("put your program's command after --, as in: -- python bfs.py")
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
        group.add_argument(f"--{end}", type=pair("3,7", 0), metavar="R,C", help=f"the {end}'s row and column")
    group.add_argument("--wall", metavar="SYMBOLS", help="these symbols are walls, and all others floor")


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
    group.add_argument("--diagonal", action="store_true", help="eight neighbours instead of four")


def add_window_options(parser: Parser, lessons: str = "") -> None:
    parser.add_argument("--window", type=pair("1280x720"), metavar="WxH", help="the window's size in pixels")
    parser.add_argument("--lesson", metavar="NAME|FILE", help=f"a TOML file, or one of: {lessons}")


def reading_options(args: Namespace) -> Options:
    return Options(_typed_cell("start", args.start), _typed_cell("goal", args.goal), args.wall)


def _typed_cell(option: str, typed: tuple[int, int] | None) -> Cell | None:
    if typed is None:
        return None
    if min(typed) < count_from():
        raise UserError("cli.zero_in_cell", option=option)
    return typed[0] - count_from(), typed[1] - count_from()


def setup_from(args: Namespace) -> Setup:
    return Setup(ALGORITHMS[args.algorithm], args.order, args.flood, args.diagonal)


def input_bytes(file: str) -> bytes:
    if file != "-":
        return file_bytes(file)
    if sys.stdin and sys.stdin.isatty():
        print(say("cli.type_a_maze"), file=sys.stderr)
    return stream_bytes(sys.stdin.buffer) if sys.stdin else b""


def read_input(args: Namespace) -> Reading:
    """The maze that the options name. Its notes go to standard error."""
    reading = finish(read(input_bytes(args.file), reading_options(args)))
    for text in reading.notes:
        note(text)
    return reading
