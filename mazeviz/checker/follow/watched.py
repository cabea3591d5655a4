"""One run of a program on one maze, as a search that the window can play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from mazeviz.checker.follow.fault import Fault
from mazeviz.checker.problem.rules import judged_problem
from mazeviz.checker.problem.truth import NO_PATH, truth
from mazeviz.checker.running.program import Outcome
from mazeviz.drawings.maze import Cell, Maze
from mazeviz.problems.moves import ORDERS
from mazeviz.problems.setup import Setup
from mazeviz.search.catalogue import Algorithm
from mazeviz.search.common import Event, Events
from mazeviz.search.space import Space
from mazeviz.trace.log import count_leading
from mazeviz.trace.search import Search
from mazeviz.words import Text, printable

_STEPS_TO_MATCH = 200
_LONGEST_OUTPUT = 40


@dataclass(frozen=True, eq=False)
class Watched:
    """What a program did on one maze, with its first fault if it has one."""

    maze: Maze  # with its ends exchanged, if the program searches from the goal
    rules: Setup
    outcome: Outcome
    taken: list[Cell]  # past any fault too
    fault: Fault | None
    ending: Text  # how a run with no faulty step came to its end
    # The rest is of its sound steps.
    events: list[Event]
    path: list[int]
    add_lines: list[int | None]
    take_lines: list[int | None]
    knows_adds: bool
    is_plainly_sound: bool  # with no fault, and nothing that had to be excused

    @property
    def right_answer(self) -> Text:
        answer = truth(self.maze, self.rules)
        return self.rules.problem.text(
            "watch.answer.none" if answer == NO_PATH else "watch.answer.moves", count=answer
        )

    @property
    def result(self) -> Text:
        """What is said of a run with no faulty step. Its answer may be wrong all the same."""
        printed = printable(" ".join(self.outcome.output[-200:].split()))[-_LONGEST_OUTPUT:]
        key = "program.printed" if printed else "program.silent"
        return Text(key, ending=self.ending, answer=self.right_answer, output=printed)

    def search(self) -> Search:
        return replayed(self.maze, self.rules, self.events, self.path, self.knows_adds)

    def rival(self) -> Setup:
        """Return the correct BFS that keeps pace with it longest."""
        own = self.search().run()
        floods = own.trace.goal_step < own.trace.taken
        rules = self.rules.for_drawing(self.maze)
        rivals = [replace(rules, order=order, flood=floods) for order in ORDERS]
        return max(rivals, key=lambda rival: _steps_in_common(Search(self.maze, rival), own))


def _steps_in_common(rival: Search, own: Search) -> int:
    rival.recorder.reach(_STEPS_TO_MATCH)
    shared = slice(min(_STEPS_TO_MATCH, rival.trace.taken, own.trace.taken))
    return count_leading(np.equal(rival.trace.takes.nodes(shared), own.trace.takes.nodes(shared)))


def _replay(events: Sequence[Event], path: Sequence[int], space: Space, flood: bool) -> Events:
    yield from events
    return list(path)


def replayed(
    maze: Maze, rules: Setup, events: Sequence[Event] = (), path: Sequence[int] = (), knows_adds: bool = True
) -> Search:
    """Make a Search that plays a program's own adds and takes."""
    run = partial(_replay, events, path)
    usual = rules.problem.algorithms[0]
    yours = Algorithm("followed", run, usual.container, outline=None, weighs=usual.weighs)
    if not knows_adds:
        yours = replace(yours, name="yours", container="unknown")
    maze, problem = judged_problem(rules).as_followed(maze)
    return Search(maze, replace(rules, algorithm=yours, problem=problem).for_drawing(maze))
