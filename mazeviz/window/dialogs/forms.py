"""The dialogs that ask for numbers: an edge's weight, a new size, and a new maze."""

import random
import re
from collections.abc import Callable
from functools import partial

import numpy as np
from pygame import Rect

from mazeviz.drawings.edge_list import plain_number
from mazeviz.drawings.editing.graph_edits import Pair
from mazeviz.drawings.generate import KINDS, generate
from mazeviz.drawings.maze import MAX_SIDE, Maze
from mazeviz.render.painter import Painter, Point
from mazeviz.session.action import Action
from mazeviz.window.widgets.basic import Button, Label, Widget, arrange_row
from mazeviz.window.widgets.overlays import Dialog, RowOfControls, dismiss
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import Text, say

_TYPED_WEIGHT = re.compile(r"\d{0,6}(?:\.\d{0,3})?")


class NumberField(Widget):
    """The first digit typed replaces the old number."""

    def __init__(self, name: str, value: int, least: int, most: int) -> None:
        super().__init__()
        self.name, self.value, self._least, self._most = name, value, least, most
        self._fresh = True

    @property
    def valid(self) -> bool:
        return self._least <= self.value <= self._most

    def look(self) -> object:
        return self.value

    def natural_width(self, p: Painter) -> int:
        return p.px(72)

    def draw(self, p: Painter, hovered: bool) -> None:
        p.box(self.rect, p.theme.page, p.theme.line if self.valid else p.theme.bad, 7)
        ink = p.theme.ink if self.valid else p.theme.bad
        p.text(str(self.look()), p.inset(self.rect, 4, 0), 16, ink, "bold", "centre")

    def press(self, point: Point, button: int) -> None:
        self._fresh = True

    def add(self, amount: int) -> None:
        self._become(min(self._most, max(self._least, self.value + amount)), is_fresh=True)

    def changed(self) -> None:
        """The user has just given it another value."""

    def _become(self, value: int, is_fresh: bool) -> None:
        self.value, self._fresh = value, is_fresh
        self.changed()

    def key(self, name: str) -> bool:
        if name.isdigit():
            full = len(str(self.value)) >= len(str(self._most))
            self._become(int(name) + (0 if self._fresh or full else 10 * self.value), is_fresh=False)
        elif name == "Backspace":
            self._become(self.value // 10, is_fresh=False)
        elif name in ("Up", "Down"):
            self.add(1 if name == "Up" else -1)
        else:
            self._fresh = True
            return False
        return True

    def with_buttons(self) -> list[Widget | int]:
        fewer, more = (
            Action(f"{name}:{self.name}", partial(self.add, by), text=say(f"command.{name}"))
            for name, by in (("fewer", -1), ("more", 1))
        )
        return [
            Label(say(f"form.{self.name}")),
            Button(fewer, icon="minus"),
            self,
            Button(more, icon="plus"),
            14,
        ]


class WeightField(NumberField):
    """It takes a decimal point too, or the comma that many keyboards have for one."""

    def __init__(self, weight: float) -> None:
        super().__init__("weight", 0, 0, 0)
        self.typed = np.format_float_positional(max(0.0, weight), trim="-")

    @property
    def weight(self) -> float:
        return float(f"0{self.typed}")

    def look(self) -> object:
        return self.typed

    def natural_width(self, p: Painter) -> int:
        return p.px(110)

    def add(self, amount: int) -> None:
        self.typed, self._fresh = str(plain_number(max(0, round(self.weight + amount, 6)))), True

    def key(self, name: str) -> bool:
        if name == "Backspace":
            self.typed = self.typed[:-1]
        elif name.isdigit() or name in (".", ","):
            typed = ("" if self._fresh else self.typed) + name.replace(",", ".")
            self.typed = typed if _TYPED_WEIGHT.fullmatch(typed) else self.typed
        else:
            return super().key(name)
        self._fresh = False
        return True


def _row_of(*fields: NumberField) -> RowOfControls:
    return lambda p, rect: arrange_row(p, rect, [item for field in fields for item in field.with_buttons()])


def _size_fields(maze: Maze) -> tuple[NumberField, NumberField]:
    return NumberField("rows", maze.rows, 1, MAX_SIDE), NumberField("cols", maze.cols, 1, MAX_SIDE)


def weight_dialog(edge: Pair, present: float, set_weight: Callable[[float], None]) -> Dialog:
    weight = WeightField(present)
    apply = Action("ok", lambda: set_weight(weight.weight))
    title = Text("form.weigh", first=str(edge[0]), second=str(edge[1]))
    dialog = Dialog(title, Text("form.weigh_body"), [dismiss(), apply], [_row_of(weight)])
    dialog.first_focus = weight.name
    return dialog


def size_dialog(maze: Maze, resize: Callable[[int, int], None]) -> Dialog:
    rows, cols = _size_fields(maze)
    apply = Action("apply", lambda: resize(rows.value, cols.value))
    apply.enabled = lambda: rows.valid and cols.valid
    body = Text("form.size_body", limit=MAX_SIDE)
    dialog = Dialog(Text("form.size"), body, [dismiss(), apply], [_row_of(rows, cols)])
    dialog.first_focus = rows.name
    return dialog


class NewMazeForm:
    """It remembers the kind that was last chosen."""

    def __init__(self, popups: Popups, open_maze: Callable[[Maze, Text], None]) -> None:
        self._popups, self._open = popups, open_maze
        self._kind = "backtracker"

    def ask(self, like: Maze) -> None:
        rows, cols = _size_fields(like)
        seed = NumberField("seed", random.randrange(1, 10_000), 0, 999_999)
        create = Action("create", lambda: self._make(rows.value, cols.value, seed.value))
        create.enabled = lambda: rows.valid and cols.valid
        body = Text("form.new_body", limit=MAX_SIDE)
        controls = [self._kinds, _row_of(rows, cols), _row_of(seed)]
        dialog = Dialog(Text("form.new"), body, [dismiss(), create], controls)
        dialog.first_focus = rows.name
        self._popups.show(dialog)

    def _kinds(self, p: Painter, rect: Rect) -> list[Widget]:
        def choice(kind: str) -> Button:
            choose = partial(setattr, self, "_kind", kind)
            return Button(Action(f"kind_{kind}", choose, checked=lambda: self._kind == kind))

        return arrange_row(p, rect, [choice(kind) for kind in KINDS])

    def _make(self, rows: int, cols: int, seed: int) -> None:
        name = Text("form.made", kind=Text(f"command.kind_{self._kind}"), seed=str(seed))
        job = generate(self._kind, rows, cols, seed)
        self._popups.run(Text("form.making"), job, lambda maze: self._open(maze, name))
