"""Turn the mouse's presses and drags on a board or a graph into strokes."""

from collections.abc import Callable

from pygame import Rect

from mazeviz.drawings.edge_list import Name
from mazeviz.drawings.editing.graph_edits import edge_at
from mazeviz.drawings.editing.graph_stroke import GraphStroke
from mazeviz.drawings.editing.maze_stroke import MazeStroke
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
        self._view, graph = view, self._workspace.drawing
        if not Rect(view.window).collidepoint(point):
            return
        self._tools.move_on()
        if not isinstance(graph, Graph):
            self.press_cell(view.cell_at(point) if tool == "erase" else self._grabbed(p, point), tool)
        elif tool != "weigh":
            self._workspace.editor.end_stroke()
            self._workspace.editor.stroke = GraphStroke(graph, tool, self._place(point), self._node(point))
        elif edge := edge_at(graph, self._place(point)):
            self._tools.ask_weight(edge)

    def press_cell(self, cell: Cell, tool: str) -> None:
        workspace = self._workspace
        workspace.editor.end_stroke()
        pins = workspace.searches[0].grid.pins
        workspace.editor.stroke = MazeStroke(workspace.maze, cell, self._tools.paint(tool), pins)

    def drag(self, point: Point) -> None:
        stroke = self._workspace.editor.stroke
        if isinstance(stroke, MazeStroke):
            stroke.extend(self._view.cell_at(point), self._view.crop)
        elif isinstance(stroke, GraphStroke):
            stroke.extend(self._place(point), self._node(point))

    @property
    def edge_under_way(self) -> tuple[Point, Point] | None:
        stroke = self._workspace.editor.stroke
        if not (isinstance(stroke, GraphStroke) and (ends := stroke.edge_under_way)):
            return None
        return self._point(ends[0]), self._point(ends[1])

    def _grabbed(self, p: Painter, point: Point) -> Cell:
        """Where cells are small, a start or a goal is larger than its cell."""
        cell, pins = self._view.cell_at(point), self._workspace.searches[0].grid.pins
        if cell in pins or len(pins) > _MOST_PINS_TO_GRAB:
            return cell
        return next((pin for pin in pins if pin_rect(p, self._view, pin).collidepoint(point)), cell)

    def _node(self, point: Point) -> Name | None:
        spot, graph = self._spot_at(point), self._workspace.drawing
        places = graph.places if isinstance(graph, Graph) and spot else {}
        return next((name for name, place in places.items() if spot and place == spot.cell), None)

    def _place(self, point: Point) -> Place:
        whole = self._view.whole
        return round((point[1] - whole.y) * CANVAS[0] / whole.h), round(
            (point[0] - whole.x) * CANVAS[1] / whole.w
        )

    def _point(self, place: Place) -> Point:
        whole = self._view.whole
        return whole.x + place[1] * whole.w // CANVAS[1], whole.y + place[0] * whole.h // CANVAS[0]
