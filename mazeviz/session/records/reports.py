"""What a teacher is told of one lesson: each task that was tried, and the wrong answers that were given."""

from functools import partial
from pathlib import Path

from mazeviz.session.lessons.course import Course
from mazeviz.session.lessons.summary import task_name
from mazeviz.session.lessons.tasks import Build
from mazeviz.session.lessons.work import PageWork
from mazeviz.session.records.storage import Data
from mazeviz.words import in_each_language, say


def report_on(course: Course) -> Data:
    """Report on a lesson. Each text is in every language, since the teacher's may not be the student's."""
    lesson = course.lesson
    tasks = [
        (number, page, work)
        for number, (page, work) in enumerate(zip(lesson.pages, course.works, strict=True), 1)
        if page.task
    ]
    return {
        "name": Path(lesson.name).name,
        "title": in_each_language(lambda: str(lesson.title)),
        "task_count": len(tasks),
        "tasks": [
            {
                "page": number,
                "name": in_each_language(task_name(number, page).__str__),
                "is_done": work.was_met if isinstance(page.task, Build) else work.done,
                "tries": work.effort.tries,
                "wrong": in_each_language(partial(_wrong_answers, work)),
            }
            for number, page, work in tasks
            if any(work.effort)
        ],
    }


def _wrong_answers(work: PageWork) -> list[str]:
    """Return the wrong answers. Of a prediction, they are the kinds of mistake."""
    if work.quiz:
        return [say(f"mistake.{kind}") for kind in work.quiz.mistakes.elements()]
    if work.saw_solution:
        return [say("collect.saw_solution")]
    return list(map(work.label_of, work.wrong_answers))
