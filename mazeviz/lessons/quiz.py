"""Predict mode: the student is the algorithm, and the trace of the search is the answer key."""

from collections import Counter
from typing import Literal, Self

from mazeviz.replay.edits import is_edited
from mazeviz.replay.search import Search
from mazeviz.replay.step import WHOLE, Position, Step
from mazeviz.replay.tries import expands, has_joined, tries
from mazeviz.scene.wording import phrase, text_for
from mazeviz.spaces.space import Space
from mazeviz.words import Text

Phase = Literal["take", "join", "scan", "trace", "done"]
Answer = int | None  # a node; None is "no more"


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

    @classmethod
    def resumed(cls, step: Step) -> Self:
        """From just where a student has stepped to, or at the end, from the beginning."""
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

    @property
    def question(self) -> Text:
        if self.phase in ("take", "scan", "done"):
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

    @property
    def may_be_none(self) -> bool:
        return self.phase in ("join", "scan")

    def answer(self, given: Answer) -> None:
        if self.phase == "done" or (given is None and not self.may_be_none):
            return
        given = self._meant(given)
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

    def _meant(self, given: Answer) -> Answer:
        """A neighbour may be about to open a new state's board, so its cell counts on any."""
        if given is None or self.phase != "join" or self._about is None:
            return given
        cell, search = self.search.space.position(given), self.search
        return next((near.node for near in search.neighbours(self._about) if near.position == cell), given)

    def reveal(self) -> None:
        expected = self.expected
        self.misses += 1
        self._accept(
            text_for(self.search, "quiz.was_none")
            if expected is None
            else Text("quiz.was", cell=self._label(expected))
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
        """An island that ends there leaves the next one to be found."""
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
            self.phase = "done" if number == self._last_take else "take"
        else:
            number = max(number, trace.taken + 1)
            has_one_tree = not self.search.algorithm.is_two_sided
            has_more_to_trace = number + 1 < trace.last_step and self._last_take is None and has_one_tree
            self.phase = "trace" if has_more_to_trace else "done"
            number = number if has_more_to_trace else trace.last_step
        self.step = Step(self.search, Position(number))

    def _still_to_join(self) -> dict[int, int]:
        """The nodes, each under the part that adds it."""
        parts = enumerate(tries(self.search, self.step.number), 1)
        return {
            part: tried.neighbour.node
            for part, tried in parts
            if part > self.step.part
            and tried.verdict == "added"
            and tried.is_for_a_start == (self.phase == "scan")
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
            return "floor_left" if self.phase == "scan" else "more"
        has_joined_already = has_joined(search, given, self.step.added)
        if self.phase != "join" and self._is_the_expected_cell(given):
            return "other_state"
        if not has_joined_already and self._is_barred(given):
            return "wall"
        if self.phase == "scan":
            return "seen" if has_joined_already else "scanned_too_far"
        if self.phase == "take" or about is None:
            return self._wrong_take(given)
        if self.phase == "trace":
            return "not_parent" if _is_move(search.every_way, given, about) else "far"
        if not _is_move(
            search.every_way.backwards if search.is_from_a_goal(about) else search.every_way, about, given
        ):
            is_next_to_it = any(
                near.node == given and near.obstacle == "corner" for near in search.neighbours(about)
            )
            return "corner" if is_next_to_it else "far"
        if given in self._still_to_join().values():
            return "early"
        if has_joined_already and (search.algorithm.is_two_sided or _is_move(search.space, about, given)):
            return "seen"
        return "met" if search.algorithm.is_two_sided else "untried"

    def _is_the_expected_cell(self, given: int) -> bool:
        space, expected = self.search.space, self.expected
        return expected is not None and space.without_state(given) == space.without_state(expected)

    def _is_barred(self, given: int) -> bool:
        search = self.search
        if self.phase == "join" and self._about is not None:
            obstacles = {near.node: near.obstacle for near in search.neighbours(self._about)}
            if given in obstacles:
                return obstacles[given] in ("wall", "spent", "locked")
        has_walls = search.setup.problem not in ("graph", "break")
        return has_walls and not search.maze.is_open(search.space.position(given))

    def _wrong_take(self, given: int) -> str:
        waiting = self.step.waiting_nodes
        if given in waiting:
            return "wrong_end" if given == waiting[-1] else "not_next"
        return "done" if self.search.trace.takes.first_of(given) < self.step.taken else "unseen"


def _is_move(space: Space, node: int, near: int) -> bool:
    return near - node in space.moves(node)
