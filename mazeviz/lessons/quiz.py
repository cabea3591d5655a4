"""Predict mode: the student is the algorithm, and the record of the search is the answer key."""

from collections import Counter
from typing import Literal

from mazeviz.maze.model import Cell
from mazeviz.replay.frame import WHOLE, Moment, Position
from mazeviz.replay.trace import Trace
from mazeviz.scene.sentence import phrase
from mazeviz.spaces.grid import STEPS
from mazeviz.words import Text

Phase = Literal["take", "join", "trace", "done"]
Answer = Cell | None  # None is "no more cells join"


class Quiz:
    def __init__(self, trace: Trace, beat: int = 0, takes: int | None = None) -> None:
        """Ask from the end of `beat`, to the end of the path or for so many `takes`."""
        self.trace = trace
        self.asked = self.right = 0  # questions, and those answered at the first try
        self.mistakes: Counter[str] = Counter()
        self.misses = 0  # on the present question
        self.feedback: Text | None = None
        self.missed_cell: Cell | None = None
        self._last_take = None if takes is None else beat + takes
        self.phase: Phase = "take"
        self.moment = Moment(trace, Position(0))
        self._after_beat(beat)

    @property
    def question(self) -> Text:
        search, moment = self.trace.search, self.moment
        if self.phase == "join" and moment.current:
            key = "ask.join_more" if moment.joined else "ask.join"
            return phrase(search, key, cell=moment.current.cell)
        if self.phase == "trace":
            return phrase(search, "ask.trace", cell=self._traced_to())
        return phrase(search, f"ask.{self.phase}", right=self.right, asked=self.asked)

    @property
    def expected(self) -> Answer:
        following = Moment(self.trace, Position(self.moment.beat + 1))
        if self.phase == "take":
            return following.current.cell if following.current else None
        if self.phase == "trace":
            return self.trace.grid.cell(following.traced[-1])
        return next(iter(self._still_to_join()), None)

    @property
    def offers_answer(self) -> bool:
        return self.misses >= 2

    def answer(self, given: Answer) -> None:
        if self.phase == "done" or (given is None and self.phase != "join"):
            return
        if given == self.expected:
            self._accept(Text("quiz.right"))
            return
        kind = self._mistake(given)
        self.mistakes[kind] += 1
        self.misses += 1
        self.missed_cell = given
        about = self.moment.current.cell if self.moment.current else None
        self.feedback = phrase(
            self.trace.search, f"miss.{kind}", cell=given, about=about or self._traced_to()
        )

    def reveal(self) -> None:
        expected = self.expected
        self.misses += 1
        self._accept(Text("quiz.was_none") if expected is None else Text("quiz.was", cell=expected))

    def skip_to_path(self) -> None:
        self.misses, self.feedback, self.missed_cell = 0, None, None
        self._after_beat(self.trace.finish().taken)

    def stop(self) -> None:
        self.asked += self.misses > 0
        self.phase, self.misses, self.feedback, self.missed_cell = "done", 0, None, None

    def _accept(self, feedback: Text) -> None:
        expected, beat = self.expected, self.moment.beat
        self.asked += 1
        self.right += self.misses == 0
        self.misses, self.feedback, self.missed_cell = 0, feedback, None
        if self.phase == "take" and self.trace.expands(beat + 1):
            self.phase, self.moment = "join", Moment(self.trace, Position(beat + 1, 0))
        elif self.phase != "join":
            if self.phase == "take" and self.trace.record.skipped[beat]:
                self.feedback = Text("quiz.stale", cell=expected)
            self._after_beat(beat + 1)
        elif expected is None:
            self._after_beat(beat)
        else:
            tried = [attempt.cell for attempt in Moment(self.trace, Position(beat)).attempts]
            self.moment = Moment(self.trace, Position(beat, tried.index(expected) + 1))

    def _after_beat(self, beat: int) -> None:
        trace = self.trace
        trace.reach(beat + 1)
        if beat < trace.taken:
            self.phase = "done" if beat == self._last_take else "take"
        else:
            beat = max(beat, trace.taken + 1)
            self.phase = "trace" if beat + 1 < trace.last_beat and self._last_take is None else "done"
            beat = beat if self.phase == "trace" else trace.last_beat
        self.moment = Moment(trace, Position(beat, WHOLE))

    def _still_to_join(self) -> list[Cell]:
        return Moment(self.trace, Position(self.moment.beat)).joined[len(self.moment.joined) :]

    def _traced_to(self) -> Cell | None:
        traced = self.moment.traced
        return self.trace.grid.cell(traced[-1]) if len(traced) else None

    def _mistake(self, given: Answer) -> str:
        if given is None:
            return "more"
        if not self.trace.maze.is_open(given):
            return "wall"
        if self.phase == "take":
            return self._wrong_take(given)
        current = self.moment.current
        row, col = current.cell if current else self._traced_to() or given
        step = (given[0] - row, given[1] - col)
        if step not in (STEPS | self.trace.steps).values():
            return "far"
        if self.phase == "trace":
            return "not_parent"
        if step not in self.trace.steps.values():
            return "untried"
        return "early" if given in self._still_to_join() else "seen"

    def _wrong_take(self, given: Cell) -> str:
        moment = self.moment
        waiting = self.trace.record.cell.values[moment.waiting]
        number = self.trace.grid.number(given)
        if number not in waiting:
            return "done" if moment.is_done(given) else "unseen"
        return "wrong_end" if number == waiting[-1] else "not_next"
