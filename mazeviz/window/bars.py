"""The bars of controls: at the top, beside the board, above the code, and at the bottom."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pygame import Rect

from mazeviz.problems.problem import Problem
from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter
from mazeviz.render.timeline import draw_caption
from mazeviz.scene.listing import LISTINGS
from mazeviz.window.board.pager import Pager
from mazeviz.window.command import Command
from mazeviz.window.modes.mode import Mode
from mazeviz.window.tools import Tools
from mazeviz.window.widgets.basic import Button, Label, Panel, Picture, Widget, arrange_row
from mazeviz.window.widgets.sliders import SpeedSlider, TimelineSlider
from mazeviz.words import say

_BOARD_TOOLS = ("undo", "redo", "zoom_in", "zoom_out", "fit", "pan", "follow")
_ICONS = {"zoom_in": "plus", "zoom_out": "minus"}  # the others are named as their commands


def _draw_strip(p: Painter, rect: Rect) -> None:
    """With a line along the edge that faces the middle of the window."""
    p.fill(p.theme.card, rect)
    p.fill(p.theme.line, cut(rect.copy(), "top" if rect.top else "bottom", 1))


def top_bar(
    p: Painter, rect: Rect, commands: Mapping[str, Command], problem: Problem, setup: Sequence[Widget]
) -> list[Widget]:
    menus = [Button(commands[name], "menu") for name in ("maze", "view")]
    labels = {name: problem.text(f"command.{name}") for name in problem.tools}
    brushes = [Button(replace(commands[name], text=label)) for name, label in labels.items()]
    modes = [Button(commands[name]) for name in ("explore", "compare", "predict", "lessons", "help")]
    space, gap = (10, 5) if rect.w >= p.px(1160) else (5, 3)
    items = [*menus, space, *brushes, space, *setup, space, None, *modes]
    return [Picture(rect, _draw_strip), *arrange_row(p, p.inset(rect, 14, 9), items, gap)]


def board_header(
    p: Painter, rect: Rect, commands: Mapping[str, Command], problem: Problem, own: Sequence[Widget]
) -> list[Widget]:
    """The choice of picture, and the controls that only this problem has."""
    tabs = [Button(commands[name], "tab") for name in ("grid" if problem.has_directions else "graph", "tree")]
    strip = p.inset(rect, 3, 0).move(0, p.px(3))
    tabs_placed = arrange_row(p, cut(strip, "left", sum(tab.natural_width(p) for tab in tabs)), tabs, gap=0)
    return [*tabs_placed, *arrange_row(p, p.inset(strip, 0, 1), [None, *own], gap=4)]


def problem_tools(commands: Mapping[str, Command], problem: Problem, tools: Tools) -> list[Widget]:
    if tools.shows_tree:
        return [Button(commands["other_edges"])] if not problem.has_directions else []
    letter = Button(replace(commands["letter"], text=f"{tools.letter} {tools.letter.upper()}"), "menu")
    return [*(Button(commands[name]) for name in problem.more_tools), *[letter] * bool(problem.letters)]


def page_turners(p: Painter, commands: Mapping[str, Command], pager: Pager) -> list[Widget]:
    def paint(p: Painter, rect: Rect, caption: str) -> None:
        p.text(caption, rect, 13, p.theme.muted, align="right")

    return [
        Panel(Rect(0, 0, p.px(76), 0), lambda: pager.caption, paint),
        Button(commands["earlier_boards"], "flat", "back"),
        Button(commands["later_boards"], "flat", "forward"),
    ]


def board_bar(p: Painter, rect: Rect, commands: Mapping[str, Command]) -> list[Widget]:
    strip = p.inset(rect, 3, 6).move(-p.px(2), 0)
    height = min(p.px(32), strip.h // len(_BOARD_TOOLS))
    return [
        Button(commands[name], "flat", _ICONS.get(name, name), cut(strip, "top", height))
        for name in _BOARD_TOOLS
    ]


def code_bar(p: Painter, rect: Rect, commands: Mapping[str, Command]) -> list[Widget]:
    tabs = [Button(commands[kind], "tab") for kind in LISTINGS]
    if commands["my_program"].enabled():
        tabs.append(Button(commands["my_program"], "tab"))
    return arrange_row(p, rect, [*tabs, None, Button(commands["copy_code"], "flat", "copy")], gap=0)


def bottom_bar(
    p: Painter, rect: Rect, commands: Mapping[str, Command], mode: Mode, offers_code: bool
) -> list[Widget]:
    playback = mode.workspace.playback
    transport = [Button(commands[name], icon=name) for name in ("first", "back", "forward", "last")]
    transport.insert(2, Button(commands["play"], "primary", "pause" if playback.playing else "play"))
    units = [Button(commands[name]) for name in ("line", "cell", "layer")]
    speed = SpeedSlider(mode, f"{commands['faster'].shortcut}, {commands['slower'].shortcut}")
    timeline, speed_label = TimelineSlider(mode), Label(say("bar.speed"))
    leave = [Button(commands["presenting"], icon="cross")] if commands["presenting"].checked() else []
    code = [Button(commands["code"], "menu")] if offers_code else []
    items = [
        *transport,
        10,
        Label(say("bar.step_by")),
        *units,
        None,
        timeline,
        speed_label,
        speed,
        *code,
        *leave,
    ]
    widgets = arrange_row(p, p.inset(rect, 14, 15), items, gap=5)
    left, right = units[-1].rect.right + p.px(20), speed_label.rect.left - p.px(20)
    timeline.rect = Rect(left, rect.y + p.px(8), max(1, right - left), rect.h - p.px(12))
    caption = Panel(
        cut(timeline.rect, "bottom", p.px(17), p.px(2)), lambda: timeline.timeline.caption, draw_caption
    )
    return [Picture(rect, _draw_strip), *widgets, caption]
