"""The keyboard: which key stands for which command, and what each key is called."""

import sys
from string import ascii_uppercase, digits

import pygame

from mazeviz.session.action import Action
from mazeviz.words import is_worded, say

# By the heading under which Help lists them. Those of the modes are described there in words.
SHORTCUTS = {
    "time": {
        "play": "Space",
        "forward": "Right",
        "back": "Left",
        "onward": "PageDown",
        "backward": "PageUp",
        "first": "Home",
        "last": "End",
        "line": "1",
        "cell": "2",
        "layer": "3",
        "faster": "Up",
        "slower": "Down",
    },
    "drawing": {
        "wall": "W",
        "erase": "E",
        "mud": "M",
        "pan": "H",
        "undo": "Ctrl+Z",
        "redo": "Ctrl+Y Ctrl+Shift+Z",
        "zoom_in": "+",
        "zoom_out": "-",
        "fit": "0",
        "follow": "F",
    },
    "files": {
        "open": "Ctrl+O",
        "paste": "Ctrl+V",
        "save": "Ctrl+S",
        "save_as": "Ctrl+Shift+S",
        "copy_maze": "Ctrl+C",
        "add_scene": "L",
    },
    "window": {
        "as_tree": "T",
        "other_edges": "O",
        "earlier_boards": "[",
        "later_boards": "]",
        "shows_code": "C",
        "copy_code": "Ctrl+Shift+C",
        "larger": "Ctrl++",
        "smaller": "Ctrl+-",
        "presenting": "P",
        "full_screen": "F11",
        "help": "F1",
    },
    "modes": {
        "difference": "D",
        "to_fault": "D",
        "to_the_end": "D",
        "none": "N",
        "reveal": "A",
        "close": "Esc",
    },
}
KEYS_OF = {name: keys.split() for group in SHORTCUTS.values() for name, keys in group.items()}
REPEATING = ("forward", "back", "onward", "backward")  # while their key is held

_KEY_NAMES = {
    pygame.K_SPACE: "Space",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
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
    """Return a key press as the command table spells it, such as Ctrl+Shift+Z."""
    name = _KEY_NAMES.get(key) or _sign(chr(key).upper() if 32 < key < 127 else "", scancode)
    if not name or mod & pygame.KMOD_ALT:
        return ""
    shift = mod & pygame.KMOD_SHIFT and (name == "Tab" or (len(name) == 1 and name.isalpha()))
    control = mod & (pygame.KMOD_GUI if _IS_MAC else pygame.KMOD_CTRL)
    return ("Ctrl+" if control else "") + ("Shift+" if shift else "") + name


def _sign(printed: str, scancode: int) -> str:
    """Return the sign that a key stands for.

    A key with no Latin sign, as on a Russian keyboard, goes by its place.
    """
    if printed in _AT_PLACE.values():
        return printed
    at_its_place = _AT_PLACE.get(scancode, "")
    has_that_letter_elsewhere = printed and at_its_place.isalpha()
    return "" if has_that_letter_elsewhere else at_its_place


def key_label(name: str) -> str:
    if is_worded(f"key.{name}"):
        return say(f"key.{name}")
    return name.replace("Ctrl", "Cmd") if _IS_MAC else name


def shortcut(name: str) -> str:
    """Return the keys of a command as they are shown, such as "→, PageDown"."""
    return ", ".join(map(key_label, KEYS_OF.get(name, ())))


def tip_for(action: Action) -> str:
    key = f"tip.{action.name.split(':')[0]}"
    tip = say(key) if is_worded(key) else action.label
    return f"{tip}  ({shortcut(action.name)})" if action.name in KEYS_OF else tip
