"""A search's listing, as a part of the window."""

from math import modf

from mazeviz.render.code_panel import CodeRenderer
from mazeviz.render.painter import Painter, Point
from mazeviz.scene.parts import Code, Spot
from mazeviz.window.widgets.basic import Widget


class CodePane(Widget):
    """The pane of the listing.

    It lasts from layout to layout, and keeps its scrolling. With no room, it is not shown.
    """

    def __init__(self) -> None:
        super().__init__()
        self.code: Code | None = None
        self.renderer = CodeRenderer()
        self._turns = 0.0

    def spot_at(self, point: Point) -> Spot | None:
        return self.renderer.spot_at(point) if self.rect.collidepoint(point) else None

    def draw(self, p: Painter, hovered: bool) -> None:
        if self.code:
            self.renderer.draw(p, self.rect, self.code)

    def wheel(self, point: Point, turns: float) -> None:
        """Scroll. A trackpad turns it by fractions, which add up."""
        self._turns, lines = modf(self._turns + turns)
        self.renderer.first_line -= int(lines)
