"""The part of the screen that shows where the search is: one board, several, a graph or a tree."""

from dataclasses import replace

import pygame
from pygame import Rect

from mazeviz.render.arrangement import TITLE, diagram_viewport, rects_of_boards, table_rect
from mazeviz.render.board import BoardRenderer, viewport
from mazeviz.render.camera import Camera, Viewport
from mazeviz.render.diagram import (
    dot_rects,
    draw_diagram,
    draw_dots_and_links,
    draw_layer_labels,
)
from mazeviz.render.layout import between, cut
from mazeviz.render.painter import Painter, Point
from mazeviz.render.table import TableRenderer
from mazeviz.scene.parts import Diagram, Scene, Spot

GLIDE_SECONDS = 0.6
NewEdge = tuple[Point, Point] | None  # an edge that is being drawn


class AreaRenderer:
    """A renderer of the boards or the diagram. It remembers where each cell and each dot was drawn."""

    def __init__(self) -> None:
        self.views: list[Viewport] = []  # of each board, or of the diagram
        self.table = TableRenderer()
        self._rect = Rect(0, 0, 0, 0)
        self._scene: Scene | None = None
        self._boards: list[BoardRenderer] = []
        self._dots: dict[Spot, Rect] = {}
        self._picture = pygame.Surface((0, 0))  # of a diagram
        self._look: object = None
        self._glide: tuple[float, Diagram, list[Rect]] | None = None  # since when, which tree, from where

    def place_of(self, spot: Spot) -> Rect | None:
        if self._scene is None or self._scene.diagram:
            return self._dots.get(spot)
        for board, view in zip(self._scene.boards, self.views, strict=True):
            if board.state == spot.state and view.shows(spot.cell):
                return view.rect(spot.cell)
        return None

    def spot_at(self, point: Point) -> Spot | None:
        if self._scene is None or not self._rect.collidepoint(point):
            return None
        for board, view in zip(self._scene.boards, self.views, strict=False):
            if view.shown.collidepoint(point) and board.maze.contains(view.cell_at(point)):
                return Spot(view.cell_at(point), board.state)
        return next(
            (spot for spot, rect in self._dots.items() if rect.inflate(6, 6).collidepoint(point)), None
        )

    def draw(self, p: Painter, rect: Rect, camera: Camera, scene: Scene, new_edge: NewEdge = None) -> None:
        self._begin_or_end_glide(p, scene)
        self._rect, self._scene = rect.copy(), scene
        if scene.diagram:
            self._paint_diagram(p, camera, scene, scene.diagram, new_edge)
        else:
            self._draw_boards(p, camera, scene)
        if self._glide:
            self._paint_glide(p, *self._glide)
        if scene.diagram or self._glide:
            p.surface.blit(self._picture, p.inset(rect, 4, 4))

    def _draw_boards(self, p: Painter, camera: Camera, scene: Scene) -> None:
        self._dots, self._look, self.table.rect = {}, None, Rect(0, 0, 0, 0)
        first = scene.boards[0]
        shape = first.maze.rows, first.maze.cols
        rects = rects_of_boards(p, self._rect, shape, len(scene.boards) if first.title else 0)
        self.views = [viewport(p, rect, shape, camera) for rect in rects]
        if len(self._boards) != len(scene.boards):
            self._boards = [BoardRenderer() for _ in scene.boards]
        for board, renderer, rect, view in zip(scene.boards, self._boards, rects, self.views, strict=True):
            renderer.draw(p, rect, view, board, [ring for ring in scene.rings if ring.state == board.state])
            if board.title:
                left = min(view.shown.x, rect.centerx)
                title = Rect(left, view.shown.y - p.px(24 + TITLE), rect.right - left, p.px(TITLE))
                p.text(board.title, title, 14, p.theme.key, "bold")

    def _paint_diagram(
        self, p: Painter, camera: Camera, scene: Scene, diagram: Diagram, new_edge: NewEdge
    ) -> None:
        """Bring the picture of a diagram up to date. It is kept, because many lines are slow to draw."""
        self._boards, self.views = [], [diagram_viewport(p, self._rect, diagram, camera)]
        look = (
            self._rect,
            self.views,
            p.theme,
            p.scale,
            diagram,
            scene.rings,
            new_edge,
            self._glide is None,
            self.table.first_line,
        )
        if look == self._look:
            return
        self._look = look
        rects = dot_rects(p, self.views[0], diagram)
        self._dots = {dot.spot: rect for dot, rect in zip(diagram.dots, rects, strict=True)}
        q, (left, top) = self._blank(p)
        view, inner = self.views[0].moved(-left, -top), self._rect.move(-left, -top)
        with q.within(q.inset(Rect(view.window), *((-6, -6) if diagram.is_a_tree else (-14, -10)))):
            if new_edge:
                start, end = (pygame.Vector2(x - left, y - top) for x, y in new_edge)
                q.line(start, end, q.theme.accent, 3)
            draw_diagram(q, view, diagram, [rect.move(-left, -top) for rect in rects], scene.rings)
        draw_layer_labels(q, view, diagram)
        self.table.rect = table_rect(p, self._rect, diagram)
        if diagram.table and self.table.rect:
            self.table.draw(q, self.table.rect.move(-left, -top), diagram.table)
        if diagram.note:
            below = cut(q.inset(inner, 8, 8), "bottom", q.px(20)).move_to(
                left=view.window[0], width=view.window[2]
            )
            q.text(diagram.note, below, 14, q.theme.muted, align="centre")

    def _blank(self, p: Painter) -> tuple[Painter, Point]:
        """Return a fresh picture to paint on, and where on the screen its corner is."""
        place = p.inset(self._rect, 4, 4)
        self._picture = pygame.Surface((max(1, place.w), max(1, place.h)), 0, p.surface)
        self._picture.fill(p.theme.card)
        return replace(p, surface=self._picture), place.topleft

    def _begin_or_end_glide(self, p: Painter, scene: Scene) -> None:
        """Begin or end the glide between board and tree. Call this while the old places are still known."""
        if p.now is None or (self._glide and p.now >= self._glide[0] + GLIDE_SECONDS):
            self._glide = None
        old, new = (
            each.diagram if each and each.diagram and each.diagram.is_a_tree else None
            for each in (self._scene, scene)
        )
        if (
            p.now is not None
            and self._scene
            and (old is None) != (new is None)
            and (tree := old or new)
            and not tree.picture_shape
        ):
            middle = Rect(self._rect.center, (4, 4))
            self._glide = p.now, tree, [self.place_of(dot.spot) or middle for dot in tree.dots]

    def _paint_glide(self, p: Painter, since: float, tree: Diagram, origins: list[Rect]) -> None:
        share = ((p.now or since) - since) / GLIDE_SECONDS
        q, (left, top) = self._blank(p)
        ends = (self.place_of(dot.spot) or Rect(self._rect.center, (4, 4)) for dot in tree.dots)
        draw_dots_and_links(
            q, tree, [between(*pair, share).move(-left, -top) for pair in zip(origins, ends, strict=True)]
        )
