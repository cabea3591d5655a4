"""The commands that only the window has: for its camera, its files and its looks."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mazeviz.drawings.maze import Maze
from mazeviz.drawings.puzzle import Puzzle
from mazeviz.render.layout import interface_scale
from mazeviz.scene.listing import EVERY_LISTING, LISTINGS
from mazeviz.session.action import Action
from mazeviz.window.board.boards import Boards
from mazeviz.window.dialogs.forms import NewMazeForm, size_dialog
from mazeviz.window.files.opener import Opener
from mazeviz.window.files.saver import Saver
from mazeviz.window.link import SessionLink
from mazeviz.window.preferences import SIZES, Preferences
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import count_from, set_count_from

_ZOOM_STEP = 1.5


def board_commands(boards: Boards) -> list[Action]:
    viewing = boards.viewing

    def is_zoomed() -> bool:
        return viewing.camera.zoom > 1

    def turn(name: str, by: int) -> Action:
        def turn_all() -> None:
            for board in boards:
                board.pager.turn(by)

        return Action(name, turn_all, lambda: any(board.pager.can_turn(by) for board in boards))

    return [
        Action("zoom_in", lambda: boards[0].zoom(_ZOOM_STEP)),
        Action("zoom_out", lambda: boards[0].zoom(1 / _ZOOM_STEP), is_zoomed),
        Action("fit", viewing.fit, is_zoomed),
        Action("follow", viewing.toggle_following, checked=lambda: viewing.follows),
        turn("earlier_boards", -1),
        turn("later_boards", 1),
    ]


def file_commands(link: SessionLink, popups: Popups, opener: Opener, saver: Saver) -> list[Action]:
    session, form = link.session, NewMazeForm(popups, link.session.open)

    def shows_a_maze() -> bool:
        return session.workspace.problem.drawn_as is Maze

    def can_be_saved() -> bool:
        return session.workspace.problem.drawn_as is not Puzzle  # that one is the user's own Python

    def ask_for_a_size() -> None:
        popups.show(size_dialog(session.workspace.maze, partial(session.do, "resize")))

    return [
        Action("open", opener.choose_file),
        Action("paste", opener.paste),
        opener.review,
        Action("generate", lambda: form.ask(session.workspace.maze)),
        replace(link["resize"], action=ask_for_a_size, text=None),
        Action("save", saver.save, can_be_saved),
        Action("save_as", saver.save_as, can_be_saved),
        Action("copy_maze", partial(saver.copy, "maze"), can_be_saved),
        Action("copy_01", partial(saver.copy, "01"), shows_a_maze),
        Action("copy_12", partial(saver.copy, "12"), shows_a_maze),
    ]


def window_commands(
    link: SessionLink, preferences: Preferences, window_size: Callable[[], tuple[int, int]]
) -> list[Action]:
    def toggle(name: str) -> Action:
        return Action(
            name,
            lambda: preferences.change(**{name: not getattr(preferences, name)}),
            checked=lambda: getattr(preferences, name),
        )

    def next_size(direction: int) -> int | None:
        """Return the nearest size that makes a difference in this window."""
        now = interface_scale(window_size(), preferences.size)
        sizes = SIZES[::direction]
        return next((s for s in sizes if (interface_scale(window_size(), s) - now) * direction > 0.001), None)

    def resize(name: str, direction: int) -> Action:
        return Action(
            name, lambda: preferences.change(size=next_size(direction)), lambda: next_size(direction)
        )

    def switch_counting() -> None:
        set_count_from(1 - count_from())
        preferences.change(count_from=count_from())

    return [
        resize("larger", 1),
        resize("smaller", -1),
        toggle("presenting"),
        toggle("full_screen"),
        toggle("dark"),
        replace(toggle("textbook"), enabled=lambda: link.view.may_be_grey),
        toggle("reduced_motion"),
        Action("from_zero", switch_counting, checked=lambda: count_from() == 0),
    ]


def code_commands(link: SessionLink, preferences: Preferences, saver: Saver) -> list[Action]:
    def shows_our_listing() -> bool:
        return link.session.mode.shows_our_searches

    def choose(kind: str) -> None:
        preferences.change(listing=kind)
        if not shows_our_listing():
            link.session.do("explore")
        if not link.session.workspace.shows_code:
            link.session.do("shows_code")

    def listing(kind: str) -> Action:
        def is_shown() -> bool:
            chosen = preferences.listing if preferences.listing in link.view.listings else LISTINGS[0]
            return kind == chosen and shows_our_listing()

        return Action(kind, partial(choose, kind), checked=is_shown)

    return [
        *map(listing, EVERY_LISTING),
        Action("copy_code", saver.copy_code, lambda: link.session.workspace.searches[0].setup.outline),
    ]
