"""What a program was given on its standard input."""

from pygame import Rect

from mazeviz.formats.read import text_of
from mazeviz.formats.text import PlainText
from mazeviz.render.excerpt import excerpt_picture
from mazeviz.render.painter import Painter
from mazeviz.window.widgets.basic import Picture, Widget
from mazeviz.window.widgets.dialog import Dialog, dismiss
from mazeviz.words import Text, say


class Sent(Dialog):
    """The dialog that shows a program's input."""

    closes_on_outside_click = has_buttons_on_top = True
    size = (720, 520)

    def __init__(self, given: str | bytes) -> None:
        super().__init__(Text("program.sent"), None, [dismiss("close")])
        self._excerpt = PlainText(text_of(given)).excerpt(1)

    def contents(self, p: Painter, rect: Rect) -> list[Widget]:
        picture = excerpt_picture(p, rect.size, self._excerpt, None, say("preview.in_part"))
        return [Picture(rect, lambda p, rect: p.surface.blit(picture, rect))]
