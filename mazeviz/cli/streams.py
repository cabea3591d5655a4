"""Standard output and standard error, wherever they lead."""

import errno
import os
import sys
from io import TextIOWrapper
from pathlib import Path

from mazeviz.disk import write_text


def prepare_streams() -> None:
    """Make the streams ready for Chinese.

    A file or a pipe gets UTF-8, since a Windows code page may have no Chinese. pythonw has no streams.
    """
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or open(os.devnull, "w")  # noqa: SIM115 - it lasts as long as the process
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(
                encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace"
            )
        setattr(sys, name, stream)


def write_or_print(text: str, path: Path | None) -> None:
    if path:
        write_text(path, text)
    else:
        sys.stdout.write(text)


def is_a_closed_pipe(error: OSError) -> bool:
    """Tell whether the reader of our output has gone, as in `mazeviz solve --trace | head`."""
    as_windows_has_it = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or as_windows_has_it


def give_up_on_what_is_unwritten() -> None:
    """Drop output that cannot be written. Otherwise Python would try again as it ends, and complain."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
