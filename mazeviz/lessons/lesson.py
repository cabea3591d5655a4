"""A lesson and its pages."""

from typing import NamedTuple

from mazeviz.lessons.tasks import Task
from mazeviz.lessons.wording import Wording
from mazeviz.maze.graph import Drawing
from mazeviz.replay.playback import Unit
from mazeviz.replay.search import Search


class Page(NamedTuple):
    text: Wording
    maze: Drawing
    searches: tuple[Search, ...]  # finished; two in compare mode
    mode: str
    step: int
    step_by: Unit
    hide_queue: bool
    show_code: bool
    shows_tree: bool
    task: Task | None
    ask: Wording
    explain: Wording  # takes the place of `ask` once the task is done


class Lesson(NamedTuple):
    name: str
    title: Wording
    pages: tuple[Page, ...]
