"""Go through a program's turns beside the true distances, up to the first that no BFS could make.

Much that looks odd is sound: marking a cell when it is taken, testing for walls only then, skipping a cell
that was already reached with more breaks left. A doubtful step is let pass if the program's answer is right.
"""

from collections import Counter, defaultdict, deque
from typing import NamedTuple

from mazeviz.checker.follow.cells import CellAtLine, QueueHistory, Turn
from mazeviz.checker.follow.fault import Fault, FaultFound
from mazeviz.drawings.maze import Cell
from mazeviz.problems.grid import GridSpace
from mazeviz.problems.moves import DIRECTIONS
from mazeviz.search.common import ADD, SKIP, TAKE, Event
from mazeviz.search.space import NOBODY
from mazeviz.words import Text


class QueueEntry(NamedTuple):
    """One entry in the program's own queue."""

    node: int | None  # None if no move leads there
    distance: int
    parent: int
    line: int | None
    is_by_a_move: bool = False  # from the cell that was being expanded


class Walk:
    """A replay of a program's turns, which checks each against the true distances."""

    def __init__(
        self, space: GridSpace, history: QueueHistory, is_answer_right: bool, found_no_path: bool
    ) -> None:
        self.events: list[Event] = []
        self.add_lines: list[int | None] = []
        self.takes: list[CellAtLine] = []
        self.turns_done = 0
        self.parents: dict[int, int] = {}
        self.has_its_answer = False  # a goal has joined, or there is nothing left to reach
        self.was_excused = False

        self._space, self._history, self._is_answer_right = space, history, is_answer_right
        self._found_no_path = found_no_path
        self._is_plain = space.seeks_a_goal and space.states == 1 and not space.is_weighted
        self._dist: dict[int, int] = {}  # of every node that is taken, or next to one that is
        self._from: dict[int, int] = {}
        self._expected: deque[int] = deque()  # those nodes, nearest first
        self._queue: dict[Cell, deque[QueueEntry]] = defaultdict(deque)  # the program's own
        self._taken_at: dict[int, int] = {}
        self._times_taken: Counter[int] = Counter()
        self._goal_seen_at: int | None = None
        self._repeat: Fault | None = None  # the last take, if that was one

    def go(self, has_finished: bool) -> None:
        """Replay every turn, and raise FaultFound at the first fault."""
        for start in self._space.starts:
            self._discover(start, NOBODY)
        self._add_all(self._history.first, None)
        for turn in self._history.turns:
            if not self._take(turn):
                return
            self.turns_done += 1
        if has_finished and not self.has_its_answer:
            self._check_the_end()

    def _report_fault(self, fault: Fault, is_certain: bool) -> None:
        if not self.has_its_answer and (is_certain or not self._is_answer_right):
            raise FaultFound(fault)
        self.was_excused |= not self.has_its_answer

    def _fault(self, rule: str, cell: Cell, line: int | None, **values: object) -> Fault:
        return Fault(len(self.takes) + 1, cell, Text(f"watch.{rule}", cell=cell, **values), line)

    def _take(self, turn: Turn) -> bool:
        """Replay one turn. Return whether the program can be followed any further."""
        cell, knows_adds = turn.taken.cell, self._history.knows_adds
        reached = self._node_at(cell, may_begin_an_island=not knows_adds)
        entry = self._queue[cell].popleft() if self._queue[cell] else None
        node = entry.node if entry else reached
        is_all_reached = bool(self._space.starts) and self._nearest_expected() is None
        self.has_its_answer |= is_all_reached and not (
            entry and entry.is_by_a_move
        )  # else the next case begins
        if node is None:
            return self._take_an_unreachable_cell(turn, entry)
        if node in self._taken_at or entry is None:
            return self._take_again(turn, node, entry)
        self._check_the_order(node, turn.taken)
        self._record_take(turn.taken, node, entry)
        self._taken_at[node], self._repeat = len(self.takes), None
        is_the_last_land = not self._space.pins and len(self._taken_at) == self._space.open_nodes
        self.has_its_answer |= node in self._space.goals or is_the_last_land
        for move in self._space.moves(node):
            self._discover(node + move, node)
        self._add_all(turn.added, node)
        return True

    def _take_an_unreachable_cell(self, turn: Turn, entry: QueueEntry | None) -> bool:
        """Replay the take of a cell that no move leads to.

        A program may test a cell only when it takes it. It then adds none of its neighbours.
        """
        cell, maze = turn.taken.cell, self._space.maze
        line = entry.line if entry else turn.taken.line
        rule = "wall" if maze.contains(cell) else "off_grid"
        if maze.is_open(cell) and cell not in maze.marks:
            rule = "detached"
        if not self.takes and self._space.starts:
            raise FaultFound(self._fault("not_start", cell, line, start=maze.start))
        is_expanded = self._is_expanded(turn) or rule == "detached"
        has_slipped_in = entry and entry.is_by_a_move and not self._adds_every(rule)
        if is_expanded or has_slipped_in or not self._history.knows_adds:
            self._report_fault(self._fault(rule, cell, line), is_certain=is_expanded and self._is_plain)
        self._add_all([] if is_expanded else turn.added, None)
        return not is_expanded

    def _take_again(self, turn: Turn, node: int, entry: QueueEntry | None) -> bool:
        """Replay a second take of a node.

        That is sound if it is skipped, and each neighbour added it only once.
        """
        cell, line = turn.taken
        rule = "twice" if entry or not self._history.knows_adds else "not_removed"
        self._repeat = self._fault(rule, cell, line, step=self._taken_at.get(node, len(self.takes)))
        self._times_taken[node] += 1
        adders = sum(node + move in self._taken_at for move in self._space.moves(node))
        is_too_often = self._space.states == 1 and self._times_taken[node] > adders
        if self._is_expanded(turn) or is_too_often:
            self._report_fault(self._repeat, is_certain=self._is_plain and rule == "twice")
            return False
        if entry:
            self._record_take(turn.taken, node, entry)
            self.events.append((SKIP, node, entry.distance, entry.parent))
        self._add_all(turn.added, None)
        return True

    def _is_a_move(self, cell: Cell, near: Cell) -> bool:
        return (near[0] - cell[0], near[1] - cell[1]) in map(DIRECTIONS.get, self._space.directions)

    def _is_expanded(self, turn: Turn) -> bool:
        return any(self._is_a_move(turn.taken.cell, noted.cell) for noted in turn.added)

    def _adds_every(self, rule: str) -> bool:
        """Tell whether the program adds cells off the grid on purpose, and tests them on taking."""
        first = self._history.turns[0]
        beside = self._space.neighbours(self._space.node(self.takes[0].cell)) if self.takes else []
        added = {noted.cell for noted in first.added}
        return rule != "off_grid" or all(near.position in added for near in beside if near.obstacle == "edge")

    def _record_take(self, taken: CellAtLine, node: int, entry: QueueEntry) -> None:
        self.takes.append(taken)
        self.events.append((TAKE, node, entry.distance, entry.parent))

    def _through(self, parent: int, node: int) -> int:
        """Return a node's distance by way of this parent."""
        return 0 if parent == NOBODY else self._dist[parent] + self._space.cost(parent, node)

    def _discover(self, node: int, parent: int) -> None:
        if node in self._dist:
            return
        self._dist[node], self._from[node] = self._through(parent, node), parent
        is_free = self._dist[node] == self._dist.get(parent)
        self._expected.insert(0 if is_free else len(self._expected), node)
        if node in self._space.goals and self._goal_seen_at is None:
            self._goal_seen_at = len(self.takes)
        if not self._history.knows_adds:
            self._join(self._space.position(node), QueueEntry(node, self._dist[node], parent, None))

    def _add_all(self, added: list[CellAtLine], current: int | None) -> None:
        if not (added and self._history.knows_adds):
            return
        moves = () if current is None else self._space.moves(current)
        near = {self._space.position(current + move): current + move for move in moves if current is not None}
        for cell, line in added:
            if cell in near and current is not None:
                self._join(
                    cell,
                    QueueEntry(
                        near[cell], self._through(current, near[cell]), current, line, is_by_a_move=True
                    ),
                )
            elif (node := self._node_at(cell, may_begin_an_island=True)) is not None:
                self._check_the_jump(node, current, line)
                self._join(cell, QueueEntry(node, self._dist[node], self._from[node], line))
            else:
                self._queue[cell].append(
                    QueueEntry(
                        None,
                        0,
                        NOBODY,
                        line,
                        current is not None and self._is_a_move(self._space.position(current), cell),
                    )
                )
            self.has_its_answer |= self._space.pins.get(cell) == "G"

    def _check_the_jump(self, node: int, current: int | None, line: int | None) -> None:
        """Check an add that comes by no move.

        A whole next layer may join at once, from anywhere. A cell of this layer comes by a wrong move.
        """
        if current is None or not self._space.pins or node in self.parents:
            return
        if self._dist[node] <= self._dist[current]:
            cell, parent = map(self._space.position, (node, current))
            self._report_fault(self._fault("no_move", cell, line, parent=parent), is_certain=self._is_plain)

    def _join(self, cell: Cell, entry: QueueEntry) -> None:
        assert entry.node is not None
        self._queue[cell].append(entry)
        self.parents.setdefault(entry.node, entry.parent)
        self.events.append((ADD, entry.node, entry.distance, entry.parent))
        self.add_lines.append(entry.line)

    def _nodes_at(self, cell: Cell) -> list[int]:
        """Return the nodes on this cell that have been reached."""
        space = self._space
        nodes = (space.node(cell, state) for state in range(space.states if space.maze.contains(cell) else 0))
        return [node for node in nodes if node in self._dist]

    def _node_at(self, cell: Cell, may_begin_an_island: bool) -> int | None:
        if may_begin_an_island:
            self._begin_any_island(cell)
        return min(
            self._nodes_at(cell), key=lambda node: (node in self._taken_at, self._dist[node]), default=None
        )

    def _begin_any_island(self, cell: Cell) -> None:
        if self._space.pins or not self._space.maze.is_open(cell) or self._nodes_at(cell):
            return
        while (left := self._nearest_expected()) is not None:
            if self._waits(left):
                return
            self._give_up_on(left, None, self.takes[-1].line)
        self._discover(self._space.node(cell), NOBODY)

    def _nearest_expected(self) -> int | None:
        while self._expected and self._expected[0] in self._taken_at:
            self._expected.popleft()
        return self._expected[0] if self._expected else None

    def _waits(self, node: int) -> bool:
        return any(entry.node == node for entry in self._queue[self._space.position(node)])

    def _check_the_order(self, node: int, taken: CellAtLine) -> None:
        """Check that no nearer node was passed over. An island may be filled in any order."""
        while (
            self._space.pins
            and (nearer := self._nearest_expected()) is not None
            and self._dist[nearer] < self._dist[node]
        ):
            if not self._waits(nearer):
                self._give_up_on(nearer, taken.cell, taken.line)
                continue
            left = self._space.position(nearer)
            reason = Text(
                "watch.farther", cell=taken.cell, dist=self._dist[node], nearer=left, least=self._dist[nearer]
            )
            # With prices, a program may take cells in any order, and lower their costs later.
            is_certain = not self._space.is_weighted and (self._history.knows_adds or self._is_plain)
            self._report_fault(Fault(len(self.takes) + 1, taken.cell, reason, taken.line, left), is_certain)
            self._expected.popleft()

    def _give_up_on(self, node: int, instead: Cell | None, line: int | None) -> None:
        """Give up on a node that should have joined the queue and has not. That may be a fault."""
        space, parent = self._space, self._from[node]
        if not self._is_beaten(node):
            rule = "state_left_out" if self._others_at(node) else "left_out"
            if parent == NOBODY:
                rule = "start_left_out"
            reason = Text(f"watch.{rule}", cell=space.position(node), parent=space.position(parent))
            has_its_line = len(self.add_lines) > (0 if parent == NOBODY else len(self._history.first))
            line = self.add_lines[-1] if has_its_line else line
            fault = Fault(len(self.takes) + 1, instead, reason, line, space.position(node))
            is_passed_over = self._is_plain and self._goal_seen_at is None and instead is not None
            is_forgotten = parent == NOBODY and all(
                turn.taken.cell != fault.waiting for turn in self._history.turns
            )
            self._report_fault(fault, is_certain=is_passed_over or is_forgotten)
        del self._dist[self._expected.popleft()]

    def _others_at(self, node: int) -> list[int]:
        return [other for other in self._nodes_at(self._space.position(node)) if other in self.parents]

    def _is_beaten(self, node: int) -> bool:
        """Tell whether the node's cell was reached no later, with more breaks left or with all its keys."""
        state = node // self._space.area
        others = [
            other // self._space.area
            for other in self._others_at(node)
            if self._dist[other] <= self._dist[node]
        ]
        return any(self._space.beats(other, state) for other in others)

    def _check_the_end(self) -> None:
        """Check that nothing was left waiting. A program may stop as soon as it sees the goal."""
        is_the_last = self._goal_seen_at == len(self.takes) or not self._history.knows_adds
        if self._goal_seen_at is not None and is_the_last and not self._found_no_path:
            return
        line = self.takes[-1].line if self.takes else None
        while (left := self._nearest_expected()) is not None:
            if self._waits(left):
                cell = self._space.position(left)
                stopped = Fault(len(self.takes) + 1, None, Text("watch.stopped_early", cell=cell), line, cell)
                is_in_a_loop = self._repeat and not self._history.knows_adds
                return self._report_fault(
                    self._repeat if self._repeat and is_in_a_loop else stopped, is_certain=False
                )
            self._give_up_on(left, None, line)
