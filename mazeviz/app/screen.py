"""Put the bars, the mode, the notice and the overlay together, and draw them."""

from typing import TYPE_CHECKING

from pygame import Rect

from mazeviz.app.backdrop import Backdrop
from mazeviz.app.bars import bottom_bar, top_bar
from mazeviz.app.widgets import Widget
from mazeviz.render import layout
from mazeviz.render.painter import Painter, Point

if TYPE_CHECKING:
    from mazeviz.app.app import App

TOOLTIP_DELAY = 0.5  # seconds


class Screen:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.layers: list[list[Widget]] = []
        self._backdrop = Backdrop()

    def arrange(self) -> None:
        app, p = self._app, self._app.painter
        window = Rect(0, 0, round(app.size[0] * app.density), round(app.size[1] * app.density))
        bars = layout.bars(window.size, p.scale, app.preferences.presenting)
        base = [
            *(top_bar(app, p, bars.top) if bars.top else []),
            *app.mode.widgets(p, bars.middle),
            *bottom_bar(app, p, bars.bottom),
        ]
        self.layers = [base]
        if app.notice:
            self.layers.append(
                app.notice.widgets(p, bars.middle, app.dismiss_notice, app.workspace.shown > 1)
            )
        if app.overlay:
            self.layers.append(app.overlay.widgets(p, window, base))

    @property
    def active(self) -> list[Widget]:
        """The widgets that can be used now, from the bottom up."""
        return self.layers[-1] if self._app.overlay else [widget for layer in self.layers for widget in layer]

    def widget_at(self, point: Point) -> Widget | None:
        return next((widget for widget in reversed(self.active) if widget.rect.collidepoint(point)), None)

    def draw(self) -> None:
        self.arrange()
        app, p, inputs = self._app, self._app.painter, self._app.inputs
        hovered = self.widget_at(inputs.mouse) if inputs.mouse and not inputs.held else None
        uncovered = any(widget is hovered for widget in self.layers[0])
        app.mode.point_at(inputs.mouse if uncovered else None)
        for widget in self._backdrop.draw(p, self.layers[0], hovered):
            widget.draw(p, widget is hovered)
        for layer in self.layers[1:]:
            for widget in layer:
                widget.draw(p, widget is hovered)
        focused = next((widget for widget in self.active if widget.name == inputs.focus), None)
        if focused:
            p.box(focused.rect.inflate(p.px(4), p.px(4)), None, p.theme.ink, 9, 2)
        if hovered and app.now - inputs.rested_since >= TOOLTIP_DELAY:
            _draw_tooltip(p, hovered)
        elif focused and not app.overlay:
            _draw_tooltip(p, focused)


def _draw_tooltip(p: Painter, widget: Widget) -> None:
    if not widget.tip:
        return
    window = p.inset(p.surface.get_rect(), 6, 6)
    rect = Rect(0, 0, min(window.w, p.width(widget.tip, 14) + p.px(20)), p.px(30))
    rect.midtop = (widget.rect.centerx, widget.rect.bottom + p.px(7))
    if rect.bottom > window.bottom:
        rect.bottom = widget.rect.top - p.px(7)
    rect.clamp_ip(window)
    p.box(rect, p.theme.ink, radius=6)
    p.text(widget.tip, p.inset(rect, 8, 0), 14, p.theme.card, align="centre")
