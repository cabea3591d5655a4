"""The dialogs that ask for something: an edge's weight, a new size, some texts, and a new maze."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from pygame import Rect

from mazeviz.drawings.editing.graph_edits import Pair
from mazeviz.drawings.generate import KINDS, generate
from mazeviz.drawings.graph import HEAVIEST
from mazeviz.drawings.maze import MAX_SIDE, Maze
from mazeviz.exports.exercises import MOST_COPIES
from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter
from mazeviz.session.action import Action
from mazeviz.session.view import Form
from mazeviz.window.widgets.basic import Button, Label, Widget, arrange_row
from mazeviz.window.widgets.dialog import Dialog, RowOfControls, dismiss
from mazeviz.window.widgets.focus import Focus
from mazeviz.window.widgets.number_field import NumberField
from mazeviz.window.widgets.popups import Popups
from mazeviz.window.widgets.text_field import TextField
from mazeviz.words import Text


def _form(
    title: Text, body: Text, apply: Action, *rows: Sequence[NumberField], above: Sequence[RowOfControls] = ()
) -> Dialog:
    """Make a dialog whose last button gives the value of every field to `apply`."""
    fields = list(chain(*rows))
    with_values = Action(
        apply.name,
        lambda: apply.run(*(field.value for field in fields)),
        lambda: all(field.valid for field in fields),
    )
    dialog = Dialog(title, body, [dismiss(), with_values], [*above, *map(_row_of, rows)])
    dialog.first_focus = fields[0].name
    return dialog


def _row_of(fields: Sequence[NumberField]) -> RowOfControls:
    return lambda p, rect: arrange_row(p, rect, [item for field in fields for item in field.with_buttons()])


def _size_fields(maze: Maze) -> list[NumberField]:
    return [NumberField("rows", maze.rows, 1, MAX_SIDE), NumberField("cols", maze.cols, 1, MAX_SIDE)]


def weight_dialog(edge: Pair, present: float, set_weight: Callable[[float], None]) -> Dialog:
    weight = NumberField("weight", max(0.0, present), 0, HEAVIEST)
    weight.decimals = r"(?:\.\d{0,3})?"
    title = Text("form.weigh", first=str(edge[0]), second=str(edge[1]))
    return _form(title, Text("form.weigh_body"), Action("ok", set_weight), [weight])


def size_dialog(maze: Maze, resize: Callable[[int, int], None]) -> Dialog:
    body = Text("form.size_body", limit=MAX_SIDE)
    return _form(Text("form.size"), body, Action("apply", resize), _size_fields(maze))


def worksheets_dialog(write: Callable[[int, int], None]) -> Dialog:
    copies, seed = (
        NumberField("copies", 30, 1, MOST_COPIES),
        NumberField("seed", random.randrange(1, 10_000), 0, 999_999),
    )
    return _form(Text("form.sheets"), Text("form.sheets_body"), Action("ok", write), [copies, seed])


def text_dialog(form: Form, focus: Focus, send: Callable[..., None]) -> Dialog:
    def has_focus(name: str) -> bool:
        return focus.name == f"field:{name}"

    fields = {
        name: TextField(f"field:{name}", text, partial(has_focus, name)) for name, _, text in form.fields
    }

    def row(label: str, field: TextField, p: Painter, rect: Rect) -> list[Widget]:
        field.rect, caption = rect.copy(), Label(label)
        caption.rect = cut(field.rect, "left", p.px(110))
        return [caption, field]

    ok = Action("ok", lambda: send(*form.command, {name: field.text for name, field in fields.items()}))
    dialog = Dialog(
        form.title,
        form.body,
        [dismiss(), ok],
        [partial(row, label, fields[name]) for name, label, _ in form.fields],
    )
    dialog.first_focus = f"field:{form.focus}"
    return dialog


class NewMazeForm:
    """A form for a new maze's kind, size and seed. It remembers the kind that was last chosen."""

    def __init__(self, popups: Popups, open_maze: Callable[[Maze, Text], None]) -> None:
        self._popups, self._open = popups, open_maze
        self._kind = "backtracker"

    def ask(self, like: Maze) -> None:
        seed = NumberField("seed", random.randrange(1, 10_000), 0, 999_999)
        body, create = Text("form.new_body", limit=MAX_SIDE), Action("create", self._make)
        self._popups.show(
            _form(Text("form.new"), body, create, _size_fields(like), [seed], above=[self._kinds])
        )

    def _kinds(self, p: Painter, rect: Rect) -> list[Widget]:
        def button(kind: str) -> Button:
            choose = partial(setattr, self, "_kind", kind)
            return Button(Action(f"kind_{kind}", choose, checked=lambda: self._kind == kind))

        return arrange_row(p, rect, list(map(button, KINDS)))

    def _make(self, rows: int, cols: int, seed: int) -> None:
        name = Text("form.made", kind=Text(f"command.kind_{self._kind}"), seed=str(seed))
        job = generate(self._kind, rows, cols, seed)
        self._popups.run(Text("form.making"), job, lambda maze: self._open(maze, name))
