"""One search on the screen: a board that takes the mouse and the keyboard, its queue and its code."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from mazeviz.app.code_pane import CodePane
from mazeviz.app.flights import Flights
from mazeviz.app.tools import Tools
from mazeviz.app.widgets import CardPanel, Widget, card
from mazeviz.editor.stroke import Brush
from mazeviz.editor.workspace import Workspace
from mazeviz.maze.model import Cell
from mazeviz.render import layout
from mazeviz.render.board import LARGEST_CELL, BoardRenderer, is_close, viewport
from mazeviz.render.camera import Viewport
from mazeviz.render.marks import pin_rect
from mazeviz.render.painter import Painter, Point
from mazeviz.render.queue_panel import QueueRenderer
from mazeviz.replay.step import Step
from mazeviz.scene.code import pointing_at
from mazeviz.scene.compose import Choices, scene_at
from mazeviz.scene.parts import Ring, Scene
from mazeviz.words import count_from, language

ARROWS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}
_WHEEL_ZOOM = 1.25


class SearchView(Widget):
    """Unlike most widgets it lasts from frame to frame, and keeps its Scene, its pictures and its cursor."""

    _painter: Painter  # of the last layout
    _view: Viewport  # of the last frame
    scene: Scene

    def __init__(self, workspace: Workspace, side: int, tools: Tools) -> None:
        super().__init__()
        self.name = f"board:{side}"
        self.pick: Callable[[Cell], None] | None = None  # with it, a click is an answer instead of a stroke
        self.is_editable = True
        self.tool_strip: Rect | None = None
        self.tab_strip: Rect | None = None
        self._editor, self._tools = workspace.editor, tools
        self._board, self._queue = BoardRenderer(), QueueRenderer()
        self._step = workspace.step(side)
        self.pane = CodePane()
        self.flights = Flights(self._queue, self._step)
        self._choices = Choices()
        self._rings: Sequence[Ring] = ()
        self._shown: object = None  # all that the Scene was made from
        self._queue_look: object = None
        self._cursor: Cell | None = None  # the keyboard's cell
        self._panning_from: Point | None = None

    def widgets(self, p: Painter, rects: layout.SearchRects) -> list[Widget]:
        self._painter, self.rect = p, rects.board.copy()
        self.tool_strip = layout.cut(self.rect, "right", p.px(36)) if rects.has_tools else None
        self.pane.rect, self.tab_strip = Rect(0, 0, 0, 0), None

        def paint_queue(p: Painter, rect: Rect, look: object) -> None:
            self._queue.draw(p.enlarged(rects.enlargement), rect, self.scene)

        return [card(rects.board), self, CardPanel(rects.queue, lambda: self._queue_look, paint_queue)]

    def code_widgets(self, p: Painter, rect: Rect, has_tabs: bool) -> list[Widget]:
        self.pane.rect = p.inset(rect, 0, 4)
        if has_tabs:
            self.tab_strip = p.inset(layout.cut(self.pane.rect, "top", p.px(29), p.px(4)), 3, 0)
        return [card(rect), self.pane]

    def show(self, step: Step, choices: Choices, rings: Sequence[Ring] = ()) -> None:
        has_moved = step.position != self._step.position
        self._step = step
        self._choices, self._rings = choices if self.pane.rect else choices._replace(listing=None), rings
        if has_moved and self._tools.follows and not self._editor.drawing:
            self._follow()

    def attend(self, pointed: Cell | None, has_focus: bool) -> None:
        """The last call before a frame is drawn, which settles its Scene."""
        if not (has_focus or self.pick):
            self._cursor = None
        step, search = self._step, self._step.search
        self._view = self.view
        choices = self._choices._replace(crop=self._view.crop, is_close=is_close(self._painter, self._view))
        shown = (
            search,
            search.trace.finished,
            search.finished,
            step.position,
            choices,
            language(),
            count_from(),
        )
        if shown != self._shown:
            self._shown, self.scene = shown, scene_at(step, choices)
        rings = [Ring(cell, "accent") for cell in (pointed, self._cursor) if cell]
        node = search.space.node(pointed) if pointed and search.maze.contains(pointed) else None
        self.scene = self.scene._replace(rings=(*rings, *self._rings), pointed=node)
        code = self.scene.code
        self.pane.code = pointing_at(code, pointed) if code and pointed else code
        self.flights.follow(step, self._view)

    def _follow(self) -> None:
        step = self._step
        nodes = [step.current.node] if step.current else step.traced[-1:].tolist()
        for node in nodes:
            self._tools.camera.keep_in_view(self.view, step.search.space.position(node))

    @property
    def view(self) -> Viewport:
        return viewport(self._painter, self.rect, self._editor.shape, self._tools.camera)

    def cell_at(self, point: Point) -> Cell | None:
        """The cell under the mouse, on the board, in the queue or in a value of the code."""
        view = self.view
        if view.shown.collidepoint(point) and self._editor.maze.contains(view.cell_at(point)):
            return view.cell_at(point)
        node = self._queue.node_at(point)
        return self.pane.cell_at(point) if node is None else self._step.search.space.position(node)

    def changes(self, p: Painter, hovered: bool) -> list[Rect]:
        self._queue_look = self._queue.look(self.scene, p.now)
        return self._board.update(p, self.rect, self._view, self.scene)

    def extent(self, p: Painter) -> Rect:
        return self.rect

    def covers(self, rect: Rect) -> bool:
        return self._view.shown.contains(rect)

    def draw(self, p: Painter, hovered: bool) -> None:
        self._board.draw(p, self.rect, self._view)

    def zoom(self, factor: float, point: Point | None = None) -> None:
        view = self.view
        self._tools.camera.zoom_at(view, point or view.shown.center, factor, self._painter.px(LARGEST_CELL))

    def wheel(self, point: Point, turns: float) -> None:
        self.zoom(_WHEEL_ZOOM ** min(20, max(-20, turns)), point)

    def press(self, point: Point, button: int) -> None:
        view = self.view
        if button == pygame.BUTTON_MIDDLE or self._tools.chosen == "pan":
            self._panning_from = point
        elif self.pick:
            self._cursor = None
            if button == pygame.BUTTON_LEFT and (cell := self.cell_at(point)):
                self.pick(cell)
        elif not Rect(view.window).collidepoint(point):
            return
        elif button == pygame.BUTTON_RIGHT:
            self._begin(view.cell_at(point), "erase")
        else:
            self._begin(self._grabbed(point), self._tools.chosen)

    def _grabbed(self, point: Point) -> Cell:
        """Where cells are small, the start and the goal are larger than theirs."""
        view, maze = self.view, self._editor.maze
        cell, ends = view.cell_at(point), (maze.start, maze.goal)
        under_mouse = (end for end in ends if pin_rect(self._painter, view, end).collidepoint(point))
        return cell if cell in ends else next(under_mouse, cell)

    def _begin(self, cell: Cell, brush: Brush) -> None:
        if self.is_editable:
            self._tools.move_on()
            self._editor.begin_stroke(cell, brush)

    def drag(self, point: Point) -> None:
        view = self.view
        if self._panning_from:
            self._tools.camera.pan(view, point[0] - self._panning_from[0], point[1] - self._panning_from[1])
            self._panning_from = point
        elif self._editor.drawing:
            self._editor.extend_stroke(view.cell_at(point), view.crop)

    def release(self, point: Point | None) -> None:
        self._editor.end_stroke()
        self._panning_from = None

    def key(self, name: str) -> bool:
        maze = self._editor.maze
        if name not in ARROWS and name != "Enter":
            return False
        if self._cursor is None or not maze.contains(self._cursor):
            self._cursor = (
                self._step.search.space.position(current.node)
                if (current := self._step.current)
                else maze.start
            )
            if name == "Enter":
                return True
        if name in ARROWS:
            moved = (self._cursor[0] + ARROWS[name][0], self._cursor[1] + ARROWS[name][1])
            self._cursor = moved if maze.contains(moved) else self._cursor
            self._tools.camera.keep_in_view(self.view, self._cursor)
        elif self.pick:
            self.pick(self._cursor)
        elif self._tools.chosen != "pan":
            self._begin(self._cursor, self._tools.chosen)
            self.release(None)
        return True
