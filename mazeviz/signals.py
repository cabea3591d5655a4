"""Being told to stop counts as Ctrl+C, so that drafts are removed and a student's program is ended."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress


@contextmanager
def stopping_as_on_ctrl_c(*names: str) -> Iterator[None]:
    """Treat these signals as Ctrl+C.

    A signal that this system lacks is left out, and so is one that is ignored, as under nohup.
    """
    with ExitStack() as restoring:
        for number in (getattr(signal, name, None) for name in names or ("SIGTERM", "SIGHUP", "SIGBREAK")):
            if number and signal.getsignal(number) == signal.SIG_DFL:
                with suppress(ValueError):  # only the main thread may
                    signal.signal(number, signal.default_int_handler)
                    restoring.callback(signal.signal, number, signal.SIG_DFL)
        yield
