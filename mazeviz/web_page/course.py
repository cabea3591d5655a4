"""Lessons as the page holds them: their words, their tasks, and which recording each page plays."""

import json
from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path

from mazeviz.formats.write import as_first_stored
from mazeviz.jobs import Job
from mazeviz.session.lessons.lesson import Lesson, Page
from mazeviz.session.lessons.summary import task_name
from mazeviz.session.lessons.tasks import Build, Prediction, Reasoning
from mazeviz.session.lessons.work import PageWork
from mazeviz.session.predict.quiz import Quiz
from mazeviz.trace.search import Search
from mazeviz.web_page.limits import check_takes, run_within_limits
from mazeviz.web_page.patches import Data
from mazeviz.web_page.questions import Questions
from mazeviz.web_page.recording import Recording
from mazeviz.web_page.stops import UNITS, detailed_steps
from mazeviz.words import UserError, in_each_language


class Syllabus:
    """The lessons of one page. Nothing is recorded until every page is known to fit."""

    def __init__(self) -> None:
        self.lessons: list[Data] = []
        self.recordings: list[Job[Data]] = []
        self._numbers: dict[object, int] = {}  # of the recordings, so that pages can share them

    def add(self, lesson: Lesson) -> Job[None]:
        pages = []
        for number, page in enumerate(lesson.pages, 1):
            try:
                pages.append((yield from self._page(number, page, PageWork(lesson, page))))
            except UserError as error:
                raise UserError("web.in_lesson", title=lesson.title, page=number, why=error.text) from None
        title = in_each_language(lambda: str(lesson.title))
        self.lessons.append(
            {"name": Path(lesson.name).stem, "id": _identity(lesson), "title": title, "pages": pages}
        )

    def _page(self, number: int, page: Page, work: PageWork) -> Job[Data]:
        solution = page.task.solution if isinstance(page.task, Build) else None
        solved = [Search(solution, search.setup) for search in page.searches] if solution else []
        for search in (*page.searches, *solved):
            yield from run_within_limits(search)
        recording = self._questions(page, work.quiz) if work.quiz else self._recording(page, page.searches)
        return {
            "mode": page.mode,
            "recording": recording,
            "solution": self._recording(page, solved) if solved else None,
            "step": page.step,
            "unit": page.step_by,
            "speed": work.workspace.playback.speed,
            "shows_tree": page.shows_tree,
            "hides_queue": page.hide_queue,
            "task": type(page.task).__name__.lower() if page.task else None,
            **in_each_language(partial(_words, number, page, work)),
        }

    def _questions(self, page: Page, quiz: Quiz) -> int:
        """Plan the recording of a page's questions.

        Unlike its steps, the questions about a search that runs away cannot be sampled.
        """
        steps = page.task.steps if isinstance(page.task, Prediction) else None
        check_takes(steps or quiz.search.trace.taken - page.step)
        return self._add_recording(Questions(quiz).record())

    def _recording(self, page: Page, searches: Sequence[Search]) -> int:
        """Plan the recording of a page's search.

        Lines are most of a recording, so a page has them only if it has a sentence to tell them with.
        """
        has_a_sentence = page.mode == "explore" and not isinstance(page.task, Reasoning)
        has_lines = has_a_sentence or page.show_code or page.step_by == "line"
        units = tuple(unit for unit in UNITS if unit != "line" or has_lines)
        manner = page.show_code, page.step if detailed_steps(searches) else 0, units
        subject = searches[0].drawing, tuple(search.setup for search in searches), manner
        if subject not in self._numbers:
            self._numbers[subject] = self._add_recording(Recording(searches, *manner).record())
        return self._numbers[subject]

    def _add_recording(self, recording: Job[Data]) -> int:
        self.recordings.append(recording)
        return len(self.recordings) - 1


# A built-in lesson that has other words but the same tasks keeps the progress that was stored for it.
_REWORDED = {"e09846bee140832f": "5309ae10a996e1ee"}  # Islands


def _words(number: int, page: Page, work: PageWork) -> Data:
    choices = [
        {"label": label, "reply": None if work.is_right(given) else work.reply_to(given)}
        for given, label in work.choices()
    ]
    return {
        "text": str(page.text),
        "ask": str(page.ask),
        "explain": str(page.explain),
        "praise": work.praise,
        "choices": choices,
        "task_name": str(task_name(number, page)),
    }


def _identity(lesson: Lesson) -> str:
    """Return the name under which progress is stored.

    It outlasts a new export, unless the lesson has changed.
    """
    facts: list[object] = [lesson.title.texts]
    for page in lesson.pages:
        setups = (search.setup for search in page.searches)
        rules = [
            (s.algorithm.name, s.problem.name, s.order, s.moves, s.settings["breaks"], s.flood)
            for s in setups
        ]
        options = (
            [option.text.texts for option in page.task.options] if isinstance(page.task, Reasoning) else []
        )
        steps = page.task.steps if isinstance(page.task, Prediction) else None
        drawing = as_first_stored(page.maze)
        facts.append([page.text.texts, page.ask.texts, options, drawing, rules, page.mode, page.step, steps])
    identity = sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]
    return _REWORDED.get(identity, identity)
