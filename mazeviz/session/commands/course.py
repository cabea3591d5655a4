"""The commands that start a lesson, turn its pages and finish it."""

from functools import partial
from itertools import pairwise

from mazeviz.session.action import Action, Item, Notice, choice
from mazeviz.session.commands.homework import hand_in_action
from mazeviz.session.lessons.course import Course
from mazeviz.session.lessons.lesson import Lesson
from mazeviz.session.lessons.loading import find_lesson, lesson_title
from mazeviz.session.modes.predict import Predict
from mazeviz.session.state import SessionState
from mazeviz.trace.edits import is_edited
from mazeviz.trace.step import Position
from mazeviz.words import Text


def start_lesson(state: SessionState, lesson: Lesson) -> None:
    """Open a lesson where the student left it."""
    progress = state.progress_in(lesson.name)
    course = progress.course(lesson)
    turn_to(state, course, course.number)
    state.progress = progress
    if course.was_finished:
        _show_the_record(state, course)


def open_lesson(state: SessionState, name: str) -> None:
    state.host.open_lesson(find_lesson(name), partial(start_lesson, state))


def lesson_actions(state: SessionState) -> list[Action]:
    course = state.course
    always = [
        Action("lessons", checked=lambda: course and state.progress, items=partial(_menu, state)),
        Action("onward", partial(_click_onward, state)),
        Action("backward", partial(_click_backward, state)),
    ]
    if course is None:
        return [*always, Action("first_lesson", partial(open_lesson, state, state.host.lessons[0]))]
    onward = Action("next", partial(turn_to, state, course, course.number + 1))
    if course.is_on_the_last_page:
        onward = Action("finish_lesson", partial(_finish, state, course))
    onward.enabled = lambda: course.work.done
    return [
        *always,
        onward,
        Action("previous", partial(turn_to, state, course, course.number - 1), lambda: course.number),
        Action("leave", state.explore),
        Action("put_back", partial(_put_back, state, course)),
        *course.task_actions(),
    ]


def lesson_gestures(state: SessionState) -> list[Action]:
    def start_again(lesson: Lesson) -> None:
        state.progress_in(lesson.name).erase(lesson)
        start_lesson(state, lesson)

    return [
        Action("start_again", lambda name: state.host.open_lesson(find_lesson(name), start_again)),
        hand_in_action(state),
    ]


def _menu(state: SessionState) -> list[Item]:
    items: list[Item] = [
        choice(
            f"lesson:{name}",
            f"{number}. {lesson_title(name)}",
            partial(open_lesson, state, name),
            state.progress_in(name).is_finished,
        )
        for number, name in enumerate(state.host.lessons, 1)
    ]
    items += [None, hand_in_action(state)]
    if state.progress and state.course and state.course.has_tasks:
        items.append(Action("show_record", partial(_show_the_record, state, state.course)))
    return items


def turn_to(state: SessionState, course: Course, number: int) -> None:
    course.number = number
    state.enter(course.mode(), course)
    state.tools.choose("")
    state.tools.shows_tree, state.tools.other_edges = course.page.shows_tree, course.page.other_edges
    if any(map(is_edited, state.workspace.searches)):
        state.notice = Notice([Text("lesson.edited")])


def _put_back(state: SessionState, course: Course) -> None:
    course.begin_the_page_again()
    turn_to(state, course, course.number)


def _click_onward(state: SessionState) -> None:
    """Step forward, as a clicker does. At the search's end, go on to the next page.

    Where a teacher asks the class to predict, a step shows the answer.
    """
    course, mode, playback = state.course, state.mode, state.workspace.playback
    if isinstance(mode, Predict) and course and not course.page.task and mode.quiz.phase != "done":
        mode.quiz.reveal()
    elif state.mode.allows("time") and not playback.at_end:
        state.move_on()
        playback.move(1)
    elif course and course.work.done and not course.is_on_the_last_page:
        turn_to(state, course, course.number + 1)


def _click_backward(state: SessionState) -> None:
    """Step back. From the step that a page opens at, go to the page before."""
    course, playback = state.course, state.workspace.playback
    opening = course and min(course.page.position, Position(playback.last_step))
    is_at_the_opening = opening and playback.rank(playback.position) <= playback.rank(opening)
    if course and course.number and (is_at_the_opening or not state.mode.allows("time")):
        turn_to(state, course, course.number - 1)
    elif state.mode.allows("time"):
        state.move_on()
        playback.move(-1)


def _finish(state: SessionState, course: Course) -> None:
    if state.progress:
        state.progress.keep(course, has_just_finished=True)
    state.explore()
    state.notice = Notice([Text("lesson.finished", title=course.lesson.title)])
    if course.has_tasks:
        _show_the_record(state, course)


def _show_the_record(state: SessionState, course: Course) -> None:
    name = course.lesson.name
    following = dict(pairwise(state.host.lessons)).get(name, "")
    state.request = course.summary()._replace(lesson=name, next_lesson=following)
