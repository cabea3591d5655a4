"""The problem and the moves that a program is judged under."""

from dataclasses import replace

from mazeviz.problems.catalogue import GRID_PROBLEMS, USUAL_PROBLEM
from mazeviz.problems.moves import MOVES
from mazeviz.problems.on_a_grid import GridProblem
from mazeviz.problems.setup import Setup


def judged_problem(rules: Setup) -> GridProblem:
    """Return the problem of these rules. Only a problem on a grid gets as far as the checker."""
    assert isinstance(rules.problem, GridProblem)
    return rules.problem


def rules_for(setup: Setup) -> Setup:
    """Keep only what a judge could ask: the problem, its settings and the moves."""
    return Setup(moves=setup.moves, problem=setup.problem, numbers=setup.numbers)


def other_rules(rules: Setup) -> list[Setup]:
    """Return the rules that the user may have forgotten to ask for."""
    moves = [replace(rules, moves=moves) for moves in MOVES[1:] if rules.moves == "4"]
    problems = [
        rules.for_problem(each)
        for each in GRID_PROBLEMS
        if judged_problem(rules).is_plain and not each.is_plain
    ]
    diagonal_islands = [replace(other, moves="8") for other in problems if moves and other.problem.has_land]
    return moves + problems + diagonal_islands


def flags_for(rules: Setup) -> list[str]:
    """Return the options that ask for these rules."""
    named = {"problem": rules.problem.name} if rules.problem != USUAL_PROBLEM else {}
    return [
        word for name, value in (named | rules.changed_rules).items() for word in (f"--{name}", str(value))
    ]
