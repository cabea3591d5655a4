"""One search on the screen: a board that takes the mouse and the keyboard, its queue and its code."""

from dataclasses import dataclass, field

import pygame
from pygame import Rect

from mazeviz.render import layout
from mazeviz.render.area import AreaRenderer
from mazeviz.render.arrangement import diagram_viewport, rects_of_boards, room_for_boards
from mazeviz.render.board import LARGEST_CELL, is_close, viewport
from mazeviz.render.camera import Camera, Viewport
from mazeviz.render.flights import FlightRenderer
from mazeviz.render.painter import Painter, Point
from mazeviz.render.queue_panel import QueueRenderer
from mazeviz.scene.parts import Scene, Spot
from mazeviz.session.view import Look, Side
from mazeviz.window.board import cursor
from mazeviz.window.board.code_pane import CodePane
from mazeviz.window.board.pager import Pager
from mazeviz.window.board.pen import Pen
from mazeviz.window.link import SessionLink
from mazeviz.window.widgets.basic import Picture, Widget, card

_WHEEL_ZOOM = 1.25


@dataclass
class Viewing:
    """The camera, and whether it follows the search."""

    camera: Camera = field(default_factory=Camera)
    follows: bool = False
    _has_zoomed: bool = False

    @property
    def is_in_use(self) -> bool:
        """Whether its controls have come out of the menu. They stay out, so that they can undo a zoom."""
        self._has_zoomed |= self.camera.zoom > 1 or self.follows
        return self._has_zoomed

    def fit(self) -> None:
        self.camera = Camera()

    def toggle_following(self) -> None:
        self.follows = not self.follows


