"""Predict, played through once: each question, with what would be said to every answer."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from mazeviz.jobs import Job
from mazeviz.scene.compose import Choices
from mazeviz.scene.queue import queue_at
from mazeviz.scene.spots import states_reached
from mazeviz.scene.wording import text_for
from mazeviz.session.predict.answer_key import AnswerKey
from mazeviz.session.predict.quiz import Quiz
from mazeviz.trace.lines import step_at
from mazeviz.trace.step import END, Position, Step
from mazeviz.web_page.patches import Data, as_patches
from mazeviz.web_page.plain import plain_queue
from mazeviz.web_page.stops import playback_of
from mazeviz.web_page.views import Views
from mazeviz.words import in_each_language


class Questions:
    """A recorder of Predict's questions about one search."""

    def __init__(self, quiz: Quiz, stops: Sequence[Position] = ()) -> None:
        """With the `stops` of Explore, the page can go from any of those to a question, and back."""
        self._quiz, self._stops = quiz, stops
        self._views = Views(quiz.search, Choices(is_asking=True))
        self._last_views = Views(quiz.search, Choices())
        self._nodes = _nodes_in_view(quiz)
        self._labelled = set(self._nodes)
        self._numbers: dict[object, int] = {}  # of each question, by what it asks
        self._positions: list[Position] = []

    def record(self) -> Job[Data]:
        quiz, patches = self._quiz, []
        for patch in as_patches(self._frames()):
            patches.append(patch)
            yield min(1, quiz.step.number / max(1, quiz.search.trace.last_step))
        return {
            "frames": patches,
            "nodes": self._nodes,
            "labels": {node: quiz.search.space.label(node) for node in sorted(self._labelled)},
            "how": in_each_language(lambda: str(text_for(quiz.search, "web.how"))),
            "has_a_path": any(patch.get("phase") == "trace" for patch in patches),
            **self._ways_in_and_out(),
        }

    def _frames(self) -> Iterator[Data]:
        quiz = self._quiz
        while True:
            self._numbers[_asked(quiz)] = len(self._positions)
            self._positions.append(quiz.step.position)
            key = quiz.key
            verdicts = {} if quiz.phase == "done" else self._verdicts(key)
            worded = in_each_language(partial(self._frame, key, verdicts.get("mistakes", [])))
            yield {"phase": quiz.phase, "may_be_none": quiz.may_be_none, **verdicts, **worded}
            if quiz.phase == "done":
                return
            quiz.answer(key.expected)

    def _verdicts(self, key: AnswerKey) -> Data:
        """Return the verdict on each node as a digit.

        It is the number of the mistake, and 0 is no mistake.
        """
        meant = [key.meant(node) for node in self._nodes]
        self._labelled.update(meant)
        kinds = list(map(key.mistake, meant))
        none = key.mistake(None) if self._quiz.may_be_none else ""
        mistakes = sorted({"", none, *kinds})
        return {
            "mistakes": mistakes,
            "verdicts": "".join(str(mistakes.index(kind)) for kind in kinds),
            "verdict_on_none": mistakes.index(none),
            "meant": {node: other for node, other in zip(self._nodes, meant, strict=True) if other != node},
            "about": key.about,
        }

    def _frame(self, key: AnswerKey, mistakes: list[str]) -> Data:
        quiz, step = self._quiz, self._quiz.step
        is_asking = quiz.phase != "done"
        views = self._views if is_asking else self._last_views
        return {
            "search": views.plain(step, views.scene(step)),
            "hidden_queue": plain_queue(queue_at(step, is_hidden=True)),
            "question": str(quiz.question) if is_asking else "",
            "revelation": str(quiz.revelation) if is_asking else "",
            "praise": str(quiz.feedback or ""),  # for the question before
            "rules": list(map(str, quiz.rules)),
            "reasons": {kind: str(key.reason(kind, "{cell}", "{about}")) for kind in mistakes if kind},
        }

    def _ways_in_and_out(self) -> Data:
        search = self._quiz.search
        rank = playback_of([search]).rank
        ranks = list(map(rank, self._stops))
        resumed = (Quiz.resumed(step_at(search, stop)) for stop in self._stops)
        return {
            "question_at_frame": [self._numbers.get(_asked(quiz), 0) for quiz in resumed],
            "frame_at_question": [
                max(0, bisect_right(ranks, rank(at)) - 1) for at in self._positions if ranks
            ],
        }


def _asked(quiz: Quiz) -> object:
    return quiz.phase, quiz.step.number, None if quiz.phase == "done" else quiz.expected


def _nodes_in_view(quiz: Quiz) -> list[int]:
    """Return all that can come to be tapped."""
    search = quiz.search
    if search.space.is_lazy:  # its states are numbered as they are found
        taken = search.taken_nodes[: quiz.last_take]
        highest = int(np.append(search.space.targets(taken), taken).max(initial=0))
        return list(range(min(highest + 2, search.space.open_nodes)))
    if search.problem.picture != "board":
        return list(range(search.space.open_nodes))
    area = search.grid.area
    return [state * area + cell for state in states_reached(Step(search, END)) for cell in range(area)]
