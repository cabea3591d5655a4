"""The two dialogs that ask for numbers: a new size, and a new maze."""

import random
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from mazeviz.app.command import Command
from mazeviz.app.overlays import Dialog, RowOfControls, dismiss
from mazeviz.app.progress import Progress
from mazeviz.app.widgets import Button, Label, Widget, arrange_row
from mazeviz.maze.generate import KINDS, generate
from mazeviz.maze.model import MAX_SIDE, Maze
from mazeviz.render.painter import Painter, Point
from mazeviz.words import Text, say

if TYPE_CHECKING:
    from mazeviz.app.app import App


class NumberField(Widget):
    """The first digit typed replaces the old number."""

    def __init__(self, name: str, value: int, least: int, most: int) -> None:
        super().__init__()
        self.name, self.value, self._least, self._most = name, value, least, most
        self._fresh = True

    @property
    def valid(self) -> bool:
        return self._least <= self.value <= self._most

    def natural_width(self, p: Painter) -> int:
        return p.px(72)

    def draw(self, p: Painter, hovered: bool) -> None:
        p.box(self.rect, p.theme.page, p.theme.line if self.valid else p.theme.bad, 7)
        ink = p.theme.ink if self.valid else p.theme.bad
        p.text(str(self.value), p.inset(self.rect, 4, 0), 16, ink, "bold", "centre")

    def press(self, point: Point, button: int) -> None:
        self._fresh = True

    def add(self, amount: int) -> None:
        self.value, self._fresh = min(self._most, max(self._least, self.value + amount)), True

    def key(self, name: str) -> bool:
        if name.isdigit():
            full = len(str(self.value)) >= len(str(self._most))
            self.value, self._fresh = int(name) + (0 if self._fresh or full else 10 * self.value), False
        elif name == "Backspace":
            self.value, self._fresh = self.value // 10, False
        elif name in ("Up", "Down"):
            self.add(1 if name == "Up" else -1)
        else:
            self._fresh = True
            return False
        return True

    def with_buttons(self) -> list[Widget | int]:
        fewer, more = (
            Command(f"{name}:{self.name}", partial(self.add, by), text=say(f"command.{name}"))
            for name, by in (("fewer", -1), ("more", 1))
        )
        return [
            Label(say(f"form.{self.name}")),
            Button(fewer, icon="minus"),
            self,
            Button(more, icon="plus"),
            14,
        ]


def _row_of(*fields: NumberField) -> RowOfControls:
    return lambda p, rect: arrange_row(p, rect, [item for field in fields for item in field.with_buttons()])


def _size_fields(maze: Maze) -> tuple[NumberField, NumberField]:
    return NumberField("rows", maze.rows, 1, MAX_SIDE), NumberField("cols", maze.cols, 1, MAX_SIDE)


def ask_size(app: "App") -> None:
    rows, cols = _size_fields(app.workspace.maze)
    apply = Command(
        "apply",
        lambda: app.workspace.editor.resize(rows.value, cols.value),
        enabled=lambda: rows.valid and cols.valid,
    )
    body = Text("form.size_body", limit=MAX_SIDE)
    dialog = Dialog(app, Text("form.size"), body, [dismiss(), apply], [_row_of(rows, cols)])
    dialog.first_focus = rows.name
    app.show(dialog)


def ask_new_maze(app: "App") -> None:
    rows, cols = _size_fields(app.workspace.maze)
    seed = NumberField("seed", random.randrange(1, 10_000), 0, 999_999)

    def choice(kind: str) -> Button:
        choose = partial(setattr, app, "new_kind", kind)
        return Button(Command(f"kind_{kind}", choose, checked=lambda: app.new_kind == kind))

    def kinds(p: Painter, rect: Rect) -> list[Widget]:
        return arrange_row(p, rect, [choice(kind) for kind in KINDS])

    def make() -> None:
        name = Text("form.made", kind=Text(f"command.kind_{app.new_kind}"), seed=str(seed.value))
        job = generate(app.new_kind, rows.value, cols.value, seed.value)
        Progress(app, Text("form.making"), job, lambda maze: app.open(maze, name), app.complain).start()

    create = Command("create", make, enabled=lambda: rows.valid and cols.valid)
    body = Text("form.new_body", limit=MAX_SIDE)
    dialog = Dialog(
        app, Text("form.new"), body, [dismiss(), create], [kinds, _row_of(rows, cols), _row_of(seed)]
    )
    dialog.first_focus = rows.name
    app.show(dialog)
