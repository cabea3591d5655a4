"""A dialog box: a card that dims the rest of the window, and waits for an answer."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter
from mazeviz.session.action import Action
from mazeviz.window.widgets.basic import Button, Picture, Widget, arrange_row
from mazeviz.window.widgets.overlays import Overlay
from mazeviz.words import Text

_WIDTH = 620
_DIMMED = (185, 185, 185)  # what white becomes

RowOfControls = Callable[[Painter, Rect], list[Widget]]


class Dialog(Overlay):
    """A title, some text, rows of controls, and buttons. A subclass may have other contents."""

    closes_on_outside_click = False
    has_a_default = True  # Enter presses the last button
    has_buttons_on_top = False
    size: tuple[int, int] | None = None  # with None, it is as high as its text and rows need
    subtitle = ""

    def __init__(
        self,
        title: Text | str,
        body: Text | str | None,
        buttons: Sequence[Action],
        rows: Sequence[RowOfControls] = (),
    ) -> None:
        self.title, self.body, self._rows = title, body or "", rows
        self._buttons = [self.closing(command) for command in buttons]
        self._default = self._buttons[-1] if self.has_a_default else None

    def confirm(self) -> None:
        if self._default:
            self._default.run()

    def contents(self, p: Painter, rect: Rect) -> list[Widget]:
        """Lay out all that lies between the title and the buttons."""
        text = cut(rect, "top", self._text_height(p))
        rows = [widget for row in self._rows for widget in row(p, cut(rect, "top", p.px(36), p.px(12)))]
        return [Picture(text, lambda p, rect: p.paragraph(str(self.body), rect, 16)), *rows]

    def row_of_buttons(self) -> list[Widget | None]:
        return [
            None,
            *(Button(each, "primary" if each is self._default else "plain") for each in self._buttons),
        ]

    def widgets(self, p: Painter, window: Rect, under: Sequence[Widget]) -> list[Widget]:
        width, height = map(p.px, self.size or (_WIDTH, 126 + 48 * len(self._rows)))
        frame = Rect(0, 0, width, height + self._text_height(p)).move_to(center=window.center)
        frame = frame.clip(p.inset(window, 14, 12))
        inner = p.inset(frame, 24, 18)
        title = cut(inner, "top", p.px(36), p.px(8))
        row = title if self.has_buttons_on_top else cut(inner, "bottom", p.px(36))

        def paint_title(p: Painter, frame: Rect) -> None:
            rest = title.copy()
            cut(rest, "left", p.text(str(self.title), title, 20, face="bold").w, p.px(24))
            p.text(self.subtitle, rest, 14, p.theme.muted, align="right")

        return [
            Modal(frame, paint_title),
            *self.contents(p, inner),
            *arrange_row(p, row, self.row_of_buttons()),
        ]

    def _text_height(self, p: Painter) -> int:
        return min(p.px(300), p.height(str(self.body), p.px(_WIDTH - 48), 16)) + p.px(12) if self.body else 0


class Modal(Picture):
    """The card of a dialog box. It dims the rest of the window, to show that it is waiting."""

    def draw(self, p: Painter, hovered: bool) -> None:
        p.surface.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        p.card(self.rect)
        super().draw(p, hovered)


def dismiss(name: str = "cancel") -> Action:
    """Make a dialog's button that does nothing but close it."""
    return Action(name)
