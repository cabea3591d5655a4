"""The positions at which a recording stops. They are found by stepping the window's own playback."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from mazeviz.trace.playback import START, Playback, Unit
from mazeviz.trace.search import Search
from mazeviz.trace.step import END, Position
from mazeviz.web_page.limits import MOST_TAKEN

UNITS: tuple[Unit, ...] = ("cell", "layer")  # lines would make twenty times as many
DETAILED_STEPS = 120  # of a search that is sampled
_SAMPLES = 30
_MOST_OF_A_PUZZLE = 30  # takes. Each has many moves, and each move a picture.


def detailed_steps(searches: Sequence[Search], most_taken: int = MOST_TAKEN) -> int:
    """Return the last step that is recorded in full. Of those after it, there is only a sample."""
    if any(search.space.is_lazy and search.trace.taken > _MOST_OF_A_PUZZLE for search in searches):
        return _MOST_OF_A_PUZZLE // 2
    return DETAILED_STEPS if any(search.trace.taken > most_taken for search in searches) else END.step


def stops_of(
    searches: Sequence[Search], detailed: int, wanted_steps: Iterable[int]
) -> dict[Position, list[Unit]]:
    """Return the stops in order, each with the units that stop there. A sample has the `wanted_steps`."""
    playback = Playback(lambda: list(searches))
    stops: dict[Position, list[Unit]] = defaultdict(list, {Position(0): []})  # which stepping may pass over
    for playback.unit in UNITS:
        for position in _stepping(playback, detailed):
            stops[position].append(playback.unit)
    for step in {*_sample(searches), *wanted_steps}:
        if detailed < step <= playback.last_step:
            stops[Position(step)] = [*UNITS] if _ends_a_layer(playback, step) else ["cell"]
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
        yield from range(trace.taken, trace.last_step + 1)[:DETAILED_STEPS]
        yield trace.last_step


def _ends_a_layer(playback: Playback, step: int) -> bool:
    playback.unit = "layer"
    playback.jump(Position(step - 1))
    playback.move(1)
    return playback.position.step == step
