"""Open a student's program, after asking once whether it may run, and choose what it is given."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from mazeviz.checker.follow.feeds import Feed, graph_feed, maze_feed
from mazeviz.checker.follow.watched import Subject
from mazeviz.checker.follow.watcher import Watcher
from mazeviz.checker.problem.layout import layout_of
from mazeviz.checker.running.source import source_file
from mazeviz.drawings.drawing import Drawing
from mazeviz.formats.read import text_of
from mazeviz.formats.reading import Reading
from mazeviz.problems.setup import Setup
from mazeviz.session.action import Action, Item
from mazeviz.session.modes.program import MyProgram, feed_items, named_by_choosing
from mazeviz.session.session import Session
from mazeviz.window.dialogs.sent import Sent
from mazeviz.window.files.chooser import ask_for_a_file
from mazeviz.window.widgets.dialog import Dialog, dismiss
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import Text, UserError

_USUAL_TIMEOUT = 5


class Programs:
    """The student's program that is open, and the files that the user has allowed to run."""

    def __init__(self, session: Session, popups: Popups) -> None:
        self._session, self._popups = session, popups
        self.watcher: Watcher | None = None
        self._opened: tuple[Subject | None, Feed | None, Drawing | None] = None, None, None  # the last text
        self._trusted: set[Path] = set()

    @property
    def is_shown(self) -> bool:
        return isinstance(self._session.mode, MyProgram)

    def tab(self) -> Action:
        session = self._session
        return Action(
            "my_program", self._show, lambda: session.workspace is session.own, lambda: self.is_shown
        )

    def open(self, path: Path, offers: Sequence[Action] = ()) -> None:
        if path.absolute() in self._trusted:
            self.watch(path)
        else:
            buttons = [*offers, dismiss(), Action("run_it", partial(self.watch, path))]
            self._popups.show(
                Dialog(Text("program.may_it_run", name=path.name), Text("program.no_sandbox"), buttons)
            )

    def watch(self, path: Path) -> None:
        """Run a program and show it, with no further question."""
        try:
            watcher = Watcher(source_file(path), _USUAL_TIMEOUT)
        except UserError as error:
            self._popups.complain(error)
            return
        watcher.named = named_by_choosing(self._session.own.problem)
        watcher.give(*self._opened)
        self.show(watcher)

    def show(self, watcher: Watcher) -> None:
        if watcher is not self.watcher:
            self.close()
        self.watcher = watcher
        self._trusted.update([watcher.source.path] if watcher.source else [])
        self._popups.close()
        self._session.enter(MyProgram(self._session, watcher, partial(self._feed_items, watcher)))

    def use(self, data: str | bytes, reading: Reading | None = None) -> None:
        """Note a text that has been opened or pasted, and how it was read, if it was."""
        layout = layout_of(reading) if reading and reading.cells else None
        if layout and not layout.notation:  # a picture or a workbook
            return
        feed = maze_feed("file", layout, Setup()) if layout else graph_feed("file", text_of(data))
        self._opened = Subject(data), feed, self._session.own.drawing
        if self.watcher:
            self.watcher.give(*self._opened)

    def forget_the_text(self) -> None:
        self._opened = None, None, None

    def close(self) -> None:
        if self.watcher:
            self.watcher.close()

    def _show(self) -> None:
        if self.watcher is None:
            buttons = [dismiss(), Action("choose_program", self._choose)]
            self._popups.show(Dialog(Text("command.my_program"), Text("program.about"), buttons))
        elif not self.is_shown:
            self.show(self.watcher)

    def _choose(self) -> None:
        ask_for_a_file(self._popups, Text("command.my_program"), self.open)

    def _feed_items(self, watcher: Watcher) -> list[Item]:
        feeds = feed_items(watcher, self._session.own, self._opened[1])
        sent = Action("show_input", lambda: self._popups.show(Sent(watcher.given)), lambda: watcher.given)
        return [*feeds, None, sent, Action("choose_program", self._choose)]
