"""What lies over the window and holds the keyboard while it is open: menus and dialog boxes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pygame import Rect

from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter
from mazeviz.session.action import Action, Item
from mazeviz.style.theme import mix
from mazeviz.window.keys import KEYS_OF, key_label
from mazeviz.window.widgets.basic import Button, Picture, Widget
from mazeviz.words import Text


class Overlay:
    """A menu or a dialog box."""

    closes_on_outside_click = True
    closing_keys: tuple[str, ...] = ("Esc",)
    is_working = False
    first_focus: str | None = None
    close: Callable[[], None]  # given by whoever shows it

    def closing(self, command: Action) -> Action:
        """Return an Action that closes the overlay and then does the same."""

        def run() -> None:
            self.close()
            command.action()

        return replace(command, action=run)

    def widgets(self, p: Painter, window: Rect, under: Sequence[Widget]) -> list[Widget]:
        """Return the overlay's widgets, the backdrop first."""
        raise NotImplementedError

    def layout_state(self) -> object:
        """Return what the layout depends on. When that changes, the widgets are made afresh."""
        return self

    def work(self, deadline: float) -> None:
        """Do a frame's share of the work, for as long as `is_working` holds."""

    def confirm(self) -> None:
        """Take a press of Enter that no button has used."""

    def closed(self) -> None:
        """Clean up, since the overlay has been taken off the screen."""


def draw_raised(p: Painter, rect: Rect) -> None:
    p.box(rect.inflate(p.px(4), p.px(4)).move(0, p.px(2)), mix(p.theme.page, (0, 0, 0), 0.2), radius=11)
    p.box(rect, p.theme.card, mix(p.theme.line, p.theme.muted, 0.4), 9)


@dataclass
class Submenu(Action):
    """A command that opens a further menu."""


class MenuItem(Button):
    """One item of a menu, with its tick and its key."""

    def __init__(self, command: Action) -> None:
        super().__init__(command)
        self._leads_on = isinstance(command, Submenu)
        self._key = key_label(KEYS_OF[command.name][0]) if command.name in KEYS_OF else ""

    def natural_width(self, p: Painter) -> int:
        return p.width(self.command.label) + p.width(self._key, 13) + p.px(62)

    def draw(self, p: Painter, hovered: bool) -> None:
        theme, inner = p.theme, p.inset(self.rect, 6, 0)
        if hovered and self.enabled:
            p.box(self.rect, theme.hover, radius=6)
        tick = cut(inner, "left", p.px(22))
        if self.command.checked():
            p.icon("check", tick.center, theme.accent, 13)
        if self._leads_on:
            p.icon("forward", cut(inner, "right", p.px(14)).center, theme.muted, 11)
        elif self._key:
            p.text(self._key, cut(inner, "right", p.width(self._key, 13)), 13, theme.muted)
        p.text(
            self.command.label, inner, 15, theme.ink if self.enabled else mix(theme.card, theme.muted, 0.5)
        )


class Menu(Overlay):
    """A menu that hangs from the button named `anchor`, or stands on it, in as many columns as it needs."""

    def __init__(self, anchor: str, items: Sequence[Item | str], most_rows: int = 99) -> None:
        self._anchor, self._items, self._most_rows = anchor, items, most_rows

    def widgets(self, p: Painter, window: Rect, under: Sequence[Widget]) -> list[Widget]:
        anchor = next((widget.rect for widget in under if widget.name == self._anchor), Rect(0, 0, 0, 0))
        pad, room = p.px(6), max(anchor.top, window.h - anchor.bottom) - p.px(24)
        columns: list[list[Widget]] = [[]]
        for item in self._items:
            widget = self._widget(p, item)
            used = sum(above.rect.h for above in columns[-1])
            if used + widget.rect.h > room or len(columns[-1]) == self._most_rows:
                columns.append([])
                used = 0
            widget.rect.y = used
            columns[-1].append(widget)
        x = 0
        for column in columns:
            width = max((widget.natural_width(p) for widget in column), default=0)
            for widget in column:
                widget.rect.x, widget.rect.w = x, width
            x += width
        widgets = [widget for column in columns for widget in column]
        height = max(widget.rect.bottom for widget in widgets)
        frame = Rect(anchor.x, anchor.bottom + p.px(4), x + 2 * pad, height + 2 * pad)
        if frame.bottom > window.bottom:
            frame.bottom = anchor.top - p.px(4)
        frame.clamp_ip(p.inset(window, 6, 6))
        for widget in widgets:
            widget.rect.move_ip(frame.x + pad, frame.y + pad)
        return [Picture(frame, draw_raised), *widgets]

    def _widget(self, p: Painter, item: Item | str) -> Widget:
        if item is None:
            return Picture(Rect(0, 0, 0, p.px(9)), _draw_divider)
        if isinstance(item, Text | str):
            heading = Rect(0, 0, p.width(str(item), 12.5) + p.px(40), p.px(24))
            return Picture(
                heading, lambda p, rect: p.text(str(item), rect.move(p.px(28), 0), 12.5, p.theme.muted)
            )
        widget = MenuItem(self.closing(item))
        widget.rect.h = p.px(30)
        return widget


def _draw_divider(p: Painter, rect: Rect) -> None:
    p.fill(p.theme.line, Rect(rect.x, rect.centery, rect.w, 1))
