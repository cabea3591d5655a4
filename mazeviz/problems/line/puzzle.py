"""Walk along the number line. A move goes one back, one on, or to the double."""

from mazeviz import Puzzle

LAST = 100_000


def line(start: int, goal: int) -> Puzzle:
    def moves(x: int) -> dict[str, int]:
        after = {}
        if x > 0:
            after["-1"] = x - 1
        if x < LAST:
            after["+1"] = x + 1
        if 2 * x <= LAST:
            after["×2"] = 2 * x
        return after

    return Puzzle(start=start, moves=moves, goal=goal)
