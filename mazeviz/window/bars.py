"""The bars of controls: at the top, beside the board, above the code, and at the bottom."""

from pygame import Rect

from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter
from mazeviz.window.board.pager import Pager
from mazeviz.window.link import SessionLink
from mazeviz.window.widgets.basic import Button, Label, Picture, Widget, arrange_row
from mazeviz.window.widgets.sliders import SpeedSlider, TimelineSlider
from mazeviz.words import say

CAMERA_TOOLS = ("zoom_in", "zoom_out", "fit", "pan", "follow")
_ICONS = {"zoom_in": "plus", "zoom_out": "minus"}  # the others are named as their commands


def _draw_strip(p: Painter, rect: Rect) -> None:
    """Draw a bar, with a line along the edge that faces the middle of the window."""
    p.fill(p.theme.card, rect)
    p.fill(p.theme.line, cut(rect.copy(), "top" if rect.top else "bottom", 1))


def top_bar(p: Painter, rect: Rect, link: SessionLink) -> list[Widget]:
    menus, tools, setup = (
        link.buttons(names) for names in (("maze", "view"), link.view.tools, link.view.setup)
    )
    modes = link.buttons((*link.view.modes, "help"))
    space, gap = (10, 5) if rect.w >= p.px(1160) else (5, 3)
    items = [*menus, space, *setup, space, *tools, space, None, *modes]
    return [Picture(rect, _draw_strip), *arrange_row(p, p.inset(rect, 14, 9), items, gap)]


def board_header(p: Painter, rect: Rect, link: SessionLink, pager: Pager) -> list[Widget]:
    """Lay out the choice of picture, and the controls that only this problem has."""
    tabs = link.buttons(link.view.tabs if "tree" in link.view.in_use else (), "tab")
    own = link.buttons(link.view.above_the_board)
    if link.view.sides[0].states:
        own[:0] = _page_turners(p, link, pager)
    strip = p.inset(rect, 3, 0).move(0, p.px(3))
    tabs_placed = arrange_row(p, cut(strip, "left", sum(tab.natural_width(p) for tab in tabs)), tabs, gap=0)
    return [*tabs_placed, *arrange_row(p, p.inset(strip, 0, 1), [None, *own], gap=4)]


def _page_turners(p: Painter, link: SessionLink, pager: Pager) -> list[Widget]:
    def paint(p: Painter, rect: Rect) -> None:
        p.text(pager.caption, rect, 13, p.theme.muted, align="right")

    return [
        Picture(Rect(0, 0, p.px(76), 0), paint),
        link.button("earlier_boards", "flat", "back"),
        link.button("later_boards", "flat", "forward"),
    ]


def board_bar(p: Painter, rect: Rect, link: SessionLink, has_zoomed: bool) -> list[Widget]:
    """Lay out the tools beside the board, once they are in use. Each has its place from the start."""
    strip, names = p.inset(rect, 3, 6).move(-p.px(2), 0), ("undo", "redo", *CAMERA_TOOLS)
    height = min(p.px(32), strip.h // len(names))
    buttons = [
        Button(link[name], "flat", _ICONS.get(name, name), cut(strip, "top", height)) for name in names
    ]
    return [*buttons[:2] * ("undo" in link.view.in_use), *buttons[2:] * has_zoomed]


def code_bar(p: Painter, rect: Rect, link: SessionLink) -> list[Widget]:
    tabs = link.buttons([*link.view.listings, *["my_program"] * bool(link["my_program"].enabled())], "tab")
    return arrange_row(p, rect, [*tabs, None, link.button("copy_code", "flat", "copy")], gap=0)


def bottom_bar(p: Painter, rect: Rect, link: SessionLink, has_code_tabs: bool) -> list[Widget]:
    transport = [link.button(name, icon=name) for name in ("first", "back", "forward", "last")]
    transport.insert(2, link.button("play", "primary", "pause" if link.view.is_playing else "play"))
    step_by = link.button("step_by")
    timeline, speed_label = TimelineSlider(link), Label(say("bar.speed"))
    items = [*transport, None, timeline, step_by, 6, speed_label, SpeedSlider(link)]
    if link.view.shows_code and not has_code_tabs:
        items.append(link.button("code"))
    if link["shows_code"].enabled():
        items.append(link.button("shows_code"))
    if link["presenting"].checked():
        items.append(link.button("presenting", icon="cross"))
    widgets = arrange_row(p, p.inset(rect, 14, 15), items, gap=5)
    left, right = transport[-1].rect.right + p.px(20), step_by.rect.left - p.px(20)
    timeline.rect = Rect(left, rect.y + p.px(8), max(1, right - left), rect.h - p.px(12))
    below = cut(timeline.rect, "bottom", p.px(17), p.px(2))
    return [
        Picture(rect, _draw_strip),
        *widgets,
        Picture(below, lambda p, rect: p.text(link.view.timeline.caption, rect, 12, p.theme.muted)),
    ]
