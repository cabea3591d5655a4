"""The page with its cards, buttons and labels, kept as one picture for as long as none of them changes."""

from collections.abc import Sequence

import pygame

from mazeviz.app.widgets import Widget
from mazeviz.render.painter import Painter


class Backdrop:
    def __init__(self) -> None:
        self._picture = pygame.Surface((0, 0))
        self._drawn: object = None

    def draw(self, p: Painter, widgets: Sequence[Widget], hovered: Widget | None) -> list[Widget]:
        """Returns the widgets that are no part of it, and are still to be drawn."""
        looks = {widget: widget.look for widget in widgets}
        still = [widget for widget in widgets if looks[widget] is not None]
        drawn = (p.surface.get_size(), p.theme, p.scale, [(w.rect, looks[w], w is hovered) for w in still])
        if drawn != self._drawn:
            if self._picture.get_size() != p.surface.get_size():
                self._picture = pygame.Surface(p.surface.get_size(), 0, p.surface)
            self._drawn = drawn
            self._picture.fill(p.theme.page)
            for widget in still:
                widget.draw(Painter(self._picture, p.theme, p.scale), widget is hovered)
        p.surface.blit(self._picture, (0, 0))
        return [widget for widget in widgets if looks[widget] is None]
