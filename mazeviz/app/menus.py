"""What is in the Maze, View and Lessons menus."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from mazeviz.app.command import Command
from mazeviz.app.modes.lesson import LessonMode, start_built_in
from mazeviz.app.overlays import Item, Menu, Submenu
from mazeviz.lessons.loading import BUILT_IN, built_in_title
from mazeviz.maze.examples import EXAMPLES
from mazeviz.words import LANGUAGES, Text, language

if TYPE_CHECKING:
    from mazeviz.app.app import App


def menu_commands(app: "App") -> list[Command]:
    def opens(name: str, items: Callable[["App"], list[Item]]) -> Command:
        return Command(name, lambda: app.show(Menu(app, name, items(app))))

    lessons = opens("lessons", _lesson_items)
    lessons.checked = lambda: isinstance(app.mode, LessonMode)
    return [opens("maze", _maze_items), opens("view", _view_items), lessons]


def _named(app: "App", names: str) -> list[Item]:
    return [None if name == "|" else app.commands[name] for name in names.split()]


def _maze_items(app: "App") -> list[Item]:
    def submenu(name: str, items: list[Item]) -> Submenu:
        return Submenu(name, lambda: app.show(Menu(app, "maze", items)), enabled=lambda: items)

    examples: list[Item] = [
        Command(f"example:{name}", partial(app.open_example, name), text=Text(f"example.{name}"))
        for name in EXAMPLES
    ]
    exports: list[Item] = [
        Command(f"export_{kind}{part}", partial(app.saver.export, kind, bool(part)))
        for kind in ("png", "gif")
        for part in ("", "_board")
    ]
    return [
        *_named(app, "open paste"),
        submenu("examples", examples),
        *_named(app, "generate"),
        submenu("recover", [*app.opener.recoveries()]),
        *_named(app, "| resize clear | save save_as"),
        submenu("export", exports),
        *_named(app, "| copy_maze copy_01 copy_12"),
    ]


def _view_items(app: "App") -> list[Item]:
    def speak(code: str) -> Command:
        own_name = Text("language").spoken(code)
        return Command(
            f"language:{code}", partial(app.speak, code), checked=lambda: language() == code, text=own_name
        )

    return [
        *_named(app, "presenting full_screen | larger smaller | dark reduced_motion |"),
        *map(speak, LANGUAGES),
    ]


def _lesson_items(app: "App") -> list[Item]:
    def lesson(number: int, name: str) -> Command:
        return Command(
            f"lesson:{name}",
            partial(start_built_in, app, name),
            checked=lambda: name in app.preferences.finished_lessons,
            text=f"{number}. {built_in_title(name)}",
        )

    return [lesson(number, name) for number, name in enumerate(BUILT_IN, 1)]
