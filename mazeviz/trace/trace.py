"""What a search did: each add and take, and the path that it returned. It keeps changes, never snapshots.

Step 0 is the start, and step k is the k-th node taken, with all that it adds. After the last of those comes
one step for each node of the path, from the goal back, and then one for the result.
"""

from collections.abc import Sequence

import numpy as np

from mazeviz.search.by_layers import Batch
from mazeviz.search.catalogue import Measure
from mazeviz.search.common import ADD, SKIP, TAKE
from mazeviz.search.space import NOBODY, Ints, Space
from mazeviz.trace.log import NEVER, Column, Log, count_leading
from mazeviz.trace.matching import Matcher
from mazeviz.trace.origins import Origins
from mazeviz.words import UserError

_PIECE = 16384  # moves of a path that are checked at once


class SearchError(UserError):
    """A search, edited by someone, that reports what cannot be."""


def cost_along(space: Space, path: Ints) -> int:
    """Return the cost of a path. It is refused unless each of its moves may be made."""
    edges = space.edges(path[:-1])
    followed = np.flatnonzero(edges.targets == path[1:][edges.sources])
    _, firsts = np.unique(edges.sources[followed], return_index=True)  # two moves may lead to one node
    if len(firsts) < len(path) - 1:
        raise SearchError("failure.not_a_path")
    return int(edges.costs[followed[firsts]].sum())


