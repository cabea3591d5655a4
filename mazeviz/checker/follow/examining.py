"""From what a program reported to what can be shown of it.

If its steps are sound under some reading of the input, that is shown. A step that no BFS could make is
only a suspicion, which judging.py then weighs.
"""

from dataclasses import replace
from typing import NamedTuple

from mazeviz.checker.follow.cells import CellFinders
from mazeviz.checker.follow.fitting import (
    FEW_STEPS,
    Fitting,
    fittings,
    is_borne_out,
    likeliest_of,
    readings_of,
)
from mazeviz.checker.follow.following import Execution
from mazeviz.checker.follow.graph_picture import graphs_in, on_a_graph
from mazeviz.checker.follow.grid_picture import on_a_grid
from mazeviz.checker.follow.history import printed_search, searches_in
from mazeviz.checker.follow.log import History
from mazeviz.checker.follow.observations import observations
from mazeviz.checker.follow.replay import Replay, as_trees, replay_of_a_walk
from mazeviz.checker.follow.watched import Subject, Watched
from mazeviz.checker.problem.assignment import Assignment
from mazeviz.drawings.graph import Graph
from mazeviz.formats.read import text_of
from mazeviz.jobs import Job
from mazeviz.problems.catalogue import GRID_PROBLEMS, usual_problem
from mazeviz.problems.grid import GridSpace
from mazeviz.problems.setup import Setup
from mazeviz.words import Text

_LARGEST_READ = 2**20  # characters


class Suspicion(NamedTuple):
    """A run as it would be shown if the program were known to solve one problem."""

    watched: Watched
    is_answer_right: bool


def examined(subject: Subject, run: Execution) -> Job[tuple[Watched, list[Suspicion]]]:
    """Return what can be shown of a run as it is, and the faults that it would have under some problems."""
    yield 0
    outcome, text = run.outcome, text_of(subject.data) if len(subject.data) <= _LARGEST_READ else ""
    followed = searches_in(run.log)
    searches = followed or printed_search(outcome.errors, run.take_line)
    seen = observations(searches, not outcome.is_endless) if followed else []
    ending = "too_long" if run.is_cut else "unfit" if subject.is_named else "not_judged"
    blind = Watched(outcome, [], Text(f"watch.{ending}"), seen, run.crash, knows_adds=bool(followed))
    if not searches:
        return blind, []
    finders = CellFinders(searches, is_printed=not followed)
    is_a_named_graph = subject.is_named and subject.rules.problem == usual_problem(Graph)
    graphs = [subject.graph] if subject.graph else graphs_in(text, not finders.has_a_plain_pair)
    replays = yield from on_a_graph(searches, graphs, walks=is_a_named_graph)
    if replays and is_a_named_graph:
        return replace(blind, replays=replays, is_judged=True, ending=Text("watch.in_order")), []
    if replays:
        return replace(blind, replays=replays), []
    return (yield from _on_mazes(blind, subject, text, searches, finders, run))


def _on_mazes(
    blind: Watched, subject: Subject, text: str, searches: list[History], finders: CellFinders, run: Execution
) -> Job[tuple[Watched, list[Suspicion]]]:
    rules = subject.rules if subject.rules.problem in GRID_PROBLEMS else Setup()
    known: list[Assignment] = []
    suspects: list[Fitting] = []
    needs_no_other_moves = False
    for reading in readings_of(text, subject.options, rules) if finders.may_be_cells else ():
        if is_asked := _is_under(reading, rules):
            known.append(reading)
        elif needs_no_other_moves and reading.rules.problem.has_goal:
            continue  # its answer could match only by luck
        for fitting in fittings(reading, searches, finders, run, blind.knows_adds):
            if fitting.is_sound and is_borne_out(fitting, run, is_asked):
                return _as_judged(blind, fitting, rules, run), []
            needs_no_other_moves |= is_asked and fitting.is_sound and fitting.steps > FEW_STEPS
            is_suspect = run.outcome.trouble or not fitting.is_sound
            if is_asked if subject.is_named else is_suspect:
                suspects.append(fitting)
        yield 0
    if not run.outcome.read_input:  # its maze is in its source, and may be any other
        known, text = [], ""
    replays, shown = on_a_grid(searches, finders, known, text)
    blind = replace(blind, replays=replays or as_trees(searches), reading=shown)
    likeliest = likeliest_of(suspects, rules)
    return blind, [Suspicion(_as_judged(blind, each, rules, run), each.is_answer_right) for each in likeliest]


def _is_under(reading: Assignment, rules: Setup) -> bool:
    return (reading.rules.problem, reading.rules.moves) == (rules.problem, rules.moves)


def _as_judged(blind: Watched, fitting: Fitting, asked: Setup, run: Execution) -> Watched:
    reading, replays = fitting.reading, list[Replay]()
    for walk in fitting.walks:
        assert isinstance(walk.space, GridSpace)
        replay = replay_of_a_walk("grid", walk.space.maze, reading.rules, walk)
        replays.append(replace(replay, fault=None) if any(each.fault for each in replays) else replay)
    endings = {
        "cut_off": run.outcome.ending != "finished",
        "too_long": run.is_cut and not replays[-1].path,
        "other_rules": not _is_under(reading, asked),
        "several": len(replays) > 1,
        "flooded": not reading.rules.problem.has_goal,
        "reached": bool(replays[-1].path),
        "beside": fitting.walks[-1].has_seen_the_goal,
    }
    ending = next((name for name, holds in endings.items() if holds), "exhausted")
    text = Text(
        f"watch.{ending}", problem=reading.rules.problem.title, moves=Text(f"moves.{reading.rules.moves}")
    )
    return replace(blind, replays=replays, ending=text, reading=reading, is_judged=True)
