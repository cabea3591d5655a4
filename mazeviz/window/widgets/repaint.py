"""Draw only the parts of the window that have changed."""

from collections.abc import Sequence

from pygame import Rect

from mazeviz.render.painter import Painter
from mazeviz.window.widgets.basic import Widget


def repaint(p: Painter, widgets: Sequence[Widget], hovered: Widget | None, everything: bool) -> bool:
    """Draw what has changed, and return whether anything had.

    Each part is drawn from the page up, so that what overlaps is right. Returns whether it drew.
    """
    parts = [part for widget in widgets for part in widget.changes(p, widget is hovered)]
    if everything:
        parts = [p.surface.get_rect()]
    extents = [widget.extent(p) for widget in widgets] if parts else []
    for part in parts:
        touched = [widgets[at] for at in part.collidelistall(extents)]
        with p.within(part):
            _draw(p, touched, part, hovered)
    return bool(parts)


def _draw(p: Painter, widgets: list[Widget], part: Rect, hovered: Widget | None) -> None:
    covering = [at for at, widget in enumerate(widgets) if widget.covers(part)]
    if not covering:
        p.fill(p.theme.page, part)
    for widget in widgets[max(covering, default=0) :]:
        widget.draw(p, widget is hovered)