class Trace:
    """The adds, the takes and the path of one search."""

    def __init__(self, space: Space, in_order: bool = False) -> None:
        """Where nodes are sure to be taken once each, `in_order` of joining, one log serves for both."""
        self._space = space
        self._goals = np.empty(0, np.intp)
        self.adds = Log(space.size)
        self.takes = self.adds if in_order else Log(space.size)
        self.taken = 0  # how many takes can be shown: those whose adds are all known
        self.finished = False
        self.path: Ints = np.empty(0, np.int32)
        self.cost: int | None = None
        self._added_before = Column(space.size)  # for each take
        self._skipped = Column()  # steps
        self._layer_ends = Column()  # steps
        self.matcher = Matcher(space.size, self.adds, self.takes, self._added_before)
        self.origins = Origins(space.size, self.adds)

    def extend(self, events: Ints) -> None:
        """File rows of (kind, node, distance, parent), as far as they make sense."""
        kinds, nodes, _, parents = events.T
        sensible = (kinds >= ADD) & (kinds <= SKIP)
        sensible &= (nodes >= 0) & (nodes < self._space.size)
        sensible &= (parents >= NOBODY) & (parents < self._space.size)
        count = count_leading(sensible)
        self._file(events[:count])
        self.matcher.catch_up()
        if self.matcher.matched < len(self.takes):
            stranger = self.takes[self.matcher.matched].node
            raise SearchError("failure.not_waiting", cell=self._space.label(stranger))
        if count < len(events):
            node, parent = int(nodes[count]), int(parents[count])
            raise SearchError("failure.not_a_node", node=node, parent=parent, last=self._space.size - 1)
        self.taken = max(0, len(self.takes) - 1)

    def _file(self, events: Ints) -> None:
        kinds = events[:, 0]
        adds = np.flatnonzero(kinds == ADD)
        takes = np.flatnonzero(kinds == TAKE)
        skips = np.flatnonzero(kinds == SKIP)
        first_take = len(self.takes)
        self._added_before.extend(len(self.adds) + np.cumsum(kinds == ADD)[takes])
        self._skipped.extend(first_take + takes.searchsorted(skips))
        self.adds.extend(*events.take(adds, axis=0).T[1:])
        self.takes.extend(*events.take(takes, axis=0).T[1:])
        self._note_layer_ends(first_take)

    def extend_in_order(self, batch: Batch) -> None:
        first_take = self.taken
        self.adds.extend_with_new_nodes(batch.nodes, batch.distances, batch.parents)
        self._added_before.extend(batch.added_before)
        self.taken = len(self._added_before)
        self.matcher.match_in_order(self.taken)
        self._note_layer_ends(first_take)

    def _note_layer_ends(self, first_take: int) -> None:
        """Note where layers end.

        A layer ends where the distance changes. The start counts as the end of an empty one.
        """
        previous = self.takes[first_take - 1].distance if first_take else NEVER
        distances = self.takes.distances(slice(first_take, len(self._added_before)))
        changes = distances != np.concatenate([[previous], distances])[:-1]
        self._layer_ends.extend(first_take + np.flatnonzero(changes))

    def close(self, taken: int = NEVER) -> None:
        """End the trace. Any takes after so many are left out."""
        self.taken = min(taken, self.matcher.matched)
        self.finished = True

    def set_path(self, nodes: Sequence[int] | None) -> None:
        """Set the path. It is refused unless it leads from a start to a goal by moves that may be made."""
        space = self._space
        path = np.asarray(nodes)
        if nodes is None or path.size == 0:
            if self.goal_step != NEVER:
                raise SearchError("failure.returns_nothing")
            return
        are_nodes = path.ndim == 1 and path.dtype.kind == "i" and np.all((path >= 0) & (path < space.size))
        if not (are_nodes and path[0] in space.starts and path[-1] in space.goals):
            raise SearchError("failure.not_a_path")
        pieces = (path[at : at + _PIECE + 1] for at in range(0, len(path), _PIECE))
        self.cost = sum(cost_along(space, piece) for piece in pieces)
        self.path = path.astype(np.int32, copy=False)

    @property
    def moves(self) -> int | None:
        return len(self.path) - 1 if len(self.path) else None

    def amount(self, measure: Measure) -> int | None:
        return self.moves if measure == "moves" else self.cost

    @property
    def furthest(self) -> int:
        """The greatest distance at which a node was first taken."""
        return int(self.takes.distances(self.takes.first_events(0)).max(initial=0))

    @property
    def added(self) -> int:
        """How many adds can be shown."""
        return self.added_by(self.taken)

    @property
    def last_step(self) -> int:
        return self.taken + len(self.path) + 1 if self.finished else self.taken

    @property
    def goal_step(self) -> int:
        """The step that first takes a goal, or NEVER. A goal that the search set out from does not count."""
        if len(self._goals) < len(self._space.goals):  # a Space may find its goals as it goes
            self._goals = np.fromiter(self._space.goals, np.intp)
        take = int(self.takes.first(self._goals).min(initial=NEVER))
        if take >= self.taken:
            return NEVER
        goal = self.takes[take].node
        is_a_second_start = self.adds.first_of(goal) < self.added_by(0) and goal not in self._space.starts
        return NEVER if is_a_second_start else take + 1

    def has_path_by(self, step: int) -> bool:
        """Tell whether the path is known by this step.

        It is once a goal is taken, or else when the search stops.
        """
        return len(self.path) > 0 and step >= min(self.goal_step, self.taken)

    @property
    def layer_ends(self) -> Ints:
        """The steps after which the next node taken has another distance."""
        return self._layer_ends.values[: self._layer_ends.count_below(self.taken)]

    def is_skipped(self, step: int) -> bool:
        return self._skipped.count_below(step) < self._skipped.count_below(step + 1)

    def added_by(self, step: int) -> int:
        """Return how many entries have joined by the end of a step."""
        return self._added_before[step] if step < len(self._added_before) else len(self.adds)

    def added_before(self, step: int) -> int:
        return self.added_by(step - 1) if step else 0

    def step_that_adds(self, count: int) -> int:
        """Return the first step by whose end so many entries have joined."""
        return self._added_before.count_below(count)

    def queue_lengths(self, steps: Ints) -> Ints:
        """Return the queue's length at the end of each step. None may be past the last take."""
        added = np.full(len(steps), len(self.adds), np.int32)
        is_followed = steps < len(self._added_before)
        added[is_followed] = self._added_before.values[steps[is_followed]]
        return added - steps

    def longest_queue(self, step: int) -> int:
        """Return the queue's greatest length up to the end of a step."""
        earlier = self._added_before.values[:step] - np.arange(step, dtype=np.int32)
        return int(earlier.max(initial=self.added_by(step) - step))
