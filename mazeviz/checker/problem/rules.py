"""The problem and the moves, as the user names them."""

from dataclasses import replace

from mazeviz.problems.moves import MOVES
from mazeviz.problems.setup import Setup

_PROBLEMS = ("break", "keys", "spread", "islands")


def rules_for(problem: str, moves: str, breaks: int) -> Setup:
    """A program is judged on a grid, and a path there already leads to the nearest goal."""
    return Setup(moves=moves, problem=problem if problem in _PROBLEMS else "path", breaks=breaks)


def other_rules(rules: Setup) -> list[Setup]:
    """Those that the user may have forgotten to ask for."""
    moves = [replace(rules, moves=moves) for moves in MOVES[1:] if rules.moves == "4"]
    problems = [replace(rules, problem=problem) for problem in _PROBLEMS if rules.problem == "path"]
    return moves + problems + [replace(rules, problem="islands", moves="8")] * bool(moves and problems)


def flags_for(rules: Setup) -> list[str]:
    usual = Setup()
    changed = [
        name for name in ("problem", "moves", "breaks") if getattr(rules, name) != getattr(usual, name)
    ]
    return [word for name in changed for word in (f"--{name}", str(getattr(rules, name)))]
