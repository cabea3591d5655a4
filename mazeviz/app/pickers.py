"""The two menus that choose a search and its neighbour order."""

from functools import partial
from typing import TYPE_CHECKING

from mazeviz.app.command import Command
from mazeviz.app.notice import Notice
from mazeviz.app.overlays import Menu
from mazeviz.maze.examples import example
from mazeviz.scene.wording import order_name
from mazeviz.search.catalogue import ALGORITHMS, Algorithm
from mazeviz.spaces.grid import ORDERS
from mazeviz.words import Text, say

if TYPE_CHECKING:
    from mazeviz.app.app import App


def search_picker(app: "App", side: int) -> Command:
    name, workspace = f"search:{side}", app.workspace

    def expose(algorithm: Algorithm) -> list[Command]:
        hidden = algorithm.exposed_by and workspace.maze != example(algorithm.exposed_by)
        return [Command("expose", partial(app.open_example, algorithm.exposed_by))] if hidden else []

    def choose(algorithm: Algorithm) -> None:
        workspace.choose(side, algorithm=algorithm)
        app.dismiss_notice()
        if offer := expose(algorithm):
            app.notify(Notice([Text(f"search.{algorithm.name}.about")], offer))

    def choice(algorithm: Algorithm) -> Command:
        return Command(
            f"search_{algorithm.name}",
            partial(choose, algorithm),
            checked=lambda: workspace.setups[side].algorithm is algorithm,
            text=Text(f"search.{algorithm.name}.name"),
        )

    def option(option: str) -> Command:
        return Command(
            option, partial(workspace.toggle, option), checked=lambda: getattr(workspace.setups[0], option)
        )

    def show() -> None:
        sound = [choice(algorithm) for algorithm in ALGORITHMS.values() if not algorithm.exposed_by]
        broken = [choice(algorithm) for algorithm in ALGORITHMS.values() if algorithm.exposed_by]
        broken += expose(workspace.setups[side].algorithm)
        items = [*sound, None, Text("menu.broken"), *broken, None, option("flood"), option("diagonal")]
        app.show(Menu(app, name, items))

    label = say(f"search.{workspace.setups[side].algorithm.name}.name")
    return Command(name, show, enabled=lambda: app.mode.allows("setup"), text=label)


def order_picker(app: "App", side: int, short: bool) -> Command:
    name, workspace = f"order:{side}", app.workspace
    setup = workspace.setups[side]

    def choice(order: str) -> Command:
        choose = partial(workspace.choose, side, order=order)
        return Command(f"order_{order}", choose, checked=lambda: setup.order == order, text=order_name(order))

    def show() -> None:
        app.show(Menu(app, name, [choice(order) for order in ORDERS], most_rows=6))

    order = setup.tried_order
    label = " ".join("→↓←↑"["RDLU".index(letter)] for letter in order) if short else order_name(order)
    return Command(
        name, show, enabled=lambda: app.mode.allows("setup") and not setup.algorithm.only_tries, text=label
    )
