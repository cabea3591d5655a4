"""The commands that draw, undo, and choose a tool or a picture."""

from collections.abc import Callable, Sized
from dataclasses import replace
from functools import partial

from mazeviz.drawings.editing.graph_edits import Pair, edge_at, weighed
from mazeviz.drawings.editing.reshape import resized
from mazeviz.drawings.editing.stroke import Pointer
from mazeviz.drawings.graph import Graph, Place
from mazeviz.drawings.maze import Maze
from mazeviz.session.action import Action, choice
from mazeviz.session.commands.forms import node_form
from mazeviz.session.editor.editor import Editor
from mazeviz.session.state import SessionState
from mazeviz.session.view import Weighing
from mazeviz.words import Text


class DrawingCommands:
    """The commands that turn the user's strokes into edits of the drawing that is shown."""

    def __init__(self, state: SessionState) -> None:
        self._state, self._tools = state, state.tools

    @property
    def _editor(self) -> Editor:
        return self._state.workspace.editor

    def _may_edit(self) -> bool:
        return self._state.mode.allows("edit")

    def _may_draw(self) -> bool:
        return self._may_edit() and not self._state.shows_a_tree

    def actions(self) -> list[Action]:
        state, tools = self._state, self._tools
        workspace, past, future = state.workspace, self._editor.past, self._editor.future
        problem, is_a_tree = workspace.problem, state.shows_a_tree

        def can_return_to(snapshots: Sized) -> Callable[[], object]:
            return lambda: self._may_edit() and (snapshots or self._editor.stroke)

        def show_tree(name: str, wanted: bool, is_chosen: bool) -> Action:
            action = choice(name, None, partial(setattr, tools, "shows_tree", wanted), is_chosen)
            return replace(action, enabled=lambda: not (wanted and state.mode.hides_queue))

        toggle_edges = partial(setattr, tools, "other_edges", not tools.other_edges)
        letter = f"{tools.letter} {tools.letter.upper()}"
        return [
            *map(self._tool, (*problem.tools, *problem.more_tools, "pan")),
            Action(
                "letter",
                text=letter,
                items=lambda: list(map(self._letter, filter(str.islower, problem.letters))),
            ),
            Action("undo", partial(workspace.travel, past, future), can_return_to(past)),
            Action("redo", partial(workspace.travel, future, past), can_return_to(future)),
            Action("clear", self._clear, lambda: self._may_edit() and problem.tools),
            Action("resize", self._resize, lambda: state.mode.allows("setup") and problem.drawn_as is Maze),
            show_tree("grid", False, not is_a_tree),
            show_tree("graph", False, not is_a_tree),
            show_tree("tree", True, is_a_tree),
            replace(
                show_tree("as_tree", not is_a_tree, is_a_tree),
                enabled=lambda: workspace.picture != "states" and not state.mode.hides_queue,
            ),
            Action(
                "other_edges",
                toggle_edges,
                lambda: is_a_tree and workspace.picture == "network",
                lambda: tools.other_edges,
            ),
        ]

    def gestures(self) -> list[Action]:
        """Make the commands of a stroke. "press" and "drag" take the fields of a Pointer."""
        return [
            Action("press", lambda *at: self._press(self._in_hand(), Pointer(*at)), self._may_draw),
            Action("press_to_erase", lambda *at: self._press("erase", Pointer(*at)), self._may_draw),
            Action("drag", lambda *at: self._drag(Pointer(*at))),
            Action("release", lambda: self._editor.end_stroke()),
            Action("set_weight", self._set_weight, self._may_edit),
        ]

    def _in_hand(self) -> str:
        return self._tools.in_hand(self._state.workspace.problem)

    def _tool(self, name: str) -> Action:
        return Action(
            name,
            partial(self._tools.choose, name),
            lambda: name == "pan" or self._may_draw(),
            lambda: self._in_hand() == name,
            self._state.workspace.problem.text(f"command.{name}"),
        )

    def _letter(self, letter: str) -> Action:
        label = Text("menu.letter", key=letter, door=letter.upper())
        return choice(
            f"letter:{letter}",
            label,
            partial(setattr, self._tools, "letter", letter),
            self._tools.letter == letter,
        )

    def _press(self, tool: str, pointer: Pointer) -> None:
        workspace = self._state.workspace
        self._state.move_on()
        self._editor.end_stroke()
        if tool == "weigh":
            self._ask_weight(workspace.searches[0].network.graph, pointer.at)
        elif tool == "rename":
            self._ask_about_a_node(workspace.searches[0].network.graph, pointer.on_node)
        elif tool != "pan":
            rules = workspace.setups[0].rules
            self._editor.stroke = workspace.problem.stroke(
                workspace.drawing, rules, tool, self._tools.letter, pointer
            )

    def _drag(self, pointer: Pointer) -> None:
        if stroke := self._editor.stroke:
            stroke.extend(pointer)

    def _ask_weight(self, graph: Graph, place: Place) -> None:
        if edge := edge_at(graph, place):
            self._state.request = Weighing(edge, graph.adjacency[edge[0]][edge[1]])

    def _ask_about_a_node(self, graph: Graph, place: Place | None) -> None:
        for node in (name for name, at in graph.places.items() if at == place):
            self._state.request = node_form(graph, node)

    def _set_weight(self, edge: Pair, weight: float) -> None:
        self._editor.change(weighed(self._state.workspace.searches[0].network.graph, edge, weight))

    def _clear(self) -> None:
        drawing = self._editor.drawing
        assert isinstance(drawing, Maze | Graph)
        self._editor.change(drawing.cleared())
        self._tools.choose("")

    def _resize(self, rows: int, cols: int) -> None:
        self._editor.change(resized(self._state.workspace.maze, rows, cols))
