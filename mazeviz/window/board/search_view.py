"""One search on the screen: a board that takes the mouse and the keyboard, its queue and its code."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from mazeviz.drawings.editing.stroke import Pointer
from mazeviz.render import layout
from mazeviz.render.area import AreaRenderer
from mazeviz.render.arrangement import diagram_viewport, rects_of_boards, room_for_boards
from mazeviz.render.board import LARGEST_CELL, is_close, viewport
from mazeviz.render.camera import Viewport
from mazeviz.render.painter import Painter, Point
from mazeviz.render.queue_panel import QueueRenderer
from mazeviz.scene.code import pointing_at
from mazeviz.scene.compose import Choices, scene_at
from mazeviz.scene.parts import Ring, Scene, Spot
from mazeviz.scene.spots import focus_of, node_at, ring_at, spot_of
from mazeviz.session.workspace import Workspace
from mazeviz.trace.step import Step
from mazeviz.window.board import cursor
from mazeviz.window.board.code_pane import CodePane
from mazeviz.window.board.flights import Flights
from mazeviz.window.board.pager import Pager
from mazeviz.window.board.pen import Pen
from mazeviz.window.tools import Tools
from mazeviz.window.widgets.basic import CardPanel, Widget, card
from mazeviz.words import count_from, language

_WHEEL_ZOOM = 1.25
_EVERY_STATE = 64


class SearchView(Widget):
    """Unlike most widgets it lasts from frame to frame, and keeps its Scene, its pictures and its cursor."""

    _painter: Painter  # of the last layout
    scene: Scene

    def __init__(self, workspace: Workspace, side: int, tools: Tools) -> None:
        super().__init__()
        self.name = f"board:{side}"
        self.pick: Callable[[Spot], None] | None = None  # with it, a click is an answer instead of a stroke
        self.is_editable = True
        self.tool_strip: Rect | None = None
        self.tab_strip: Rect | None = None
        self.header: Rect | None = None
        self._workspace, self._tools = workspace, tools
        self.area, self._queue = AreaRenderer(), QueueRenderer()
        self._step = workspace.step(side)
        self.pane, self.pager = CodePane(), Pager()
        self.flights = Flights(self._queue, self.area, self._step)
        self._pen = Pen(workspace, tools, self.area.spot_at)
        self._choices = Choices()
        self._rings: Sequence[Ring] = ()
        self._shown: object = None  # all that the Scene was made from
        self._queue_look: object = None
        self._cursor: Spot | None = None  # the keyboard's
        self._panning_from: Point | None = None

    def widgets(self, p: Painter, rects: layout.SearchRects) -> list[Widget]:
        self._painter, self.rect = p, rects.board.copy()
        self.tool_strip = layout.cut(self.rect, "right", p.px(36)) if rects.has_tools else None
        self.header = layout.cut(self.rect, "top", p.px(30)) if rects.has_tools else None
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
        self._step, self._rings = step, rings
        self._choices = choices if self.pane.rect else choices._replace(listing=None, source=None)
        if has_moved and self._tools.follows and not self._workspace.editor.stroke:
            self._keep_in_view(focus_of(step))

    def attend(self, pointed: Spot | None, has_focus: bool) -> None:
        """The last call before a frame is drawn."""
        if not (has_focus or self.pick):
            self._cursor = None
        rings = [ring_at(spot, "accent") for spot in (pointed, self._cursor) if spot]
        node = node_at(self._step.search, pointed) if pointed else None
        self.scene = self._settled_scene()._replace(rings=(*rings, *self._rings), pointed=node)
        code = self.scene.code
        self.pane.code = pointing_at(code, pointed) if code and pointed else code
        self.flights.follow(self._step)

    def _settled_scene(self) -> Scene:
        step, search, choices = self._step, self._step.search, self._all_choices()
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
        return self.scene

    def _all_choices(self) -> Choices:
        p, space, tools = self._painter, self._step.search.space, self._tools
        choices = self._choices._replace(as_tree=tools.shows_tree, other_edges=tools.other_edges)
        has_pages = space.has_states and not tools.shows_tree
        states = self._step.search.grid.states if space.has_states else 1
        if (
            not self._workspace.editor.stroke or max(self.pager.states) >= states
        ):  # boards hold still for a stroke
            room = room_for_boards(p, self.rect, self._shape) if has_pages else _EVERY_STATE
            self.pager.follow(self._step, room)
        if not self._shows_boards:
            return choices
        view = self.view
        return choices._replace(crop=view.crop, is_close=is_close(p, view), states=self.pager.states)

    @property
    def _shows_boards(self) -> bool:
        return self._step.search.space.picture == "board" and not self._tools.shows_tree

    @property
    def _shape(self) -> tuple[int, int]:
        return self._step.search.maze.rows, self._step.search.maze.cols

    @property
    def view(self) -> Viewport:
        return self._view_at(self.rect.topleft)

    def _view_at(self, point: Point) -> Viewport:
        """Of the board there, or else of the first."""
        p, camera = self._painter, self._tools.camera
        if not self._shows_boards:
            diagram = self._settled_scene().diagram
            assert diagram
            return diagram_viewport(p, self.rect, diagram, camera)
        titled = len(self.pager.states) if self._step.search.space.has_states else 0
        rects = rects_of_boards(p, self.rect, self._shape, titled)
        return viewport(
            p, next((rect for rect in rects if rect.collidepoint(point)), rects[0]), self._shape, camera
        )

    def _keep_in_view(self, spot: Spot | None) -> None:
        if spot and self._shows_boards:
            self._tools.camera.keep_in_view(self.view, self.view.rect(spot.cell))
        elif spot and (rect := self.area.place_of(spot)):
            self._tools.camera.keep_in_view(self.area.views[0], rect)

    def spot_at(self, point: Point) -> Spot | None:
        """What is under the mouse: on the board, in the queue or in a value of the code."""
        search, node = self._step.search, self._queue.node_at(point)
        in_the_queue = spot_of(search, node) if node is not None and node < search.space.size else None
        return self.area.spot_at(point) or in_the_queue or self.pane.spot_at(point)

    def changes(self, p: Painter, hovered: bool) -> list[Rect]:
        self._queue_look = self._queue.look(self.scene, p.now)
        return self.area.update(p, self.rect, self._tools.camera, self.scene, self._pen.edge_under_way)

    def extent(self, p: Painter) -> Rect:
        return self.rect

    def covers(self, rect: Rect) -> bool:
        return self.area.covers(rect)

    def draw(self, p: Painter, hovered: bool) -> None:
        self.area.draw(p)

    def zoom(self, factor: float, point: Point | None = None) -> None:
        view = self._view_at(point) if point else self.view
        self._tools.camera.zoom_at(view, point or view.shown.center, factor, self._painter.px(LARGEST_CELL))

    def wheel(self, point: Point, turns: float) -> None:
        self.zoom(_WHEEL_ZOOM ** min(20, max(-20, turns)), point)

    def press(self, point: Point, button: int) -> None:
        tool = self._tools.in_hand(self._workspace.problem)
        if button == pygame.BUTTON_MIDDLE or tool == "pan" or (self._tools.shows_tree and not self.pick):
            self._panning_from = point
        elif self.pick:
            self._cursor = None
            if button == pygame.BUTTON_LEFT and (spot := self.spot_at(point)):
                self.pick(spot)
        elif self.is_editable:
            self._pen.press(
                self._painter, self._view_at(point), point, "erase" if button == pygame.BUTTON_RIGHT else tool
            )

    def drag(self, point: Point) -> None:
        if self._panning_from:
            self._tools.camera.pan(
                self.view, point[0] - self._panning_from[0], point[1] - self._panning_from[1]
            )
            self._panning_from = point
        else:
            self._pen.drag(point)

    def release(self, point: Point | None) -> None:
        self._workspace.editor.end_stroke()
        self._panning_from = None

    def key(self, name: str) -> bool:
        if name not in cursor.ARROWS and name != "Enter":
            return False
        scene = self._settled_scene()
        is_new = self._cursor is None or not cursor.is_shown(scene, self._cursor)
        current = self._step.current and spot_of(self._step.search, self._step.current.node)
        self._cursor = spot = cursor.first_spot(scene, current) if is_new else self._cursor
        tool = self._tools.in_hand(self._workspace.problem)
        if spot and name in cursor.ARROWS:
            self._cursor = cursor.moved(scene, spot, name)
            self._keep_in_view(self._cursor)
        elif spot and not is_new and self.pick:
            self.pick(spot)
        elif spot and not is_new and self.is_editable and self._shows_boards and tool != "pan":
            self._tools.move_on()
            self._pen.begin(Pointer(spot.cell), tool)
            self.release(None)
        return True
