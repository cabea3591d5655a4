"""A lesson and its pages."""

from typing import Any, NamedTuple

import numpy as np

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.placing import MOST_DRAWN_NODES
from mazeviz.session.lessons.tasks import Reasoning, Task
from mazeviz.session.lessons.wording import Wording
from mazeviz.trace.playback import Unit
from mazeviz.trace.search import Search
from mazeviz.trace.step import Position


class Page(NamedTuple):
    """One page of a lesson: its words, its search and its task."""

    text: Wording
    maze: Drawing
    searches: tuple[Search, ...]  # finished; two in compare mode
    mode: str
    position: Position  # that it opens at
    step_by: Unit
    hide_queue: bool
    show_code: bool
    shows_tree: bool
    other_edges: bool
    task: Task | None
    ask: Wording
    explain: Wording  # takes the place of `ask` once the task is done

    @property
    def step(self) -> int:
        return self.position.step


class Lesson(NamedTuple):
    """A title and some pages."""

    name: str
    title: Wording
    pages: tuple[Page, ...]
    values: dict[str, Any]  # as its TOML has them, but each page holds its own drawing, and names no file


def texts_on(page: Page) -> list[str]:
    """Return all that a page's author wrote, in every language."""
    options = page.task.options if isinstance(page.task, Reasoning) else ()
    wordings = [page.text, page.ask, page.explain, *(each for option in options for each in option if each)]
    space = page.searches[0].space
    names = (
        []
        if page.searches[0].problem.picture == "board"
        else space.labels(np.arange(min(MOST_DRAWN_NODES, space.open_nodes)))
    )
    return [*(text for wording in wordings for text in wording.texts.values()), *names]
