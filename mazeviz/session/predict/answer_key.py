"""One question of Predict: its right answer, and what is wrong with each of the others."""

from functools import cached_property
from typing import Literal

from mazeviz.scene.wording import phrase
from mazeviz.search.space import Neighbour, Space
from mazeviz.trace.step import Step
from mazeviz.trace.tries import has_joined, tries
from mazeviz.words import Text

Phase = Literal["take", "join", "scan", "trace", "done"]
Answer = int | None  # a node; None is "no more"


class AnswerKey:
    """The answer to one question, and the reason why any other answer is wrong."""

    def __init__(self, step: Step, phase: Phase) -> None:
        self._search, self._step, self._phase = step.search, step, phase

    @cached_property
    def expected(self) -> Answer:
        trace = self._search.trace
        if self._phase == "take":
            return trace.takes[self._step.number].node
        if self._phase == "trace":
            return int(trace.path[-1 - len(self._step.traced)])
        return next(iter(self.still_to_join.values()), None)

    @cached_property
    def still_to_join(self) -> dict[int, int]:
        """The nodes, each under the part that adds it."""
        parts = enumerate(tries(self._search, self._step.number), 1)
        return {
            part: tried.neighbour.node
            for part, tried in parts
            if part > self._step.part
            and tried.verdict == "added"
            and tried.is_for_a_start == (self._phase == "scan")
        }

    @cached_property
    def about(self) -> int | None:
        """The node whose neighbours are asked for, or whose parent."""
        if self._step.current:
            return self._step.current.node
        return int(self._step.traced[-1]) if len(self._step.traced) else None

    @cached_property
    def _neighbours(self) -> list[Neighbour]:
        """The neighbours that the question is about."""
        if self._phase != "join" or self.about is None:
            return []
        return self._search.neighbours(self.about)

    def meant(self, given: int) -> int:
        """Return the node that a click means.

        A neighbour may be about to open a new state's board, so its cell counts on any.
        """
        cell = self._search.space.position(given)
        return next((near.node for near in self._neighbours if near.position == cell), given)

    def reason(self, mistake: str, cell: str, about: str) -> Text:
        return phrase(self._step, f"miss.{mistake}", cell=cell, about=about)

    def mistake(self, given: Answer) -> str:
        """Return the kind of mistake, or "" for a right answer."""
        if given == self.expected:
            return ""
        if given is None:
            return "floor_left" if self._phase == "scan" else "more"
        if self._phase != "join" and self._is_the_expected_cell(given):
            return "other_state"
        has_joined_already = has_joined(self._search, given, self._step.added)
        if not has_joined_already and self._is_barred(given):
            return "wall"
        if self._phase == "scan":
            return "seen" if has_joined_already else "scanned_too_far"
        if self._phase == "take" or self.about is None:
            return self._wrong_take(given)
        if self._phase == "trace":
            return "not_parent" if _is_move(self._every_way, given, self.about) else "far"
        return self._wrong_join(given, self.about, has_joined_already)

    @cached_property
    def _every_way(self) -> Space:
        """The goal's side of a search goes against the edges."""
        space = self._search.every_way
        goes_back = (
            self._phase == "join" and self.about is not None and self._search.is_from_a_goal(self.about)
        )
        return space.backwards if goes_back else space

    def _is_the_expected_cell(self, given: int) -> bool:
        space, expected = self._search.space, self.expected
        return expected is not None and space.without_state(given) == space.without_state(expected)

    @cached_property
    def _obstacles(self) -> dict[int, str]:
        return {near.node: near.obstacle for near in self._neighbours}

    def _is_barred(self, given: int) -> bool:
        if given in self._obstacles:
            return self._obstacles[given] in ("wall", "barred")
        return not self._search.space.can_enter(given)

    @cached_property
    def _waiting(self) -> set[int]:
        return set(self._step.waiting_nodes.tolist())

    def _wrong_take(self, given: int) -> str:
        if given in self._waiting:
            return "wrong_end" if given == self._step.waiting_nodes[-1] else "not_next"
        return "done" if self._search.trace.takes.first_of(given) < self._step.taken else "unseen"

    def _wrong_join(self, given: int, about: int, has_joined_already: bool) -> str:
        search = self._search
        if not _is_move(self._every_way, about, given):
            return "corner" if self._obstacles.get(given) == "corner" else "far"
        if given in self.still_to_join.values():
            return "early"
        if has_joined_already and (search.algorithm.is_two_sided or _is_move(search.space, about, given)):
            return "seen"
        if search.algorithm.is_two_sided or search.algorithm.meets:
            return "met"
        return search.space.why_it_waits or "untried"


def _is_move(space: Space, node: int, near: int) -> bool:
    return any(each.node == near and not each.obstacle for each in space.neighbours(node))
