"""A lesson and its pages."""

from typing import NamedTuple

from mazeviz.lessons.tasks import Task
from mazeviz.maze.model import Maze
from mazeviz.replay.playback import Unit
from mazeviz.replay.search import Search
from mazeviz.words import language


class Wording(NamedTuple):
    """A teacher's own text, in one language or several. It is shown as it is, with no blanks to fill."""

    texts: dict[str, str]

    def __str__(self) -> str:
        return self.texts.get(language()) or next(iter(self.texts.values()), "")


class Page(NamedTuple):
    text: Wording
    maze: Maze
    searches: tuple[Search, ...]  # finished; two in compare mode
    mode: str
    step: int
    step_by: Unit
    hide_queue: bool
    show_code: bool
    task: Task | None
    ask: Wording
    explain: Wording  # takes the place of `ask` once the task is done


class Lesson(NamedTuple):
    name: str
    title: Wording
    pages: tuple[Page, ...]
