"""An Action is one thing that the user can do. A command names it, and a Control shows it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from mazeviz.session.view import Control
from mazeviz.words import Text, say


@dataclass
class Action:
    """What a button, a key or an item of a menu does, and when it can be used."""

    name: str
    action: Callable[..., object] = lambda: None
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], object] = lambda: False
    text: object = None  # for a label that is not `command.NAME` in the locales
    items: "Callable[[], Sequence[Item]] | None" = None  # with these, it opens a menu

    @property
    def label(self) -> str:
        return say(f"command.{self.name}") if self.text is None else str(self.text)

    def run(self, *arguments: Any) -> None:
        """Do it, if it can be done now. For a menu, the first argument names the item that was chosen."""
        if not self.enabled():
            return
        if self.items and arguments:
            items = {item.name: item for item in self.items() if isinstance(item, Action)}
            items[arguments[0]].run(*arguments[1:])
        else:
            self.action(*arguments)

    def control(self, *menu: str) -> Control:
        """Describe it as plain data. An item's command begins with the name of its menu."""
        command = (self.name,) if self.items else (*menu, self.name)
        return Control(
            self.name, self.label, command, bool(self.enabled()), bool(self.checked()), bool(self.items)
        )


Item = Action | Text | None  # a choice, a heading, or a dividing line


def choice(name: str, label: object, choose: Callable[[], object], is_chosen: object) -> Action:
    """Make an item of a menu, with a tick if it is the chosen one."""
    return Action(name, choose, checked=lambda: is_chosen, text=label)


@dataclass
class Notice:
    """A message that stops nothing, such as how a maze was read or where it was saved."""

    lines: Sequence[Text]
    actions: Sequence[Action] = ()
    stays: bool = False  # even while the user steps and draws
