"""What is in the File and View menus, and in that of the listings."""

from collections.abc import Sequence
from functools import partial

from mazeviz.scene.wording import names_of
from mazeviz.session.action import Action, Item, choice
from mazeviz.session.commands.choosing import example_items
from mazeviz.window.bars import CAMERA_TOOLS
from mazeviz.window.files.opener import Opener
from mazeviz.window.files.saver import Saver
from mazeviz.window.link import SessionLink
from mazeviz.window.preferences import Preferences
from mazeviz.window.widgets.overlays import Menu, Submenu
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import LANGUAGES, Text, language, set_language

_ROWS = 14  # of a submenu


def _named(link: SessionLink, names: str) -> list[Item]:
    return [None if name == "|" else link[name] for name in names.split()]


def maze_menu(link: SessionLink, popups: Popups, opener: Opener, exports: Sequence[Item]) -> Menu:
    def submenu(name: str, items: Sequence[Item]) -> Submenu:
        return Submenu(name, lambda: popups.show(Menu("maze", items, _ROWS)), enabled=lambda: items)

    items = [
        *_named(link, "open paste review my_program"),
        submenu("examples", example_items(link.session)),
        *_named(link, "generate"),
        submenu("recover", opener.recoveries()),
        *_named(link, "| undo redo resize clear | add_scene save save_as"),
        submenu("export", exports),
        *_named(link, "| copy_maze copy_01 copy_12"),
    ]
    return Menu("maze", items)


def code_menu(link: SessionLink, saver: Saver) -> Menu:
    copies = [
        Action(f"copy_code:{side}", partial(saver.copy_code, side), text=Text("menu.copy_code", name=name))
        for side, name in enumerate(names_of(link.session.workspace.searches))
    ]
    for copy in copies:
        copy.enabled = link["copy_code"].enabled
    return Menu("code", [*_named(link, f"{' '.join(link.view.listings)} my_program |"), *copies])


def view_menu(link: SessionLink, preferences: Preferences) -> Menu:
    def speak(code: str) -> None:
        set_language(code)
        preferences.change(language=code)

    def item(code: str) -> Action:
        return choice(
            f"language:{code}", Text("language").spoken(code), partial(speak, code), language() == code
        )

    switches = _named(link, f"as_tree other_edges textbook | {' '.join(CAMERA_TOOLS)} |")
    switches += _named(
        link,
        "presenting full_screen | larger smaller |",
    )
    switches += _named(link, "dark reduced_motion from_zero |")
    return Menu("view", [*switches, *map(item, LANGUAGES)])
