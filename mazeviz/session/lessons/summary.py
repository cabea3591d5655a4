"""The record of practice that a lesson ends with: each task, and how many tries it took."""

from collections.abc import Sequence
from typing import NamedTuple

from mazeviz.session.lessons.lesson import Lesson, Page
from mazeviz.session.lessons.tasks import Prediction
from mazeviz.session.lessons.work import Effort
from mazeviz.words import Text, say


class Summary(NamedTuple):
    """A record of practice, in words."""

    title: str
    rows: list[tuple[str, str]]  # each task, and what it took
    caveat: str
    lesson: str = ""
    next_lesson: str = ""

    def __str__(self) -> str:
        lines = [say("summary.line", task=task, effort=effort) for task, effort in self.rows]
        return "\n".join([self.title, *lines, self.caveat])


def summary_of(lesson: Lesson, efforts: Sequence[Effort]) -> Summary:
    pages = enumerate(zip(lesson.pages, efforts, strict=True), 1)
    rows = [
        (str(task_name(number, page)), _in_words(effort)) for number, (page, effort) in pages if page.task
    ]
    return Summary(say("summary.title", title=lesson.title), rows, say("summary.caveat"))


def task_name(number: int, page: Page) -> Text:
    name = Text("summary.prediction") if isinstance(page.task, Prediction) else page.ask
    return Text("summary.task", page=number, name=name)


def _in_words(effort: Effort) -> str:
    counts = [Text(f"summary.{name}", count=count) for name, count in effort._asdict().items() if count]
    return say("summary.effort", counts=counts) if counts else say("summary.not_tried")
