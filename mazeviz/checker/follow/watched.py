"""One run of a program on one input: its searches, what was seen in them, and any verdict."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mazeviz.checker.follow.fault import Fault
from mazeviz.checker.follow.graph_picture import NumberedGraph
from mazeviz.checker.follow.replay import Picturing, Replay
from mazeviz.checker.problem.assignment import Assignment
from mazeviz.checker.problem.rules import judged_problem
from mazeviz.checker.problem.truth import NO_PATH, truth
from mazeviz.checker.running.program import Outcome
from mazeviz.drawings.drawing import Drawing
from mazeviz.formats.options import Options
from mazeviz.problems.setup import Setup
from mazeviz.words import Text, printable

_LONGEST_OUTPUT = 40


class Subject(NamedTuple):
    """An input, and what the user has said about it."""

    data: str | bytes
    options: Options = Options()
    rules: Setup = Setup()
    is_named: bool = False  # the user has said that it is this problem
    graph: NumberedGraph | None = None  # if it was written from a drawing


@dataclass(frozen=True, eq=False)
class Watched:
    """What a program did on one input."""

    outcome: Outcome
    replays: list[Replay]  # one for each search. There is none if no queue was found.
    ending: Text  # what is said of a run that has no fault
    observations: Sequence[Text] = ()
    crash: tuple[int | None, str] = (None, "")  # its line and its message
    knows_adds: bool = True
    reading: Assignment | None = None  # of the input, if it holds a maze
    is_judged: bool = False

    @property
    def fault(self) -> Fault | None:
        return next((replay.fault for replay in self.replays if replay.fault), None)

    @property
    def is_sound(self) -> bool | None:
        """Whether a BFS could make every step. It is None if the problem is not known."""
        return not (self.fault or self.outcome.trouble) if self.is_judged else None

    @property
    def view(self) -> Picturing:
        return self.replays[0].view

    @property
    def title(self) -> Text:
        count = sum(len(replay.taken) for replay in self.replays)
        return (
            self.fault.title
            if self.fault
            else Text("watch.sound" if self.is_sound else "watch.followed", count=count)
        )

    @property
    def result(self) -> Text:
        """What is said of a run with no faulty step. Its answer may be wrong all the same."""
        ending, reading = self.ending, self.reading
        if self.is_judged and reading and len(reading.mazes) == 1:
            count = truth(reading.mazes[0], reading.rules)
            answer = reading.rules.problem.text(
                f"watch.answer.{'none' if count == NO_PATH else 'moves'}", count=count
            )
            is_one_more = count != NO_PATH and self.outcome.output.split() == [str(count + 1)]
            if is_one_more and judged_problem(reading.rules).counts_moves:
                answer = Text("program.counts_cells", answer=answer, cells=count + 1)
            ending = Text("program.two", one=ending, other=answer)
        printed = printable(" ".join(self.outcome.output[-200:].split()))
        output = printed if len(printed) <= _LONGEST_OUTPUT else "…" + printed[-_LONGEST_OUTPUT:]
        return Text("program.printed" if printed else "program.silent", ending=ending, output=output)


def own_drawing(run: Watched) -> tuple[Drawing, Setup] | None:
    """Return the maze or the graph that a run's input holds, with its rules."""
    if run.reading:
        return run.reading.mazes[0], run.reading.rules
    first = run.replays[0] if run.replays else None
    return (first.drawing, first.rules) if first and first.view == "graph" and first.drawing else None
