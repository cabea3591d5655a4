"""A box in which a number is typed."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from mazeviz.drawings.edge_list import plain_number
from mazeviz.render.painter import Painter, Point
from mazeviz.session.action import Action
from mazeviz.window.widgets.basic import Button, Label, Widget
from mazeviz.words import say


class NumberField(Widget):
    """A number between two limits. The first digit typed replaces the old number."""

    decimals = ""  # a pattern for what may follow the whole number

    def __init__(
        self,
        name: str,
        value: float,
        least: int,
        most: int,
        changed: Callable[[Any], object] = lambda value: None,
    ) -> None:
        super().__init__()
        self.name, self._least, self._most, self._changed = name, least, most, changed
        self.typed = np.format_float_positional(value, trim="-")
        self._is_fresh = True

    @property
    def value(self) -> float:
        return plain_number(float(f"0{self.typed}"))

    @property
    def valid(self) -> bool:
        return self._least <= self.value <= self._most

    def natural_width(self, p: Painter) -> int:
        return p.px(110 if self.decimals else 72)

    def draw(self, p: Painter, hovered: bool) -> None:
        p.box(self.rect, p.theme.page, p.theme.line if self.valid else p.theme.bad, 7)
        ink = p.theme.ink if self.valid else p.theme.bad
        p.text(self.typed, p.inset(self.rect, 4, 0), 16, ink, "bold", "centre")

    def press(self, point: Point, button: int) -> None:
        self._is_fresh = True

    def key(self, name: str) -> bool:
        if name in ("Up", "Down"):
            self._add(1 if name == "Up" else -1)
        elif name == "Backspace":
            self._become(self.typed[:-1])
        elif name.isdigit() or name in (".", ","):  # many keyboards have a comma for the decimal point
            self._become(("" if self._is_fresh else self.typed) + name.replace(",", "."))
        else:
            self._is_fresh = True
            return False
        return True

    def _add(self, amount: int) -> None:
        self._become(str(plain_number(min(self._most, max(self._least, round(self.value + amount, 3))))))
        self._is_fresh = True

    def _become(self, typed: str) -> None:
        if re.fullmatch(rf"\d{{0,{len(str(self._most))}}}{self.decimals}", typed):
            self.typed, self._is_fresh = typed, False
            if self.valid:
                self._changed(self.value)

    def with_buttons(self) -> list[Widget | int]:
        """Return the field between its label and its buttons, as items for a row."""
        fewer, more = (
            Button(
                Action(f"{name}:{self.name}", partial(self._add, by), text=say(f"command.{name}")), icon=icon
            )
            for name, by, icon in (("fewer", -1, "minus"), ("more", 1, "plus"))
        )
        return [Label(say(f"form.{self.name}")), fewer, self, more, 14]
