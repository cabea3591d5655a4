"""Open a student's program, after asking once whether it may run, and choose what it is given."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from mazeviz.checker.follow.feeds import Feed, usual_feeds
from mazeviz.checker.follow.watcher import Watcher
from mazeviz.checker.problem.rules import judged_problem
from mazeviz.checker.running.building import source_file
from mazeviz.problems.catalogue import GRID_PROBLEMS, USUAL_PROBLEM
from mazeviz.session.action import Action, Item, choice
from mazeviz.session.modes.program import MyProgram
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
        self._files_feed: Feed | None = None  # the form of the text that was last opened
        self._trusted: set[Path] = set()

    def tab(self) -> Action:
        def is_usable() -> bool:
            return self._session.workspace is self._session.own and self._session.own.problem in GRID_PROBLEMS

        return Action(
            "my_program",
            self._show,
            enabled=is_usable,
            checked=lambda: isinstance(self._session.mode, MyProgram),
        )

    def open(self, path: Path, offers: Sequence[Action] = ()) -> None:
        if path.absolute() in self._trusted:
            self.watch(path)
        else:
            buttons = [*offers, dismiss(), Action("run_it", partial(self.watch, path))]
            self._popups.show(
                Dialog(Text("program.may_it_run", name=path.name), Text("program.no_sandbox"), buttons)
            )

    def watch(self, path: Path, timeout: float = _USUAL_TIMEOUT) -> None:
        """Run a program and show it, with no further question."""
        try:
            source = source_file(path)
        except UserError as error:
            self._popups.complain(error)
            return
        self._trusted.add(source.path)
        self.close()
        self.watcher = Watcher(source, self._files_feed, timeout)
        if self._session.own.problem not in GRID_PROBLEMS:
            self._session.own.set_problem(USUAL_PROBLEM)
        self._enter(self.watcher)

    def use(self, feed: Feed | None) -> None:
        """Note the layout of a maze that has been opened from a text. None is for any other source."""
        if self.watcher and feed:
            self.watcher.feed = feed
        self._files_feed = feed

    def close(self) -> None:
        if self.watcher:
            self.watcher.close()

    def _show(self) -> None:
        if self.watcher is None:
            buttons = [dismiss(), Action("choose_program", self._choose)]
            self._popups.show(Dialog(Text("command.my_program"), Text("program.about"), buttons))
        elif not isinstance(self._session.mode, MyProgram):
            self._enter(self.watcher)

    def _choose(self) -> None:
        ask_for_a_file(self._popups, Text("command.my_program"), self.open)

    def _enter(self, watcher: Watcher) -> None:
        self._popups.close()
        self._session.enter(MyProgram(self._session.own, watcher, partial(self._feed_items, watcher)))

    def _feed_items(self, watcher: Watcher) -> list[Item]:
        def item(feed: Feed) -> Action:
            is_chosen = watcher.feed and watcher.feed.name == feed.name
            return choice(
                f"feed:{feed.name}",
                Text(f"feed.{feed.name}"),
                partial(setattr, watcher, "feed", feed),
                is_chosen,
            )

        feeds = [
            *filter(None, [self._files_feed]),
            *usual_feeds(judged_problem(self._session.own.setups[0]), watcher.source.is_a_solution),
        ]
        sent = Action(
            "show_input", lambda: self._popups.show(Sent(watcher.given)), enabled=lambda: watcher.given
        )
        return [
            *map(item, {feed.name: feed for feed in feeds}.values()),
            None,
            sent,
            Action("choose_program", self._choose),
        ]
