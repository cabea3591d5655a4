"""The positions at which the page can stop. They are found by stepping the window's own playback."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

import numpy as np

from mazeviz.trace.playback import SPEEDS, START, Playback, Unit
from mazeviz.trace.search import Search
from mazeviz.trace.step import END, Position
from mazeviz.web_page.limits import MOST_TAKEN
from mazeviz.web_page.patches import Data

UNITS: tuple[Unit, ...] = get_args(Unit)
DETAILED_STEPS = 120  # of a search that runs away
_SAMPLES = 30
_MOST_OF_A_PUZZLE = 30  # takes. Each has many moves, and each move a picture.


def detailed_steps(searches: Sequence[Search]) -> int | None:
    """Return how many steps are recorded in full before the rest is sampled, or None if all are."""
    if any(search.space.is_lazy and search.trace.taken > _MOST_OF_A_PUZZLE for search in searches):
        return _MOST_OF_A_PUZZLE // 2
    return DETAILED_STEPS if any(search.trace.taken > MOST_TAKEN for search in searches) else None


def playback_of(searches: Sequence[Search]) -> Playback:
    return Playback(lambda: list(searches))


def stops_of(
    searches: Sequence[Search], units: Sequence[Unit], wanted_steps: Iterable[int]
) -> dict[Position, list[Unit]]:
    """Return the stops in order, each with the units that stop there.

    A sample includes the `wanted_steps`.
    """
    playback, detailed = playback_of(searches), detailed_steps(searches) or END.step
    stops: dict[Position, list[Unit]] = defaultdict(list, {Position(0): []})  # which stepping may pass over
    for playback.unit in units:
        for position in _stepping(playback, detailed):
            stops[position].append(playback.unit)
    for step in (
        step for step in {*_sample(searches), *wanted_steps} if detailed < step <= playback.last_step
    ):
        stops[Position(step)] = [unit for unit in units if unit != "layer" or _ends_a_layer(playback, step)]
    return {position: stops[position] for position in sorted(stops, key=playback.rank)}


def _stepping(playback: Playback, last_step: int) -> Iterator[Position]:
    playback.jump(START)
    while playback.position.step <= last_step:
        yield playback.position
        if playback.at_end:
            return
        playback.move(1)


def _sample(searches: Iterable[Search]) -> Iterator[int]:
    for trace in (search.trace for search in searches):
        yield from np.linspace(0, trace.taken, _SAMPLES).astype(int).tolist()
        yield from map(int, trace.layer_ends[:_SAMPLES])
        yield from range(trace.taken, trace.last_step + 1)[:MOST_TAKEN]
        yield trace.last_step


def _ends_a_layer(playback: Playback, step: int) -> bool:
    playback.unit = "layer"
    playback.jump(Position(step - 1))
    playback.move(1)
    return playback.position.step == step


def speeds_of(searches: Sequence[Search], unit: Unit) -> Data:
    """Return how many units pass in a second at each speed, and the speed to begin with."""
    playback = playback_of(searches)
    playback.unit = unit
    usual, rates = playback.speed, []
    for speed in range(SPEEDS):
        playback.set_speed(speed)
        rates.append(round(playback.rate))
    return {"chosen": usual, "rates": rates}
