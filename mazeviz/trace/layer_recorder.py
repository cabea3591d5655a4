"""Record the quick BFS of by_layers.py, which stands in for breadth_first.py on a large maze."""

from math import inf

import numpy as np

from mazeviz.search.by_layers import Layers
from mazeviz.search.space import Ints, Space
from mazeviz.trace.recorder import Recorder
from mazeviz.trace.trace import Trace, cost_along


class LayerRecorder(Recorder):
    """A recorder that takes whole layers at a time."""

    def __init__(self, space: Space, flood: bool) -> None:
        super().__init__(Trace(space, in_order=True))
        self._space = space
        self._layers = Layers(space, flood)
        self._pieces_to_come = self._layers.trace_back()
        self._pieces: list[Ints] = []
        self._cost = 0
        self.trace.extend_in_order(self._layers.start())

    def _record(self, most: int, deadline: float = inf) -> None:
        if not self._layers.finished:
            self.trace.extend_in_order(self._layers.advance(most, deadline))
        elif nodes := next(self._pieces_to_come, None):
            piece = np.array(nodes[::-1], np.int32)
            self._cost += cost_along(self._space, piece)
            self._pieces.append(piece[:-1] if self._pieces else piece)
        else:
            self.trace.close()
            if self._pieces:
                self.trace.path, self.trace.cost = np.concatenate(self._pieces[::-1]), self._cost
            del self._layers, self._pieces  # lets go of the tables
