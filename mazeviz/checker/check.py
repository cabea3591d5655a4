"""Try a program on many mazes; at the first failure, shrink the maze and look for the cause."""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic

from mazeviz.checker.cases import cases
from mazeviz.checker.diagnosis import diagnose, gather_evidence
from mazeviz.checker.shrink import shrink
from mazeviz.checker.trial import Judge, Trial
from mazeviz.words import Text

SHRINK_SECONDS, EVIDENCE_SECONDS = 10, 40


@dataclass(frozen=True)
class Report:
    tried: int  # mazes up to and including the first failure
    failing: Trial | None = None
    diagnosis: Text | None = None


def check(judge: Judge, largest: int, seed: int, progress: Callable[[Text], object]) -> Report:
    planned = cases(judge, largest, seed)
    for tried, maze in enumerate(planned, 1):
        progress(Text("check.trying", count=tried, total=len(planned), rows=maze.rows, cols=maze.cols))
        first = judge.trial(maze)
        if first.fault:
            progress(Text("check.shrinking"))
            is_enough = gather_evidence(judge, planned, largest, monotonic() + EVIDENCE_SECONDS)
            # Small mazes shrink in different directions, so begin from the smallest that fails alike.
            alike = [trial for trial in judge.trials.values() if trial.fault == first.fault]
            smallest = min(alike, key=lambda trial: (trial.side, trial.maze.walls.size))
            failing = shrink(judge, smallest, monotonic() + SHRINK_SECONDS)
            return Report(tried, failing, diagnose(judge, failing, largest) if is_enough else None)
    return Report(len(planned))
