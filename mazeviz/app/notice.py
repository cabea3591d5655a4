"""A message that stops nothing: how a maze was read, or where it was saved."""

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
    stays: bool = False  # even while the user steps and draws

    def widgets(self, p: Painter, area: Rect, close: Callable[[], None], as_banner: bool) -> list[Widget]:
        """Beside one board it sits in the corner. Two boards fill the corner, so it runs along the top."""
        text, buttons = "\n".join(map(str, self.lines)), [Button(action) for action in self.actions]
        beside = sum(button.natural_width(p) + p.px(8) for button in buttons) if as_banner else 0
        below = p.px(42) if buttons and not as_banner else 0
        width = area.w if as_banner else side_width(area, p.scale)
        needed = p.height(text, width - beside - p.px(60)) + p.px(14 if as_banner else 24) + below
        frame = Rect(area.right - width, area.top, width, min(area.h, max(p.px(56), needed)))
        if not as_banner:
            frame.bottom = area.bottom
        inner = p.inset(frame, 14, 6 if as_banner else 11)
        row = cut(inner, "bottom", below - p.px(8), p.px(8)) if below else None
        corner = cut(cut(inner, "right", p.px(26), p.px(4)), "top", p.px(44 if as_banner else 26))
        row = row or cut(p.inset(cut(inner, "right", beside), 2, 5), "top", p.px(34))
        cut(inner, "top", max(0, inner.h - p.height(text, inner.w)) // 2)

        def paint(p: Painter, rect: Rect) -> None:
            draw_raised(p, rect)
            p.box(rect, None, p.theme.accent, 9, 2)
            p.paragraph(text, inner)

        return [
            Picture(frame, paint),
            *arrange_row(p, row, buttons),
            Button(Command("close", close, ("Esc",)), "flat", "cross", corner),
        ]
