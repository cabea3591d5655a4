"""Which widget has the keyboard, and which has the mouse."""

from dataclasses import dataclass
from math import inf

from mazeviz.render.painter import Point
from mazeviz.window.widgets.basic import Widget


@dataclass
class Focus:
    """Where the keyboard and the mouse are."""

    name: str | None = None  # of the widget that has the keyboard
    mouse: Point | None = None
    rested_since: float = inf  # when the mouse last moved, for tooltips
    held: tuple[Widget, int] | None = None  # the widget being dragged, and the button

    def let_go(self, point: Point | None = None) -> None:
        if self.held:
            widget, _ = self.held
            self.held = None
            widget.release(point)
