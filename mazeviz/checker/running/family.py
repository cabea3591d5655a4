"""Start a process, measure it, and end it with all its children, on any system."""

import os
import signal
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import IO

import psutil

from mazeviz.words import UserError


class Family:
    """A process and all that it has started. They are remembered, since an orphan cannot be found later."""

    def __init__(
        self, command: Sequence[str], variables: Mapping[str, str], streams: Sequence[IO[bytes]]
    ) -> None:
        given, output, errors = streams
        environment = {**os.environ, **variables}
        try:
            self.parent = psutil.Popen(
                command, stdin=given, stdout=output, stderr=errors, env=environment, start_new_session=True
            )
        except FileNotFoundError:
            raise UserError("check.no_command", command=command[0]) from None
        except OSError as error:
            raise UserError("check.cannot_start", command=command[0], why=error.strerror) from None
        self._members: set[psutil.Process] = {self.parent}

    def memory(self) -> int:
        """Bytes really in use. A limit on address space would stop Java."""
        self._count_heads()
        used = 0
        for member in list(self._members):
            try:
                used += member.memory_info().rss
            except psutil.Error:
                self._members.discard(member)
        return used

    def end(self) -> int:
        """Returns the parent's exit status."""
        self._count_heads()
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.parent.pid, signal.SIGKILL)
        for member in self._members:
            with suppress(psutil.Error):
                member.kill()
        return int(self.parent.wait() or 0)

    def _count_heads(self) -> None:
        if self.parent.poll() is None:
            with suppress(psutil.Error):
                self._members.update(self.parent.children(recursive=True))
