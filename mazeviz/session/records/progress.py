"""Keep a student's progress in each lesson, through restarts, other tabs, and a teacher's corrections.

A lesson has one record. Each command first sees what others have stored, so no tab undoes another's work.
"""

from collections import Counter
from pathlib import Path

from mazeviz.session.lessons.course import Course
from mazeviz.session.lessons.lesson import Lesson
from mazeviz.session.lessons.loading import lesson_words
from mazeviz.session.lessons.tasks import Reasoning
from mazeviz.session.lessons.work import PageWork
from mazeviz.session.records.first_storage import carry_over
from mazeviz.session.records.reports import report_on
from mazeviz.session.records.storage import Data, Storage, digest, most_alike
from mazeviz.session.records.task_records import meaning_of, record_of, restore, words_of

LESSONS = "2.lesson."  # in storage
_ALIKE = 0.6  # the least likeness of a corrected text


class LessonProgress:
    """The stored record of one lesson."""

    def __init__(self, name: str, storage: Storage, first_stored: Data | None) -> None:
        """`first_stored` is what the first format holds of the lesson. It counts until there is a record."""
        self._storage, self._first_stored = storage, first_stored
        self._words = lesson_words(name)  # since another lesson may have had the same file name
        self._prefix = f"{LESSONS}{Path(name).name}."
        self._seen: Data = {}  # the tasks' records, as they last were both here and in storage
        self._page = 0  # that is stored. One past the last means that the lesson was left by finishing it.
        self._shown_page = 0
        self._names: list[str] = []  # of the pages' tasks

    @property
    def _stored(self) -> Data:
        return most_alike(self._words, self._storage.under(self._prefix).values(), _ALIKE) or {}

    @property
    def is_finished(self) -> bool:
        if record := self._stored:
            return bool(record["is_finished"])
        return bool(self._first_stored and self._first_stored["isFinished"])

    @property
    def is_in_the_first_format(self) -> bool:
        return bool(self._first_stored and not self._stored)

    def course(self, lesson: Lesson) -> Course:
        """Open a lesson where the student left it. After its end, that is the first task still to do."""
        course = Course(lesson)
        self._names, self._seen = _task_names(lesson), {}
        self._page = (self._stored or self._first_stored or {"page": 0})["page"]
        if self._first_stored and not self._stored:
            carry_over(self._first_stored, course)
        self.catch_up(course)
        if course.has_tasks:
            to_do = (number for number, work in enumerate(course.works) if not (work.done or work.was_met))
            course.was_finished = self._page >= len(course.works) and self.is_finished
            course.number = self._page if self._page < len(course.works) else next(to_do, 0)
        self._shown_page = course.number
        return course

    def catch_up(self, course: Course) -> bool:
        """Take over each task that storage knows better. Return whether the open page is among them."""
        tasks, open_work = self._stored.get("tasks", {}), course.work
        others = {name: record for name, record in tasks.items() if name not in self._names}
        for number, (name, page) in enumerate(zip(self._names, course.lesson.pages, strict=True)):
            meaning = name.partition(".")[0]
            reworded = [record for other, record in others.items() if other.startswith(meaning)]
            least = _ALIKE if isinstance(page.task, Reasoning) else 0
            record = tasks.get(name) or most_alike(words_of(page), reworded, least)
            others = {other: each for other, each in others.items() if each is not record}
            if page.task and record and record != self._seen.get(name):
                self._seen[name] = record
                course.works[number] = PageWork(course.lesson, page)
                restore(page, course.works[number], record)
        return course.work is not open_work

    def keep(self, course: Course, has_just_finished: bool = False) -> None:
        pages = zip(self._names, course.lesson.pages, course.works, strict=True)
        tasks = {
            name: record_of(page, work) | {"words": words_of(page)} for name, page, work in pages if page.task
        }
        page = len(course.works) if has_just_finished else course.number
        if tasks != self._seen or page != self._shown_page:
            self._page = self._page if page == self._shown_page else page
            self._seen, self._shown_page = tasks, page
            self._store(course, self._stored.get("tasks", {}) | tasks, self.is_finished or has_just_finished)

    def erase(self, lesson: Lesson) -> None:
        """Store a record with nothing done. Deleting it would bring back one of the first format."""
        self._page = 0
        self._store(Course(lesson), {}, is_finished=False)
        self.keep(self.course(lesson))

    def _store(self, course: Course, tasks: Data, is_finished: bool) -> None:
        """Store the record in the place of the one that it was found as, which may have had other words."""
        earlier = self._stored
        names = [name for name, record in self._storage.under(self._prefix).items() if record == earlier]
        record = {"words": self._words, "page": self._page, "is_finished": is_finished, "tasks": tasks}
        self._storage.put(
            [*names, self._prefix + digest(self._words)][0], record | {"report": report_on(course)}
        )


def _task_names(lesson: Lesson) -> list[str]:
    """Name each page's task by its meaning and its words, so that other pages can come and go."""
    names, counts = [], Counter[str]()
    for page in lesson.pages:
        name = f"{meaning_of(page)}.{digest(words_of(page))}"
        counts[name] += 1
        names.append(f"{name}.{counts[name]}")
    return names
