"""The list of problems, which is made by listing the folders beside this file."""

from importlib import import_module
from operator import attrgetter

from mazeviz.bundle import PROBLEM_FOLDERS
from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.maze import MazeError
from mazeviz.problems.on_a_grid import GridProblem
from mazeviz.problems.problem import Problem
from mazeviz.problems.puzzles import OwnPuzzle, PuzzleProblem
from mazeviz.search.catalogue import ALGORITHMS, Algorithm


def _problem_in(folder: str) -> Problem:
    module = import_module(f"mazeviz.problems.{folder}")
    problem: Problem = module.PROBLEM
    return problem


_FOUND = [_problem_in(folder.name) for folder in PROBLEM_FOLDERS]
PROBLEMS = {problem.name: problem for problem in sorted(_FOUND, key=attrgetter("rank"))}
GRID_PROBLEMS = [problem for problem in PROBLEMS.values() if isinstance(problem, GridProblem)]
PUZZLES = {name: problem for name, problem in PROBLEMS.items() if isinstance(problem, PuzzleProblem)}
USUAL_PROBLEM = GRID_PROBLEMS[0]

EXAMPLES = {name: problem for problem in PROBLEMS.values() for name in problem.examples}
SETTINGS = {setting.name: setting for problem in PROBLEMS.values() for setting in problem.settings}
_OWN_SEARCHES = {search.name: search for problem in PROBLEMS.values() for search in problem.own_searches}


def every_search() -> dict[str, Algorithm]:
    return ALGORITHMS | _OWN_SEARCHES


def problem_called(name: str | None) -> Problem | None:
    """Return the problem of this name, or None for no name. An unknown name is refused."""
    if name is not None and name not in PROBLEMS:
        raise MazeError("maze.bad_problem", problem=str(name), choices=list(PROBLEMS))
    return None if name is None else PROBLEMS[name]


def usual_problem(drawn_as: type[Drawing]) -> Problem:
    """Return the first problem for mazes, or the first for graphs."""
    return next(problem for problem in PROBLEMS.values() if problem.drawn_as is drawn_as)


def first_problem_for(drawing: Drawing) -> Problem:
    return next(problem for problem in (*PROBLEMS.values(), OwnPuzzle()) if problem.accepts(drawing))


def usual_problem_for(algorithm: Algorithm) -> Problem:
    """Return the problem that shows a broken search's fault, or else the first that the search suits."""
    suited = (problem for problem in PROBLEMS.values() if algorithm in problem.algorithms)
    return EXAMPLES.get(algorithm.exposed_by) or next(suited)


def problem_for(drawing: Drawing, wanted: Problem | None) -> Problem:
    """Return the wanted problem if it takes this drawing, and else the one that the drawing's marks are for.

    A path in a maze with several goals leads to the nearest of them.
    """
    usual = first_problem_for(drawing)
    meant = [each for each in PROBLEMS.values() if each.accepts(drawing) and each.is_meant_by(drawing)]
    if wanted is None or not wanted.accepts(drawing):
        return meant[-1] if meant else usual
    if wanted == usual:
        return next((problem for problem in meant if problem.has_many_goals), usual)
    return wanted


def problem_to_keep(drawing: Drawing, present: Problem) -> Problem:
    """Choose the problem for a drawing that is opened. The present one stays if it uses all the marks."""
    fits = present.accepts(drawing) and present.uses_all_of(drawing)
    return present if fits else problem_for(drawing, None)


def example_for(problem: Problem) -> str:
    return (problem.examples or usual_problem(problem.drawn_as).examples)[0]
