"""The two menus that choose a search and its neighbour order."""

from collections.abc import Callable
from functools import partial

from mazeviz.app.command import Command
from mazeviz.app.notice import Notice
from mazeviz.app.overlays import Item, Menu
from mazeviz.app.popups import Popups
from mazeviz.app.switch import ModeSwitch
from mazeviz.app.widgets import Button, Widget
from mazeviz.maze.examples import example
from mazeviz.scene.wording import order_label, order_name, search_label
from mazeviz.search.catalogue import ALGORITHMS, Algorithm
from mazeviz.spaces.grid import ORDERS
from mazeviz.words import Text


class Pickers:
    def __init__(self, switch: ModeSwitch, popups: Popups, open_example: Callable[[str], None]) -> None:
        self._switch, self._popups, self._open_example = switch, popups, open_example

    def buttons(self, side: int, short: bool) -> list[Widget]:
        setup, is_free = self._switch.workspace.setups[side], self._switch.mode.allows("setup")
        search = Command(f"search:{side}", partial(self._show_searches, side), text=search_label(setup))
        search.enabled = lambda: is_free
        order = Command(f"order:{side}", partial(self._show_orders, side), text=order_label(setup, short))
        order.enabled = lambda: is_free and not setup.algorithm.only_tries
        return [Button(search, "menu"), Button(order, "menu")]

    def _show_searches(self, side: int) -> None:
        workspace = self._switch.workspace
        setup = workspace.setups[side]

        def choice(algorithm: Algorithm) -> Command:
            return Command(
                f"search_{algorithm.name}",
                partial(self._choose, side, algorithm),
                checked=lambda: setup.algorithm is algorithm,
                text=Text(f"search.{algorithm.name}.name"),
            )

        def rule(name: str) -> Command:
            return Command(name, partial(workspace.toggle, name), checked=lambda: getattr(setup, name))

        sound = [choice(algorithm) for algorithm in ALGORITHMS.values() if not algorithm.exposed_by]
        broken = [choice(algorithm) for algorithm in ALGORITHMS.values() if algorithm.exposed_by]
        broken += self._expose(setup.algorithm)
        items: list[Item] = [
            *sound,
            None,
            Text("menu.broken"),
            *broken,
            None,
            rule("flood"),
            rule("diagonal"),
        ]
        self._popups.show(Menu(f"search:{side}", items))

    def _choose(self, side: int, algorithm: Algorithm) -> None:
        self._switch.workspace.choose(side, algorithm=algorithm)
        offer = self._expose(algorithm)
        self._popups.notice = Notice([Text(f"search.{algorithm.name}.about")], offer) if offer else None

    def _expose(self, algorithm: Algorithm) -> list[Command]:
        """The offer of the maze that shows a broken search's fault, unless that is open."""
        is_hidden = algorithm.exposed_by and self._switch.workspace.maze != example(algorithm.exposed_by)
        return [Command("expose", partial(self._open_example, algorithm.exposed_by))] if is_hidden else []

    def _show_orders(self, side: int) -> None:
        workspace = self._switch.workspace

        def choice(order: str) -> Command:
            return Command(
                f"order_{order}",
                partial(workspace.choose, side, order=order),
                checked=lambda: workspace.setups[side].order == order,
                text=order_name(order),
            )

        self._popups.show(Menu(f"order:{side}", [choice(order) for order in ORDERS], most_rows=6))