class SearchView(Widget):
    """The board of one search. Unlike most widgets it lasts, and keeps its Scene, pictures and cursor."""

    _painter: Painter  # of the last layout
    scene: Scene  # as it was last drawn

    def __init__(self, link: SessionLink, number: int, viewing: Viewing) -> None:
        super().__init__()
        self.name = f"board:{number}"
        self._link, self._number, self._viewing = link, number, viewing
        self.tool_strip: Rect | None = None
        self.tab_strip: Rect | None = None
        self.header: Rect | None = None
        self.area, self._queue = AreaRenderer(), QueueRenderer()
        self.pane, self.pager = CodePane(), Pager()
        self.flights = FlightRenderer()
        self._pen = Pen(link, number, self.area.spot_at)
        self._followed = self._drawn = self._side.moment
        self._listing: str | None = None
        self._cursor: Spot | None = None  # the keyboard's
        self._panning_from: Point | None = None

    @property
    def _side(self) -> Side:
        return self._link.view.sides[self._number]

    def widgets(self, p: Painter, rects: layout.SearchRects) -> list[Widget]:
        self._painter, self.rect = p, rects.board.copy()
        self.tool_strip = layout.cut(self.rect, "right", p.px(36)) if rects.has_tools else None
        self.header = layout.cut(self.rect, "top", p.px(30)) if rects.has_tools else None
        self.pane.rect, self.tab_strip = Rect(0, 0, 0, 0), None

        def draw_queue(p: Painter, rect: Rect) -> None:
            self._queue.draw(p.enlarged(rects.enlargement), rect, self.scene)

        return [card(rects.board), self, Picture(rects.queue, draw_queue, self._pick)]

    def code_widgets(self, p: Painter, rect: Rect, has_tabs: bool = False, name: str = "") -> list[Widget]:
        self.pane.rect = p.inset(rect, 0, 4)
        if has_tabs:
            self.tab_strip = p.inset(layout.cut(self.pane.rect, "top", p.px(29), p.px(4)), 3, 0)
        if not name:
            return [card(rect), self.pane]
        strip = p.inset(layout.cut(self.pane.rect, "top", p.px(20)), 12, 0)

        def draw_heading(p: Painter, rect: Rect) -> None:
            p.text(f"{name}: {self.scene.sentence.title}", rect, 13, face="bold")

        return [card(rect), Picture(strip, draw_heading), self.pane]

    def follow(self) -> None:
        """Turn to the boards where something has just happened, and if asked, move the camera there."""
        side, is_drawing = self._side, self._link.view.is_drawing
        has_moved, self._followed = side.moment.position != self._followed.position, side.moment
        if not (is_drawing and side.states):  # boards hold still for a stroke
            self.pager.follow(
                side,
                room_for_boards(self._painter, self.rect, side.shape) if side.shape and side.states else 1,
            )
        if has_moved and self._viewing.follows and not is_drawing:
            self._keep_in_view(side.focus)

    def look_for_a_frame(self, pointed: Spot | None, has_focus: bool, listing: str) -> Look:
        if not (has_focus or self._link.view.question):
            self._cursor = None
        self._listing = listing if self.pane.rect else None
        return self._look()._replace(pointed=pointed, cursor=self._cursor, since=self._drawn)

    def show(self, scene: Scene) -> None:
        self.scene, self._drawn = scene, self._side.moment
        self.pane.code = scene.code

    def _look(self) -> Look:
        if self._side.shape is None:
            return Look(listing=self._listing)
        view = self.view
        return Look(view.crop, is_close(self._painter, view), self.pager.states, self._listing)

    def _scene_now(self) -> Scene:
        """Return the present Scene.

        Several events may come between two frames, so the Scene that was drawn may be out of date.
        """
        return self._link.session.scene(self._number, self._look())

    @property
    def view(self) -> Viewport:
        return self._view_at(self.rect.topleft)

    def _view_at(self, point: Point) -> Viewport:
        """Return the Viewport of the board at this point, or else of the first board."""
        p, camera, side = self._painter, self._viewing.camera, self._side
        if side.shape is None:
            diagram = self._scene_now().diagram
            assert diagram
            return diagram_viewport(p, self.rect, diagram, camera)
        rects = rects_of_boards(p, self.rect, side.shape, len(self.pager.states) if side.states else 0)
        return viewport(
            p, next((rect for rect in rects if rect.collidepoint(point)), rects[0]), side.shape, camera
        )

    def _keep_in_view(self, spot: Spot | None) -> None:
        if spot and self._side.shape:
            self._viewing.camera.keep_in_view(self.view, self.view.rect(spot.cell))
        elif spot and (rect := self.area.place_of(spot)):
            self._viewing.camera.keep_in_view(self.area.views[0], rect)

    def spot_at(self, point: Point) -> Spot | None:
        """Return what is under the mouse: on the board, in the queue or in a value of the code."""
        return self.area.spot_at(point) or self._queue.spot_at(point) or self.pane.spot_at(point)

    def draw(self, p: Painter, hovered: bool) -> None:
        self.area.draw(p, self.rect, self._viewing.camera, self.scene, self._pen.edge_under_way)
        self.flights.launch(self.scene.travellers, self._queue, p.now)

    def draw_flights(self, p: Painter, rect: Rect) -> None:
        """Draw the cells in flight. They come last, since they pass over other widgets."""
        self.flights.draw(p, self.area.place_of, self._queue)

    def zoom(self, factor: float, point: Point | None = None) -> None:
        view = self._view_at(point) if point else self.view
        self._viewing.camera.zoom_at(view, point or view.shown.center, factor, self._painter.px(LARGEST_CELL))

    def wheel(self, point: Point, turns: float) -> None:
        if self.area.table.rect.collidepoint(point):
            self.area.table.scroll(turns)
        else:
            self.zoom(_WHEEL_ZOOM ** min(20, max(-20, turns)), point)

    def press(self, point: Point, button: int) -> None:
        clicking = self._link.view.clicking
        if button == pygame.BUTTON_MIDDLE or clicking == "pans":
            self._panning_from = point
        elif clicking == "picks":
            if button == pygame.BUTTON_LEFT:
                self._pick(point)
        else:
            self._pen.press(self._painter, self._view_at(point), point, erases=button == pygame.BUTTON_RIGHT)

    def _pick(self, point: Point) -> None:
        if self._link.view.question and (spot := self.spot_at(point)):
            self._cursor = None
            self._link.session.do("pick", *spot)

    def drag(self, point: Point) -> None:
        if self._panning_from:
            self._viewing.camera.pan(
                self.view, point[0] - self._panning_from[0], point[1] - self._panning_from[1]
            )
            self._panning_from = point
        else:
            self._pen.drag(point)

    def release(self, point: Point | None) -> None:
        self._link.session.do("release")
        self._pen.lift()
        self._panning_from = None

    def key(self, name: str) -> bool:
        if name not in cursor.ARROWS and name != "Enter":
            return False
        scene = self._scene_now()
        is_new = self._cursor is None or not cursor.is_shown(scene, self._cursor)
        self._cursor = spot = cursor.first_spot(scene, self._side.current) if is_new else self._cursor
        if spot and name in cursor.ARROWS:
            self._cursor = cursor.moved(scene, spot, name)
            self._keep_in_view(self._cursor)
        elif spot and not is_new and self._link.view.question:
            self._link.session.do("pick", *spot)
        elif spot and not is_new and self._side.shape:
            self._link.session.do("press", spot.cell)
            self.release(None)
        return True
