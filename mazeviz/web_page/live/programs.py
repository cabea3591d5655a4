"""My program in the page. A second worker takes the place of a child process."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path

from mazeviz.checker.follow.watched import Subject
from mazeviz.checker.follow.watcher import Watcher
from mazeviz.checker.running.program import Outcome, Program
from mazeviz.checker.running.source import source_file
from mazeviz.formats.read import SMALL
from mazeviz.jobs import Job
from mazeviz.session.action import Action, Item
from mazeviz.session.modes.program import MyProgram, feed_items, named_by_choosing
from mazeviz.session.records.storage import Data
from mazeviz.session.session import Session
from mazeviz.session.view import Complaint
from mazeviz.web_page.patches import as_json
from mazeviz.words import UserError, say

SECONDS = 3  # for one run
_OUTCOME = ("ending", "status", "output", "errors", "read_input")
_LONGEST_SHOWN = 4000  # characters of an input


class PagePrograms:
    """The student's program, and the runs of it that the player has yet to do."""

    def __init__(self, session: Session, folder: Path, edit: Action) -> None:
        self._session, self._file, self._edit = session, folder / "my_program.py", edit
        self._watcher: Watcher | None = None
        self._numbers = count(1)
        self._runs: dict[int, Data] = {}  # that are wanted, by number
        self._results: dict[int, Data] = {}

    @property
    def wanted_run(self) -> str | None:
        """The next run, as JSON."""
        return next((as_json(run) for number, run in self._runs.items() if number not in self._results), None)

    def take_result(self, number: int, result: Data) -> None:
        if number in self._runs:
            self._results[number] = result

    def show(self, source: str, given: str) -> None:
        """Run a program on an input, or with none, on the drawing."""
        if len(given) > SMALL:
            raise UserError("web.long_input", limit=SMALL)
        self._file.write_text(source, "utf-8")
        watcher = Watcher(source_file(self._file), SECONDS, launcher=self._running)
        watcher.named = named_by_choosing(self._session.own.problem)
        if given.strip():
            watcher.give(Subject(given.rstrip("\n") + "\n"), None, self._session.own.drawing)
        self._session.enter(MyProgram(self._session, watcher, partial(self._feeds, watcher)))
        if self._watcher:
            self._watcher.close()
        self._watcher = watcher

    def _feeds(self, watcher: Watcher) -> Sequence[Item]:
        def show_input() -> None:
            self._session.request = Complaint(str(watcher.given)[:_LONGEST_SHOWN], say("program.sent"))

        sent = Action("show_input", show_input, lambda: watcher.given)
        return [*feed_items(watcher, self._session.own), None, sent, self._edit]

    def _running(self, program: Program, given: bytes) -> Job[Outcome]:
        number, log = next(self._numbers), program.variables.get("MAZEVIZ_LOG")
        self._runs[number] = {
            "number": number,
            "arguments": [word for word in program.command[1:] if word != "-P"],
            "variables": dict(program.variables),
            "files": {str(self._file): self._file.read_text("utf-8")},
            "input": given.decode(errors="replace"),
            "seconds": program.timeout,
        }
        try:
            while number not in self._results:
                yield 0
        finally:
            del self._runs[number]
            result = self._results.pop(number, {})
        if result["ending"] == "broken":  # the fault may be the browser's, so the program is not judged
            raise UserError("web.worker_broke")
        if log:
            Path(log).write_text(result["log"], "utf-8")
        return Outcome(**{name: result[name] for name in _OUTCOME}, seconds=program.timeout)
