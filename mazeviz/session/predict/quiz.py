"""Predict mode: the student is the algorithm, and the trace of the search is the answer key."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Self

from mazeviz.scene.wording import phrase, rules_of_moving, text_for
from mazeviz.session.predict.answer_key import Answer, AnswerKey, Phase
from mazeviz.trace.edits import is_edited
from mazeviz.trace.lines import step_at
from mazeviz.trace.search import Search
from mazeviz.trace.step import WHOLE, Position, Step
from mazeviz.trace.tries import expands, tries
from mazeviz.words import Text

MISSES_BEFORE_THE_ANSWER = 2
_COUNTS = ("asked", "right", "tries", "shown", "misses")


class Quiz:
    """A run of questions about one search, with the score so far."""

    def __init__(self, search: Search, after: int = 0, takes: int | None = None) -> None:
        """Ask from the end of a step, to the end of the path or for so many `takes`."""
        self.search = search
        self.asked = self.right = 0  # questions, and those answered at the first try
        self.tries = self.shown = 0  # answers that were given, and that had to be shown
        self.mistakes: Counter[str] = Counter()
        self.misses = 0  # on the present question
        self.feedback: Text | None = None
        self.missed_node: int | None = None
        self.last_take = None if takes is None else after + takes
        self.phase: Phase = "take"
        self.step = Step(search, Position(0))
        self._ask_after(after)

    @classmethod
    def resumed(cls, step: Step) -> Self:
        """Begin a quiz where the student has stepped to. From the end, it begins at the start."""
        search, trace = step.search, step.search.trace
        is_at_the_end = trace.finished and step.number >= trace.last_step - 1 and step.number > trace.taken
        quiz = cls(search, 0 if is_at_the_end or step.number == trace.last_step else step.number)
        is_past_its_lines = (
            step.line is not None and step.line.name in ("for", "while", "turn") and not step.line.tried
        )
        if step.part != WHOLE and expands(search, step.number) and step.current and not is_past_its_lines:
            quiz.phase, quiz.step = "join", Step(search, Position(step.number, step.part))
        elif step.part != WHOLE and step.number <= trace.taken and quiz._scans_after(step.number, step.part):
            quiz.phase, quiz.step = "scan", Step(search, Position(step.number, step.part))
        return quiz

    def continued(self, search: Search, position: Position) -> Self:
        """Go on after a look at another mode. The score stays, even if the student has stepped meanwhile."""
        if search is self.search and position == self.step.position:
            return self
        quiz = self.resumed(step_at(search, position))
        if search is self.search and self.phase != "done":
            self.stop()
            quiz.asked, quiz.right, quiz.mistakes = self.asked, self.right, self.mistakes
        return quiz

    @property
    def score(self) -> dict[str, Any]:
        """All that must be stored of a quiz in which no question is skipped."""
        return {name: getattr(self, name) for name in _COUNTS} | {"mistakes": dict(self.mistakes)}

    def restore(self, score: Mapping[str, Any]) -> None:
        while self.asked < score["asked"] and self.phase != "done":
            self.answer(self.expected)
        vars(self).update({name: score[name] for name in _COUNTS})
        self.mistakes, self.feedback = Counter(score["mistakes"]), None

    @property
    def question(self) -> Text:
        if self.phase == "done" and not self.asked:
            return Text("quiz.nothing_answered")
        if self.phase in ("take", "scan", "done"):
            return phrase(self.step, f"ask.{self.phase}", right=self.right, asked=self.asked)
        key = "join_more" if self.step.joined else self.phase
        return phrase(self.step, f"ask.{key}", cell=self._label(self.key.about))

    @property
    def rules(self) -> list[Text]:
        """What a student must know in order to answer."""
        if self._is_edited:
            return [Text("quiz.edited")]
        setup = self.search.setup
        has_a_rule_of_its_own = setup.algorithm.weighs or setup.algorithm.is_two_sided
        rules = [*rules_of_moving(setup), *[phrase(self.step, "rule")] * has_a_rule_of_its_own]
        return rules + [phrase(self.step, "marking")] * self._marks_late

    @property
    def _marks_late(self) -> bool:
        """Whether a cell that waits may join again, which a student could not guess."""
        outline = self.search.setup.outline
        return bool(outline and outline.marks_when_taken)

    @cached_property
    def _is_edited(self) -> bool:
        return is_edited(self.search)

    @property
    def key(self) -> AnswerKey:
        return AnswerKey(self.step, self.phase)

    @property
    def expected(self) -> Answer:
        return self.key.expected

    @property
    def revelation(self) -> Text:
        """What is said if the answer has to be shown."""
        if self.expected is None:
            return text_for(self.search, "quiz.was_none")
        return Text("quiz.was", cell=self._label(self.expected))

    @property
    def offers_answer(self) -> bool:
        return self.misses >= MISSES_BEFORE_THE_ANSWER

    @property
    def may_be_none(self) -> bool:
        return self.phase in ("join", "scan")

    def answer(self, given: Answer) -> None:
        if self.phase == "done" or (given is None and not self.may_be_none):
            return
        self.tries += 1
        key = self.key
        given = None if given is None else key.meant(given)
        if not (mistake := key.mistake(given)):
            self._accept(Text("quiz.right"))
            return
        self.mistakes[mistake] += 1
        self.misses += 1
        self.missed_node = given
        self.feedback = key.reason(mistake, self._label(given), self._label(key.about))

    def reveal(self) -> None:
        self.shown += 1
        self.misses += 1
        self._accept(self.revelation)

    def skip_to_path(self) -> None:
        self.asked += self.misses > 0
        self._forget_misses(None)
        self._ask_after(self.search.run().trace.taken)

    def stop(self) -> None:
        self.asked += self.misses > 0
        self.phase = "done"
        self._forget_misses(None)

    def _forget_misses(self, feedback: Text | None) -> None:
        self.misses = 0
        self.missed_node = None
        self.feedback = feedback

    def _accept(self, feedback: Text) -> None:
        expected, number = self.expected, self.step.number
        self.asked += 1
        self.right += self.misses == 0
        self._forget_misses(feedback)
        if self.phase == "join" and expected is not None:
            self.step = Step(self.search, Position(number, min(self.key.still_to_join)))
        elif self.phase == "join":
            self._ask_at_the_end_of(number)
        elif self.phase == "scan":
            self._ask_after(number)
        elif expands(self.search, number + 1):
            self.phase = "join"
            self.step = Step(self.search, Position(number + 1, 0))
        else:
            if self.search.trace.is_skipped(number + 1):
                self.feedback = Text("quiz.stale", cell=self._label(expected))
            self._ask_at_the_end_of(number + 1)

    def _ask_at_the_end_of(self, number: int) -> None:
        """Ask what follows a step. An island that ends there leaves the next one to be found."""
        neighbours = sum(not tried.is_for_a_start for tried in tries(self.search, number))
        if self._scans_after(number, neighbours):
            self.phase, self.step = "scan", Step(self.search, Position(number, neighbours))
        else:
            self._ask_after(number)

    def _scans_after(self, number: int, part: int) -> bool:
        still_to_try = tries(self.search, number)[part:]
        return self.search.scans and bool(still_to_try) and still_to_try[0].is_for_a_start

    def _ask_after(self, number: int) -> None:
        self.search.recorder.reach(number + 1)
        trace = self.search.trace
        if number < trace.taken:
            self.phase = "done" if number == self.last_take else "take"
        else:
            number = max(number, trace.taken + 1)
            is_traced_back = not (self.search.algorithm.is_two_sided or self.search.space.is_lazy)
            has_more_to_trace = number + 1 < trace.last_step and self.last_take is None and is_traced_back
            self.phase = "trace" if has_more_to_trace else "done"
            number = number if has_more_to_trace else trace.last_step
        self.step = Step(self.search, Position(number))

    def _label(self, node: int | None) -> str:
        return "" if node is None else self.search.space.label(node)
