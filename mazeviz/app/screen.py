"""Put the bars, the mode, the notice and the overlay together, and draw them."""

from collections.abc import Mapping
from itertools import chain

import pygame
from pygame import Rect

from mazeviz.app.backdrop import Backdrop
from mazeviz.app.bars import board_bar, bottom_bar, top_bar
from mazeviz.app.command import Command
from mazeviz.app.focus import Focus
from mazeviz.app.pickers import Pickers
from mazeviz.app.popups import Popups
from mazeviz.app.preferences import Preferences
from mazeviz.app.switch import ModeSwitch
from mazeviz.app.widgets import Widget
from mazeviz.render import layout
from mazeviz.render.painter import Painter, Point
from mazeviz.render.theme import DARK, LIGHT

LEAST_SIZE = (640, 375)
TOOLTIP_DELAY = 0.5  # seconds


class Screen:
    def __init__(
        self,
        switch: ModeSwitch,
        popups: Popups,
        focus: Focus,
        commands: Mapping[str, Command],
        pickers: Pickers,
    ) -> None:
        self._switch, self._popups, self._focus = switch, popups, focus
        self._commands, self._pickers = commands, pickers
        self.size, self.density = LEAST_SIZE, 1.0
        self.painter = Painter(pygame.Surface((1, 1)), LIGHT)
        self.now = 0.0
        self._layers: list[list[Widget]] = []
        self._backdrop = Backdrop()

    def use(self, surface: pygame.Surface, window_size: tuple[int, int], preferences: Preferences) -> None:
        """Draw on this surface from now on. A dense screen gives more pixels than the window's size."""
        self.density = surface.get_width() / window_size[0]
        self.size = (max(window_size[0], LEAST_SIZE[0]), max(window_size[1], LEAST_SIZE[1]))
        scale = layout.interface_scale(self.size, preferences.size) * self.density
        now = None if preferences.reduced_motion else self.now
        self.painter = Painter(surface, DARK if preferences.dark else LIGHT, scale, now)

    def arrange(self) -> None:
        p, mode, commands, popups = self.painter, self._switch.mode, self._commands, self._popups
        presenting, is_alone = bool(commands["presenting"].checked()), len(mode.views) == 1
        window = Rect(0, 0, round(self.size[0] * self.density), round(self.size[1] * self.density))
        bars = layout.bars(window.size, p.scale, presenting)
        base = top_bar(p, bars.top, commands, self._pickers if is_alone else None) if bars.top else []
        base += mode.widgets(p, bars.middle, presenting)
        if strip := mode.views[-1].tool_strip:
            base += board_bar(p, strip, commands)
        base += bottom_bar(p, bars.bottom, commands, mode)
        self._layers = [base]
        if popups.notice:
            self._layers.append(popups.notice.widgets(p, bars.middle, popups.dismiss_notice, not is_alone))
        if popups.overlay:
            self._layers.append(popups.overlay.widgets(p, window, base))

    @property
    def active(self) -> list[Widget]:
        """The widgets that can be used now, from the bottom up."""
        return self._layers[-1] if self._popups.overlay else list(chain(*self._layers))

    @property
    def focused(self) -> Widget | None:
        return next((widget for widget in self.active if widget.name == self._focus.name), None)

    def widget_at(self, point: Point) -> Widget | None:
        return next((widget for widget in reversed(self.active) if widget.rect.collidepoint(point)), None)

    def draw(self) -> None:
        self.arrange()
        p, focus = self.painter, self._focus
        base, *above = self._layers
        hovered = self.widget_at(focus.mouse) if focus.mouse and not focus.held else None
        self._switch.mode.attend(focus.mouse if hovered in base else None, focus.name)
        for widget in chain(self._backdrop.draw(p, base, hovered), *above):
            widget.draw(p, widget is hovered)
        if focused := self.focused:
            p.box(focused.rect.inflate(p.px(4), p.px(4)), None, p.theme.ink, 9, 2)
        if hovered and self.now - focus.rested_since >= TOOLTIP_DELAY:
            _draw_tooltip(p, hovered)
        elif focused and not self._popups.overlay:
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
