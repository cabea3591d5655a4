"""The dialog that a lesson ends with: the record of practice, to read and to copy."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter
from mazeviz.session.action import Action
from mazeviz.session.lessons.summary import Summary
from mazeviz.window.widgets.basic import Button, Widget, arrange_row
from mazeviz.window.widgets.overlays import Modal, Overlay, dismiss
from mazeviz.words import Text, say

_ROW, _MOST_ROWS = 50, 7


class SummaryDialog(Overlay):
    closes_on_outside_click = False

    def __init__(self, summary: Summary, copy: Callable[[str], bool], onward: Sequence[Action]) -> None:
        self._summary, self._copy = summary, copy
        self._exits = [self.closing(command) for command in (dismiss("close"), *onward)]
        self._first_row = 0
        self._is_copied = False

    def confirm(self) -> None:
        self._exits[-1].run()

    def layout_state(self) -> object:
        return self, self._first_row, self._is_copied

    def widgets(self, p: Painter, window: Rect, under: Sequence[Widget]) -> list[Widget]:
        frame = Rect(0, 0, p.px(900), p.px(160 + _ROW * min(_MOST_ROWS, len(self._summary.rows))))
        frame.center = window.center
        label = Text("command.copied") if self._is_copied else None
        row = [
            Button(Action("copy_summary", self._copy_it, text=label)),
            *self._pagers(),
            None,
            *(Button(way, "primary" if way is self._exits[-1] else "plain") for way in self._exits),
        ]
        return [
            Modal(frame, self._paint),
            *arrange_row(p, cut(p.inset(frame, 24, 20), "bottom", p.px(36)), row),
        ]

    def _copy_it(self) -> None:
        self._is_copied = self._copy(str(self._summary))

    def _pagers(self) -> list[Button]:
        rows = range(len(self._summary.rows))
        firsts = {"earlier_tasks": self._first_row - _MOST_ROWS, "later_tasks": self._first_row + _MOST_ROWS}
        return [
            Button(Action(name, partial(self._turn_to, first), enabled=partial(rows.count, first)))
            for name, first in firsts.items()
            if len(rows) > _MOST_ROWS
        ]

    def _turn_to(self, first_row: int) -> None:
        self._first_row = first_row

    def _paint(self, p: Painter, frame: Rect) -> None:
        inner = p.inset(frame, 24, 20)
        p.text(self._summary.title, cut(inner, "top", p.px(32), p.px(8)), 20, face="bold")
        cut(inner, "bottom", p.px(46))
        p.text(
            f"{self._summary.caveat} {say('lesson.record_lasts')}",
            cut(inner, "bottom", p.px(26)),
            14,
            p.theme.muted,
        )
        for task, effort in self._summary.rows[self._first_row :][:_MOST_ROWS]:
            row = cut(inner, "top", p.px(_ROW))
            p.fill(p.theme.line, cut(row, "top", 1, p.px(4)))
            p.paragraph(effort, cut(row, "right", p.px(190), p.px(16)), face="bold")
            p.paragraph(task, row)
