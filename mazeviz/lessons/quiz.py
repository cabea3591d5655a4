"""Predict mode: the student is the algorithm, and the trace of the search is the answer key."""

from collections import Counter
from typing import Literal

from mazeviz.replay.edits import is_edited
from mazeviz.replay.search import Search
from mazeviz.replay.step import Position, Step
from mazeviz.replay.tries import expands, tries
from mazeviz.scene.wording import phrase
from mazeviz.spaces.space import Space
from mazeviz.words import Text

Phase = Literal["take", "join", "trace", "done"]
Answer = int | None  # a node; None is "no more join"


class Quiz:
    def __init__(self, search: Search, after: int = 0, takes: int | None = None) -> None:
        """Ask from the end of a step, to the end of the path or for so many `takes`."""
        self.search = search
        self.asked = self.right = 0  # questions, and those answered at the first try
        self.mistakes: Counter[str] = Counter()
        self.misses = 0  # on the present question
        self.feedback: Text | None = None
        self.missed_node: int | None = None
        self._last_take = None if takes is None else after + takes
        self.phase: Phase = "take"
        self.step = Step(search, Position(0))
        self._ask_after(after)
        self.is_edited = is_edited(search)

    @property
    def question(self) -> Text:
        if self.phase in ("take", "done"):
            return phrase(self.step, f"ask.{self.phase}", right=self.right, asked=self.asked)
        key = "join_more" if self.step.joined else self.phase
        return phrase(self.step, f"ask.{key}", cell=self._label(self._about))

    @property
    def expected(self) -> Answer:
        trace = self.search.trace
        if self.phase == "take":
            return trace.takes[self.step.number].node
        if self.phase == "trace":
            return int(trace.path[-1 - len(self.step.traced)])
        return next(iter(self._still_to_join().values()), None)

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
        self.missed_node = given
        self.feedback = phrase(
            self.step, f"miss.{kind}", cell=self._label(given), about=self._label(self._about)
        )

    def reveal(self) -> None:
        expected = self.expected
        self.misses += 1
        self._accept(
            Text("quiz.was_none") if expected is None else Text("quiz.was", cell=self._label(expected))
        )

    def skip_to_path(self) -> None:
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
            self.step = Step(self.search, Position(number, min(self._still_to_join())))
        elif self.phase == "join":
            self._ask_after(number)
        elif expands(self.search, number + 1):
            self.phase = "join"
            self.step = Step(self.search, Position(number + 1, 0))
        else:
            if self.search.trace.is_skipped(number + 1):
                self.feedback = Text("quiz.stale", cell=self._label(expected))
            self._ask_after(number + 1)

    def _ask_after(self, number: int) -> None:
        self.search.recorder.reach(number + 1)
        trace = self.search.trace
        if number < trace.taken:
            self.phase = "done" if number == self._last_take else "take"
        else:
            number = max(number, trace.taken + 1)
            has_more_to_trace = number + 1 < trace.last_step and self._last_take is None
            self.phase = "trace" if has_more_to_trace else "done"
            number = number if has_more_to_trace else trace.last_step
        self.step = Step(self.search, Position(number))

    def _still_to_join(self) -> dict[int, int]:
        """The nodes, each under the part that adds it."""
        parts = enumerate(tries(self.search, self.step.number), 1)
        return {
            part: tried.neighbour.node
            for part, tried in parts
            if part > self.step.part and tried.verdict == "added"
        }

    @property
    def _about(self) -> int | None:
        """The node whose neighbours are asked for, or whose parent."""
        if self.step.current:
            return self.step.current.node
        return int(self.step.traced[-1]) if len(self.step.traced) else None

    def _label(self, node: int | None) -> str:
        return "" if node is None else self.search.space.label(node)

    def _mistake(self, given: Answer) -> str:
        search, about = self.search, self._about
        if given is None:
            return "more"
        if not search.maze.is_open(search.space.position(given)):
            return "wall"
        if self.phase == "take" or about is None:
            return self._wrong_take(given)
        if not _is_move(search.every_way, about, given):
            return "far"
        if self.phase == "trace":
            return "not_parent"
        if given in self._still_to_join().values():
            return "early"
        has_joined = search.trace.adds.first_of(given) < self.step.added
        return "seen" if has_joined and _is_move(search.space, about, given) else "untried"

    def _wrong_take(self, given: int) -> str:
        waiting = self.step.waiting_nodes
        if given in waiting:
            return "wrong_end" if given == waiting[-1] else "not_next"
        return "done" if self.search.trace.takes.first_of(given) < self.step.taken else "unseen"


def _is_move(space: Space, node: int, near: int) -> bool:
    return near - node in space.moves(node)
