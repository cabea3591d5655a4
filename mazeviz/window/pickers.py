"""The menus that choose a search, its neighbour order and the rules."""

from collections.abc import Callable, Sequence
from functools import partial

from mazeviz.formats.examples import example
from mazeviz.problems.moves import MOVES, ORDERS
from mazeviz.problems.problem import Setting
from mazeviz.problems.setup import Setup
from mazeviz.scene.wording import has_an_order, order_label, order_name, search_label
from mazeviz.search.catalogue import Algorithm
from mazeviz.window.command import Command
from mazeviz.window.switch import ModeSwitch
from mazeviz.window.widgets.basic import Button, Widget
from mazeviz.window.widgets.notice import Notice
from mazeviz.window.widgets.overlays import Item, Menu, Submenu
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import Text


class Pickers:
    def __init__(self, switch: ModeSwitch, popups: Popups, open_example: Callable[[str], None]) -> None:
        self._switch, self._popups, self._open_example = switch, popups, open_example

    def search_button(self, side: int) -> Button:
        label = search_label(self._switch.workspace.setups[side])
        return self._button(f"search:{side}", partial(self._searches, side), label)

    def buttons(self, side: int, short: bool) -> list[Widget]:
        """For one of two searches, which may differ in their neighbour order too."""
        setup = self._switch.workspace.setups[side]
        order = self._button(f"order:{side}", partial(self._orders, side), order_label(setup, short), rows=6)
        if setup.algorithm.only_tries:
            order.command.enabled = lambda: False
        return [self.search_button(side), *[order] * has_an_order(setup)]

    def rules_button(self) -> Button:
        return self._button("rules", self._rules)

    def setting_button(self, setting: Setting) -> Button:
        workspace, name = self._switch.workspace, setting.name
        present = workspace.setups[0].settings[name]
        choices = [
            self._rule(
                f"{name}:{count}",
                str(count),
                numbers=workspace.setups[0].with_settings(**{name: count}).numbers,
            )
            for count in range(setting.most + 1)
        ]
        return self._button(name, lambda: choices, Text(f"menu.{name}", count=present), rows=6)

    def _button(
        self, name: str, items: Callable[[], Sequence[Item]], label: object = None, rows: int = 99
    ) -> Button:
        def show() -> None:
            self._popups.show(Menu(name, items(), rows))

        return Button(
            Command(name, show, enabled=lambda: self._switch.mode.allows("setup"), text=label), "menu"
        )

    def _searches(self, side: int) -> list[Item]:
        setup = self._switch.workspace.setups[side]

        def choice(algorithm: Algorithm) -> Command:
            return Command(
                f"search_{algorithm.name}",
                partial(self._choose, side, algorithm),
                checked=lambda: setup.algorithm is algorithm,
                text=Text(f"search.{algorithm.name}.name"),
            )

        algorithms = setup.problem.algorithms
        sound: list[Item] = [choice(algorithm) for algorithm in algorithms if not algorithm.exposed_by]
        broken = [choice(algorithm) for algorithm in algorithms if algorithm.exposed_by]
        return (
            [*sound, None, Text("menu.broken"), *broken, *self._expose(setup.algorithm)] if broken else sound
        )

    def _choose(self, side: int, algorithm: Algorithm) -> None:
        self._switch.workspace.choose(side, algorithm=algorithm)
        offer = self._expose(algorithm)
        self._popups.notice = Notice([Text(f"search.{algorithm.name}.about")], offer) if offer else None

    def _expose(self, algorithm: Algorithm) -> list[Command]:
        """The offer of the maze that shows a broken search's fault, unless that is open."""
        is_hidden = algorithm.exposed_by and self._switch.workspace.drawing != example(algorithm.exposed_by)
        return [Command("expose", partial(self._open_example, algorithm.exposed_by))] if is_hidden else []

    def _orders(self, side: int) -> list[Item]:
        workspace = self._switch.workspace

        def choice(order: str) -> Command:
            return Command(
                f"order_{order}",
                partial(workspace.choose, side, order=order),
                checked=lambda: workspace.setups[side].order == order,
                text=order_name(order),
            )

        return [choice(order) for order in ORDERS]

    def _rules(self) -> list[Item]:
        workspace = self._switch.workspace
        search, setup, graph = workspace.searches[0], workspace.setups[0], workspace.drawing
        flood = Command(
            "flood", partial(workspace.set_rule, flood=not setup.flood), checked=lambda: search.floods
        )
        flood.enabled = lambda: search.space.seeks_a_goal and not setup.algorithm.is_two_sided
        if not setup.problem.has_directions:
            switches = setup.problem.switches(graph).items()
            return [
                *(
                    Command(name, partial(workspace.editor.change, other), checked=partial(bool, is_on))
                    for name, (is_on, other) in switches
                ),
                flood,
            ]
        moves = [self._rule(f"moves:{moves}", Text(f"moves.{moves}"), moves=moves) for moves in MOVES]
        return [*moves, None, *self._order_submenu(setup), flood]

    def _order_submenu(self, setup: Setup) -> list[Item]:
        """Two searches each have a button for it."""
        label = Text("menu.order", order=order_label(setup, short=True))
        submenu = Submenu("order:0", lambda: self._popups.show(Menu("rules", self._orders(0), 6)), text=label)
        submenu.enabled = lambda: has_an_order(setup) and not setup.algorithm.only_tries
        return [submenu] if self._switch.workspace.shown == 1 else []

    def _rule(self, name: str, label: object, **rule: object) -> Command:
        workspace = self._switch.workspace

        def is_chosen() -> bool:
            return all(getattr(workspace.setups[0], key) == value for key, value in rule.items())

        return Command(name, partial(workspace.set_rule, **rule), checked=is_chosen, text=label)
