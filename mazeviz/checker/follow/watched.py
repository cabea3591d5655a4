"""One run of a program on one maze, as a search that the window can play."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from mazeviz.checker.follow.cells import Conduct, likeliest_conducts, printed_conduct
from mazeviz.checker.follow.log import possible_queues
from mazeviz.checker.follow.walk import Fault, Objection, Walk
from mazeviz.checker.problem.answers import amounts_in
from mazeviz.checker.problem.rules import flags_for, other_rules
from mazeviz.checker.problem.truth import NO_PATH, grid_for, truth
from mazeviz.checker.running.program import Outcome
from mazeviz.maze.model import GOALLESS, Cell, Maze
from mazeviz.replay.log import count_leading
from mazeviz.replay.search import Search
from mazeviz.replay.setup import Setup
from mazeviz.search.catalogue import Algorithm
from mazeviz.search.common import Events
from mazeviz.spaces.catalogue import problem_for
from mazeviz.spaces.moves import ORDERS
from mazeviz.spaces.space import NOBODY, Space
from mazeviz.words import Text

_STEPS_TO_MATCH = 200
Event = tuple[int, int, int, int]


@dataclass(frozen=True, eq=False)
class Watched:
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
        kind = "islands" if self.rules.problem == "islands" else "none" if answer == NO_PATH else "moves"
        return Text(f"watch.answer.{kind}", count=answer)

    def search(self) -> Search:
        return replayed(self.maze, self.rules, self.events, self.path, self.knows_adds)

    def rival(self) -> Setup:
        """The correct BFS that keeps pace with it longest."""
        own = self.search().run()
        floods = own.trace.goal_step < own.trace.taken
        rivals = [
            replace(self.rules, order=order, flood=floods, problem=problem_for(self.maze, self.rules.problem))
            for order in ORDERS
        ]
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
    """A program looks for islands in its own order, so they are shown as one flood with many starts."""
    run = partial(_replay, events, path)
    yours = (
        Algorithm("followed", run, "queue", is_followed=True)
        if knows_adds
        else Algorithm("yours", run, "unknown", is_followed=True)
    )
    if rules.problem == "islands":
        return Search(Maze(maze.walls, startless=True), replace(rules, algorithm=yours, problem="spread"))
    return Search(maze, replace(rules, algorithm=yours, problem=problem_for(maze, rules.problem)))


class Execution(NamedTuple):
    """All that a program did."""

    outcome: Outcome
    log: str = ""
    is_cut: bool = False  # it had more to report
    take_line: int | None = None  # of its source, if it prints its takes


def watched(maze: Maze, rules: Setup, run: Execution, other_mazes: Sequence[Maze] = ()) -> Watched | None:
    """None if it cannot be followed. A program that is right under another reading is shown under that."""
    outcome, queues = run.outcome, list(possible_queues(run.log))

    def under(maze: Maze, rules: Setup) -> Watched | None:
        space = grid_for(maze, rules)
        conducts = likeliest_conducts(queues, space) or printed_conduct(outcome.errors, space, run.take_line)
        walks = [(conduct, _walked(maze, rules, outcome, conduct, run.is_cut)) for conduct in conducts]
        is_right = _is_answer_right(maze, rules, outcome)
        credible = [
            walk for conduct, walk in walks if walk.is_plainly_sound or not (conduct.is_a_guess and is_right)
        ]
        return min(credible, key=lambda each: not each.is_plainly_sound, default=None)

    asked = under(maze, rules)
    if asked and asked.is_plainly_sound:
        return asked
    others = [(maze, other, _as_flags(other)) for other in other_rules(rules)]
    others += [(other, rules, _how_it_differs(other, maze)) for other in other_mazes]
    others += [
        (other, its_rules, _as_flags(its_rules))
        for other in other_mazes[:1]
        for its_rules in other_rules(rules)
        if its_rules.problem == "islands"
    ]
    for other_maze, its_rules, difference in others:
        is_right = (
            _is_answer_right(other_maze, its_rules, outcome) and truth(other_maze, its_rules) != NO_PATH
        )
        # Nothing but the program's own steps can tell which digit is land.
        is_worth_trying = is_right or its_rules.problem == "islands" == rules.problem
        if is_worth_trying and (other := under(other_maze, its_rules)) and other.is_plainly_sound:
            return replace(other, ending=difference)
    return asked


def _as_flags(rules: Setup) -> Text:
    return Text("watch.other_rules", flags=" ".join(flags_for(rules)))


def _how_it_differs(other: Maze, maze: Maze) -> Text:
    is_inverted = (other.start, other.goal) == (maze.start, maze.goal)
    return (
        Text("watch.inverted")
        if is_inverted
        else Text("watch.other_ends", start=other.start, goal=other.goal)
    )


def _is_answer_right(maze: Maze, rules: Setup, outcome: Outcome) -> bool:
    """In any of the usual conventions."""
    if outcome.ending != "finished" or not outcome.output.strip():
        return False
    answer, amounts = truth(maze, rules), amounts_in(outcome.output)
    if answer == NO_PATH:
        return amounts[0] in (None, 0, NO_PATH)
    return any(
        amount in (answer, answer + (rules.problem != "islands"))
        for amount in amounts
        if amount or not answer
    )


def _walked(maze: Maze, rules: Setup, outcome: Outcome, conduct: Conduct, is_cut: bool) -> Watched:
    if rules.problem not in GOALLESS and conduct.beginning == maze.goal and not maze.marks:
        maze = replace(maze, start=maze.goal, goal=maze.start)
    space, fault = grid_for(maze, rules), None
    found_no_path = amounts_in(outcome.output)[0] == NO_PATH
    walk = Walk(space, conduct, _is_answer_right(maze, rules, outcome), found_no_path)
    try:
        walk.go(has_finished=outcome.ending == "finished" and not is_cut)
    except Objection as objection:
        fault = objection.fault

    path: list[int] = []
    with suppress(StopIteration):
        node = next(node for node in walk.parents if node in space.goals and not fault)
        while node != NOBODY:
            path.append(node)
            node = walk.parents[node]
    sees_the_goal = any(goal + move in walk.parents for goal in space.goals for move in space.moves(goal))
    endings = {
        "cut_off": outcome.ending != "finished",
        "too_long": is_cut and not walk.has_its_answer,
        "excused": walk.was_excused,
        "flooded": not space.seeks_a_goal,
        "reached": bool(path),
        "beside": sees_the_goal,
        "exhausted": truth(maze, rules) == NO_PATH,
    }
    ending = next((name for name, holds in endings.items() if holds), "excused")
    taken = [noted.cell for noted in walk.takes] + [
        turn.taken.cell for turn in conduct.turns[walk.turns_done :]
    ]
    take_lines = [noted.line for noted in walk.takes]
    return Watched(
        maze,
        rules,
        outcome,
        taken,
        fault,
        Text(f"watch.{ending}"),
        walk.events,
        path[::-1],
        walk.add_lines,
        take_lines,
        conduct.knows_adds,
        is_plainly_sound=not fault and not walk.was_excused,
    )
