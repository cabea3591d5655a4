"""The few controls that mazeviz needs. Most are made afresh at each layout, so they are known by name."""

from collections.abc import Callable, Sequence
from typing import Literal

from pygame import Rect

from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter, Point
from mazeviz.session.action import Action
from mazeviz.style.theme import Colour, mix
from mazeviz.window.keys import tip_for

ButtonStyle = Literal["plain", "primary", "flat", "tab", "menu"]


class Widget:
    """A rectangle of the window that can be drawn, and may take the mouse or the keyboard."""

    name = ""  # with a name, Tab reaches it

    def __init__(self, rect: Rect | None = None) -> None:
        self.rect = Rect(0, 0, 0, 0) if rect is None else rect

    @property
    def tip(self) -> str:
        return ""

    @property
    def enabled(self) -> bool:
        return True

    def natural_width(self, p: Painter) -> int:
        return self.rect.w

    def draw(self, p: Painter, hovered: bool) -> None:
        """Show itself."""

    def press(self, point: Point, button: int) -> None:
        """Take a press of a mouse button."""

    def drag(self, point: Point) -> None:
        """Take a move of the mouse while that button is held."""

    def release(self, point: Point | None) -> None:
        """Take the release of the button. With None, the window has lost the mouse."""

    def wheel(self, point: Point, turns: float) -> None:
        """Take a turn of the wheel."""

    def key(self, name: str) -> bool:
        """Take a key while this has the focus. Return whether the key was used."""
        return False


class Picture(Widget):
    """A widget that a function paints."""

    def __init__(
        self,
        rect: Rect,
        paint: Callable[[Painter, Rect], object],
        clicked: Callable[[Point], None] | None = None,
    ) -> None:
        super().__init__(rect)
        self._paint, self._clicked = paint, clicked

    def draw(self, p: Painter, hovered: bool) -> None:
        self._paint(p, self.rect)

    def press(self, point: Point, button: int) -> None:
        if self._clicked:
            self._clicked(point)


def card(rect: Rect) -> Picture:
    return Picture(rect, Painter.card)


class Label(Widget):
    """A few words in a row of controls."""

    def __init__(self, text: str, strong: bool = False) -> None:
        super().__init__()
        self._text, self._strong = text, strong

    def natural_width(self, p: Painter) -> int:
        return (p.width(self._text, 15, "bold") if self._strong else p.width(self._text, 14)) + p.px(4)

    def draw(self, p: Painter, hovered: bool) -> None:
        if self._strong:
            p.text(self._text, self.rect, 15, face="bold")
        else:
            p.text(self._text, self.rect, 14, p.theme.muted)


class Button(Widget):
    """A button that runs an Action."""

    def __init__(
        self,
        command: Action,
        style: ButtonStyle = "plain",
        icon: str = "",
        rect: Rect | None = None,
    ) -> None:
        super().__init__(rect)
        self.command, self.name, self.style, self.icon = command, command.name, style, icon

    @property
    def enabled(self) -> bool:
        return bool(self.command.enabled())

    @property
    def tip(self) -> str:
        tip = tip_for(self.command)
        return tip if self.icon or tip != self.command.label else ""

    def natural_width(self, p: Painter) -> int:
        if self.icon:
            return p.px(38)
        return p.width(self.command.label) + p.px(42 if self.style == "menu" else 26)

    def draw(self, p: Painter, hovered: bool) -> None:
        ink, inner = self._draw_ground(p, hovered and self.enabled), p.inset(self.rect, 4, 0)
        if self.icon:
            p.icon(self.icon, self.rect.center, ink)
            return
        if self.style == "menu":
            p.icon("down", cut(inner, "right", p.px(16)).move(-p.px(3), 0).center, ink, 14)
        is_tab = self.style == "tab"
        p.text(
            self.command.label, inner, 14 if is_tab else 15, ink, "bold" if is_tab else "regular", "centre"
        )

    def _draw_ground(self, p: Painter, hovered: bool) -> Colour:
        """Draw the button's ground, and return the ink to use on it."""
        theme, checked = p.theme, self.command.checked()
        if self.style == "tab":
            if checked:
                p.box(cut(p.inset(self.rect, 10, 0), "bottom", p.px(3)), theme.accent)
            return theme.accent if checked or hovered else theme.muted
        if self.enabled and (checked or self.style == "primary"):
            p.box(self.rect, mix(theme.accent, theme.ink, 0.2 * hovered), radius=7)
            return theme.ink_on(theme.accent)
        if hovered or self.style != "flat":
            p.box(
                self.rect,
                theme.hover if hovered else theme.card,
                None if self.style == "flat" else theme.line,
                7,
            )
        return theme.ink if self.enabled else mix(theme.card, theme.muted, 0.5)

    def release(self, point: Point | None) -> None:
        if point and self.rect.collidepoint(point):
            self.command.run()

    def key(self, name: str) -> bool:
        if name == "Enter":
            self.command.run()
        return name == "Enter"


def arrange_row(p: Painter, rect: Rect, items: Sequence[Widget | int | None], gap: float = 6) -> list[Widget]:
    """Lay out items from left to right.

    A number is extra space, and None takes up the slack. With no slack, all shrink.
    """
    widths = [item.natural_width(p) if isinstance(item, Widget) else p.px(item or 0) for item in items]
    widgets = [item for item in items if isinstance(item, Widget)]
    room = rect.w - p.px(gap) * (len(widgets) - 1)
    squeeze, slack = min(1, room / max(1, sum(widths))), max(0, room - sum(widths))
    x = float(rect.x)
    for item, width in zip(items, widths, strict=True):
        if isinstance(item, Widget):
            item.rect = Rect(round(x), rect.y, int(width * squeeze), rect.h)
            x += p.px(gap)
        x += slack if item is None else width * squeeze
    return widgets
