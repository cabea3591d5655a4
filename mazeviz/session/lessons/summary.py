"""The record of practice that a lesson ends with: each task, and how many tries it took."""

from collections.abc import Sequence
from typing import NamedTuple

from mazeviz.session.lessons.lesson import Lesson, Page
from mazeviz.session.lessons.tasks import Prediction
from mazeviz.session.lessons.work import Effort
from mazeviz.words import Text, say


class Summary(NamedTuple):
    title: Text
    rows: list[tuple[Text, Text]]  # each task, and what it took
    caveat: Text

    def __str__(self) -> str:
        lines = [say("summary.line", task=task, effort=effort) for task, effort in self.rows]
        return "\n".join([str(self.title), *lines, str(self.caveat)])


def summary_of(lesson: Lesson, efforts: Sequence[Effort]) -> Summary:
    pages = enumerate(zip(lesson.pages, efforts, strict=True), 1)
    rows = [(task_name(number, page), _in_words(effort)) for number, (page, effort) in pages if page.task]
    return Summary(Text("summary.title", title=lesson.title), rows, Text("summary.caveat"))


def task_name(number: int, page: Page) -> Text:
    name = Text("summary.prediction") if isinstance(page.task, Prediction) else page.ask
    return Text("summary.task", page=number, name=name)


def _in_words(effort: Effort) -> Text:
    counts = [Text(f"summary.{name}", count=count) for name, count in effort._asdict().items() if count]
    return Text("summary.effort", counts=counts)
