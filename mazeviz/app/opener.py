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
from mazeviz.maze.examples import EXAMPLES, example
from mazeviz.maze.graph import Drawing, Graph
from mazeviz.maze.reader import Reading
from mazeviz.maze.reader.options import Role
from mazeviz.maze.reader.reading import MAY_BE_A_GRAPH
from mazeviz.maze.reader.unclear import UnclearSymbols
from mazeviz.replay.playback import START
from mazeviz.spaces.catalogue import left_out, problem_to_keep
from mazeviz.spaces.graph import GraphSpace
from mazeviz.words import Text, UserError, say

_WALL_CHOICES = 3
_MOST_RECOVERIES = 12


class Opener:
    def __init__(
        self, switch: ModeSwitch, tools: Tools, popups: Popups, saver: Saver, course: Course
    ) -> None:
        self._switch, self._tools, self._popups = switch, tools, popups
        self._saver, self._course = saver, course

    def open(
        self, drawing: Drawing, name: str | Text, path: Path | None = None, problem: str | None = None
    ) -> None:
        """Put another maze or graph on the board. Undo brings back the one before."""
        own = self._switch.own
        self._popups.close()
        self._saver.keep_drawing()
        if self._switch.workspace is not own:
            self._switch.explore()
        own.set_problem(problem_to_keep(drawing, problem or own.problem))
        own.editor.open(drawing, name, path)
        own.playback.jump(START)
        self._tools.fit()
        self._popups.dismiss_notice()

    def open_example(self, name: str) -> None:
        self.open(example(name), Text(f"example.{name}"), problem=EXAMPLES[name])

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
            self._read(Source(path, path.name, path).as_problem(self._switch.own.problem))

    def paste(self) -> None:
        try:
            text = pygame.scrap.get_text()
        except (pygame.error, UnicodeDecodeError):
            text = ""
        if text.strip():
            self._read(Source(text, Text("files.pasted")).as_problem(self._switch.own.problem))
        else:
            self._popups.complain(UserError("files.empty_clipboard"))

    def _read(self, source: Source) -> None:
        def opened(reading: Reading) -> None:
            self.open(reading.drawing, source.name, source.own_file(reading), source.options.problem)
            self.describe(source, reading)

        self._popups.run(Text("files.reading"), source.read(), opened, partial(self._refuse, source))

    def describe(self, source: Source, reading: Reading) -> None:
        """Say how a maze was read, and offer the other way round."""
        form, maze = Text(f"form.{reading.form}"), reading.drawing
        if isinstance(maze, Graph):
            sizes = {"nodes": len(maze.neighbours), "edges": len(GraphSpace(maze).pairs)}
            self._popups.notice = Notice(
                [Text("files.read_graph", form=form, legend=reading.legend, **sizes), *reading.notes]
            )
            return
        summary = Text("files.read_as", form=form, rows=maze.rows, cols=maze.cols, legend=reading.legend)
        roles = reading.layout.roles.items() if reading.layout else ()
        opposite: dict[Role, Role] = {"wall": "floor", "floor": "wall"}
        named = tuple((opposite.get(role, role), symbol) for symbol, role in roles)
        swapped = source._replace(options=source.options._replace(roles=named))
        offers = [Command("swap", partial(self._read, swapped))]
        if any(note.key == MAY_BE_A_GRAPH for note in reading.notes):
            offers.append(self._as_problem(source, "graph"))
        self._popups.notice = Notice(
            [summary, *reading.notes, *left_out(maze, self._switch.own.problem)], offers
        )

    def _as_problem(self, source: Source, problem: str) -> Command:
        label = Text("files.open_as", problem=Text(f"problem.{problem}.name"))
        return Command(f"open_as:{problem}", partial(self._read, source.as_problem(problem)), text=label)

    def _refuse(self, source: Source, error: UserError) -> None:
        """Where only the legend is in doubt, ask which symbols are walls. Offer a problem that it suits."""
        body, buttons = error.text, [dismiss("ok")]
        if isinstance(error, UnclearSymbols):
            drawn = [
                symbol
                for symbol in error.symbols
                if len(symbol) == 1 and symbol.isprintable() and symbol != " "
            ]
            lines = "".join(symbol for symbol in drawn if not symbol.isalnum() or symbol == "O")[:12]
            choices = drawn[:_WALL_CHOICES] + ([lines] if " " in error.symbols and len(lines) > 1 else [])
            body = Text("files.which_walls", **error.text.values)
            buttons = [self._with_walls(source, walls) for walls in choices] + [dismiss()]
        others = (
            problem for problem in ("path", "spread", "keys", "graph") if problem != source.options.problem
        )
        if fitting := next((problem for problem in others if source.as_problem(problem).is_readable()), None):
            buttons.insert(-1, self._as_problem(source, fitting))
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
            self.open(reading.drawing, source.name)
            with suppress(OSError, UserError):  # then the old file stays, and is offered again
                self._saver.autosave.adopt(file, self._switch.workspace.editor)

        source = Source(file, Text("files.recovered"))
        self._popups.run(Text("files.reading"), source.read(), opened)
