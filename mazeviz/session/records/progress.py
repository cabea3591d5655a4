"""Keep a student's progress in each lesson, through reloads, other tabs, and a teacher's corrections.

A lesson has one record. Each command first sees what other tabs have stored, so no tab undoes another's work.
"""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from mazeviz.session.lessons.course import Course
from mazeviz.session.lessons.lesson import Lesson
from mazeviz.session.lessons.tasks import Reasoning
from mazeviz.session.lessons.work import PageWork
from mazeviz.session.records import first_storage
from mazeviz.session.records.storage import Data, Storage, digest, most_alike
from mazeviz.session.records.task_records import meaning_of, record_of, restore, words_of

_ALIKE = 0.6  # the least likeness of a corrected text


class LessonEntry(NamedTuple):
    """One of the lessons that a page holds."""

    file: str  # or the name of a built-in one
    words: str  # of a teacher's own, since another lesson may have had the same file name
    first_identity: str  # under which page storage 1 knew it

    @property
    def name(self) -> str:
        return Path(self.file).stem


class LessonProgress:
    """The stored record of one lesson."""

    def __init__(self, entry: LessonEntry, storage: Storage) -> None:
        self.entry, self._storage = entry, storage
        self._prefix = f"2.lesson.{Path(entry.file).name}."
        self._key = self._prefix + digest(entry.words)
        self._seen: Data = {}  # the tasks' records, as they last were both here and in storage
        self._page = 0  # that is stored. One past the last means that the lesson was left by finishing it.
        self._shown_page = 0
        self._names: list[str] = []  # of the pages' tasks

    @property
    def _stored(self) -> Data | None:
        record: Data | None = self._storage.get(self._key)
        return record or most_alike(self.entry.words, self._storage.under(self._prefix).values(), _ALIKE)

    @property
    def _first_stored(self) -> Data | None:
        record: Data | None = self._storage.get(first_storage.PREFIX + self.entry.first_identity)
        return record

    @property
    def is_finished(self) -> bool:
        if record := self._stored:
            return bool(record["is_finished"])
        return bool(self._first_stored and self._first_stored["isFinished"])

    def course(self, lesson: Lesson) -> Course:
        """Open a lesson where the student left it. After its end, that is the first task still to do."""
        course, stored, first_stored = Course(lesson), self._stored, self._first_stored
        self._names, self._seen = _task_names(lesson), {}
        self._page = (stored or first_stored or {"page": 0})["page"]
        if first_stored and not stored:
            first_storage.carry_over(first_stored, course)
        self.catch_up(course)
        to_do = (number for number, work in enumerate(course.works) if not (work.done or work.was_met))
        course.was_finished = self._page >= len(course.works) and self.is_finished
        course.number = self._page if self._page < len(course.works) else next(to_do, 0)
        self._shown_page = course.number
        return course

    def catch_up(self, course: Course) -> bool:
        """Take over each task that storage knows better. Return whether the open page is among them."""
        tasks, open_work = (self._stored or {"tasks": {}})["tasks"], course.work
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
            self._store(
                (self._stored or {"tasks": {}})["tasks"] | tasks, self.is_finished or has_just_finished
            )

    def erase(self, lesson: Lesson) -> None:
        """Store a record with nothing done. Deleting it would bring back one of an earlier format."""
        self._page, self._seen = 0, {}
        self._store({}, is_finished=False)
        self.keep(self.course(lesson))

    def _store(self, tasks: Data, is_finished: bool) -> None:
        record = {"words": self.entry.words, "page": self._page, "is_finished": is_finished, "tasks": tasks}
        self._storage.put(self._key, record)


def _task_names(lesson: Lesson) -> list[str]:
    """Name each page's task by its meaning and its words, so that other pages can come and go."""
    names, counts = [], Counter[str]()
    for page in lesson.pages:
        name = f"{meaning_of(page)}.{digest(words_of(page))}"
        counts[name] += 1
        names.append(f"{name}.{counts[name]}")
    return names
