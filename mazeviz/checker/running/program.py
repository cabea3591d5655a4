"""Run a student's program once, with limits on its time, its output and its memory."""

import os
import re
import signal
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from tempfile import TemporaryFile
from typing import IO, Literal

import psutil

from mazeviz.jobs import Job, finish
from mazeviz.words import Text, UserError

MOST_OUTPUT_MB = 16
MOST_MEMORY_MB = 1024
_NAP, _LOOK_EVERY = 0.002, 0.03  # seconds
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_CANNOT_READ = re.compile(
    r"ValueError: (?:invalid literal|too many values|not enough values)|EOFError|StopIteration"
    r"|InputMismatchException|NoSuchElementException|NumberFormatException"
)
_READS = re.compile(r"input\(|stdin|read|split\(|next\(|\bint\(|Scanner|parseInt|Tokenizer")

Ending = Literal["finished", "crash", "time", "output", "memory"]


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    status: int
    output: str  # this and the errors are without colour codes
    errors: str
    read_input: bool
    seconds: float = 0

    @property
    def failure_to_read(self) -> str | None:
        """The message of a crash that came while Python or Java was reading its input."""
        lines = self.errors[-4096:].splitlines()
        place = "\n".join(lines if "Exception" in self.errors else lines[-4:-1])
        message = next((line for line in reversed(lines) if _CANNOT_READ.search(line)), "")
        return "".join(filter(str.isprintable, message[:200])) if message and _READS.search(place) else None

    @property
    def trouble(self) -> Text | None:
        """How it ended, unless that was properly."""
        if self.ending == "finished":
            return None
        status = str(self.status)
        with suppress(ValueError):
            status = signal.Signals(-self.status).name
        limits = {"seconds": f"{self.seconds:g}", "output": MOST_OUTPUT_MB, "memory": MOST_MEMORY_MB}
        return Text(f"check.{self.ending}", status=status, **limits)


@dataclass(frozen=True)
class Program:
    command: Sequence[str]
    timeout: float
    variables: Mapping[str, str] = field(default_factory=dict)  # added to its environment

    def run(self, text: str | bytes) -> Outcome:
        return finish(self.running(text))

    def running(self, text: str | bytes) -> Job[Outcome]:
        # Files, not pipes: a program that reads nothing or prints too much then cannot block us.
        with TemporaryFile(buffering=0) as given, TemporaryFile() as output, TemporaryFile() as errors:
            given.write(text.encode() if isinstance(text, str) else text)
            given.seek(0)
            began, family = time.monotonic(), Family(self._start(given, output, errors))
            try:
                ending = yield from self._wait(family, (output, errors))
            finally:
                status = family.end()
            seconds = min(self.timeout, time.monotonic() - began)
            return Outcome(ending, status, _text(output), _text(errors), given.tell() > 0, seconds)

    def _start(self, given: IO[bytes], output: IO[bytes], errors: IO[bytes]) -> psutil.Popen:
        environment = {**os.environ, **self.variables}
        try:
            return psutil.Popen(
                self.command,
                stdin=given,
                stdout=output,
                stderr=errors,
                env=environment,
                start_new_session=True,
            )
        except FileNotFoundError:
            raise UserError("check.no_command", command=self.command[0]) from None
        except OSError as error:
            raise UserError("check.cannot_start", command=self.command[0], why=error.strerror) from None

    def _wait(self, family: "Family", outputs: Sequence[IO[bytes]]) -> Job[Ending]:
        began = looked = time.monotonic()
        while True:
            time.sleep(_NAP)
            status, now = family.parent.poll(), time.monotonic()
            if sum(os.fstat(file.fileno()).st_size for file in outputs) > MOST_OUTPUT_MB * 2**20:
                return "output"
            if status is not None:
                return "crash" if status else "finished"
            if now - looked > _LOOK_EVERY:
                looked = now
                if family.memory() > MOST_MEMORY_MB * 2**20:
                    return "memory"
            if now - began > self.timeout:
                return "time"
            yield (now - began) / self.timeout


class Family:
    """A process and all that it has started. They are remembered, since an orphan cannot be found later."""

    def __init__(self, parent: psutil.Popen) -> None:
        self.parent = parent
        self._members: set[psutil.Process] = {parent}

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


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    return _TERMINAL_CODES.sub("", file.read(MOST_OUTPUT_MB * 2**20).decode(errors="replace"))
