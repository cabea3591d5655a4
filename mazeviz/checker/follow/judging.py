"""Judge what a program did, under the reading of its queue and of its maze that does it most justice."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from mazeviz.checker.follow.cells import QueueHistory, likeliest_histories, printed_histories
from mazeviz.checker.follow.fault import FaultFound
from mazeviz.checker.follow.log import possible_queues
from mazeviz.checker.follow.walk import Walk
from mazeviz.checker.follow.watched import Watched
from mazeviz.checker.problem.answers import amounts_in
from mazeviz.checker.problem.rules import flags_for, judged_problem, other_rules
from mazeviz.checker.problem.truth import NO_PATH, grid_for, truth
from mazeviz.checker.running.program import Outcome
from mazeviz.drawings.maze import Maze
from mazeviz.problems.setup import Setup
from mazeviz.search.space import NOBODY
from mazeviz.words import Text

_FEWEST_TAKES = 2  # so few fit any rules


class Execution(NamedTuple):
    """All that a program did."""

    outcome: Outcome
    log: str = ""
    is_cut: bool = False  # it had more to report
    take_line: int | None = None  # of its source, if it prints its takes


def watched(maze: Maze, rules: Setup, run: Execution, other_mazes: Sequence[Maze] = ()) -> Watched | None:
    """Judge one run of a program, or return None if it cannot be followed.

    A program that is right under another reading is shown under that.
    """
    outcome, queues = run.outcome, list(possible_queues(run.log))

    def under(maze: Maze, rules: Setup) -> Watched | None:
        space = grid_for(maze, rules)
        is_right, faulty = _is_answer_right(maze, rules, outcome), None
        is_wrong = bool(outcome.output.strip()) and not is_right
        histories = chain(
            likeliest_histories(queues, space), printed_histories(outcome.errors, space, run.take_line)
        )
        for history in histories:
            walked = _walked(maze, rules, outcome, history, run.is_cut)
            gain = len(walked.take_lines) - len(faulty.take_lines) if faulty else 1
            if walked.is_plainly_sound and (gain > 0 or (gain == 0 and not is_wrong)):
                return walked
            begins_elsewhere = bool(queues) and not walked.take_lines
            is_misread = is_right and (history.is_a_guess or begins_elsewhere)
            faulty = faulty or (None if is_misread else walked)
        return faulty

    asked = under(maze, rules)
    if asked and asked.is_plainly_sound:
        return asked
    others = [(maze, other, _as_flags(other)) for other in other_rules(rules)]
    others += [(other, rules, _how_it_differs(other, maze)) for other in other_mazes]
    others += [
        (other, its_rules, _as_flags(its_rules))
        for other in other_mazes[:1]
        for its_rules in other_rules(rules)
        if its_rules.problem.has_land
    ]
    for other_maze, its_rules, difference in others:
        # Nothing but the program's own steps can tell which digit is land.
        is_of_islands = its_rules.problem.has_land and rules.problem.has_land
        if not (is_of_islands or _is_answer_right(other_maze, its_rules, outcome)):
            continue
        other = under(other_maze, its_rules)
        explained = len(asked.take_lines) if asked else _FEWEST_TAKES
        if other and other.is_plainly_sound and len(other.take_lines) > explained:
            return replace(other, ending=difference)
        if other and is_of_islands and other_maze is not maze and not (asked and asked.take_lines):
            asked = other
    return asked


def _as_flags(rules: Setup) -> Text:
    return Text("watch.other_rules", flags=" ".join(flags_for(rules)))


def _how_it_differs(other: Maze, maze: Maze) -> Text:
    if (other.start, other.goal) == (maze.start, maze.goal):
        return Text("watch.inverted")
    return Text("watch.other_ends", start=other.start, goal=other.goal)


def _is_answer_right(maze: Maze, rules: Setup, outcome: Outcome) -> bool:
    """Tell whether the program's answer is right in any of the usual ways of counting."""
    if outcome.ending != "finished" or not outcome.output.strip():
        return False
    answer, amounts = truth(maze, rules), amounts_in(outcome.output)
    if not judged_problem(rules).counts_moves:
        amounts = amounts[:1]  # the length of a route is no count of walls or islands
    if answer == NO_PATH:
        return amounts[0] in (None, 0, NO_PATH)
    return any(
        amount in (answer, answer + judged_problem(rules).counts_moves)
        for amount in amounts
        if amount or not answer
    )


def _walked(maze: Maze, rules: Setup, outcome: Outcome, history: QueueHistory, is_cut: bool) -> Watched:
    if rules.problem.has_goal and history.beginning == maze.goal and not maze.marks:
        maze = replace(maze, start=maze.goal, goal=maze.start)
    space, fault = grid_for(maze, rules), None
    found_no_path = amounts_in(outcome.output)[0] == NO_PATH
    walk = Walk(space, history, _is_answer_right(maze, rules, outcome), found_no_path)
    try:
        walk.go(has_finished=outcome.ending == "finished" and not is_cut)
    except FaultFound as found:
        fault = found.fault

    path = [] if fault else [node for node in walk.parents if node in space.goals][:1]
    while path and walk.parents[path[-1]] != NOBODY:
        path.append(walk.parents[path[-1]])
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
    later = [turn.taken for turn in history.turns[walk.turns_done :]]
    ends_among_its_adds = later and walk.takes and later[0] is walk.takes[-1]
    taken = [noted.cell for noted in (*walk.takes, *later[1 if ends_among_its_adds else 0 :])]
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
        history.knows_adds,
        is_plainly_sound=not fault and not walk.was_excused,
    )
