"""What is in the Maze, View and Code menus, and in that of the keys."""

from collections.abc import Mapping, Sequence
from functools import partial

from mazeviz.drawings.maze import KEYS
from mazeviz.problems.catalogue import PROBLEMS
from mazeviz.scene.listing import LISTINGS
from mazeviz.scene.wording import names_of
from mazeviz.session.preferences import Preferences
from mazeviz.trace.search import Search
from mazeviz.window.command import Command
from mazeviz.window.files.opener import Opener
from mazeviz.window.files.saver import Saver
from mazeviz.window.tools import Tools
from mazeviz.window.widgets.overlays import Item, Menu, Submenu
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import LANGUAGES, Text, language, set_language

Commands = Mapping[str, Command]
_ROWS = 14  # of a submenu


def _named(commands: Commands, names: str) -> list[Item]:
    return [None if name == "|" else commands[name] for name in names.split()]


def maze_menu(commands: Commands, popups: Popups, opener: Opener, exports: Sequence[Item]) -> Menu:
    def submenu(name: str, items: Sequence[Item]) -> Submenu:
        return Submenu(name, lambda: popups.show(Menu("maze", items, _ROWS)), enabled=lambda: items)

    examples: list[Item] = []
    for problem in (problem for problem in PROBLEMS.values() if problem.examples):
        examples.append(problem.title)
        examples += [
            Command(f"example:{name}", partial(opener.open_example, name), text=Text(f"example.{name}"))
            for name in problem.examples
        ]
    items = [
        *_named(commands, "open paste review"),
        submenu("examples", examples),
        *_named(commands, "generate"),
        submenu("recover", opener.recoveries()),
        *_named(commands, "| resize clear | save save_as"),
        submenu("export", exports),
        *_named(commands, "| copy_maze copy_01 copy_12"),
    ]
    return Menu("maze", items)


def code_menu(commands: Commands, searches: Sequence[Search], saver: Saver) -> Menu:
    copies = [
        Command(f"copy_code:{side}", partial(saver.copy_code, side), text=Text("menu.copy_code", name=name))
        for side, name in enumerate(names_of(searches))
    ]
    for copy in copies:
        copy.enabled = commands["copy_code"].enabled
    return Menu("code", [*_named(commands, f"shows_code | {' '.join(LISTINGS)} my_program |"), *copies])


def letter_menu(tools: Tools) -> Menu:
    def choice(letter: str) -> Command:
        choose, label = (
            partial(setattr, tools, "letter", letter),
            Text("menu.letter", key=letter, door=letter.upper()),
        )
        return Command(f"letter:{letter}", choose, checked=lambda: tools.letter == letter, text=label)

    return Menu("letter", list(map(choice, KEYS)))


def view_menu(commands: Commands, preferences: Preferences) -> Menu:
    def speak(code: str) -> None:
        set_language(code)
        preferences.change(language=code)

    def choice(code: str) -> Command:
        own_name = Text("language").spoken(code)
        return Command(
            f"language:{code}", partial(speak, code), checked=lambda: language() == code, text=own_name
        )

    switches = _named(
        commands,
        "as_tree other_edges | presenting full_screen | larger smaller | dark reduced_motion from_zero |",
    )
    return Menu("view", [*switches, *map(choice, LANGUAGES)])
