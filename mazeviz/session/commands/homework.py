"""The command with which a student hands in the lessons."""

import re
from collections.abc import Mapping
from datetime import datetime
from functools import partial

from mazeviz.jobs import finish
from mazeviz.session.action import Action
from mazeviz.session.lessons.loading import find_lesson
from mazeviz.session.records.hand_in import LONGEST_NAME, begun_lessons, hand_in_text
from mazeviz.session.state import SessionState
from mazeviz.session.view import Saving
from mazeviz.words import Text, UserError, say

_STUDENT = "2.student"  # in storage


def hand_in_action(state: SessionState) -> Action:
    def ask_who() -> None:
        texts = {"student": state.host.storage.get(_STUDENT) or ""}
        state.ask(Text("hand_in.title"), Text("hand_in.who"), texts, partial(_hand_in, state))

    return Action("hand_in", ask_who)


def _hand_in(state: SessionState, typed: Mapping[str, str]) -> None:
    student, storage = " ".join(typed["student"].split()), state.host.storage
    if not 0 < len(student) <= LONGEST_NAME:
        raise UserError("hand_in.no_name", limit=LONGEST_NAME)
    storage.put(_STUDENT, student)
    for name in state.host.lessons:
        if (progress := state.progress_in(name)).is_in_the_first_format:
            progress.keep(progress.course(finish(find_lesson(name))))
    lessons = begun_lessons(storage)
    finished = sum(lesson["is_finished"] for lesson in lessons)
    state.request = Saving(
        say("hand_in.title"),
        say("hand_in.ready", finished=finished, begun=len(lessons) - finished),
        "mazeviz-" + re.sub(r"\W+", "-", student) + ".txt",
        hand_in_text(student, datetime.now().astimezone(), lessons),
    )
