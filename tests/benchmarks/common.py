import gc
from functools import cache
from pathlib import Path
from random import Random
from time import perf_counter

from mazeviz import Maze
from mazeviz.drawings.generate import generate, scatter
from mazeviz.jobs import finish

ROOT = Path(__file__).parents[2]
KINDS = ("open", "20% walls", "prim", "backtracker")


@cache
def maze_of(kind, side):
    if kind != "20% walls":
        return finish(generate("empty" if kind == "open" else kind, side, side, seed=1))
    walls = scatter(side, side, 0.2, Random(1))
    walls[:3, :3] = walls[-3:, -3:] = False
    return Maze(walls)


def interleaved(contestants, rounds):
    """The best time of each, in seconds. They take turns, so that a busy moment hits them all alike."""
    times = {name: [] for name in contestants}
    for _ in range(rounds):
        for name, contestant in contestants.items():
            gc.collect()
            began = perf_counter()
            contestant()
            times[name].append(perf_counter() - began)
    return {name: min(seconds) for name, seconds in times.items()}


def table(*headings):
    row(*headings)
    row(*["---"] * len(headings))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
