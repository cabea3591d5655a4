"""Run a student's program once, with limits on its time, its output and its memory."""

import os
import re
import signal
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from tempfile import TemporaryFile
from typing import IO, TYPE_CHECKING, Literal

from mazeviz.formats.read import text_of
from mazeviz.jobs import Job, finish
from mazeviz.signals import with_ctrl_c_held_back
from mazeviz.words import Text, printable

if TYPE_CHECKING:
    from mazeviz.checker.running.family import Family

MOST_OUTPUT_MB = 16
MOST_MEMORY_MB = 1024
_NAP, _LOOK_EVERY = 0.001, 0.1  # seconds
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_CANNOT_READ = re.compile(
    r"ValueError: (?:invalid literal|too many values|not enough values)|EOFError|StopIteration"
    r"|InputMismatchException|NoSuchElementException|NumberFormatException"
)
_READS = re.compile(r"input\(|stdin|read|split\(|next\(|\bint\(|Scanner|parseInt|Tokenizer")

# A judge's Python writes UTF-8. On Windows it would use the system's code page, and might fail on Chinese.
_AS_ON_A_JUDGE = {"PYTHONUTF8": "1", "PYTHONIOENCODING": "utf-8"}
_CAUSES = {  # of a crash, by its status: a signal's on Linux and macOS, and an exception's on Windows
    "bad_address": (-signal.SIGSEGV, 0xC0000005, 0xC0000374),
    "stack_overflow": (0xC00000FD,),
    "division": (-signal.SIGFPE, 0xC0000094),
    "aborted": (-signal.SIGABRT, 0xC0000409),
    "bad_instruction": (-signal.SIGILL, 0xC000001D),
    "missing_library": (0xC0000135, 0xC0000139),
}
_SANITIZERS_CAUSES = {
    "stack-overflow": "stack_overflow",
    "FPE": "division",
    "ABRT": "aborted",
    "ILL": "bad_instruction",
}
_WINDOWS_EXCEPTIONS = 0x80000000  # and above

Ending = Literal["finished", "crash", "time", "output", "memory"]


@dataclass(frozen=True)
class Outcome:
    """How one run of a program ended, and what it printed."""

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
        return printable(message[:200]) if message and _READS.search(place) else None

    @property
    def is_endless(self) -> bool:
        return self.ending not in ("finished", "crash")

    @property
    def cause(self) -> str:
        """The cause of a crash, if the exit status tells it."""
        if sanitizer := re.search(r"ERROR: AddressSanitizer: (\S+)", self.errors):
            return _SANITIZERS_CAUSES.get(sanitizer[1], "bad_address")
        return next((cause for cause, statuses in _CAUSES.items() if self.status in statuses), "")

    @property
    def trouble(self) -> Text | None:
        """How it ended, unless that was properly."""
        if self.ending == "finished":
            return None
        status = f"0x{self.status:X}" if self.status >= _WINDOWS_EXCEPTIONS else str(self.status)
        with suppress(ValueError):
            status = signal.Signals(-self.status).name
        if self.ending == "crash" and self.cause:
            return Text("check.crash_because", status=status, cause=Text(f"crash.{self.cause}"))
        limits = {"seconds": f"{self.seconds:g}", "output": MOST_OUTPUT_MB, "memory": MOST_MEMORY_MB}
        return Text(f"check.{self.ending}", status=status, **limits)


@dataclass(frozen=True)
class Program:
    """A command that can be run with an input and a time limit."""

    command: Sequence[str]
    timeout: float
    variables: Mapping[str, str] = field(default_factory=dict)  # added to its environment
    converts: Callable[[str], str] | None = None  # an input into what a `class Solution` is given
    launcher: "Launcher | None" = None  # runs it where there are no child processes, as in a browser

    def run(self, text: str | bytes) -> Outcome:
        return finish(self.running(text))

    def running(self, text: str | bytes) -> Job[Outcome]:
        if self.converts:
            text = self.converts(text_of(text))
        launch = self.launcher or Program._as_a_child
        return (yield from launch(self, text.encode() if isinstance(text, str) else text))

    def _as_a_child(self, data: bytes) -> Job[Outcome]:
        from mazeviz.checker.running.family import Family  # psutil is slow to import, and seldom needed

        variables = {**_AS_ON_A_JUDGE, **self.variables}
        # Files, not pipes: a program that reads nothing or prints too much then cannot block us.
        with TemporaryFile(buffering=0) as given, TemporaryFile() as output, TemporaryFile() as errors:
            given.write(data)
            given.seek(0)
            with ExitStack() as stack:
                with with_ctrl_c_held_back():
                    began, family = time.monotonic(), Family(self.command, variables, (given, output, errors))
                    stack.callback(family.end)
                ending = yield from self._wait(family, (output, errors))
            status = int(family.parent.returncode or 0)
            seconds = min(self.timeout, time.monotonic() - began)
            return Outcome(ending, status, _text(output), _text(errors), given.tell() > 0, seconds)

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


Launcher = Callable[[Program, bytes], Job[Outcome]]


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    return _TERMINAL_CODES.sub("", file.read(MOST_OUTPUT_MB * 2**20).decode(errors="replace"))
