"""Progress on a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mazeviz.jobs import Job, Result, finish
from mazeviz.words import say


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """Return one line of standard error that is rewritten in place. It shows only on a terminal."""
    shown = ""

    def show(text: str) -> None:
        nonlocal shown
        if text != shown and sys.stderr.isatty():
            print(f"\r{' ' * 2 * len(shown)}\r{text}", end="", file=sys.stderr, flush=True)
            shown = text

    try:
        yield show
    finally:
        show("")


def with_progress(job: Job[Result]) -> Result:
    with progress_line() as show:
        return finish(job, lambda share: show(say("cli.progress", percent=int(100 * share))))
