"""The dialog that a lesson ends with: the record of practice, to read and to copy."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter
from mazeviz.session.action import Action
from mazeviz.session.lessons.summary import Summary
from mazeviz.window.widgets.basic import Button, Picture, Widget
from mazeviz.window.widgets.dialog import Dialog
from mazeviz.words import Text

_ROW, _MOST_ROWS = 50, 7


class SummaryDialog(Dialog):
    """The dialog that lists a lesson's tasks, a page at a time."""

    def __init__(self, summary: Summary, copy: Callable[[str], bool], buttons: Sequence[Action]) -> None:
        super().__init__(summary.title, None, buttons)
        self.size = 900, 160 + _ROW * min(_MOST_ROWS, len(summary.rows))
        self._summary, self._copy = summary, copy
        self._first_row = 0
        self._is_copied = False

    def layout_state(self) -> object:
        return self, self._first_row, self._is_copied

    def contents(self, p: Painter, rect: Rect) -> list[Widget]:
        return [Picture(rect, self._paint)]

    def row_of_buttons(self) -> list[Widget | None]:
        copy = Action("copy_summary", self._copy_it, text=Text("command.copied") if self._is_copied else None)
        return [Button(copy), *self._pagers(), *super().row_of_buttons()]

    def _copy_it(self) -> None:
        self._is_copied = self._copy(str(self._summary))

    def _pagers(self) -> list[Button]:
        rows = range(len(self._summary.rows))
        firsts = {"earlier_tasks": self._first_row - _MOST_ROWS, "later_tasks": self._first_row + _MOST_ROWS}
        return [
            Button(
                Action(name, partial(setattr, self, "_first_row", first), enabled=partial(rows.count, first))
            )
            for name, first in firsts.items()
            if len(rows) > _MOST_ROWS
        ]

    def _paint(self, p: Painter, rect: Rect) -> None:
        inner, caveat = rect.copy(), self._summary.caveat
        p.text(caveat, cut(inner, "bottom", p.px(44)), 14, p.theme.muted)
        for task, effort in self._summary.rows[self._first_row :][:_MOST_ROWS]:
            row = cut(inner, "top", p.px(_ROW))
            p.fill(p.theme.line, cut(row, "top", 1, p.px(4)))
            p.paragraph(effort, cut(row, "right", p.px(190), p.px(16)), face="bold")
            p.paragraph(task, row)
