"""Put the bars, the mode, the notice and the overlay together, and draw them."""

from collections.abc import Mapping
from itertools import chain

import pygame
from pygame import Rect

from mazeviz.render import layout
from mazeviz.render.painter import Painter, Point
from mazeviz.session.preferences import Preferences
from mazeviz.style.theme import DARK, LIGHT
from mazeviz.window.bars import board_bar, bottom_bar, code_bar
from mazeviz.window.command import Command
from mazeviz.window.controls import Controls
from mazeviz.window.switch import ModeSwitch
from mazeviz.window.widgets.basic import Widget
from mazeviz.window.widgets.floating import FocusRing, Tooltip
from mazeviz.window.widgets.focus import Focus
from mazeviz.window.widgets.popups import Popups
from mazeviz.window.widgets.repaint import repaint
from mazeviz.words import count_from, language

LEAST_SIZE = (640, 375)
TOOLTIP_DELAY = 0.5  # seconds


class Screen:
    def __init__(
        self,
        switch: ModeSwitch,
        popups: Popups,
        focus: Focus,
        commands: Mapping[str, Command],
        controls: Controls,
    ) -> None:
        self._switch, self._popups, self._focus = switch, popups, focus
        self._commands, self._controls = commands, controls
        self.size, self.density = LEAST_SIZE, 1.0
        self.painter = Painter(pygame.Surface((1, 1)), LIGHT)
        self.now = 0.0
        self._layers: list[list[Widget]] = []
        self._layout_state: object = None
        self._is_spoilt = True
        self._ring, self._tooltip = FocusRing(), Tooltip()

    def use(self, surface: pygame.Surface, window_size: tuple[int, int], preferences: Preferences) -> None:
        """Draw on this surface from now on. A dense screen gives more pixels than the window's size."""
        self.density = surface.get_width() / window_size[0]
        self.size = (max(window_size[0], LEAST_SIZE[0]), max(window_size[1], LEAST_SIZE[1]))
        scale = layout.interface_scale(self.size, preferences.size)
        enlargement = scale / layout.interface_scale(self.size)
        now = None if preferences.reduced_motion else self.now
        self.painter = Painter(
            surface, DARK if preferences.dark else LIGHT, scale * self.density, now, enlargement
        )

    def forget(self) -> None:
        """The system may have spoilt the window's pixels."""
        self._is_spoilt = True

    def arrange(self) -> None:
        """Bring the widgets up to date. They are laid out afresh only if something has moved them."""
        p, mode, popups = self.painter, self._switch.mode, self._popups
        window = (
            self.size,
            p.scale,
            p.theme,
            [self._commands[name].checked() for name in ("presenting", "shows_code")],
        )
        labels = (language(), count_from(), tuple(mode.workspace.setups), mode.workspace.playback.playing)
        layout_state = (
            window,
            labels,
            mode,
            mode.layout_state(),
            self._controls.layout_state(),
            popups.notice,
            [overlay.layout_state() for overlay in popups.overlays],
        )
        if layout_state != self._layout_state:
            self._layout_state = layout_state
            self._lay_out()
            self._is_spoilt = True
        mode.present()

    def _lay_out(self) -> None:
        p, mode, commands, popups = self.painter, self._switch.mode, self._commands, self._popups
        presenting, is_alone = bool(commands["presenting"].checked()), len(mode.views) == 1
        window = Rect(0, 0, round(self.size[0] * self.density), round(self.size[1] * self.density))
        bars = layout.bars(window.size, p.scale, presenting)
        base = self._controls.at_the_top(p, bars.top, mode) if bars.top else []
        offers_code = mode.has_optional_code(presenting)
        base += mode.widgets(
            p, bars.middle, presenting, offers_code and bool(commands["shows_code"].checked())
        )
        if strip := mode.views[0].tab_strip:
            base += code_bar(p, strip, commands)
        if strip := mode.views[0].header:
            base += self._controls.above_the_board(p, strip, mode)
        if strip := mode.views[-1].tool_strip:
            base += board_bar(p, strip, commands)
        base += bottom_bar(p, bars.bottom, commands, mode, offers_code)
        base += [view.flights for view in mode.views]
        self._layers = [base]
        if popups.notice:
            self._layers.append(popups.notice.widgets(p, bars.middle, popups.dismiss_notice, not is_alone))
        for overlay in popups.overlays:
            self._layers.append(overlay.widgets(p, window, list(chain(*self._layers))))

    @property
    def active(self) -> list[Widget]:
        """The widgets that can be used now, from the bottom up."""
        return self._layers[-1] if self._popups.overlay else list(chain(*self._layers))

    @property
    def focused(self) -> Widget | None:
        name = self._focus.name
        return next((widget for widget in self.active if widget.name == name), None) if name else None

    def widget_at(self, point: Point) -> Widget | None:
        return next((widget for widget in reversed(self.active) if widget.rect.collidepoint(point)), None)

    def draw(self) -> bool:
        """Returns whether any pixel may have changed."""
        self.arrange()
        p, focus, focused = self.painter, self._focus, self.focused
        hovered = self.widget_at(focus.mouse) if focus.mouse and not focus.held else None
        self._switch.mode.attend(focus.mouse if hovered in self._layers[0] else None, focus.name)
        self._ring.surround(p, focused)
        if hovered and self.now - focus.rested_since >= TOOLTIP_DELAY:
            self._tooltip.explain(p, hovered)
        else:
            self._tooltip.explain(p, None if self._popups.overlay else focused)
        everything, self._is_spoilt = self._is_spoilt, False
        return repaint(p, [*chain(*self._layers), self._ring, self._tooltip], hovered, everything)
