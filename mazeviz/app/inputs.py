"""Send each mouse and keyboard event to a widget or a command."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from mazeviz.app.command import key_name
from mazeviz.app.forms import NumberField
from mazeviz.app.search_view import ARROWS
from mazeviz.app.widgets import Button, Widget
from mazeviz.render.painter import Point

if TYPE_CHECKING:
    from mazeviz.app.app import App

_REPEAT_AFTER, _REPEAT_EVERY = 0.35, 0.05  # seconds
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)


class Inputs:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.mouse: Point | None = None
        self.rested_since = float("inf")  # when the mouse last moved, for tooltips
        self.focus: str | None = None
        self.held: tuple[Widget, int] | None = None  # the widget being dragged, and the button
        self._repeating: tuple[int, str, float] | None = None  # the key, its name, and when it fires next

    @property
    def repeating(self) -> bool:
        return self._repeating is not None

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._move(self._point(event.pos), event.buttons)
            return
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in _BUTTONS and not self.held:
            self._press(self._point(event.pos), event.button)
        elif event.type == pygame.MOUSEBUTTONUP and self.held and event.button == self.held[1]:
            self.held[0].drag(self._point(event.pos))
            self.let_go(self._point(event.pos))
        elif event.type == pygame.MOUSEWHEEL and self.mouse:
            if widget := self._app.screen.widget_at(self.mouse):
                widget.wheel(self.mouse, getattr(event, "precise_y", event.y))
        elif event.type == pygame.KEYDOWN:
            self._key_down(event.key, key_name(event.key, event.mod))
        elif event.type == pygame.KEYUP and self._repeating and event.key == self._repeating[0]:
            self._repeating = None
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._repeating = None
            self.let_go()
        elif event.type == pygame.WINDOWLEAVE:
            self.mouse = None
        elif event.type == pygame.DROPFILE:
            self.let_go()
            self._app.opener.open_file(Path(event.file))
        self._app.screen.arrange()

    def tick(self) -> None:
        if self._repeating and self._app.now >= self._repeating[2]:
            key, name, _ = self._repeating
            self._repeating = (key, name, self._app.now + _REPEAT_EVERY)
            self._key(name)
            self._app.screen.arrange()

    def let_go(self, point: Point | None = None) -> None:
        if self.held:
            (widget, _), self.held = self.held, None
            widget.release(point)

    def _point(self, position: Point) -> Point:
        return round(position[0] * self._app.density), round(position[1] * self._app.density)

    def _move(self, point: Point, buttons: tuple[int, ...]) -> None:
        self.mouse, self.rested_since = point, self._app.now
        if self.held and buttons[self.held[1] - 1]:
            self.held[0].drag(point)
        else:
            self.let_go()  # the button came up outside the window

    def _press(self, point: Point, button: int) -> None:
        app = self._app
        self.mouse, self.rested_since = point, float("inf")
        widget = app.screen.widget_at(point)
        if widget is None and app.overlay and app.overlay.closes_on_outside_click:
            app.show(None)
        if isinstance(widget, NumberField) or not app.overlay:
            self.focus = widget.name if isinstance(widget, NumberField) else None
        if widget and (button == pygame.BUTTON_LEFT or widget in app.mode.views):
            self.held = widget, button
            widget.press(point, button)

    def _key_down(self, key: int, name: str) -> None:
        if not name:
            return
        self.rested_since = float("inf")
        repeats = name in ARROWS and (self.focus is not None or not self._app.mode.allows("time"))
        repeats |= any(name in command.keys and command.repeats for command in self._app.commands.values())
        self._repeating = (key, name, self._app.now + _REPEAT_AFTER) if repeats else None
        self._key(name)

    def _key(self, name: str) -> None:
        app = self._app
        focused = next((widget for widget in app.screen.active if widget.name == self.focus), None)
        if focused and focused.key(
            "Enter" if name == "Space" and app.overlay and isinstance(focused, Button) else name
        ):
            pass
        elif name in ("Tab", "Shift+Tab") or (app.overlay and name in ARROWS):
            self._move_focus(-1 if name in ("Shift+Tab", "Up", "Left") else 1)
        elif app.overlay:
            if name in ("Esc", "F1"):
                app.show(None)
            elif name == "Enter":
                app.overlay.confirm()
        elif name == "Esc":
            self._escape()
        elif app.mode.key(name):
            self.focus = None
        elif command := next((command for command in app.commands.values() if name in command.keys), None):
            command.run()

    def _escape(self) -> None:
        """Close one thing, the most passing first. It never quits."""
        app = self._app
        if app.notice or self.focus:
            app.dismiss_notice()
            self.focus = None
        elif app.preferences.presenting:
            app.preferences.change(presenting=False)
        elif app.preferences.full_screen:
            app.preferences.change(full_screen=False)

    def _move_focus(self, by: int) -> None:
        widgets = self._app.screen.active
        names = [w.name for w in widgets if w.name and (w.enabled or w.name == self.focus)]
        if names:
            at = names.index(self.focus) + by if self.focus in names else min(0, by)
            self.focus = names[at % len(names)]
