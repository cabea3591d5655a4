"""The command table. Buttons, menus, shortcuts, tooltips and help all come from it."""

from collections.abc import Callable, Sized
from functools import partial
from typing import get_args

from mazeviz.drawings.maze import Maze
from mazeviz.problems.catalogue import PROBLEMS
from mazeviz.render.layout import interface_scale
from mazeviz.scene.listing import LISTINGS
from mazeviz.session.editor.editor import Editor
from mazeviz.session.preferences import SIZES, Preferences
from mazeviz.trace.playback import SPEEDS, START, Playback, Unit
from mazeviz.trace.step import END
from mazeviz.window.command import Command
from mazeviz.window.dialogs.forms import NewMazeForm, size_dialog
from mazeviz.window.files.opener import Opener
from mazeviz.window.files.saver import Saver
from mazeviz.window.modes.compare import Compare
from mazeviz.window.modes.explore import Explore
from mazeviz.window.modes.mode import Mode
from mazeviz.window.modes.predict import Predict
from mazeviz.window.pickers import Pickers
from mazeviz.window.switch import ModeSwitch
from mazeviz.window.tools import Tools, tools_of
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import count_from, set_count_from

_TOOL_KEYS = {"wall": ("W",), "erase": ("E",), "mud": ("M",), "pan": ("H",)}
_ZOOM_STEP = 1.5


def time_commands(switch: ModeSwitch, move_on: Callable[[], None]) -> list[Command]:
    def timed(name: str, action: Callable[[Playback], object], *keys: str, repeats: bool = False) -> Command:
        def run() -> None:
            move_on()
            action(switch.workspace.playback)

        return Command(name, run, keys, lambda: switch.mode.allows("time"), repeats=repeats)

    def step_by(unit: Unit, key: str) -> Command:
        command = timed(unit, lambda playback: setattr(playback, "unit", unit), key)
        command.checked = lambda: switch.workspace.playback.unit == unit
        return command

    def change_speed(by: int, playback: Playback) -> None:
        playback.speed = min(SPEEDS - 1, max(0, playback.speed + by))

    return [
        timed("play", Playback.toggle, "Space"),
        timed("forward", lambda playback: playback.move(1), "Right", "PageDown", repeats=True),
        timed("back", lambda playback: playback.move(-1), "Left", "PageUp", repeats=True),
        timed("first", lambda playback: playback.jump(START), "Home"),
        timed("last", lambda playback: playback.jump(END), "End"),
        *(step_by(unit, str(key)) for key, unit in enumerate(get_args(Unit), 1)),
        timed("faster", partial(change_speed, 1), "Up"),
        timed("slower", partial(change_speed, -1), "Down"),
    ]


def drawing_commands(switch: ModeSwitch, tools: Tools, popups: Popups) -> list[Command]:
    def editor() -> Editor:
        return switch.workspace.editor

    def editable() -> bool:
        return switch.mode.allows("edit")

    def can_return_to(snapshots: Sized) -> bool:
        return editable() and (len(snapshots) > 0 or editor().stroke is not None)

    def tool(name: str) -> Command:
        def is_usable() -> bool:
            is_for_this_problem = name in tools_of(switch.workspace.problem)
            return name == "pan" or (editable() and is_for_this_problem and not tools.shows_tree)

        def is_in_hand() -> bool:
            return tools.in_hand(switch.workspace.problem) == name

        return Command(name, partial(tools.choose, name), _TOOL_KEYS.get(name, ()), is_usable, is_in_hand)

    def clear() -> None:
        editor().change(editor().drawing.cleared())
        tools.choose(tools_of(switch.workspace.problem)[0])

    def resize() -> None:
        popups.show(size_dialog(editor(), switch.workspace.maze))

    def zoomed() -> bool:
        return tools.camera.zoom > 1

    redo_keys = ("Ctrl+Y", "Ctrl+Shift+Z")
    return [
        *map(
            tool,
            dict.fromkeys([*(name for problem in PROBLEMS.values() for name in tools_of(problem)), "pan"]),
        ),
        Command(
            "undo",
            lambda: switch.workspace.travel(Editor.undo),
            ("Ctrl+Z",),
            lambda: can_return_to(editor().history.past),
        ),
        Command(
            "redo",
            lambda: switch.workspace.travel(Editor.redo),
            redo_keys,
            lambda: can_return_to(editor().history.future),
        ),
        Command("clear", clear, enabled=editable),
        Command("resize", resize, enabled=lambda: switch.mode.allows("setup") and _shows_a_maze(switch)),
        Command("zoom_in", lambda: switch.mode.views[0].zoom(_ZOOM_STEP), ("+",)),
        Command("zoom_out", lambda: switch.mode.views[0].zoom(1 / _ZOOM_STEP), ("-",), zoomed),
        Command("fit", tools.fit, ("0",), zoomed),
        Command("follow", tools.toggle_following, ("F",), checked=lambda: tools.follows),
    ]


