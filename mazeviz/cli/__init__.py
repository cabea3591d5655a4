"""The command line. Each command has a small file of its own, imported only when it is run."""

import os
import sys
from argparse import REMAINDER
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from mazeviz.cli.options import (
    Parser,
    add_reading_options,
    add_search_options,
    add_window_options,
    add_wording_options,
    system_language,
)
from mazeviz.cli.shell import own_command
from mazeviz.maze.reader.unclear import UnclearSymbols
from mazeviz.words import UserError, set_count_from, set_language

COMMANDS = ("solve", "generate", "export", "worksheet", "code", "check", "watch")
UNUSABLE, INTERRUPTED = 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    name = _take_command(words)
    command = import_module(f"mazeviz.cli.{name or 'window'}")
    parser = Parser(prog=f"mazeviz {name or ''}".strip(), description=command.__doc__)
    command.add_arguments(parser)
    add_wording_options(parser)
    args = parser.parse_with_program(words)
    set_language(args.lang or system_language())
    set_count_from(1 if args.count_from is None else args.count_from)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status: int = command.run(args)
        sys.stdout.flush()
    except UserError as error:
        if isinstance(error, UnclearSymbols):
            split = words.index("--") if "--" in words else len(words)
            error.as_a_command([*own_command(), *filter(None, [name]), *words[:split]], words[split:])
        print(f"mazeviz: {error}", file=sys.stderr)
        return UNUSABLE
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as in `mazeviz solve --trace | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _take_command(words: list[str]) -> str | None:
    """Remove the command's name, which is the first word that belongs to no option."""
    if set(words).isdisjoint(COMMANDS):
        return None
    parser = Parser(prog="mazeviz", add_help=False)
    for add_options in (add_wording_options, add_reading_options, add_window_options):
        add_options(parser)
    add_search_options(parser, broken_too=True)
    parser.add_argument("--source")
    parser.add_argument("rest", nargs=REMAINDER)
    rest = parser.parse_known_args(words)[0].rest
    at = len(words) - len(rest)
    is_command = rest and rest[0] in COMMANDS and "--" not in words[:at]
    return words.pop(at) if is_command else None
