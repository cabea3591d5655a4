"""Bring a maze into the window: from a file, the clipboard, or a drawing that was left unsaved."""

import unicodedata
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from mazeviz.app.chooser import choose_file
from mazeviz.app.command import Command
from mazeviz.app.course import Course
from mazeviz.app.notice import Notice
from mazeviz.app.overlays import Dialog, dismiss
from mazeviz.app.popups import Popups
from mazeviz.app.saver import Saver
from mazeviz.app.source import Source
from mazeviz.app.switch import ModeSwitch
from mazeviz.app.tools import Tools
from mazeviz.editor.autosave import describe
from mazeviz.maze.examples import example
from mazeviz.maze.model import Maze
from mazeviz.maze.reader import Reading
from mazeviz.maze.reader.legend import UnknownSymbols
from mazeviz.replay.playback import START
from mazeviz.words import Text, UserError, say

_WALL_CHOICES = 3
_MOST_RECOVERIES = 12


class Opener:
    def __init__(
        self, switch: ModeSwitch, tools: Tools, popups: Popups, saver: Saver, course: Course
    ) -> None:
        self._switch, self._tools, self._popups = switch, tools, popups
        self._saver, self._course = saver, course

    def open(self, maze: Maze, name: str | Text, path: Path | None = None) -> None:
        """Put another maze on the board. Undo brings back the one before."""
        own = self._switch.own
        self._popups.close()
        self._saver.keep_drawing()
        if self._switch.workspace is not own:
            self._switch.explore()
        own.editor.open(maze, name, path)
        own.playback.jump(START)
        self._tools.fit()
        self._popups.dismiss_notice()

    def open_example(self, name: str) -> None:
        self.open(example(name), Text(f"example.{name}"))

    def choose_file(self) -> None:
        def chosen(path: Path | None) -> None:
            if path:
                self.open_file(path)

        job = choose_file(saving=False, title=say("files.open"))
        self._popups.run(Text("files.open"), job, chosen, body=Text("files.choosing"))

    def open_file(self, path: Path) -> None:
        if path.suffix.lower() == ".toml":
            self._course.open(str(path))
        else:
            self._read(Source(path, path.name, path))

    def paste(self) -> None:
        try:
            text = pygame.scrap.get_text()
        except (pygame.error, UnicodeDecodeError):
            text = ""
        if text.strip():
            self._read(Source(text, Text("files.pasted")))
        else:
            self._popups.complain(UserError("files.empty_clipboard"))

    def _read(self, source: Source) -> None:
        def opened(reading: Reading) -> None:
            self.open(reading.maze, source.name, source.own_file(reading))
            self.describe(source, reading)

        self._popups.run(Text("files.reading"), source.read(), opened, partial(self._refuse, source))

    def describe(self, source: Source, reading: Reading) -> None:
        """Say how a maze was read, and offer the other way round."""
        form, maze = Text(f"form.{reading.form}"), reading.maze
        summary = Text("files.read_as", form=form, rows=maze.rows, cols=maze.cols, legend=reading.legend)
        swapped = source._replace(options=source.options._replace(swap=not source.options.swap))
        self._popups.notice = Notice(
            [summary, *reading.notes], [Command("swap", partial(self._read, swapped))]
        )

    def _refuse(self, source: Source, error: UserError) -> None:
        """Where only the legend is in doubt, ask which symbols are walls."""
        body, buttons = error.text, [dismiss("ok")]
        if isinstance(error, UnknownSymbols):
            drawn = [
                symbol
                for symbol in error.symbols
                if len(symbol) == 1 and symbol.isprintable() and symbol != " "
            ]
            lines = "".join(symbol for symbol in drawn if not symbol.isalnum() or symbol == "O")[:12]
            choices = drawn[:_WALL_CHOICES] + ([lines] if " " in error.symbols and len(lines) > 1 else [])
            body = Text("files.which_walls", **error.text.values)
            buttons = [self._with_walls(source, walls) for walls in choices] + [dismiss()]
        self._popups.show(Dialog(Text("files.cannot_read"), body, buttons))

    def _with_walls(self, source: Source, walls: str) -> Command:
        source = source._replace(options=source.options._replace(wall=walls))
        is_emoji = unicodedata.category(walls[0]) == "So" and unicodedata.east_asian_width(walls[0]) == "W"
        shown = unicodedata.name(walls[0]).lower() if is_emoji else walls  # the fonts have no emoji
        return Command(f"walls:{walls}", partial(self._read, source), text=Text("files.walls", walls=shown))

    def recoveries(self) -> list[Command]:
        """One command for each of the newest drawings that were left unsaved, newest first."""
        commands = []
        for file in self._saver.autosave.left_behind()[:_MOST_RECOVERIES]:
            with suppress(OSError):
                commands.append(
                    Command(f"recover:{file.stem}", partial(self._recover, file), text=describe(file))
                )
        return commands

    def offer_recovery(self) -> None:
        if files := self._saver.autosave.left_behind():

            def delete() -> None:
                self._popups.dismiss_notice()
                with suppress(OSError):
                    files[0].unlink()
                    self.offer_recovery()

            def discard() -> None:
                with suppress(OSError):
                    buttons = [Command("delete", delete), dismiss()]
                    self._popups.show(Dialog(Text("files.delete"), describe(files[0]), buttons))

            actions = [Command("restore", partial(self._recover, files[0])), Command("discard", discard)]
            kept = Text("files.kept_one" if len(files) == 1 else "files.kept_many", count=len(files))
            shown = self._popups.notice or Notice([])
            self._popups.notice = Notice([*shown.lines, kept], [*shown.actions, *actions])

    def _recover(self, file: Path) -> None:
        def opened(reading: Reading) -> None:
            self.open(reading.maze, source.name)
            with suppress(OSError, UserError):  # then the old file stays, and is offered again
                self._saver.autosave.adopt(file, self._switch.workspace.editor)

        source = Source(file, Text("files.recovered"))
        self._popups.run(Text("files.reading"), source.read(), opened)
