"""The two things that lie over all widgets: the ring of the keyboard's focus, and the tooltip."""

from pygame import Rect

from mazeviz.render.painter import Painter
from mazeviz.window.widgets.basic import Widget


def draw_focus_ring(p: Painter, widget: Widget) -> None:
    p.box(widget.rect.inflate(p.px(4), p.px(4)), None, p.theme.ink, 9, 2)


def draw_tooltip(p: Painter, widget: Widget) -> None:
    """Draw a widget's tip under it, or above it where there is no room."""
    window = p.inset(p.surface.get_rect(), 6, 6)
    rect = Rect(0, 0, min(window.w, p.width(widget.tip, 14) + p.px(20)), p.px(30))
    rect.midtop = (widget.rect.centerx, widget.rect.bottom + p.px(7))
    if rect.bottom > window.bottom:
        rect.bottom = widget.rect.top - p.px(7)
    rect.clamp_ip(window)
    p.box(rect, p.theme.ink, radius=6)
    p.text(widget.tip, p.inset(rect, 8, 0), 14, p.theme.card, align="centre")
