"""A command: one thing that the user can do, by button, menu or key."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from string import ascii_uppercase, digits

import pygame

from mazeviz.words import is_worded, say

_KEY_NAMES = {
    pygame.K_SPACE: "Space",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_F1: "F1",
    pygame.K_F11: "F11",
    pygame.K_EQUALS: "+",  # the same key, on most keyboards
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_PERIOD: ".",
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
}
_AT_PLACE = {  # on an American keyboard
    **{getattr(pygame, f"KSCAN_{sign}"): sign for sign in ascii_uppercase + digits},
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_EQUALS: "+",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
}
_IS_MAC = sys.platform == "darwin"


def key_name(key: int, mod: int, scancode: int) -> str:
    """A key press as the command table spells it, such as Ctrl+Shift+Z."""
    name = _KEY_NAMES.get(key) or _sign(chr(key).upper() if 32 < key < 127 else "", scancode)
    if not name or mod & pygame.KMOD_ALT:
        return ""
    shift = mod & pygame.KMOD_SHIFT and (name == "Tab" or (len(name) == 1 and name.isalpha()))
    control = mod & (pygame.KMOD_GUI if _IS_MAC else pygame.KMOD_CTRL)
    return ("Ctrl+" if control else "") + ("Shift+" if shift else "") + name


def _sign(printed: str, scancode: int) -> str:
    """A key that prints none of our signs goes by its place, as on a Russian keyboard."""
    if printed in _AT_PLACE.values():
        return printed
    at_its_place = _AT_PLACE.get(scancode, "")
    has_that_letter_elsewhere = printed and at_its_place.isalpha()
    return "" if has_that_letter_elsewhere else at_its_place


def key_label(name: str) -> str:
    if is_worded(f"key.{name}"):
        return say(f"key.{name}")
    return name.replace("Ctrl", "Cmd") if _IS_MAC else name


@dataclass
class Command:
    name: str
    action: Callable[[], object]
    keys: tuple[str, ...] = ()
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], object] = lambda: False
    repeats: bool = False  # while its key is held
    text: object = None  # for a command whose label is not `command.NAME` in the locales

    @property
    def label(self) -> str:
        return say(f"command.{self.name}") if self.text is None else str(self.text)

    @property
    def shortcut(self) -> str:
        return ", ".join(map(key_label, self.keys))

    @property
    def tip(self) -> str:
        key = f"tip.{self.name.split(':')[0]}"
        tip = say(key) if is_worded(key) else self.label
        return f"{tip}  ({self.shortcut})" if self.keys else tip

    def run(self) -> None:
        if self.enabled():
            self.action()
