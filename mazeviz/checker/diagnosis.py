"""Name the likely mistake, but only if it explains every answer seen, right ones included."""

from collections.abc import Sequence
from random import Random
from time import monotonic

from mazeviz.checker.cases import ROOM_SIDE, room, serpentine, small_cases
from mazeviz.checker.models import Model, models
from mazeviz.checker.trial import NO_PATH, Judge, Trial
from mazeviz.maze.model import Maze
from mazeviz.words import Text

_SMALL = 9  # the side of the largest maze that models are run on
_EVIDENCE = 2  # one wrong answer can be explained by almost anything


def gather_evidence(judge: Judge, planned: Sequence[Maze], largest: int, deadline: float) -> bool:
    """Run the small mazes that the first failure cut off, and a few more. False if time ran out."""
    more = small_cases(judge, 10, min(largest, 6), Random(0))
    for maze in (maze for maze in (*planned, *more) if max(maze.walls.shape) <= _SMALL):
        if monotonic() > deadline:
            return False
        if sum(trial.fault in ("time", "output", "memory") for trial in judge.trials.values()) > 3:
            break
        judge.trial(maze)
    return True


def diagnose(judge: Judge, failing: Trial, largest: int) -> Text | None:
    trials = list(judge.trials.values())
    small = [trial for trial in trials if trial.side <= _SMALL]
    wrong = [trial for trial in small if trial.fault]
    if len(trials) > 1 and _ignores_input(trials):
        return Text("diagnosis.ignores_input")
    if not wrong:
        return _size_mistake(judge, failing, largest)
    if len(wrong) < _EVIDENCE or len(small) < 10:
        return None
    if all(trial.expected == NO_PATH for trial in trials if trial.fault):
        return Text("diagnosis.no_path")
    # The wrong answers go first, because they rule a model out soonest.
    ordered = sorted(small, key=lambda trial: not trial.fault)
    for advice, model in models():
        if _explains(model, ordered):
            return advice
    return Text("diagnosis.swapped") if _fails_only_oblongs(trials) else None


def _ignores_input(trials: Sequence[Trial]) -> bool:
    alike = len({(trial.outcome.ending, trial.outcome.output) for trial in trials}) == 1
    return alike and not any(trial.outcome.read_input or trial.fault == "crash" for trial in trials)


def _explains(model: Model, trials: Sequence[Trial]) -> bool:
    """It must foretell every answer that it has one for, and be lost mostly where the program is."""
    foretold = lost = lost_but_right = 0
    no_path_answers = set()  # -1, 0, a huge number or nothing: any will do, but always the same
    for trial in trials:
        answer = model(trial.maze)
        if trial.expected == trial.got == 0:
            continue  # with start on goal, many programs answer before their search begins
        if answer == NO_PATH:
            if trial.fault == "crash" and trial.expected != NO_PATH:
                return False  # a crash has too many other causes
            no_path_answers.add(trial.got)
        elif answer is None:
            lost += trial.expected != NO_PATH
            lost_but_right += trial.expected != NO_PATH and not trial.fault
        elif answer != trial.got:
            return False
        else:
            foretold += answer > 0
    return foretold >= _EVIDENCE and len(no_path_answers) <= 1 and 3 * lost_but_right <= lost


def _fails_only_oblongs(trials: Sequence[Trial]) -> bool:
    """Right on every square maze, and often wrong otherwise, even where both sides exceed 1."""
    squares = [trial for trial in trials if trial.maze.rows == trial.maze.cols]
    oblongs = [trial for trial in trials if 1 < min(trial.maze.walls.shape) < trial.side]
    failed = sum(bool(trial.fault) for trial in oblongs)
    return (
        len(squares) >= 10
        and not any(trial.fault for trial in squares)
        and 5 * failed >= max(10, len(oblongs))
    )


def _size_mistake(judge: Judge, failing: Trial, largest: int) -> Text | None:
    """For a program that gets every small maze right."""
    if failing.fault in ("time", "memory"):
        side = min(largest, 2 * ROOM_SIDE)
        corridor = judge.trial(serpentine(side, side))
        is_room = not failing.maze.walls.any() and min(failing.maze.walls.shape) > 1
        drowns = is_room and failing.side <= ROOM_SIDE and not corridor.fault
        return Text("diagnosis.marks_late") if drowns else None
    if "RecursionError" in failing.outcome.errors or failing.fault == "output":
        return None
    # A long path can overflow a small integer. That is ruled out if a path as long passes in a smaller maze,
    # or if the maze fails with no walls at all.
    passed = [trial for trial in judge.trials.values() if not trial.fault]
    as_long = any(trial.expected >= failing.expected and trial.side < failing.side for trial in passed)
    if not (as_long or judge.trial(room(*failing.maze.walls.shape)).fault or failing.side >= largest - 1):
        return None
    return Text("diagnosis.arrays", rows=failing.maze.rows, cols=failing.maze.cols, largest=largest)
