"""The commands that start a lesson, turn its pages and finish it."""

from functools import partial
from itertools import pairwise

from mazeviz.session.action import Action, Item, Notice, choice
from mazeviz.session.lessons.course import Course
from mazeviz.session.lessons.lesson import Lesson
from mazeviz.session.lessons.loading import find_lesson, lesson_title
from mazeviz.session.state import SessionState
from mazeviz.trace.edits import is_edited
from mazeviz.words import Text


def start_lesson(state: SessionState, lesson: Lesson) -> None:
    course = state.host.course_for(lesson)
    turn_to(state, course, course.number)
    if course.was_finished:
        _show_the_record(state, course)


def lesson_actions(state: SessionState) -> list[Action]:
    course = state.course
    menu = Action("lessons", checked=lambda: course, items=partial(_menu, state))
    if course is None:
        return [menu]
    onward = Action("next", partial(turn_to, state, course, course.number + 1))
    if course.is_on_the_last_page:
        onward = Action("finish_lesson", partial(_finish, state, course))
    onward.enabled = lambda: course.work.done
    return [
        menu,
        onward,
        Action("previous", partial(turn_to, state, course, course.number - 1), lambda: course.number),
        Action("leave", state.explore),
        *course.task_actions(),
    ]


def _menu(state: SessionState) -> list[Item]:
    def open_lesson(name: str) -> None:
        state.host.open_lesson(find_lesson(name), partial(start_lesson, state))

    lessons = [
        choice(
            f"lesson:{name}",
            f"{number}. {lesson_title(name)}",
            partial(open_lesson, name),
            state.host.has_finished(name),
        )
        for number, name in enumerate(state.host.lessons, 1)
    ]
    records = [
        Action(f"summary:{name}", partial(_show_the_record, state, course), text=course.summary().title)
        for name, course in state.records.items()
    ]
    return [*lessons, None, *records] if records else [*lessons]


def turn_to(state: SessionState, course: Course, number: int) -> None:
    course.number = number
    state.enter(course.mode(), course)
    state.tools.choose("")
    state.tools.shows_tree = state.tools.other_edges = course.page.shows_tree
    if any(map(is_edited, state.workspace.searches)):
        state.notice = Notice([Text("lesson.edited")])


def _finish(state: SessionState, course: Course) -> None:
    state.host.finish_lesson(course.lesson.name)
    state.explore()
    state.notice = Notice([Text("lesson.finished", title=course.lesson.title)])
    _show_the_record(state, course)


def _show_the_record(state: SessionState, course: Course) -> None:
    name = course.lesson.name
    following = dict(pairwise(state.host.lessons)).get(name, "")
    state.records[name] = course
    state.request = course.summary()._replace(lesson=name, next_lesson=following)
