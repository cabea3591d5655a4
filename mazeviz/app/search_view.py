"""One search on the screen: a board that takes the mouse and the keyboard, and its queue."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, cast

import pygame
from pygame import Rect

from mazeviz.app.widgets import Button, Ground, Picture, Widget
from mazeviz.editor.stroke import Brush
from mazeviz.maze.model import Cell
from mazeviz.render import layout
from mazeviz.render.board import LARGEST_CELL, BoardRenderer, pin_rect, viewport
from mazeviz.render.camera import Viewport
from mazeviz.render.painter import Painter, Point
from mazeviz.render.queue_panel import QueueRenderer
from mazeviz.replay.step import Step
from mazeviz.scene.compose import Choices, scene_at
from mazeviz.scene.parts import Ring, Scene
from mazeviz.words import language

if TYPE_CHECKING:
    from mazeviz.app.app import App

ARROWS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}
_TOOLS = ("undo", "redo", "zoom_in", "zoom_out", "fit", "pan", "follow")
_ICONS = {"zoom_in": "plus", "zoom_out": "minus"}  # the others are named as their commands
_WHEEL_ZOOM = 1.25


class SearchView(Widget):
    def __init__(
        self, app: "App", step: Step, number: int = 0, pick: Callable[[Cell], None] | None = None
    ) -> None:
        """With `pick`, a click is an answer instead of a stroke."""
        super().__init__()
        self.name, self._app, self._pick = f"board:{number}", app, pick
        self._board, self._queue = BoardRenderer(), QueueRenderer()
        self.cursor: Cell | None = None  # the keyboard's cell
        self._panning_from: Point | None = None
        self._drawing = False
        self._step = step
        self._choices = Choices()
        self._rings: Sequence[Ring] = ()
        self._kept: tuple[object, Scene] | None = None

    def widgets(
        self, p: Painter, rects: layout.SearchRects, step: Step, choices: Choices, rings: Sequence[Ring] = ()
    ) -> list[Widget]:
        has_moved = step.position != self._step.position
        self.rect, self._step, self._choices, self._rings = rects.board.copy(), step, choices, rings
        tools = [] if self._app.preferences.presenting else self._tools(p)
        if has_moved and self._app.follows and not self._drawing:
            self._follow()

        def paint_queue(p: Painter, rect: Rect) -> None:
            self._queue.draw(p.enlarged(rects.enlargement), rect, self._with_marks())

        return [Ground(rects.board), self, *tools, Picture(rects.queue, paint_queue)]

    @property
    def scene(self) -> Scene:
        """Worked out when it is first drawn, and kept for as long as nothing that it shows has changed."""
        step, search = self._step, self._step.search
        choices = replace(self._choices, crop=self.view.crop)
        shown = (search, search.trace.finished, search.finished, step.position, choices, language())
        if self._kept is None or self._kept[0] != shown:
            self._kept = shown, scene_at(step, choices)
        return self._kept[1]

    def _with_marks(self) -> Scene:
        pointed = self._app.mode.pointed
        rings = [Ring(cell, "accent") for cell in (pointed, self.cursor) if cell]
        node = self._step.search.space.node(pointed) if pointed else None
        return replace(self.scene, rings=(*rings, *self._rings), pointed=node)

    def _tools(self, p: Painter) -> list[Widget]:
        """Only the last board has them, but each leaves the room, so that two are the same size."""
        strip = p.inset(layout.cut(self.rect, "right", p.px(36)), 3, 6).move(-p.px(2), 0)
        height = min(p.px(32), strip.h // len(_TOOLS))
        return [
            Button(self._app.commands[name], "flat", _ICONS.get(name, name), layout.cut(strip, "top", height))
            for name in _TOOLS
            if self is self._app.mode.views[-1]
        ]

    def _follow(self) -> None:
        step = self._step
        nodes = [step.current.node] if step.current else step.traced[-1:].tolist()
        for node in nodes:
            self._app.camera.keep_in_view(self.view, step.search.space.position(node))

    @property
    def view(self) -> Viewport:
        return viewport(self._app.painter, self.rect, self._app.workspace.editor.shape, self._app.camera)

    def cell_at(self, point: Point) -> Cell | None:
        """The cell under the mouse, on the board or in the queue."""
        view = self.view
        if view.shown.collidepoint(point) and self._app.workspace.maze.contains(view.cell_at(point)):
            return view.cell_at(point)
        node = self._queue.node_at(point)
        return None if node is None else self._step.search.space.position(node)

    def draw(self, p: Painter, hovered: bool) -> None:
        if not (self._pick or self._app.inputs.focus == self.name):
            self.cursor = None
        self._board.draw(p, self.rect, self.view, self._with_marks())

    def zoom(self, factor: float, point: Point | None = None) -> None:
        view = self.view
        self._app.camera.zoom_at(view, point or view.shown.center, factor, self._app.painter.px(LARGEST_CELL))

    def wheel(self, point: Point, turns: float) -> None:
        self.zoom(_WHEEL_ZOOM ** min(20, max(-20, turns)), point)

    def press(self, point: Point, button: int) -> None:
        app, view = self._app, self.view
        if button == pygame.BUTTON_MIDDLE or app.tool == "pan":
            self._panning_from = point
        elif self._pick:
            self.cursor = None
            if button == pygame.BUTTON_LEFT and (cell := self.cell_at(point)):
                self._pick(cell)
        elif Rect(view.window).collidepoint(point):
            ends = (app.workspace.maze.start, app.workspace.maze.goal)
            grabbed = (end for end in ends if pin_rect(app.painter, view, end).collidepoint(point))
            cell = view.cell_at(point)
            if button == pygame.BUTTON_LEFT and cell not in ends:
                cell = next(grabbed, cell)
            self._begin(cell, "erase" if button == pygame.BUTTON_RIGHT else cast(Brush, app.tool))

    def _begin(self, cell: Cell, brush: Brush) -> None:
        if self._app.mode.allows("edit"):
            self._app.move_on()
            self._app.workspace.editor.begin_stroke(cell, brush)
            self._drawing = True

    def drag(self, point: Point) -> None:
        view = self.view
        if self._panning_from:
            self._app.camera.pan(view, point[0] - self._panning_from[0], point[1] - self._panning_from[1])
            self._panning_from = point
        elif self._drawing:
            self._app.workspace.editor.extend_stroke(view.cell_at(point), view.crop)

    def release(self, point: Point | None) -> None:
        if self._drawing:
            self._app.workspace.editor.end_stroke()
        self._panning_from, self._drawing = None, False

    def key(self, name: str) -> bool:
        maze = self._app.workspace.maze
        if name not in ARROWS and name != "Enter":
            return False
        if self.cursor is None or not maze.contains(self.cursor):
            self.cursor = self.scene.board.current or maze.start
            if name == "Enter":
                return True
        if name in ARROWS:
            moved = (self.cursor[0] + ARROWS[name][0], self.cursor[1] + ARROWS[name][1])
            self.cursor = moved if maze.contains(moved) else self.cursor
            self._app.camera.keep_in_view(self.view, self.cursor)
        elif self._pick:
            self._pick(self.cursor)
        elif self._app.tool != "pan":
            self._begin(self.cursor, cast(Brush, self._app.tool))
            self.release(None)
        return True
