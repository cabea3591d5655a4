"""One search at one step, in each of the ways that the page can show it."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial

from mazeviz.scene.board import board_at, title_of
from mazeviz.scene.code import code_at
from mazeviz.scene.compose import Choices, scene_at
from mazeviz.scene.parts import Scene
from mazeviz.scene.spots import focus_of, node_at, states_reached, tried_at
from mazeviz.scene.tree import note_on_a_tree, tree_at
from mazeviz.trace.search import Search
from mazeviz.trace.step import Step
from mazeviz.web_page import plain
from mazeviz.web_page.patches import Data

_CHIPS_AT_EACH_END = 100


class Views:
    """A maker of the page's pictures of one search."""

    def __init__(self, search: Search, choices: Choices, listings: Sequence[str] = ()) -> None:
        self._choices = choices._replace(chips_at_each_end=_CHIPS_AT_EACH_END, states=())
        self._listings = listings
        self.node_at = cache(partial(node_at, search))
        self._last_tree: tuple[object, Data] = None, {}  # and what it is of

    def scene(self, step: Step) -> Scene:
        """Return the Scene without its boards, which `plain` adds."""
        return scene_at(step, self._choices)

    def plain(self, step: Step, scene: Scene) -> Data:
        graph, tried, focus = scene.diagram, tried_at(step), focus_of(step)
        return {
            "boards": [] if graph else _titled_boards(step),
            "graph": graph and plain.plain_diagram(graph, self.node_at),
            "table": graph and graph.table and plain.plain_table(graph.table),
            "tree": None if graph and graph.is_a_tree else self._tree(step),
            "tried": tried and plain.plain_tried(tried, self.node_at),
            "focus": focus and self.node_at(focus),
            "queue": plain.plain_queue(scene.queue),
            "code": {
                kind: plain.plain_code(code_at(step, kind, self._choices.rival)) for kind in self._listings
            },
        }

    def _tree(self, step: Step) -> Data:
        """Return the tree. It is slow to lay out, and most lines leave it as it was."""
        grown = step.number, step.added, step.current
        kept_for, tree = self._last_tree
        if grown != kept_for:
            tree = plain.plain_diagram(tree_at(step, other_edges=True), self.node_at)
            self._last_tree = grown, tree
        return tree | {"note": note_on_a_tree(step, len(tree["dots"]))}


def _titled_boards(step: Step) -> list[Data]:
    return [board | {"title": title_of(step.search.grid, state)} for state, board in _boards(step).items()]


@lru_cache(2)
def _boards(step: Step) -> dict[int, Data]:
    """Return the boards by their states. They are the same in each language."""
    return {state: plain.plain_board(board_at(step, state=state)) for state in states_reached(step)}
