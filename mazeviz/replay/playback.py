"""The place in time, and moving it by line, cell or layer, through one search or two together."""

from collections.abc import Callable
from typing import Literal

from mazeviz.replay.frame import WHOLE, Position
from mazeviz.replay.trace import Trace

Unit = Literal["line", "cell", "layer"]

END = Position(2**31 - 1)
SPEEDS = 11
_DOUBLINGS = 5  # the slow speeds are 1, 2, 4 ... 32 steps a second, whatever the maze
_A_MOMENT = 0.7  # seconds for a whole search at the top speed


class Playback:
    """`wanted` outlives an edit, even if the new search is for now too short to show it."""

    def __init__(self, traces: Callable[[], list[Trace]]) -> None:
        self._traces = traces
        self.wanted = Position(0)
        self.unit: Unit = "line"
        self.speed = 3
        self.playing = False
        self.stop_at = END.beat  # an earlier end than the searches' own
        self._owed = 0.0

    @property
    def last_beat(self) -> int:
        """The furthest beat that every search can show so far."""
        traces = self._traces()
        running = [trace.last_beat for trace in traces if not trace.finished]
        return min(self.stop_at, *running or [max(trace.last_beat for trace in traces)])

    @property
    def position(self) -> Position:
        return min(self.wanted, Position(self.last_beat))

    @property
    def at_end(self) -> bool:
        return self.position.beat == self.last_beat and all(trace.finished for trace in self._traces())

    def go(self, position: Position) -> None:
        self.wanted = max(position, Position(0))
        if self.at_end:
            self.wanted, self.playing = END, False

    def jump(self, position: Position) -> None:
        self.playing = False
        self.go(position)

    def toggle(self) -> None:
        self.playing = not self.playing
        self.wanted = Position(0) if self.playing and self.at_end else self.position
        self._owed = 1.0

    def tick(self, seconds: float) -> None:
        if self.playing:
            steps, self._owed = divmod(self._owed + seconds * self.rate, 1)
            if steps:
                self.go(self.after(int(steps)))

    def step(self, steps: int) -> None:
        self.jump(self.after(steps))

    @property
    def rate(self) -> float:
        """Steps a second. The fast speeds stretch with the search, so that the top one is a moment."""
        if self.speed <= _DOUBLINGS:
            return float(2**self.speed)
        trace = max(self._traces(), key=lambda trace: trace.last_beat)
        beats = trace.last_beat if trace.finished else max(trace.open_cells, trace.last_beat)
        steps = {
            "line": beats * (len(trace.steps) + 1),
            "cell": beats,
            "layer": len(trace.record.layer_starts) + len(trace.path),
        }[self.unit]
        slow = 2**_DOUBLINGS
        growth = max(2, steps / _A_MOMENT / slow)
        return float(slow * growth ** ((self.speed - _DOUBLINGS) / (SPEEDS - 1 - _DOUBLINGS)))

    def after(self, steps: int) -> Position:
        move = {"line": self._after_lines, "cell": self._after_cells, "layer": self._after_layers}[self.unit]
        return max(Position(0), min(move(self.position, steps), Position(self.last_beat)))

    def _lines(self, beat: int) -> int:
        return max(trace.lines(beat) for trace in self._traces())

    def _after_lines(self, position: Position, steps: int) -> Position:
        if steps > 200:
            return Position(position.beat + steps // (len(self._traces()[0].steps) + 1))
        beat, line = position.beat, min(position.line, self._lines(position.beat)) + steps
        while line > self._lines(beat):
            beat, line = beat + 1, line - self._lines(beat) - 1
        while line < 0:
            beat, line = beat - 1, line + self._lines(beat - 1) + 1
        return Position(beat, line)

    def _after_cells(self, position: Position, steps: int) -> Position:
        unfinished = position.line != WHOLE and position.line < self._lines(position.beat)
        return Position(position.beat + steps - (unfinished and steps > 0))

    def _after_layers(self, position: Position, steps: int) -> Position:
        """Stop after the last cell at each distance, and then at each cell of the path."""
        beat = self._after_cells(position, 1).beat - 1 if steps > 0 else position.beat
        traces = self._traces()
        trace = next((trace for trace in traces if beat < trace.taken + (steps < 0)), traces[0])
        stops = trace.record.layer_starts.values
        stops = stops[: stops.searchsorted(stops.dtype.type(trace.taken))]
        if beat >= trace.taken:
            stop = len(stops) + beat - trace.taken + steps
        elif steps > 0:
            stop = int(stops.searchsorted(stops.dtype.type(beat), "right")) - 1 + steps
        else:
            stop = int(stops.searchsorted(stops.dtype.type(beat))) + steps
        if stop < 0:
            return Position(0)
        return Position(int(stops[stop]) if stop < len(stops) else trace.taken + stop - len(stops))
