"""The window's link to the Session: the latest View, and a way to press each of its Controls."""

from collections.abc import Iterable
from functools import partial

from mazeviz.session.action import Action
from mazeviz.session.session import Session
from mazeviz.session.view import Control
from mazeviz.window.keys import KEYS_OF
from mazeviz.window.widgets.basic import Button, ButtonStyle, Widget
from mazeviz.window.widgets.overlays import Menu, Submenu
from mazeviz.window.widgets.popups import Popups


class SessionLink:
    """The link that finds the Action behind any name.

    It is the window's own, or it sends a command to the Session.
    """

    def __init__(self, session: Session, popups: Popups) -> None:
        self.session, self._popups = session, popups
        self.view = session.view(looks=())
        self.own_actions: dict[str, Action] = {}

    def __getitem__(self, name: str) -> Action:
        return self.own_actions.get(name) or self.action_for(self.view.controls[name])

    def for_key(self, key: str) -> Action | None:
        names = (name for name, keys in KEYS_OF.items() if key in keys)
        return next(
            (self[name] for name in names if name in self.own_actions or name in self.view.controls), None
        )

    def button(self, name: str, style: ButtonStyle = "plain", icon: str = "") -> Button:
        action = self[name]
        return Button(action, "menu" if isinstance(action, Submenu) else style, icon)

    def buttons(self, names: Iterable[str], style: ButtonStyle = "plain") -> list[Widget]:
        return [self.button(name, style) for name in names]

    def action_for(self, control: Control, menu: str = "") -> Action:
        """Make a Control usable. It goes on following the View, so its button need not be made again."""

        def latest() -> Control:
            return control if menu else self.view.controls.get(control.name, control)

        send = partial(self.session.do, *control.command)
        show = partial(self._show_menu, control.name, menu or control.name)
        kind = Submenu if control.has_menu else Action
        return kind(
            control.name,
            show if control.has_menu else send,
            lambda: latest().is_enabled,
            lambda: latest().is_checked,
            control.label,
        )

    def _show_menu(self, name: str, anchor: str) -> None:
        items = [
            self.action_for(item, anchor) if isinstance(item, Control) else item
            for item in self.session.menu(name)
        ]
        has_many_short_items = name.startswith("order") or name in self.view.above_the_board
        self._popups.show(Menu(anchor, items, 6 if has_many_short_items else 99))
