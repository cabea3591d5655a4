"""Run one of the student's commands inside the second worker, as if it had a process of its own.

Starting Python takes a second, so one interpreter serves many runs, and is tidied after each.
This file imports nothing of mazeviz.
"""

import atexit
import builtins
import heapq
import json
import os
import runpy
import sys
import threading
import traceback
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

_MOST_OUTPUT = 16 * 2**20
_STREAMS = {"stdin": "r", "stdout": "w", "stderr": "w"}  # in the order of their numbers


def run(request: str) -> str:
    """Take a run that programs.py asked for, and return its result. Both are JSON."""
    asked = json.loads(request)
    log = Path(asked["variables"].get("MAZEVIZ_LOG", "/tmp/no log"))
    for path, text in {**asked["files"], log: ""}.items():
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_text(text, "utf-8")
    with TemporaryFile(buffering=0) as given, TemporaryFile() as output, TemporaryFile() as errors:
        given.write(asked["input"].encode())
        given.seek(0)
        with ExitStack() as tidying:
            _isolate(tidying, asked["arguments"], asked["variables"], [given, output, errors])
            ending, status = _ending(asked["arguments"][0])
        result = {"ending": ending, "status": status, "read_input": given.tell() > 0}
        result |= {"output": _text(output), "errors": _text(errors), "log": log.read_text("utf-8")}
    log.unlink()
    return json.dumps(result)


def _isolate(tidying: ExitStack, arguments: list[str], variables: Any, files: list[IO[bytes]]) -> None:
    """Give the program its own streams and settings, and arrange for them to be put back."""
    for names in (vars(builtins), vars(heapq), vars(sys), vars(threading)):
        tidying.callback(names.update, dict(names))
    tidying.callback(sys.setrecursionlimit, sys.getrecursionlimit())
    tidying.callback(sys.modules.update, {"__main__": sys.modules["__main__"]})
    os.environ.update(variables)
    sys.argv, sys.path = arguments, list(sys.path)
    for number, ((name, mode), file) in enumerate(zip(_STREAMS.items(), files, strict=True)):
        os.dup2(file.fileno(), number)
        tidying.callback(os.dup2, _NOWHERE, number)  # the program may have closed it
        stream = open(number, mode, encoding="utf-8", closefd=False)  # noqa: SIM115
        tidying.callback(_flush, stream)
        vars(sys).update({name: stream, f"__{name}__": stream})
    tidying.callback(lambda: _flush(sys.stdout))
    tidying.callback(atexit._run_exitfuncs)
    # A browser's Python has no threads. Many programs start one only to get a larger stack.
    vars(threading).update(Thread=_AtOnce, stack_size=lambda size=0: 0)


class _AtOnce(threading.Thread):
    """A thread that does all its work when it is started."""

    def start(self) -> None:
        self.run()

    def join(self, timeout: float | None = None) -> None:
        """Return at once, since the work is done."""


def _ending(file: str) -> tuple[str, int]:
    try:
        runpy.run_path(file, run_name="__main__")
    except SystemExit as end:
        if end.code is None or isinstance(end.code, int):
            return "crash" if end.code else "finished", end.code or 0
        print(end.code, file=sys.stderr)
    except KeyboardInterrupt:  # worker.js raises this when the time is up
        return "time", 1
    except MemoryError:
        return "memory", 1
    except Exception:
        traceback.print_exc()
    else:
        return "finished", 0
    return "crash", 1


def _flush(stream: IO[str]) -> None:
    with suppress(OSError, ValueError, AttributeError):
        stream.flush()


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read(_MOST_OUTPUT).decode(errors="replace")


_NOWHERE = os.open(os.devnull, os.O_RDWR)
