"""F1: every shortcut, straight from the command table, and what the mouse does."""

from collections.abc import Sequence

from pygame import Rect

from mazeviz.render.layout import columns, cut
from mazeviz.render.painter import Painter
from mazeviz.window.keys import SHORTCUTS, shortcut
from mazeviz.window.widgets.basic import Button, Widget, arrange_row
from mazeviz.window.widgets.overlays import Modal, Overlay, dismiss
from mazeviz.words import say

_LINE = 22.5


class Help(Overlay):
    closing_keys = ("Esc", "F1")

    def __init__(self) -> None:
        self._close = self.closing(dismiss("close"))

    def confirm(self) -> None:
        self._close.run()

    def widgets(self, p: Painter, window: Rect, under: Sequence[Widget]) -> list[Widget]:
        frame = Rect(0, 0, p.px(990), p.px(560))
        frame.center = window.center
        close = arrange_row(
            p, cut(p.inset(frame, 24, 16), "top", p.px(36)), [None, Button(self._close, "primary")]
        )
        return [Modal(frame, self._paint), *close]

    def _paint(self, p: Painter, frame: Rect) -> None:
        inner = p.inset(frame, 24, 16)
        p.text(say("help.title"), cut(inner, "top", p.px(36), p.px(4)), 20, face="bold")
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
