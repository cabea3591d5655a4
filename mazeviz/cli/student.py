"""What `check` and `watch` share: the student's command, and telling how a run of it ended."""

import signal
from argparse import ArgumentTypeError, Namespace
from contextlib import suppress

from mazeviz.checker.program import MOST_MEMORY_MB, MOST_OUTPUT_MB, Outcome, Program
from mazeviz.cli.options import Parser
from mazeviz.words import Text, say

FAULT_FOUND = 1  # the exit status
_SHOWN_LINES, _SHOWN_WIDTH = 8, 200


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= 3600:
            return float(text)
    raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0 and up to 3600")


def add_program_options(parser: Parser, timeout: float) -> None:
    parser.takes_program = True
    parser.epilog = "Your program's command goes last, after --, as in: -- python bfs.py"
    parser.add_argument(
        "--timeout", type=_seconds, default=timeout, metavar="S", help=f"for one run (default: {timeout})"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def program_from(args: Namespace) -> Program:
    # Being told to stop counts as Ctrl+C, so that the student's program is ended too.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    return Program(args.program, args.timeout)


def how_it_ended(outcome: Outcome, program: Program) -> Text:
    """For a run that did not finish properly."""
    status = str(outcome.status)
    with suppress(ValueError):
        status = signal.Signals(-outcome.status).name
    limits = {"seconds": f"{program.timeout:g}", "output": MOST_OUTPUT_MB, "memory": MOST_MEMORY_MB}
    return Text(f"check.{outcome.ending}", status=status, **limits)


def quoted_tail(heading: str, output: str) -> list[str]:
    """The last lines that a program printed, with nothing in them that a terminal would obey."""
    lines = [
        line[-_SHOWN_WIDTH:].expandtabs() for line in output.strip()[-4096:].splitlines()[-_SHOWN_LINES:]
    ]
    shown = ["    " + "".join(c if c.isprintable() else "?" for c in line) for line in lines]
    return [say(heading), *shown] if shown else []
