"""Go through one search beside a true BFS, up to the first step that no BFS could make.

Much that looks odd is sound: marking a cell when it is taken, testing for walls only then, skipping a cell
that was already reached with more breaks left. Whether a step is held against the program is for judging.py.
"""

from collections import defaultdict, deque
from collections.abc import Callable
from functools import cached_property
from typing import Self

from mazeviz.checker.follow.fault import Fault, FaultFound
from mazeviz.checker.follow.log import NO_ITEM, History, QueueItem, items_in, line_of
from mazeviz.checker.follow.observations import states_of
from mazeviz.drawings.maze import Cell
from mazeviz.search.space import NOBODY, Space
from mazeviz.trace.referee import distances
from mazeviz.words import Text


class Walk:
    """A replay of a search, which gives each of its items a node and checks each take."""

    def __init__(
        self, space: Space, history: History, place_of: Callable[[QueueItem], Cell], knows_adds: bool
    ) -> None:
        self.space, self.history, self.place_of = space, history, place_of
        self.nodes: dict[QueueItem, int] = {}  # an item on a wall or off the grid has none
        self.sound: History = []
        self.fault: Fault | None = None
        self.steps = 0
        self.has_seen_the_goal = False

        self._knows_adds = knows_adds
        self._dist: dict[int, int] = {}  # of every node that is taken, or next to one that is
        self._from: dict[int, int] = {}
        self._at: dict[Cell, list[int]] = defaultdict(list)  # those nodes, by their places
        self._expected: deque[int] = deque()  # and nearest first
        self._joined: set[int] = set()
        self._takes: dict[int, list[tuple[int, QueueItem]]] = defaultdict(list)  # each with its step
        self._has_its_answer = False
        self._last = self._last_added = self._in_hand = NO_ITEM

    def go(self, has_finished: bool, found_no_path: bool = False) -> Self:
        for start in self.space.starts:
            self._discover(start, NOBODY)
        try:
            for change in self.history:
                self._in_hand = change.item
                (self._add if change.sign == "+" else self._take)(change.item)
                if change.item in self.nodes:
                    self.sound.append(change)
            if has_finished:
                self._check_the_end(found_no_path)
        except FaultFound as found:
            self.fault = found.fault
        return self

    def _stop(
        self, rule: str, cell: Cell | None, site: str, waiting: Cell | None = None, **values: object
    ) -> None:
        """Stop at a fault. Once the goal has joined, the rest of the search cannot matter."""
        if not self._has_its_answer:
            is_harmful = bool(values.pop("is_harmful", False))
            places = {"cell": cell, "waiting": waiting, **values}
            named = {
                key: self.space.place_name(each) if isinstance(each, tuple) else each
                for key, each in places.items()
            }
            reason = Text(f"watch.{rule}", **named)
            is_its_item = isinstance(named["cell"], tuple) and cell == self.place_of(self._in_hand)
            item = self._in_hand.label if is_its_item else ""
            raise FaultFound(Fault(self.steps + 1, cell, reason, line_of(site), waiting, is_harmful, item))

    def _discover(self, node: int, parent: int) -> None:
        if node not in self._dist:
            self._dist[node] = 0 if parent == NOBODY else self._dist[parent] + self.space.cost(parent, node)
            self._from[node] = parent
            self._at[self.space.position(node)].append(node)
            is_free = self._dist[node] == self._dist.get(parent)
            self._expected.insert(0 if is_free else len(self._expected), node)

    def _add(self, item: QueueItem) -> None:
        space, place = self.space, self.place_of(item)
        parent = self.nodes.get(item.parent or NO_ITEM)
        beside = [] if parent is None else [parent + move for move in space.moves(parent)]
        node = next((near for near in beside if space.position(near) == place), None)
        if node is None and space.starting == "scanned" and not self._at[place]:
            self._begin_an_island(item, place)
        if node is None and self._at[place]:
            node = min(self._at[place], key=lambda near: (near in self._joined, self._dist[near]))
            # A whole next layer may join at once, from anywhere. A cell of this layer comes by a wrong move.
            is_new = self._knows_adds and node not in self._joined and space.starts
            if is_new and parent is not None and self._dist[node] <= self._dist[parent]:
                self._stop("no_move", place, item.site, parent=space.position(parent))
        if node is not None:
            self.nodes[item], self._last_added = node, item
            self._joined.add(node)
            self._has_its_answer |= node in space.goals and self._knows_adds

    def _begin_an_island(self, item: QueueItem, place: Cell) -> None:
        node = self.space.node_at(place, 0)
        if node is not None and self.space.can_enter(node) and not (item.parent and self._knows_adds):
            while (left := self._nearest()) is not None and left not in self._joined:
                self._give_up_on(left, None)
            self._discover(node, NOBODY)

    def _take(self, item: QueueItem) -> None:
        if (node := self.nodes.get(item)) is None:
            return self._take_an_unreachable_cell(item)
        if self._takes[node]:
            self._take_again(item, node)
        elif self.space.starts:  # an island may be filled in any order
            self._check_the_order(item, node)
        self.steps, self._last = self.steps + 1, item
        self._takes[node].append((self.steps, item))
        self._has_its_answer |= node in self.space.goals
        for move in self.space.moves(node):
            self._discover(node + move, node)
            self.has_seen_the_goal |= node + move in self.space.goals

    def _take_an_unreachable_cell(self, item: QueueItem) -> None:
        """Check a cell that no move leads to. A program may add every neighbour, and test it on taking it."""
        space, place = self.space, self.place_of(item)
        parent = self.nodes.get(item.parent or NO_ITEM)
        tried = {} if parent is None else {near.position: near.obstacle for near in space.neighbours(parent)}
        node = space.node_at(place, 0)
        rule = (
            "off_grid"
            if node is None
            else "wall"
            if tried.get(place) or not space.can_enter(node)
            else "detached"
        )
        is_tested_late = (
            place in tried and self._knows_adds and (rule == "wall" or self._adds_every_neighbour)
        )
        if item.is_expanded or not is_tested_late:
            self._stop(
                rule, place, item.site or item.take_site, is_harmful=rule != "detached" and item.is_expanded
            )

    @cached_property
    def _adds_every_neighbour(self) -> bool:
        first = items_in(self.history, "-")[0]
        added = {self.place_of(item) for item in items_in(self.history) if item.parent is first}
        return all(
            near.position in added
            for near in self.space.neighbours(self.nodes[first])
            if near.obstacle == "edge"
        )

    def _take_again(self, item: QueueItem, node: int) -> None:
        """Check a second take of a node. That is sound if it adds nothing."""
        step, first = self._takes[node][0]
        adders = sum(bool(self._takes.get(node + move)) for move in self.space.moves(node))
        is_too_often = len(self._takes[node]) >= adders and not self._knows_adds
        # With prices, a program may lower a cost and expand the node again.
        if (item.is_expanded or is_too_often) and not (self.space.is_weighted or self._has_its_answer):
            states = states_of(self.history)
            is_harmful = states[item] == states[first] and not self.space.has_states
            self._stop("twice", self.place_of(item), item.take_site, step=step, is_harmful=is_harmful)

    def _nearest(self) -> int | None:
        while self._expected and self._takes.get(self._expected[0]):
            self._expected.popleft()
        return self._expected[0] if self._expected else None

    def _waits(self, node: int) -> bool:
        return node in self._joined or not self._knows_adds

    def _check_the_order(self, item: QueueItem, node: int) -> None:
        while (nearer := self._nearest()) is not None and self._dist[nearer] < self._dist[node]:
            if self._waits(nearer):
                place, distances = (
                    self.space.position(nearer),
                    {"dist": self._dist[node], "least": self._dist[nearer]},
                )
                self._stop("farther", self.place_of(item), item.take_site, place, **distances)
                self._expected.popleft()
            else:
                self._give_up_on(nearer, self.place_of(item))

    def _give_up_on(self, node: int, instead: Cell | None) -> None:
        """Give up on a node that should have joined.

        That is sound if its cell was reached in a better state.
        """
        space, parent, place = self.space, self._from[node], self.space.position(node)
        others = [other for other in self._at[place] if other in self._joined]
        sooner = (space.state_of(other) for other in others if self._dist[other] <= self._dist[node])
        if not any(space.beats(state, space.state_of(node)) for state in sooner):
            rule = "start_left_out" if parent == NOBODY else "state_left_out" if others else "left_out"
            site = (
                self._last_added.site if self._last_added.parent or parent == NOBODY else self._last.take_site
            )
            self._stop(rule, instead, site, place, parent=space.position(parent))
        self._expected.popleft()

    def _check_the_end(self, found_no_path: bool) -> None:
        """Check that nothing was left. A program may stop as soon as it sees the goal."""
        space, last = self.space, self.nodes.get(self._last)
        stops_beside_the_goal = last is not None and any(
            last + move in space.goals for move in space.moves(last)
        )
        if not found_no_path and (stops_beside_the_goal or (self.has_seen_the_goal and not self._knows_adds)):
            return
        if space.starting == "many" and self._joined >= distances(space).keys():
            return  # the last layer has nothing to add
        while (left := self._nearest()) is not None and not self._has_its_answer:
            if self._waits(left):
                self._stop("stopped_early", None, self._last.take_site, space.position(left))
            self._give_up_on(left, None)
        for land in space.scan().tolist() if space.starting == "scanned" else ():
            if land not in self._dist:
                self._stop("island_left_out", None, self._last.take_site, space.position(land))
