"""A message in the corner that stops nothing: how a maze was read, or where it was saved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect

from mazeviz.app.command import Command
from mazeviz.app.overlays import draw_raised
from mazeviz.app.widgets import Button, Picture, Widget, arrange_row
from mazeviz.view.layout import cut, side_width
from mazeviz.view.painter import Painter
from mazeviz.words import Text


@dataclass
class Notice:
    lines: Sequence[Text]
    actions: Sequence[Command] = ()

    def widgets(self, p: Painter, area: Rect, close: Callable[[], None]) -> list[Widget]:
        text, width = "\n".join(map(str, self.lines)), side_width(area, p.scale)
        buttons = p.px(42) if self.actions else 0
        height = min(area.h, max(p.px(64), p.height(text, width - p.px(60)) + p.px(24) + buttons))
        frame = Rect(area.right - width, area.bottom - height, width, height)
        inner = p.inset(frame, 14, 11)
        row = cut(inner, "bottom", p.px(34), p.px(8)) if self.actions else inner
        corner = cut(cut(inner, "right", p.px(26), p.px(4)), "top", p.px(26))

        def paint(p: Painter, rect: Rect) -> None:
            draw_raised(p, rect)
            p.box(rect, None, p.theme.accent, 9, 2)
            p.paragraph(text, inner)

        return [
            Picture(frame, paint),
            *arrange_row(p, row, [Button(action) for action in self.actions]),
            Button(Command("close", close, ("Esc",)), "flat", "cross", corner),
        ]
