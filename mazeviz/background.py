"""Run a job in a child process, for work that cannot pause as often as a window needs.

A thread would not do: one long call into C, such as decoding a picture, stops every other thread.
"""

import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from types import ModuleType
from typing import TYPE_CHECKING

from mazeviz.jobs import Job, Result, finish
from mazeviz.signals import stopping_as_on_ctrl_c
from mazeviz.words import UserError, count_from, language, set_count_from, set_language

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_NAP = 0.002  # seconds to wait for the child's next message
_PIECE = 2**20  # bytes of a result in one message. All of a large maze would take longer than a frame.


def in_background(make_job: Callable[..., Job[Result]], *arguments: object) -> Job[Result]:
    """Return the same job as `make_job(*arguments)`, if those and its result can be pickled."""
    import multiprocessing  # slow to import, and seldom needed

    context = multiprocessing.get_context("spawn")  # a fork would share the window
    child, parent = context.Pipe()
    share, received = 0.0, bytearray()
    with child, suppress(EOFError, OSError):
        with parent, _without_the_users_script():
            context.Process(target=_serve, args=(parent,)).start()
        while True:
            yield share
            match child.recv() if child.poll(_NAP) else None:
                case "ready":  # sent any sooner, a large request would wait for the child to start
                    child.send((language(), count_from(), make_job, arguments))
                case "share", share:
                    pass
                case "error", error:
                    raise error
                case "piece", piece:
                    received += piece
                case "end":
                    result: Result = pickle.loads(received)
                    yield share  # what is done with the result needs time too
                    return result
    raise UserError("files.child_died")


@contextmanager
def _without_the_users_script() -> Iterator[None]:
    """Hide the main script. A child would run it again, and it may be one that calls `mazeviz.show`."""
    script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = script


def _serve(parent: "Connection") -> None:
    """Run the job in the child.

    To cancel, the parent hangs up. The next report then fails, and the job is closed.
    """
    with suppress(EOFError, ConnectionError, KeyboardInterrupt), stopping_as_on_ctrl_c():
        parent.send("ready")
        code, first, make_job, arguments = parent.recv()
        set_language(code)
        set_count_from(first)
        try:
            with closing(make_job(*arguments)) as job:
                result = pickle.dumps(finish(job, lambda share: parent.send(("share", share))))
            for at in range(0, len(result), _PIECE):
                parent.send(("piece", result[at : at + _PIECE]))
            parent.send("end")
        except UserError as error:
            parent.send(("error", error))
