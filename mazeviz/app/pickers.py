"""The two menus that choose a search and its neighbour order."""

from functools import partial
from typing import TYPE_CHECKING

from mazeviz.app.command import Command
from mazeviz.app.notice import Notice
from mazeviz.app.overlays import Menu
from mazeviz.maze.examples import example
from mazeviz.scene.sentence import order_name
from mazeviz.search.catalogue import SEARCHES, Search
from mazeviz.spaces.grid import ORDERS
from mazeviz.words import Text, say

if TYPE_CHECKING:
    from mazeviz.app.app import App


def search_picker(app: "App", lane: int) -> Command:
    name, study = f"search:{lane}", app.study

    def expose(search: Search) -> list[Command]:
        hidden = search.exposed_by and study.maze != example(search.exposed_by)
        return [Command("expose", partial(app.open_example, search.exposed_by))] if hidden else []

    def choose(search: Search) -> None:
        study.choose(lane, search=search)
        app.dismiss_notice()
        if offer := expose(search):
            app.notify(Notice([Text(f"search.{search.name}.about")], offer))

    def choice(search: Search) -> Command:
        return Command(
            f"search_{search.name}",
            partial(choose, search),
            checked=lambda: study.setups[lane].search is search,
            text=Text(f"search.{search.name}.name"),
        )

    def option(option: str) -> Command:
        return Command(
            option, partial(study.toggle, option), checked=lambda: getattr(study.setups[0], option)
        )

    def show() -> None:
        sound = [choice(search) for search in SEARCHES.values() if not search.exposed_by]
        broken = [choice(search) for search in SEARCHES.values() if search.exposed_by]
        broken += expose(study.setups[lane].search)
        items = [*sound, None, Text("menu.broken"), *broken, None, option("flood"), option("diagonal")]
        app.show(Menu(app, name, items))

    label = say(f"search.{study.setups[lane].search.name}.name")
    return Command(name, show, enabled=lambda: app.mode.allows("setup"), text=label)


def order_picker(app: "App", lane: int, short: bool) -> Command:
    name, study = f"order:{lane}", app.study
    setup = study.setups[lane]

    def choice(order: str) -> Command:
        choose = partial(study.choose, lane, order=order)
        return Command(f"order_{order}", choose, checked=lambda: setup.order == order, text=order_name(order))

    def show() -> None:
        app.show(Menu(app, name, [choice(order) for order in ORDERS], most_rows=6))

    order = setup.tried_order
    label = " ".join("→↓←↑"["RDLU".index(letter)] for letter in order) if short else order_name(order)
    return Command(
        name, show, enabled=lambda: app.mode.allows("setup") and not setup.search.only_tries, text=label
    )
