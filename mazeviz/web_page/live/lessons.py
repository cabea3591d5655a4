"""The page's lessons: which there are, and keeping the progress in the one that is open."""

from collections.abc import Sequence

from mazeviz.jobs import finish
from mazeviz.session.commands.course import start_lesson, turn_to
from mazeviz.session.lessons.course import Course
from mazeviz.session.lessons.lesson import Lesson
from mazeviz.session.lessons.loading import find_lesson
from mazeviz.session.records.progress import LessonEntry, LessonProgress
from mazeviz.session.records.storage import Storage
from mazeviz.session.state import Host, SessionState


class LessonHost(Host):
    """A Host whose lessons open where the student left them."""

    def __init__(self, entries: Sequence[LessonEntry], storage: Storage) -> None:
        super().__init__()
        self._progress = {entry.file: LessonProgress(entry, storage) for entry in entries}
        self.lessons = list(self._progress)
        self._course: Course | None = None  # the last that was opened

    @property
    def _open(self) -> LessonProgress:
        assert self._course
        return self._progress[self._course.lesson.name]

    def has_finished(self, name: str) -> bool:
        return self._progress[name].is_finished

    def course_for(self, lesson: Lesson) -> Course:
        self._course = self._progress[lesson.name].course(lesson)
        return self._course

    def finish_lesson(self, name: str) -> None:
        assert self._course
        self._open.keep(self._course, has_just_finished=True)

    def name_of(self, course: Course) -> str:
        return self._progress[course.lesson.name].entry.name

    def open_by_name(self, session: SessionState, name: str) -> bool:
        """Open the lesson that a link names. Return whether this page has it."""
        files = [file for file, progress in self._progress.items() if progress.entry.name == name]
        if files:
            start_lesson(session, finish(find_lesson(files[0])))
        return bool(files)

    def start_again(self, session: SessionState, name: str) -> None:
        lesson = finish(find_lesson(name))
        self._progress[name].erase(lesson)
        session.records.pop(name, None)
        start_lesson(session, lesson)

    def catch_up(self, session: SessionState) -> None:
        """Show what another tab has done in the open lesson."""
        if (course := session.course) and self._open.catch_up(course):
            turn_to(session, course, course.number)

    def keep(self, session: SessionState) -> None:
        if session.course:
            self._open.keep(session.course)
