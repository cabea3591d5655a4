"""Drawings for a class to work by hand: all different, and about equally hard."""

from dataclasses import replace
from random import Random

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.placing import placed
from mazeviz.jobs import Job
from mazeviz.problems.problem import Difficulty
from mazeviz.problems.setup import Setup
from mazeviz.trace.search import Search
from mazeviz.words import UserError

MOST_COPIES = 200
_MOST_ENTRIES = 80  # of a first search: as many as the largest maze has cells
_SLACK_ANSWER, _SLACK_TAKEN = 1, 2
_NO_ANSWER = -100  # it is far from any answer
_TRIES_FOR_EACH = 3000


def exercises(first: Drawing | None, setup: Setup, copies: int, seed: int) -> Job[list[Search]]:
    """Return the given drawing, if any, then others whose size, answer and search are about as large."""
    problem, random, chosen = setup.problem, Random(seed), list[Drawing]()
    wanted = problem.usual_difficulty(setup.rules)
    if first:
        problem.check_for_paper(first)
        chosen, wanted = [(yield from placed(first))], _difficulty(_tried(first, setup))
        if wanted.taken > _MOST_ENTRIES:
            raise UserError("sheet.too_long", limit=_MOST_ENTRIES)
    tries = 0
    while len(chosen) < copies:
        yield len(chosen) / copies
        drawing = problem.exercise(random, first, setup.algorithm.weighs)
        search = _tried(drawing, setup)
        if drawing not in chosen and _are_alike(_difficulty(search), wanted) and not _needs_no_state(search):
            chosen.append(drawing)
            tries = 0
        elif (tries := tries + 1) > _TRIES_FOR_EACH:
            raise UserError("sheet.too_few", found=len(chosen), copies=copies)
    return [Search(drawing, setup).finish() for drawing in chosen]


def _are_alike(found: Difficulty, wanted: Difficulty) -> bool:
    slack = max(_SLACK_TAKEN, wanted.taken // 10)
    return abs(found.answer - wanted.answer) <= _SLACK_ANSWER and abs(found.taken - wanted.taken) <= slack


def _tried(drawing: Drawing, setup: Setup) -> Search:
    """Run the problem's own BFS, as far as a worksheet could follow it."""
    search = Search(drawing, replace(setup, algorithm=setup.problem.algorithms[0]))
    search.recorder.reach(_MOST_ENTRIES + 1)
    if search.trace.taken <= _MOST_ENTRIES and (failure := search.run().recorder.failure):
        raise failure
    return search


def _difficulty(search: Search) -> Difficulty:
    """Measure a search. An answer that is only yes or no tells nothing of that."""
    problem, taken = search.problem, search.trace.taken
    answer = None if taken > _MOST_ENTRIES else 0 if problem.proves_its_answer else problem.amount(search)
    return Difficulty(_NO_ANSWER if answer is None else answer, taken)


def _needs_no_state(search: Search) -> bool:
    """Tell whether the path gets by with no key and no broken wall, where the problem is about those."""
    space, path = search.space, search.trace.path
    return space.has_states and len({space.state_of(node) for node in path}) == 1
