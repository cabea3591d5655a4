"""Send each mouse and keyboard event to a widget or a command."""

from math import dist, inf

import pygame

from mazeviz.render.painter import Point
from mazeviz.window.board.cursor import ARROWS
from mazeviz.window.keys import REPEATING, SHORTCUTS, key_name
from mazeviz.window.link import SessionLink
from mazeviz.window.screen import Screen
from mazeviz.window.widgets.basic import Button
from mazeviz.window.widgets.focus import Focus
from mazeviz.window.widgets.number_field import NumberField
from mazeviz.window.widgets.popups import Popups
from mazeviz.window.widgets.text_field import TextField

_REPEAT_AFTER, _REPEAT_EVERY = 0.35, 0.05  # seconds
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
_SAME_PLACE = 6  # pixels


class Inputs:
    """The part that knows which widget or command each event is for, and repeats a key that is held."""

    def __init__(self, screen: Screen, focus: Focus, popups: Popups, link: SessionLink) -> None:
        self._screen, self._focus, self._popups, self._link = screen, focus, popups, link
        self._repeating: tuple[int, str, float] | None = None  # the key, its name, and when it fires next
        self._clicked_at: Point = 0, 0

    @property
    def repeating(self) -> bool:
        return self._repeating is not None

    def handle(self, event: pygame.Event) -> None:
        focus = self._focus
        if event.type == pygame.MOUSEMOTION:
            self._move(self._point(event.pos), event.buttons)
            return
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in _BUTTONS and not focus.held:
            if not self._repeats_an_answer(event):
                self._press(self._point(event.pos), event.button)
        elif event.type == pygame.MOUSEBUTTONUP and focus.held and event.button == focus.held[1]:
            focus.held[0].drag(self._point(event.pos))
            focus.let_go(self._point(event.pos))
        elif event.type == pygame.MOUSEWHEEL and focus.mouse:
            if widget := self._screen.widget_at(focus.mouse):
                widget.wheel(focus.mouse, getattr(event, "precise_y", event.y))
        elif event.type == pygame.KEYDOWN:
            self._key_down(event.key, key_name(event.key, event.mod, getattr(event, "scancode", 0)))
        elif event.type == pygame.TEXTINPUT and isinstance(field := self._screen.focused, TextField):
            field.type(event.text)
        elif event.type == pygame.KEYUP and self._repeating and event.key == self._repeating[0]:
            self._repeating = None
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._repeating = None
            focus.let_go()
        elif event.type == pygame.WINDOWLEAVE:
            focus.mouse = None
        self._screen.arrange()

    def tick(self) -> None:
        if self._repeating and self._screen.now >= self._repeating[2]:
            key, name, _ = self._repeating
            self._repeating = (key, name, self._screen.now + _REPEAT_EVERY)
            self._key(name)
            self._screen.arrange()

    def _repeats_an_answer(self, click: pygame.Event) -> bool:
        """Tell whether this is the second half of a double click in Predict."""
        is_in_place, self._clicked_at = dist(click.pos, self._clicked_at) < _SAME_PLACE, click.pos
        return is_in_place and getattr(click, "clicks", 1) == 2 and self._link.view.mode == "predict"

    def _point(self, position: Point) -> Point:
        return round(position[0] * self._screen.density), round(position[1] * self._screen.density)

    def _move(self, point: Point, buttons: tuple[int, ...]) -> None:
        focus = self._focus
        focus.mouse, focus.rested_since = point, self._screen.now
        if focus.held and buttons[focus.held[1] - 1]:
            focus.held[0].drag(point)
        else:
            focus.let_go()  # the button came up outside the window

    def _press(self, point: Point, button: int) -> None:
        focus, popups = self._focus, self._popups
        focus.mouse, focus.rested_since = point, inf
        widget = self._screen.widget_at(point)
        if widget is None and popups.overlay and popups.overlay.closes_on_outside_click:
            popups.overlay.close()
        if isinstance(widget, NumberField | TextField):
            focus.name = widget.name
        elif not popups.overlay:
            focus.name = None
        if widget and (button == pygame.BUTTON_LEFT or widget in self._screen.boards):
            focus.held = widget, button
            widget.press(point, button)

    def _key_down(self, key: int, name: str) -> None:
        if not name:
            return
        self._focus.rested_since = inf
        moves_a_cursor = name in (*ARROWS, "Backspace", "Delete") and (
            self._focus.name or self._link.view.question
        )
        command = self._link.for_key(name)
        repeats = moves_a_cursor or (command and command.name in REPEATING)
        self._repeating = (key, name, self._screen.now + _REPEAT_AFTER) if repeats else None
        self._key(name)

    def _key(self, name: str) -> None:
        overlay, focused = self._popups.overlay, self._screen.focused
        presses_a_button = name == "Space" and overlay and isinstance(focused, Button)
        if focused and focused.key("Enter" if presses_a_button else name):
            pass
        elif name in ("Tab", "Shift+Tab") or (overlay and name in ARROWS):
            self._move_focus(-1 if name in ("Shift+Tab", "Up", "Left") else 1)
        elif overlay:
            if name in overlay.closing_keys:
                overlay.close()
            elif name == "Enter":
                overlay.confirm()
        elif name == "Esc":
            self._escape()
        elif self._link.view.question and self._screen.boards[0].key("Enter" if name == "Space" else name):
            self._focus.name = None
        elif command := self._link.for_key(name):
            if command.name in SHORTCUTS["modes"]:
                self._focus.name = None
            command.run()

    def _escape(self) -> None:
        """Close one thing, the most passing first. It never quits."""
        if self._link.view.notice or self._focus.name:
            self._link.session.do("close_notice")
            self._focus.name = None
        elif self._link["presenting"].checked():
            self._link["presenting"].run()
        elif self._link["full_screen"].checked():
            self._link["full_screen"].run()

    def _move_focus(self, by: int) -> None:
        focus = self._focus
        names = [w.name for w in self._screen.active if w.name and (w.enabled or w.name == focus.name)]
        if names:
            at = names.index(focus.name) + by if focus.name in names else min(0, by)
            focus.name = names[at % len(names)]
