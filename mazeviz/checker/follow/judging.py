"""Blame a step only under a problem that the program is known to solve, and if the program is wrong."""

from dataclasses import replace
from functools import partial
from random import Random

from mazeviz.checker.cases import easy_mazes, small_mazes
from mazeviz.checker.diagnosis import diagnose
from mazeviz.checker.evidence import is_established, why_not_judged
from mazeviz.checker.follow.examining import Suspicion
from mazeviz.checker.follow.watched import Watched
from mazeviz.checker.problem.answers import Convention
from mazeviz.checker.problem.assignment import Assignment
from mazeviz.checker.problem.routes import Letters, Pairs
from mazeviz.checker.trial import Judge, MazeTrial, Runs
from mazeviz.jobs import Job
from mazeviz.words import Text

_FURTHER_MAZES, _FURTHER_SIDE = 30, 7
_CONVENTIONS = (
    Convention(0),
    Convention(1),
    Convention(0, route=Letters("RDLU"), has_a_number=False),
    *(Convention(1, route=Pairs(first, True, False, False), has_a_number=False) for first in (0, 1)),
)


def with_a_verdict(blind: Watched, suspicions: list[Suspicion], runs: Runs, is_named: bool) -> Job[Watched]:
    """Hold a suspicion against the program, if its problem is established and it is shown to be wrong."""
    for watched, is_answer_right in suspicions:
        fault, reading = watched.fault, watched.reading
        assert reading
        is_shown_wrong = not is_answer_right or not fault or fault.is_harmful
        if is_named and is_shown_wrong:
            return watched
        always_hangs = blind.outcome.is_endless and (yield from _hangs_on_an_easy_maze(reading, runs))
        judge = None if always_hangs else (yield from _established_judge(reading, runs))
        if judge is None and is_named:  # it is right here only by luck
            return watched
        if judge is None:
            continue
        is_another_move = fault is not None and fault.is_another_move
        if is_shown_wrong and not is_another_move:
            return watched
        failures = yield from _further_failures(judge, most=_FURTHER_MAZES if is_another_move else 1)
        is_excused = yield from runs.as_a_job(partial(_may_have_other_moves, judge, failures, is_named))
        if (failures or is_shown_wrong) and not is_excused:
            return watched
        return replace(blind, ending=Text("watch.excused"))
    return blind


def _hangs_on_an_easy_maze(reading: Assignment, runs: Runs) -> Job[bool]:
    """Try one maze only, since each run that hangs takes the whole time limit."""
    if not runs.outcomes:
        yield from runs.running(map(reading.text, easy_mazes(reading)[:1]))
    return all(outcome.is_endless for outcome in runs.outcomes.values())


def _established_judge(reading: Assignment, runs: Runs) -> Job[Judge | None]:
    """Return a judge with which the program agrees on easy mazes, in one of the usual ways to answer."""
    easy = easy_mazes(reading)
    judges = [Judge(runs, reading.answered(convention)) for convention in _CONVENTIONS]
    for some in (easy[: len(easy) // 2], easy) if len(easy) > 1 else ():  # half are often enough
        yield from runs.running(map(reading.text, some))
        for judge in judges:
            if (yield from runs.as_a_job(partial(is_established, judge, some))):
                return judge
    return None


def _further_failures(judge: Judge, most: int) -> Job[list[MazeTrial]]:
    failures: list[MazeTrial] = []
    mazes = small_mazes(judge.assignment, _FURTHER_MAZES, _FURTHER_SIDE, Random(3))
    for at in range(0, len(mazes), 2):
        inputs = [(maze,) for maze in mazes[at : at + 2]]
        yield from judge.runs.running(map(judge.assignment.text, inputs))
        failures += [trial for trial in map(judge.trial, inputs) if trial.fault]
        if len(failures) >= most or any(trial.is_endless for trial in failures):
            break
    return failures


def _may_have_other_moves(judge: Judge, failures: list[MazeTrial], is_named: bool) -> bool:
    """Tell whether the program only finds shorter ways than ours, and no known mistake explains that."""
    if not (failures and why_not_judged(judge, None, is_named)):
        return False
    return diagnose(judge, failures[0], _FURTHER_SIDE, source="") is None
