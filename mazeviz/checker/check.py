"""Try a program on many mazes; at the first failure, shrink the maze and look for the cause."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from time import monotonic
from typing import Literal

from mazeviz.checker.cases import cases, small_mazes
from mazeviz.checker.diagnosis import diagnose, small_side
from mazeviz.checker.other_layouts import is_never_right, other_land, other_layout
from mazeviz.checker.problem.assignment import Mazes
from mazeviz.checker.shrink import shrink
from mazeviz.checker.trial import Judge, Trial
from mazeviz.words import Text

SHRINK_SECONDS, EVIDENCE_SECONDS = 10, 40
_SURELY_ALLOWED = 5  # no problem's largest side is smaller

Verdict = Literal[
    "right",
    "wrong",
    "right_if_small",  # it fails only on mazes that may be past the problem's limit
    "stranger",  # it seems to read another layout
    "unclear",  # it is never right, and nothing shows whether it has read its input
]


@dataclass(frozen=True)
class Report:
    """What a check found: its verdict, and the smallest failing input with the likely cause."""

    verdict: Verdict
    tried: int  # inputs up to and including the first failure
    failing: Trial | None = None
    diagnosis: Text | None = None


@dataclass(frozen=True)
class Check:
    """One run of `mazeviz check` on one program."""

    judge: Judge
    largest: int
    is_limit_known: bool  # whether the problem surely allows mazes of the largest side
    is_layout_known: bool  # whether the user has said what the program reads
    source: str  # the program's, if that is known

    def run(self, seed: int, progress: Callable[[Text], object]) -> Report:
        planned = cases(self.judge.assignment, self.largest, seed)
        for tried, mazes in enumerate(planned, 1):
            progress(
                Text("check.trying", count=tried, total=len(planned), rows=mazes[0].rows, cols=mazes[0].cols)
            )
            if (first := self.judge.trial(mazes)).fault:
                progress(Text("check.shrinking"))
                return self._report(tried, first, self._gather_evidence(planned))
        return Report("right", len(planned))

    def _gather_evidence(self, planned: Sequence[Mazes]) -> bool:
        """Run the small mazes that the first failure cut off, and a few more. False if time ran out."""
        judge, deadline = self.judge, monotonic() + EVIDENCE_SECONDS
        more = small_mazes(judge.assignment, 10, min(self.largest, 6), Random(0))
        for maze in [*(mazes[0] for mazes in planned if len(mazes) == 1), *more]:
            if monotonic() > deadline:
                return False
            if sum(trial.is_endless for trial in judge.trials.values()) > 2:
                break
            if max(maze.rows, maze.cols) <= small_side(judge):
                judge.trial((maze,))
        return True

    def _report(self, tried: int, first: Trial, has_evidence: bool) -> Report:
        judge = self.judge
        is_in_doubt = not judge.assignment.sample and is_never_right(list(judge.trials.values()))
        if evidence := other_land(judge) or (other_layout(judge) if is_in_doubt else None):
            return Report("stranger", tried, diagnosis=evidence)
        # Small mazes shrink in different directions, so begin from the smallest that fails alike.
        alike = [trial for trial in judge.trials.values() if trial.fault == first.fault]
        smallest = min(alike, key=lambda trial: (len(trial.mazes), trial.side, trial.maze.walls.size))
        failing = shrink(judge, smallest, monotonic() + SHRINK_SECONDS)
        diagnosis = diagnose(judge, failing, self.largest, self.source) if has_evidence else None
        # As a traceback does.
        names_its_own_cause = failing.fault == "crash" and not failing.outcome.was_stopped_by_the_system
        is_unexplained = diagnosis is None and not names_its_own_cause and not failing.is_endless
        if is_in_doubt and is_unexplained and not self.is_layout_known:
            return Report("unclear", tried, failing)
        if self._may_be_too_large(failing) and (diagnosis is None or diagnosis.key == "diagnosis.arrays"):
            return Report("right_if_small", tried, failing)
        return Report("wrong", tried, failing, diagnosis)

    def _may_be_too_large(self, failing: Trial) -> bool:
        """Tell whether the failing maze may be past the problem's limit.

        A sample does not tell the problem's limit, and a correct program's arrays need be no larger.
        """
        sample = self.judge.assignment.sample
        if self.is_limit_known or not sample:
            return False
        if failing.side <= max(_SURELY_ALLOWED, self.judge.trial(sample[0]).side):
            return False
        passed = (trial.maze for trial in self.judge.trials.values() if not trial.fault)
        passes_larger = any(min(maze.rows, maze.cols) > failing.side for maze in passed)
        return failing.side > small_side(self.judge) or not passes_larger
