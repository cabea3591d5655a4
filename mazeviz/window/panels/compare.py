"""The panels of two searches side by side, under one banner."""

from dataclasses import replace

from pygame import Rect

from mazeviz.render import layout
from mazeviz.render.cards import draw_banner, draw_tally
from mazeviz.render.painter import Painter
from mazeviz.window.board.boards import Boards
from mazeviz.window.link import SessionLink
from mazeviz.window.widgets.basic import Button, Label, Picture, Widget, arrange_row, card


def compare_panels(p: Painter, panels: layout.Panels, boards: Boards) -> list[Widget]:
    widgets = _banner(p, panels.side, boards.link) if panels.side else []
    for number, rects in enumerate(panels.searches):
        widgets += _one_search(p, rects, boards, number)
    return widgets


def _one_search(p: Painter, rects: layout.SearchRects, boards: Boards, number: int) -> list[Widget]:
    board = boards[number]
    widgets = _header(p, rects.header, boards, number) if rects.header else []
    widgets += board.widgets(p, rects)
    if rects.code:
        widgets += board.code_widgets(p, rects.code, name=boards.link.view.sides[number].name)
    if rects.tally:
        widgets.append(Picture(rects.tally, lambda p, rect: draw_tally(p, rect, board.scene.counters)))
    return widgets


def _header(p: Painter, rect: Rect, boards: Boards, number: int) -> list[Widget]:
    """Say which search this is, and where there is room, what it has just done."""
    link, board, side = boards.link, boards[number], boards.link.view.sides[number]
    order = side.short_order if rect.w < p.px(700) else side.order
    names: list[Widget] = [Label(side.name, strong=True), Label(order)]
    if link[f"search:{number}"].enabled():
        names = [
            link.button(f"search:{number}"),
            Button(replace(link[f"order:{number}"], text=order), "menu"),
        ]
    widgets = arrange_row(p, rect, names if order else names[:1])
    rest = rect.copy()
    layout.cut(rest, "left", widgets[-1].rect.right - rect.x, p.px(12))
    if rest.w >= p.px(220):
        widgets.append(Picture(rest, lambda p, rect: p.text(board.scene.sentence.title, rect, 14)))
    return widgets


def _banner(p: Painter, rect: Rect, link: SessionLink) -> list[Widget]:
    """Make one long strip, or in a lesson a card with the button below the words."""
    words, button = rect.copy(), link.button(link.view.buttons[0][0])
    width = button.natural_width(p)
    if rect.h > p.px(100):
        button.rect = layout.cut(p.inset(layout.cut(words, "bottom", p.px(44)), 15, 6), "left", width)
        button.rect.y -= p.px(4)
    else:
        button.rect = p.inset(layout.cut(words, "right", width + p.px(24)), 12, 11)
    return [card(rect), Picture(words, lambda p, rect: draw_banner(p, rect, link.view.sentence)), button]
