"""What a program was given on its standard input."""

from collections.abc import Sequence

from pygame import Rect

from mazeviz.formats.read import text_of
from mazeviz.formats.text import PlainText
from mazeviz.render.excerpt import excerpt_picture
from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter
from mazeviz.window.widgets.basic import Button, Widget, arrange_row
from mazeviz.window.widgets.overlays import Modal, Overlay, dismiss
from mazeviz.words import say


class Sent(Overlay):
    def __init__(self, given: str | bytes) -> None:
        self._excerpt, self._close = PlainText(text_of(given)).excerpt(1), self.closing(dismiss("close"))

    def confirm(self) -> None:
        self._close.run()

    def widgets(self, p: Painter, window: Rect, under: Sequence[Widget]) -> list[Widget]:
        frame = Rect(0, 0, p.px(720), p.px(520)).move_to(center=window.center)
        inner = p.inset(frame, 24, 16)
        top = cut(inner, "top", p.px(36), p.px(8))
        picture = excerpt_picture(p, inner.size, self._excerpt, None, say("preview.in_part"))

        def paint(p: Painter, rect: Rect) -> None:
            p.text(say("program.sent"), top, 20, face="bold")
            p.surface.blit(picture, inner)

        return [Modal(frame, paint), *arrange_row(p, top, [None, Button(self._close, "primary")])]
