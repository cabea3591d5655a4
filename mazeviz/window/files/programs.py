"""Open a student's program, after asking once whether it may run.

The checker is slow to import, and most launches never need it. So the methods import watching.py themselves.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from mazeviz.formats.reading import Reading
from mazeviz.session.action import Action, Item
from mazeviz.session.session import Session
from mazeviz.window.files.chooser import ask_for_a_file
from mazeviz.window.files.source import Opened
from mazeviz.window.widgets.dialog import Dialog, dismiss
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import Text, UserError

if TYPE_CHECKING:
    from mazeviz.checker.follow.watcher import Watcher


class Programs:
    """The student's program that is open, and the files that the user has allowed to run."""

    def __init__(self, session: Session, popups: Popups) -> None:
        self._session, self._popups = session, popups
        self.watcher: Watcher | None = None
        self._opened: Opened | None = None
        self._trusted: set[Path] = set()

    @property
    def is_shown(self) -> bool:
        return self._session.mode.name == "program"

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
        from mazeviz.window.files.watching import give, watcher_of

        try:
            watcher = watcher_of(path, self._session)
        except UserError as error:
            self._popups.complain(error)
            return
        give(watcher, self._opened)
        self.show(watcher)

    def show(self, watcher: "Watcher") -> None:
        from mazeviz.session.modes.program import MyProgram

        if watcher is not self.watcher:
            self.close()
        self.watcher = watcher
        self._trusted.update([watcher.source.path] if watcher.source else [])
        self._popups.close()
        self._session.enter(MyProgram(self._session, watcher, partial(self._feed_items, watcher)))

    def use(self, data: str | bytes, reading: Reading | None = None) -> None:
        """Note a text that has been opened or pasted, and how it was read, if it was."""
        self._opened = Opened(data, reading if reading and reading.cells else None, self._session.own.drawing)
        if self.watcher:
            from mazeviz.window.files.watching import give

            give(self.watcher, self._opened)

    def forget_the_text(self) -> None:
        self._opened = None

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

    def _feed_items(self, watcher: "Watcher") -> list[Item]:
        from mazeviz.window.files.watching import input_items

        items = input_items(watcher, self._opened, self._session, self._popups)
        return [*items, Action("choose_program", self._choose)]
