"""A class's hand-ins as one table, and the tasks that most of its students got wrong."""

import csv
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO

from mazeviz.session.lessons.loading import BUILT_IN
from mazeviz.session.records.hand_in import HandIn, LessonReport, TaskReport
from mazeviz.words import Text, language, say

_MOST_TASKS, _MOST_ANSWERS = 8, 3
# A spreadsheet would run the first as a formula, and would turn the others into a shorter number or a date.
_NOT_KEPT_AS_TEXT = re.compile(r"\s*[=+\-@].*|0\d+|\d{12,}|\d+([eE/:.-]\d+)+", re.DOTALL)
_FOR_EXCEL = "\ufeff"  # without this mark, it does not take the file for UTF-8


def newest_of_each(hand_ins: Iterable[HandIn]) -> list[HandIn]:
    """Return each student's newest hand-in, in the order of their names.

    A lesson that only an older one has is kept, since a student may use both a phone and a laptop.
    """
    newest: dict[str, HandIn] = {}
    for each in sorted(hand_ins, key=lambda each: each.when):
        older = newest.get(name := _as_compared(each.student), each)
        lessons = {lesson.name: lesson for lesson in (*older.lessons, *each.lessons)}
        newest[name] = each._replace(lessons=list(lessons.values()))
    return [newest[name] for name in sorted(newest)]


def _as_compared(name: str) -> str:
    """Return a name without what may differ from one typing to the next."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def as_csv(students: Sequence[HandIn]) -> str:
    titles = _titles(students)
    headings = [say(f"collect.{name}") for name in ("student", "date", "lessons_finished")]
    headings += [
        heading for title in titles.values() for heading in (title, say("collect.wrong", title=title))
    ]
    rows = [headings]
    for student in students:
        lessons = {lesson.name: lesson for lesson in student.lessons}
        finished = sum(lesson.is_finished for lesson in lessons.values())
        row = [student.student, f"{student.when:%Y-%m-%d %H:%M}", str(finished)]
        rows.append(row + [cell for name in titles for cell in _cells(lessons.get(name))])
    csv.writer(text := StringIO()).writerows([list(map(_as_text, row)) for row in rows])
    return _FOR_EXCEL + text.getvalue()


def _titles(students: Sequence[HandIn]) -> dict[str, str]:
    """Return the title of each lesson that anyone has begun, with the built-in ones first."""
    titles = {lesson.name: lesson.title[language()] for student in students for lesson in student.lessons}
    return {name: titles[name] for name in (*BUILT_IN, *sorted(titles)) if name in titles}


def _cells(lesson: LessonReport | None) -> tuple[str, str]:
    if lesson is None:
        return "", ""
    begun = say("collect.begun", done=sum(task.is_done for task in lesson.tasks), count=lesson.task_count)
    wrong = sum(len(task.wrong[language()]) for task in lesson.tasks)
    return say("collect.finished") if lesson.is_finished else begun, str(wrong)


def _as_text(cell: str) -> str:
    cell = cell.encode(errors="replace").decode()
    return f"'{cell}" if _NOT_KEPT_AS_TEXT.fullmatch(unicodedata.normalize("NFKC", cell)) else cell


def hardest_tasks(students: Sequence[HandIn]) -> Iterator[Text | str]:
    """Give the lines that name those tasks, each with its commonest wrong answers. A student counts once."""
    titles, code = _titles(students), language()
    tried: dict[tuple[str, int], list[TaskReport]] = defaultdict(list)
    for lesson in (lesson for student in students for lesson in student.lessons):
        for task in lesson.tasks:
            tried[lesson.name, task.page].append(task)
    missed = +Counter(
        {place: sum(bool(task.wrong[code]) for task in tasks) for place, tasks in tried.items()}
    )
    yield from ("", Text("collect.hardest" if missed else "collect.no_mistakes"))
    for place, count in missed.most_common(_MOST_TASKS):
        tasks = tried[place]
        yield Text(
            "collect.task", count=count, tried=len(tasks), title=titles[place[0]], task=tasks[-1].name[code]
        )
        answers = Counter(answer for task in tasks for answer in dict.fromkeys(task.wrong[code]))
        for answer, given in answers.most_common(_MOST_ANSWERS):
            yield Text("collect.answer", count=given, answer=answer)
