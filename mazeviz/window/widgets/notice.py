"""A message that stops nothing: how a maze was read, or where it was saved."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from mazeviz.render.fonts import legible
from mazeviz.render.layout import cut, side_width
from mazeviz.render.painter import Painter
from mazeviz.session.action import Action
from mazeviz.session.view import NoticeCard
from mazeviz.window.link import SessionLink
from mazeviz.window.widgets.basic import Button, Picture, Widget, arrange_row
from mazeviz.window.widgets.overlays import draw_raised


def notice_widgets(p: Painter, area: Rect, link: SessionLink, notice: NoticeCard) -> list[Widget]:
    """Lay out a notice.

    Beside one board a notice sits in the corner. Two boards fill the corner, so it runs along the top.
    """
    text, buttons = legible(notice.text), link.buttons(notice.buttons)
    frame, inner, row, corner = (_along_top if len(link.view.sides) > 1 else _in_corner)(
        p, area, text, buttons
    )
    cut(inner, "top", max(0, inner.h - p.height(text, inner.w)) // 2)

    def paint(p: Painter, rect: Rect) -> None:
        draw_raised(p, rect)
        p.box(rect, None, p.theme.accent, 9, 2)
        p.paragraph(text, inner)

    close = Action("close", partial(link.session.do, "close_notice"))
    return [Picture(frame, paint), *arrange_row(p, row, buttons), Button(close, "flat", "cross", corner)]


Parts = tuple[Rect, Rect, Rect, Rect]  # the frame, the text, the row of buttons, and the one that closes


def _in_corner(p: Painter, area: Rect, text: str, buttons: Sequence[Widget]) -> Parts:
    width, below = side_width(area, p.scale), p.px(42) if buttons else 0
    height = max(p.px(56), p.height(text, width - p.px(60)) + p.px(24) + below)
    frame = Rect(0, 0, width, min(area.h, height))
    frame.bottomright = area.bottomright
    inner = p.inset(frame, 14, 11)
    row = cut(inner, "bottom", below - p.px(8), p.px(8)) if buttons else inner
    return frame, inner, row, cut(cut(inner, "right", p.px(26), p.px(4)), "top", p.px(26))


def _along_top(p: Painter, area: Rect, text: str, buttons: Sequence[Widget]) -> Parts:
    beside = sum(button.natural_width(p) + p.px(8) for button in buttons)
    height = max(p.px(56), p.height(text, area.w - beside - p.px(60)) + p.px(14))
    frame = Rect(area.topleft, (area.w, min(area.h, height)))
    inner = p.inset(frame, 14, 6)
    corner = cut(cut(inner, "right", p.px(26), p.px(4)), "top", p.px(44))
    return frame, inner, cut(p.inset(cut(inner, "right", beside), 2, 5), "top", p.px(34)), corner
