"""What `check` and `watch` share: the student's program, the problem's rules, and what it printed."""

from argparse import ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from mazeviz.checker.running.building import LANGUAGE_OF, SourceFile, built, source_file
from mazeviz.checker.running.program import Program
from mazeviz.cli.options import add_problem_options, wanted_problem, with_typed_rules
from mazeviz.cli.parser import Parser
from mazeviz.jobs import finish
from mazeviz.problems.catalogue import GRID_PROBLEMS, USUAL_PROBLEM
from mazeviz.problems.setup import Setup
from mazeviz.words import UserError, say

FAULT_FOUND, NOT_JUDGED = 1, 2  # exit statuses
_SHOWN_LINES, _SHOWN_WIDTH = 8, 200


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= 3600:
            return float(text)
    raise ArgumentTypeError(say("usage.not_seconds", typed=repr(text)))


def add_program_options(parser: Parser, timeout: float) -> None:
    parser.takes_program = True
    parser.add_argument("--source", type=Path, metavar="FILE")
    parser.add_argument("--timeout", type=_seconds, default=timeout, metavar="S")
    parser.add_argument("--json", action="store_true")
    add_problem_options(parser.add_argument_group("problem"))


def rules_from(args: Namespace) -> Setup:
    problem = wanted_problem(args) or USUAL_PROBLEM
    if problem not in GRID_PROBLEMS:
        raise UserError("check.no_graphs")
    return with_typed_rules(Setup(problem=problem), args)


def source_behind(args: Namespace) -> SourceFile | None:
    """Return the file of `--source`, or else the one source file that the command names."""
    if args.source:
        return source_file(args.source)
    named = [Path(word) for word in args.program if Path(word).suffix.lower() in LANGUAGE_OF]
    with suppress(UserError):
        return source_file(named[0]) if len(named) == 1 else None
    return None


@contextmanager
def program_from(args: Namespace, source: SourceFile | None, followed: bool = False) -> Iterator[Program]:
    if args.program or source is None:
        yield Program(args.program, args.timeout)
        return
    with TemporaryDirectory(prefix="mazeviz-", ignore_cleanup_errors=True) as folder:
        yield finish(built(source, Path(folder), args.timeout, followed))


def quoted_tail(heading: str, output: str) -> list[str]:
    """Return the last lines that a program printed, with nothing in them that a terminal would obey."""
    lines = [
        line[-_SHOWN_WIDTH:].expandtabs() for line in output.strip()[-4096:].splitlines()[-_SHOWN_LINES:]
    ]
    shown = ["    " + "".join(c if c.isprintable() else "?" for c in line) for line in lines]
    return [say(heading), *shown] if shown else []
