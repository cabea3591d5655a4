"""The two things that move over all other widgets: the ring of the keyboard's focus, and the tooltip."""

from pygame import Rect

from mazeviz.render.painter import Painter
from mazeviz.window.widgets.basic import Widget


class Floating(Widget):
    """A widget that moves over the others. With an empty rectangle it is not there."""

    _left = Rect(0, 0, 0, 0)  # where it was

    def extent(self, p: Painter) -> Rect:
        return self.rect

    def changes(self, p: Painter, hovered: bool) -> list[Rect]:
        left, self._left = self._left, self.rect
        return [rect for rect in (left, self.rect) if rect] if super().changes(p, hovered) else []


class FocusRing(Floating):
    """The ring around the widget that has the keyboard."""

    def surround(self, p: Painter, widget: Widget | None) -> None:
        self.rect = widget.rect.inflate(p.px(4), p.px(4)) if widget else Rect(0, 0, 0, 0)

    def look(self) -> object:
        return self.rect

    def draw(self, p: Painter, hovered: bool) -> None:
        p.box(self.rect, None, p.theme.ink, 9, 2)


class Tooltip(Floating):
    """The tip that appears under a widget."""

    _text = ""

    def explain(self, p: Painter, widget: Widget | None) -> None:
        self._text = widget.tip if widget else ""
        self.rect = Rect(0, 0, 0, 0)
        if widget and self._text:
            window = p.inset(p.surface.get_rect(), 6, 6)
            self.rect.size = min(window.w, p.width(self._text, 14) + p.px(20)), p.px(30)
            self.rect.midtop = (widget.rect.centerx, widget.rect.bottom + p.px(7))
            if self.rect.bottom > window.bottom:
                self.rect.bottom = widget.rect.top - p.px(7)
            self.rect.clamp_ip(window)

    def look(self) -> object:
        return self.rect, self._text

    def draw(self, p: Painter, hovered: bool) -> None:
        p.box(self.rect, p.theme.ink, radius=6)
        p.text(self._text, p.inset(self.rect, 8, 0), 14, p.theme.card, align="centre")
