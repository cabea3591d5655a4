"""The commands that start a lesson, turn its pages and finish it."""

from functools import partial

from mazeviz.session.action import Action, Item, Notice, choice
from mazeviz.session.lessons.course import Course
from mazeviz.session.lessons.lesson import Lesson
from mazeviz.session.lessons.loading import BUILT_IN, built_in_title, find_lesson
from mazeviz.session.state import SessionState
from mazeviz.trace.edits import is_edited
from mazeviz.words import Text


def start_lesson(state: SessionState, lesson: Lesson) -> None:
    _turn_to(state, Course(lesson), 0)


def lesson_actions(state: SessionState) -> list[Action]:
    course = state.course
    menu = Action("lessons", checked=lambda: course, items=partial(_menu, state))
    if course is None:
        return [menu]
    onward = Action("next", partial(_turn_to, state, course, course.number + 1))
    if course.is_on_the_last_page:
        onward = Action("finish_lesson", partial(_finish, state, course))
    onward.enabled = lambda: course.work.done
    return [
        menu,
        onward,
        Action("previous", partial(_turn_to, state, course, course.number - 1), lambda: course.number),
        Action("leave", state.explore),
        *course.task_actions(),
    ]


def _menu(state: SessionState) -> list[Item]:
    def open_lesson(name: str) -> None:
        state.host.open_lesson(find_lesson(name), partial(start_lesson, state))

    lessons = [
        choice(
            f"lesson:{name}",
            f"{number}. {built_in_title(name)}",
            partial(open_lesson, name),
            name in state.host.finished_lessons,
        )
        for number, name in enumerate(BUILT_IN, 1)
    ]
    records = [
        Action(
            f"summary:{name}",
            partial(setattr, state, "request", course.summary()),
            text=course.summary().title,
        )
        for name, course in state.records.items()
    ]
    return [*lessons, None, *records] if records else [*lessons]


def _turn_to(state: SessionState, course: Course, number: int) -> None:
    course.number = number
    state.enter(course.mode(), course)
    state.tools.choose("")
    state.tools.shows_tree = state.tools.other_edges = course.page.shows_tree
    if any(map(is_edited, state.workspace.searches)):
        state.notice = Notice([Text("lesson.edited")])


def _finish(state: SessionState, course: Course) -> None:
    state.host.finish_lesson(course.lesson.name)
    state.records[course.lesson.name] = course
    state.explore()
    state.notice = Notice([Text("lesson.finished", title=course.lesson.title)])
    state.request = course.summary()