def _shows_a_maze(switch: ModeSwitch) -> bool:
    return switch.workspace.problem.drawn_as is Maze


def picture_commands(switch: ModeSwitch, tools: Tools) -> list[Command]:
    def tab(name: str, is_a_tree: bool) -> Command:
        return Command(
            name, partial(tools.show_tree, is_a_tree), checked=lambda: tools.shows_tree == is_a_tree
        )

    def toggle_edges() -> None:
        tools.other_edges = not tools.other_edges

    def turn(name: str, by: int, key: str) -> Command:
        def turn_all() -> None:
            for view in switch.mode.views:
                view.pager.turn(by)

        return Command(
            name, turn_all, (key,), lambda: any(view.pager.can_turn(by) for view in switch.mode.views)
        )

    return [
        tab("grid", False),
        tab("graph", False),
        tab("tree", True),
        Command(
            "as_tree", lambda: tools.show_tree(not tools.shows_tree), ("T",), checked=lambda: tools.shows_tree
        ),
        Command(
            "other_edges",
            toggle_edges,
            ("O",),
            lambda: tools.shows_tree and not _shows_a_maze(switch),
            lambda: tools.other_edges,
        ),
        turn("earlier_boards", -1, "["),
        turn("later_boards", 1, "]"),
    ]


def file_commands(switch: ModeSwitch, opener: Opener, saver: Saver, form: NewMazeForm) -> list[Command]:
    return [
        Command("open", opener.choose_file, ("Ctrl+O",)),
        Command("paste", opener.paste, ("Ctrl+V",)),
        opener.review,
        Command("generate", lambda: form.ask(switch.workspace.maze)),
        Command("save", saver.save, ("Ctrl+S",)),
        Command("save_as", saver.save_as, ("Ctrl+Shift+S",)),
        Command("copy_maze", partial(saver.copy, "maze"), ("Ctrl+C",)),
        Command("copy_01", partial(saver.copy, "01"), enabled=partial(_shows_a_maze, switch)),
        Command("copy_12", partial(saver.copy, "12"), enabled=partial(_shows_a_maze, switch)),
    ]


def window_commands(preferences: Preferences, window_size: Callable[[], tuple[int, int]]) -> list[Command]:
    def toggle(name: str, *keys: str) -> Command:
        return Command(
            name,
            lambda: preferences.change(**{name: not getattr(preferences, name)}),
            keys,
            checked=lambda: getattr(preferences, name),
        )

    def next_size(direction: int) -> int | None:
        """The nearest size that makes a difference in this window."""
        now = interface_scale(window_size(), preferences.size)
        sizes = SIZES[::direction]
        return next((s for s in sizes if (interface_scale(window_size(), s) - now) * direction > 0.001), None)

    def resize(name: str, direction: int, key: str) -> Command:
        return Command(
            name, lambda: preferences.change(size=next_size(direction)), (key,), lambda: next_size(direction)
        )

    def switch_counting() -> None:
        set_count_from(1 - count_from())
        preferences.change(count_from=count_from())

    return [
        resize("larger", 1, "Ctrl++"),
        resize("smaller", -1, "Ctrl+-"),
        toggle("presenting", "P"),
        toggle("full_screen", "F11"),
        toggle("dark"),
        toggle("reduced_motion"),
        Command("from_zero", switch_counting, checked=lambda: count_from() == 0),
    ]


def code_commands(switch: ModeSwitch, preferences: Preferences, saver: Saver) -> list[Command]:
    def is_optional() -> bool:
        return switch.mode.has_optional_code(preferences.presenting)

    def choose(kind: str) -> None:
        preferences.change(listing=kind, shows_code=preferences.shows_code or is_optional())
        if not switch.mode.shows_our_searches:
            switch.explore()

    def listing(kind: str) -> Command:
        return Command(
            kind,
            partial(choose, kind),
            checked=lambda: preferences.listing == kind and switch.mode.shows_our_searches,
        )

    def toggle() -> None:
        preferences.change(shows_code=not preferences.shows_code)

    def has_a_listing() -> bool:
        return switch.workspace.searches[0].setup.outline is not None

    return [
        Command("shows_code", toggle, ("C",), is_optional, lambda: preferences.shows_code),
        *map(listing, LISTINGS),
        Command("copy_code", saver.copy_code, ("Ctrl+Shift+C",), has_a_listing),
    ]


def mode_commands(
    switch: ModeSwitch, tools: Tools, pickers: Pickers, preferences: Preferences
) -> list[Command]:
    def command(name: str, kind: type[Mode], enter: Callable[[], None]) -> Command:
        def is_in_it() -> bool:
            return type(switch.mode) is kind

        return Command(name, lambda: None if is_in_it() else enter(), checked=is_in_it)

    return [
        command("explore", Explore, switch.explore),
        command("compare", Compare, lambda: switch.enter(Compare(switch.own, tools, pickers, preferences))),
        command("predict", Predict, lambda: switch.enter(Predict(switch.own, tools))),
    ]
