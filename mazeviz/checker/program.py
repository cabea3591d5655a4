"""Run a student's program once, with limits on its time, its output and, on Linux, its memory."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Literal

from mazeviz.words import UserError

MOST_OUTPUT_MB = 16
MOST_MEMORY_MB = 1024
_POLL = 0.02  # seconds

Ending = Literal["finished", "crash", "time", "output", "memory"]


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    status: int
    output: str
    errors: str
    read_input: bool


@dataclass(frozen=True)
class Program:
    command: Sequence[str]
    timeout: float

    def run(self, text: str) -> Outcome:
        # Files, not pipes: a program that reads nothing or prints too much then cannot block us.
        with TemporaryFile(buffering=0) as given, TemporaryFile() as output, TemporaryFile() as errors:
            given.write(text.encode())
            given.seek(0)
            process = self._start(given, output, errors)
            try:
                ending = self._wait(process, (output, errors))
            finally:
                _end_with_children(process)
            return Outcome(ending, process.returncode, _text(output), _text(errors), given.tell() > 0)

    def _start(self, given: IO[bytes], output: IO[bytes], errors: IO[bytes]) -> "subprocess.Popen[bytes]":
        try:
            return subprocess.Popen(
                self.command, stdin=given, stdout=output, stderr=errors, start_new_session=True
            )
        except FileNotFoundError:
            raise UserError("check.no_command", command=self.command[0]) from None
        except OSError as error:
            raise UserError("check.cannot_start", command=self.command[0], why=error.strerror) from None

    def _wait(self, process: "subprocess.Popen[bytes]", outputs: Sequence[IO[bytes]]) -> Ending:
        deadline = time.monotonic() + self.timeout
        while True:
            with suppress(subprocess.TimeoutExpired):
                process.wait(_POLL)
            if sum(os.fstat(file.fileno()).st_size for file in outputs) > MOST_OUTPUT_MB * 2**20:
                return "output"
            if process.returncode is not None:
                return "crash" if process.returncode else "finished"
            if _memory_of(process.pid) > MOST_MEMORY_MB * 2**20:
                return "memory"
            if time.monotonic() > deadline:
                return "time"


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read(MOST_OUTPUT_MB * 2**20).decode(errors="replace")


def _memory_of(pid: int) -> int:
    """Bytes really in use by a process and its children. A limit on address space would stop Java."""
    if sys.platform != "linux":
        return 0
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        lists = [file.read_text() for file in Path(f"/proc/{pid}/task").glob("*/children")]
    except OSError:
        return 0
    return pages * os.sysconf("SC_PAGE_SIZE") + sum(
        _memory_of(int(child)) for child in " ".join(lists).split()
    )


def _end_with_children(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
