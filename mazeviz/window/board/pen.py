"""Turn the mouse's presses and drags on a board or a graph into strokes."""

from collections.abc import Callable

from pygame import Rect

from mazeviz.drawings.editing.graph_edits import edge_at
from mazeviz.drawings.editing.stroke import Pointer
from mazeviz.drawings.graph import CANVAS, Graph, Place
from mazeviz.drawings.maze import Cell
from mazeviz.render.camera import Viewport
from mazeviz.render.marks import pin_rect
from mazeviz.render.painter import Painter, Point
from mazeviz.scene.parts import Spot
from mazeviz.session.workspace import Workspace
from mazeviz.window.tools import Tools

_MOST_PINS_TO_GRAB = 50


class Pen:
    """A stroke keeps to the view in which it began, even if boards come and go as it draws."""

    def __init__(self, workspace: Workspace, tools: Tools, spot_at: Callable[[Point], Spot | None]) -> None:
        self._workspace, self._tools, self._spot_at = workspace, tools, spot_at
        self._view: Viewport

    def press(self, p: Painter, view: Viewport, point: Point, tool: str) -> None:
        self._view = view
        if not Rect(view.window).collidepoint(point):
            return
        self._tools.move_on()
        if not self._is_on_a_graph:
            self.begin(Pointer(view.cell_at(point) if tool == "erase" else self._grabbed(p, point)), tool)
        elif tool != "weigh":
            self.begin(self._pointer(point), tool)
        elif edge := edge_at(self._workspace.searches[0].network.graph, self._place(point)):
            self._tools.ask_weight(edge)

    @property
    def _is_on_a_graph(self) -> bool:
        return self._workspace.problem.drawn_as is Graph

    def begin(self, pointer: Pointer, tool: str) -> None:
        workspace = self._workspace
        workspace.editor.end_stroke()
        workspace.editor.stroke = workspace.problem.stroke(
            workspace.drawing, workspace.setups[0].rules, tool, self._tools.letter, pointer
        )

    def drag(self, point: Point) -> None:
        if stroke := self._workspace.editor.stroke:
            stroke.extend(self._pointer(point))

    def _pointer(self, point: Point) -> Pointer:
        if not self._is_on_a_graph:
            return Pointer(self._view.cell_at(point), in_view=self._view.crop)
        spot = self._spot_at(point)
        return Pointer(self._place(point), spot.cell if spot else None)

    @property
    def edge_under_way(self) -> tuple[Point, Point] | None:
        stroke = self._workspace.editor.stroke
        if not (stroke and (ends := stroke.edge_under_way)):
            return None
        return self._point(ends[0]), self._point(ends[1])

    def _grabbed(self, p: Painter, point: Point) -> Cell:
        """Where cells are small, a start or a goal is larger than its cell."""
        cell, pins = self._view.cell_at(point), self._workspace.searches[0].grid.pins
        if cell in pins or len(pins) > _MOST_PINS_TO_GRAB:
            return cell
        return next((pin for pin in pins if pin_rect(p, self._view, pin).collidepoint(point)), cell)

    def _place(self, point: Point) -> Place:
        whole = self._view.whole
        return round((point[1] - whole.y) * CANVAS[0] / whole.h), round(
            (point[0] - whole.x) * CANVAS[1] / whole.w
        )

    def _point(self, place: Place) -> Point:
        whole = self._view.whole
        return whole.x + place[1] * whole.w // CANVAS[1], whole.y + place[0] * whole.h // CANVAS[0]
