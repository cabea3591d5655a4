"""A picture for a slide: one Scene, or two side by side, laid out as in the window."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from mazeviz.render import layout
from mazeviz.render.area import AreaRenderer
from mazeviz.render.arrangement import room_for_boards
from mazeviz.render.camera import Camera
from mazeviz.render.cards import draw_banner, draw_legend, draw_sentence, draw_tally
from mazeviz.render.code_panel import CodeRenderer
from mazeviz.render.painter import Painter
from mazeviz.render.queue_panel import QueueRenderer
from mazeviz.scene.parts import Scene, Sentence
from mazeviz.style.theme import LIGHT, Theme

_SIZE, _SCALE = (1280, 720), 1.1


def draw_slide(scenes: Sequence[Scene], banner: Sentence | None, theme: Theme) -> pygame.Surface:
    """Draw a slide. Two scenes have a banner above them, in place of the column beside one."""
    p = Painter(pygame.Surface(_SIZE, depth=32), theme, _SCALE)
    p.surface.fill(theme.page)
    panels = _panels(p, len(scenes))
    for rects, scene in zip(panels.searches, scenes, strict=True):
        _draw_search(p, rects, scene)
    if banner:
        p.card(panels.side)
        draw_banner(p, panels.side, banner)
    else:
        _draw_column(p, panels, scenes[0])
    return p.surface


def draw_boards(scenes: Sequence[Scene], theme: Theme) -> pygame.Surface:
    """Draw only the boards, cropped to the room that they take."""
    p = Painter(pygame.Surface(_SIZE, depth=32), theme, _SCALE)
    p.surface.fill(theme.card)
    whole = p.surface.get_rect()
    areas = layout.columns(whole, len(scenes))
    used = [_draw_board(p, area, scene) for area, scene in zip(areas, scenes, strict=True)]
    return p.surface.subsurface(used[0].unionall(used).clip(whole))


def _draw_column(p: Painter, panels: layout.Panels, scene: Scene) -> None:
    draw_sentence(p, panels.sentence, scene.sentence)
    if panels.code and panels.legend and scene.code:
        draw_legend(p, panels.legend, scene.counters)
        p.card(panels.code)
        code = p.inset(panels.code, 0, 8)
        heading = p.inset(layout.cut(code, "top", p.px(30)), 15, 0)
        p.text(scene.name, heading, 14, p.theme.accent, "bold")
        CodeRenderer().draw(p, code, scene.code)


def _draw_search(p: Painter, rects: layout.SearchRects, scene: Scene) -> None:
    p.card(rects.board)
    _draw_board(p, rects.board, scene)
    QueueRenderer().draw(p, rects.queue, scene)
    if rects.header and rects.tally:
        header = rects.header.copy()
        name = p.text(scene.name, header, 15, p.theme.accent, "bold")
        layout.cut(header, "left", name.w, p.px(14))
        p.text(scene.sentence.title, header)
        draw_tally(p, rects.tally, scene.counters)


def _draw_board(p: Painter, area: Rect, scene: Scene) -> Rect:
    """Draw a Scene's board, and return the part of the area that it takes."""
    renderer = AreaRenderer()
    renderer.draw(p, area, Camera(), scene)
    if scene.diagram or scene.boards[0].title:
        return area
    (view,) = renderer.views
    x, y, width, height = view.window
    shown = view.shown.move(area.x - x, area.y - y)
    return Rect(shown.topleft, (shown.w + area.w - width, shown.h + area.h - height))


def boards_on_a_slide(shape: tuple[int, int], searches: int) -> int:
    """Return how many states' boards there is room for."""
    p = Painter(pygame.Surface(_SIZE, depth=32), LIGHT, _SCALE)
    return room_for_boards(p, _panels(p, searches).searches[0].board, shape)


def _panels(p: Painter, searches: int) -> layout.Panels:
    return layout.panels(p.inset(p.surface.get_rect(), 12, 12), p.scale, searches)
