"""The command line. Each command has a small file of its own, imported only when it is run."""

import gc
import os
import sys
from argparse import REMAINDER, Namespace
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from mazeviz.cli.options import (
    add_reading_options,
    add_search_options,
    add_window_options,
    add_wording_options,
    wanted_language,
)
from mazeviz.cli.parser import Parser
from mazeviz.cli.shell import for_a_shell, own_command
from mazeviz.cli.streams import give_up_on_what_is_unwritten, is_a_closed_pipe, prepare_streams
from mazeviz.disk import is_the_same_file
from mazeviz.formats.grids.unclear import UnclearSymbols
from mazeviz.signals import stopping_as_on_ctrl_c
from mazeviz.words import UserError, set_count_from, set_language

COMMANDS = ("solve", "generate", "export", "worksheet", "collect", "code", "check", "watch")
UNUSABLE, INTERRUPTED = 2, 130
_STANDARD_INPUT = 0
_NEW_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # Python's own 700 makes it look for garbage far too often


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(_NEW_OBJECTS_BETWEEN_COLLECTIONS)
    words = list(sys.argv[1:] if argv is None else argv)
    prepare_streams()
    set_language(wanted_language(words))
    try:
        return _run(words)
    except UserError as error:
        return _complain(error)
    except OSError as error:  # such as a full disk
        return (
            0 if is_a_closed_pipe(error) else _complain(UserError("cli.system", why=error.strerror or error))
        )
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        give_up_on_what_is_unwritten()


def _run(words: list[str]) -> int:
    name = _take_command(words)
    command = import_module(f"mazeviz.cli.{name or 'window'}")
    parser = Parser(name or "")
    command.add_arguments(parser)
    add_wording_options(parser)
    args = parser.parse_with_program(words)
    set_count_from(1 if args.count_from is None else args.count_from)
    _refuse_to_replace_an_input(args)
    try:
        # For the window, SDL makes SIGTERM a wish to quit.
        with stopping_as_on_ctrl_c() if name else stopping_as_on_ctrl_c("SIGHUP"):
            status: int = command.run(args)
    except UnclearSymbols as error:
        split = words.index("--") if "--" in words else len(words)
        again = [*own_command(), *filter(None, [name]), *words[:split], *error.flags, *words[split:]]
        error.text.values["command"] = for_a_shell(again)
        raise
    sys.stdout.flush()
    return status


def _refuse_to_replace_an_input(args: Namespace) -> None:
    given = vars(args)
    inputs = [
        *map(given.get, ("file", "source", "against", "generator")),
        *(given.get("lesson") or () if given.get("output") else ()),
        *(given.get("sample") or given.get("files") or ()),
        *given.get("program", ()),
    ]
    for file in filter(None, inputs) if given.get("output") else ():
        if is_the_same_file(args.output, _STANDARD_INPUT if file == "-" else file):
            raise UserError("write.is_the_input", path=str(args.output))


def _complain(error: UserError) -> int:
    with suppress(OSError):
        print(f"mazeviz: {error}", file=sys.stderr)
    return UNUSABLE


def _take_command(words: list[str]) -> str | None:
    """Remove the command's name, which is the first word that belongs to no option."""
    parser = Parser("", add_help=False)
    for add_options in (add_wording_options, add_reading_options, add_window_options):
        add_options(parser)
    add_search_options(parser, broken_too=True)
    parser.add_argument("--source")
    parser.add_argument("rest", nargs=REMAINDER)
    rest = parser.parse_known_args(words)[0].rest
    at = len(words) - len(rest)
    if not rest or "--" in words[: at + 1]:
        return None
    if rest[0] in COMMANDS:
        return words.pop(at)
    _refuse_a_mistyped_command(rest)
    return None


def _refuse_a_mistyped_command(words: list[str]) -> None:
    """Refuse a bare word that is no file, if it is like a command or a file follows it."""
    from difflib import get_close_matches

    word, *others = words
    if not word.isalpha() or os.path.lexists(word):
        return
    if similar := get_close_matches(word.lower(), COMMANDS, 1):
        raise UserError("cli.mistyped_command", word=word, command=similar[0])
    if others and not others[0].startswith("-"):
        raise UserError("cli.no_such_command", word=word, commands=list(COMMANDS))
