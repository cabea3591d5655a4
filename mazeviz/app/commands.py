"""The command table. Buttons, menus, shortcuts, tooltips and help all come from it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, get_args

from mazeviz.app import forms, menus
from mazeviz.app.command import Command
from mazeviz.app.help import Help
from mazeviz.app.modes.compare import Compare
from mazeviz.app.modes.explore import Explore
from mazeviz.app.modes.mode import Mode
from mazeviz.app.modes.predict import Predict
from mazeviz.app.preferences import SIZES
from mazeviz.maze.write import FORMATS
from mazeviz.render.layout import interface_scale
from mazeviz.replay.playback import SPEEDS, Playback, Unit
from mazeviz.replay.step import END, Position

if TYPE_CHECKING:
    from mazeviz.app.app import App

TOOLS = {"wall": "W", "erase": "E", "mud": "M", "pan": "H"}
_ZOOM_STEP = 1.5


def command_table(app: "App") -> dict[str, Command]:
    return {command.name: command for group in GROUPS.values() for command in group(app)}


def _time(app: "App") -> list[Command]:
    def timed(name: str, action: Callable[[Playback], object], *keys: str, repeats: bool = False) -> Command:
        def run() -> None:
            app.move_on()
            action(app.workspace.playback)

        return Command(name, run, keys, lambda: app.mode.allows("time"), repeats=repeats)

    def step_by(unit: Unit, key: str) -> Command:
        command = timed(unit, lambda playback: setattr(playback, "unit", unit), key)
        command.checked = lambda: app.workspace.playback.unit == unit
        return command

    def change_speed(by: int, playback: Playback) -> None:
        playback.speed = min(SPEEDS - 1, max(0, playback.speed + by))

    return [
        timed("play", Playback.toggle, "Space"),
        timed("forward", lambda playback: playback.move(1), "Right", "PageDown", repeats=True),
        timed("back", lambda playback: playback.move(-1), "Left", "PageUp", repeats=True),
        timed("first", lambda playback: playback.jump(Position(0)), "Home"),
        timed("last", lambda playback: playback.jump(END), "End"),
        *(step_by(unit, str(key)) for key, unit in enumerate(get_args(Unit), 1)),
        timed("faster", partial(change_speed, 1), "Up"),
        timed("slower", partial(change_speed, -1), "Down"),
    ]


def _drawing(app: "App") -> list[Command]:
    def editable() -> bool:
        return app.mode.allows("edit")

    def tool(name: str, key: str) -> Command:
        return Command(
            name,
            lambda: setattr(app, "tool", "wall" if app.tool == name == "pan" else name),
            (key,),
            lambda: name == "pan" or editable(),
            lambda: app.tool == name,
        )

    def can(stack: str) -> Callable[[], bool]:
        return lambda: (
            editable() and bool(getattr(app.workspace.editor.history, stack) or app.workspace.editor.drawing)
        )

    def zoomed() -> bool:
        return app.camera.zoom > 1

    return [
        *(tool(name, key) for name, key in TOOLS.items()),
        Command("undo", lambda: app.workspace.editor.undo(), ("Ctrl+Z",), can("past")),
        Command("redo", lambda: app.workspace.editor.redo(), ("Ctrl+Y", "Ctrl+Shift+Z"), can("future")),
        Command("clear", lambda: app.workspace.editor.clear(), enabled=editable),
        Command("resize", lambda: forms.ask_size(app), enabled=lambda: app.mode.allows("setup")),
        Command("zoom_in", lambda: app.mode.views[0].zoom(_ZOOM_STEP), ("+",)),
        Command("zoom_out", lambda: app.mode.views[0].zoom(1 / _ZOOM_STEP), ("-",), zoomed),
        Command("fit", app.fit, ("0",), zoomed),
        Command(
            "follow", lambda: setattr(app, "follows", not app.follows), ("F",), checked=lambda: app.follows
        ),
    ]


def _files(app: "App") -> list[Command]:
    return [
        Command("open", app.opener.choose_file, ("Ctrl+O",)),
        Command("paste", app.opener.paste, ("Ctrl+V",)),
        Command("generate", lambda: forms.ask_new_maze(app)),
        Command("save", app.saver.save, ("Ctrl+S",)),
        Command("save_as", app.saver.save_as, ("Ctrl+Shift+S",)),
        *(
            Command(f"copy_{form}", partial(app.saver.copy, form), ("Ctrl+C",) if form == "maze" else ())
            for form in FORMATS
        ),
    ]


def _window(app: "App") -> list[Command]:
    preferences = app.preferences

    def switch(name: str, *keys: str) -> Command:
        return Command(
            name,
            lambda: preferences.change(**{name: not getattr(preferences, name)}),
            keys,
            checked=lambda: getattr(preferences, name),
        )

    def next_size(direction: int) -> int | None:
        """The nearest size that makes a difference in this window."""
        now = interface_scale(app.size, preferences.size)
        sizes = SIZES[::direction]
        return next((s for s in sizes if (interface_scale(app.size, s) - now) * direction > 0.001), None)

    def resize(name: str, direction: int, key: str) -> Command:
        return Command(
            name, lambda: preferences.change(size=next_size(direction)), (key,), lambda: next_size(direction)
        )

    def mode(kind: type[Mode], name: str) -> Command:
        return Command(name, lambda: app.switch(kind), checked=lambda: type(app.mode) is kind)

    return [
        resize("larger", 1, "Ctrl++"),
        resize("smaller", -1, "Ctrl+-"),
        switch("presenting", "P"),
        switch("full_screen", "F11"),
        switch("dark"),
        switch("reduced_motion"),
        Command("help", lambda: app.show(Help(app, [group(app) for group in GROUPS.values()])), ("F1",)),
        mode(Explore, "explore"),
        mode(Compare, "compare"),
        mode(Predict, "predict"),
        *menus.menu_commands(app),
    ]


GROUPS: dict[str, Callable[["App"], list[Command]]] = {
    "time": _time,
    "drawing": _drawing,
    "files": _files,
    "window": _window,
}
