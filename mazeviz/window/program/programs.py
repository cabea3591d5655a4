"""Open a student's program, after asking once whether it may run, and choose what it is given."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from mazeviz.checker.follow.feeds import Feed, usual_feeds
from mazeviz.checker.follow.watcher import Watcher
from mazeviz.checker.problem.rules import judged
from mazeviz.checker.running.building import source_file
from mazeviz.problems.catalogue import GRID_PROBLEMS, USUAL_PROBLEM
from mazeviz.window.command import Command
from mazeviz.window.files.chooser import ask_for_a_file
from mazeviz.window.program.mode import MyProgram
from mazeviz.window.program.sent import Sent
from mazeviz.window.switch import ModeSwitch
from mazeviz.window.tools import Tools
from mazeviz.window.widgets.overlays import Dialog, Item, Menu, dismiss
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import Text, UserError

_USUAL_TIMEOUT = 5


class Programs:
    def __init__(self, switch: ModeSwitch, tools: Tools, popups: Popups) -> None:
        self._switch, self._tools, self._popups = switch, tools, popups
        self.watcher: Watcher | None = None
        self._files_feed: Feed | None = None  # the form of the text that was last opened
        self._trusted: set[Path] = set()

    def tab(self) -> Command:
        def is_usable() -> bool:
            return self._switch.workspace is self._switch.own and self._switch.own.problem in GRID_PROBLEMS

        return Command(
            "my_program",
            self._show,
            enabled=is_usable,
            checked=lambda: isinstance(self._switch.mode, MyProgram),
        )

    def open(self, path: Path, offers: Sequence[Command] = ()) -> None:
        if path.absolute() in self._trusted:
            self.watch(path)
        else:
            buttons = [*offers, dismiss(), Command("run_it", partial(self.watch, path))]
            self._popups.show(
                Dialog(Text("program.may_it_run", name=path.name), Text("program.no_sandbox"), buttons)
            )

    def watch(self, path: Path, timeout: float = _USUAL_TIMEOUT) -> None:
        """With no further question."""
        try:
            source = source_file(path)
        except UserError as error:
            self._popups.complain(error)
            return
        self._trusted.add(source.path)
        self.close()
        self.watcher = Watcher(source, self._files_feed, timeout)
        if self._switch.own.problem not in GRID_PROBLEMS:
            self._switch.own.set_problem(USUAL_PROBLEM)
        self._enter(self.watcher)

    def use(self, feed: Feed | None) -> None:
        """A maze has been opened from a text, or with None from something else."""
        if self.watcher and feed:
            self.watcher.feed = feed
        self._files_feed = feed

    def close(self) -> None:
        if self.watcher:
            self.watcher.close()

    def _show(self) -> None:
        if self.watcher is None:
            buttons = [dismiss(), Command("choose_program", self._choose)]
            self._popups.show(Dialog(Text("command.my_program"), Text("program.about"), buttons))
        elif not isinstance(self._switch.mode, MyProgram):
            self._enter(self.watcher)

    def _choose(self) -> None:
        ask_for_a_file(self._popups, Text("command.my_program"), self.open)

    def _enter(self, watcher: Watcher) -> None:
        choose_feed = Command("feed", lambda: self._popups.show(Menu("feed", self._feed_items(watcher))))
        self._switch.enter(
            MyProgram(self._switch.own, self._tools, watcher, choose_feed, self._switch.explore)
        )

    def _feed_items(self, watcher: Watcher) -> list[Item]:
        def choice(feed: Feed) -> Command:
            def is_chosen() -> bool:
                return watcher.feed is not None and watcher.feed.name == feed.name

            return Command(
                f"feed:{feed.name}",
                partial(setattr, watcher, "feed", feed),
                checked=is_chosen,
                text=Text(f"feed.{feed.name}"),
            )

        feeds = [
            *filter(None, [self._files_feed]),
            *usual_feeds(judged(self._switch.own.setups[0]), watcher.source.is_a_solution),
        ]
        sent = Command(
            "show_input", lambda: self._popups.show(Sent(watcher.given)), enabled=lambda: watcher.given
        )
        return [
            *map(choice, {feed.name: feed for feed in feeds}.values()),
            None,
            sent,
            Command("choose_program", self._choose),
        ]
