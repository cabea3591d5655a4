"""F1: every shortcut, straight from the command table, and what the mouse does."""

from pygame import Rect

from mazeviz.render.layout import columns, cut
from mazeviz.render.painter import Painter
from mazeviz.window.keys import SHORTCUTS, shortcut
from mazeviz.window.widgets.basic import Picture, Widget
from mazeviz.window.widgets.dialog import Dialog, dismiss
from mazeviz.words import Text, say

_LINE = 22.5


class Help(Dialog):
    """The dialog that lists the keys and the mouse's gestures."""

    closing_keys = ("Esc", "F1")
    closes_on_outside_click = has_buttons_on_top = True
    size = (990, 570)

    def __init__(self) -> None:
        super().__init__(Text("help.title"), None, [dismiss("close")])

    def contents(self, p: Painter, rect: Rect) -> list[Widget]:
        return [Picture(rect, self._paint)]

    def _paint(self, p: Painter, inner: Rect) -> None:
        time, drawing, files, window = (
            [(say(f"command.{name}"), shortcut(name)) for name in SHORTCUTS[group]]
            for group in ("time", "drawing", "files", "window")
        )
        mouse, keyboard, predict = (_listed(name) for name in ("mouse", "keyboard", "predict"))
        sections = [
            {"time": time, "mouse": mouse},
            {"drawing": drawing, "predict": predict, "keyboard": keyboard},
            {"files": files, "window": window},
        ]
        for column, headings in zip(columns(inner, 3, p.px(28)), sections, strict=True):
            for heading, lines in headings.items():
                p.text(say(f"help.{heading}"), cut(column, "top", p.px(30)), 15, p.theme.accent, "bold")
                for what, how in lines:
                    row = cut(column, "top", p.px(_LINE))
                    p.text(how, cut(row, "right", p.width(how, 13), p.px(8)), 13, p.theme.muted)
                    p.text(what, row, 14)


def _listed(name: str) -> list[tuple[str, str]]:
    return [(line.split("|")[0], line.split("|")[1]) for line in say(f"help.{name}_lines").splitlines()]
