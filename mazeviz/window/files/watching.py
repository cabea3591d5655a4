"""Run a student's program in the window, and choose what it is given."""

from pathlib import Path

from mazeviz.checker.follow.feeds import Feed, graph_feed, maze_feed
from mazeviz.checker.follow.watched import Subject
from mazeviz.checker.follow.watcher import Watcher
from mazeviz.checker.problem.layout import layout_of
from mazeviz.checker.running.source import source_file
from mazeviz.formats.read import text_of
from mazeviz.problems.setup import Setup
from mazeviz.session.action import Action, Item
from mazeviz.session.modes.program import feed_items, named_by_choosing
from mazeviz.session.session import Session
from mazeviz.window.dialogs.sent import Sent
from mazeviz.window.files.source import Opened
from mazeviz.window.widgets.popups import Popups

_USUAL_TIMEOUT = 5


def watcher_of(path: Path, session: Session) -> Watcher:
    watcher = Watcher(source_file(path), _USUAL_TIMEOUT)
    watcher.named = named_by_choosing(session.own.problem)
    return watcher


def give(watcher: Watcher, opened: Opened | None) -> None:
    """Give the program what was opened, unless that is a picture or a workbook."""
    if opened and ((feed := _feed_of(opened)) or not opened.maze_reading):
        watcher.give(Subject(opened.data), feed, opened.drawing)


def _feed_of(opened: Opened) -> Feed | None:
    """Return the way to write other drawings in the same form."""
    if not opened.maze_reading:
        return graph_feed("file", text_of(opened.data))
    layout = layout_of(opened.maze_reading)
    return maze_feed("file", layout, Setup()) if layout.notation else None


def input_items(watcher: Watcher, opened: Opened | None, session: Session, popups: Popups) -> list[Item]:
    feeds = feed_items(watcher, session.own, _feed_of(opened) if opened else None)
    sent = Action("show_input", lambda: popups.show(Sent(watcher.given)), lambda: watcher.given)
    return [*feeds, None, sent]
