"""Bring a maze into the window: from a file, the clipboard, or a drawing that was left unsaved."""

from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

import pygame

from mazeviz.checker.follow.feeds import feed_of
from mazeviz.checker.problem.framing import Framing
from mazeviz.checker.running.building import LANGUAGE_OF
from mazeviz.drawings.graph import Drawing, Graph
from mazeviz.formats.examples import example
from mazeviz.formats.reading import Reading, SeveralReadings
from mazeviz.formats.write import Stored
from mazeviz.problems.catalogue import EXAMPLES, GRID_PROBLEMS, USUAL_PROBLEM, problem_to_keep, usual_problem
from mazeviz.problems.problem import Problem
from mazeviz.session.editor.autosave import describe
from mazeviz.session.editor.document import OwnFile
from mazeviz.trace.playback import START
from mazeviz.window.command import Command
from mazeviz.window.course import Course
from mazeviz.window.files.chooser import ask_for_a_file
from mazeviz.window.files.keeper import Keeper
from mazeviz.window.files.source import Loaded, Source
from mazeviz.window.preview.choice import Choice
from mazeviz.window.preview.correction import Correction
from mazeviz.window.preview.dialog import Preview
from mazeviz.window.preview.draft import Draft, reading_in
from mazeviz.window.preview.wording import without_flags
from mazeviz.window.program.programs import Programs
from mazeviz.window.switch import ModeSwitch
from mazeviz.window.tools import Tools
from mazeviz.window.widgets.notice import Notice
from mazeviz.window.widgets.overlays import Dialog, Menu, Submenu, dismiss
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import Text, UserError

_RECOVERIES_ON_A_PAGE = 12


class Opener:
    def __init__(
        self,
        switch: ModeSwitch,
        tools: Tools,
        popups: Popups,
        keeper: Keeper,
        course: Course,
        programs: Programs,
    ) -> None:
        self._switch, self._tools, self._popups = switch, tools, popups
        self._keeper, self._course, self._programs = keeper, course, programs
        self._last_read: tuple[Source, Draft] | None = None
        self.review = Command("review", self._review, enabled=lambda: self._last_read)

    def open(
        self,
        drawing: Drawing,
        name: str | Text,
        file: OwnFile | None = None,
        problem: Problem | None = None,
        stored: Stored = Stored(),
    ) -> None:
        """Put another maze or graph on the board. Undo brings back the one before."""
        own, self._last_read = self._switch.own, None
        self._popups.close()
        self._keeper.keep(at_once=True)
        if self._switch.workspace is not own:
            self._switch.explore()
        if stored.settings:
            own.take_rules(stored.settings, drawing)
        else:
            own.set_problem(problem_to_keep(drawing, problem or own.problem))
        own.editor.open(drawing, name, file)
        own.editor.document.stored = stored
        own.playback.jump(START)
        self._tools.fit()
        self._popups.dismiss_notice()
        self._programs.use(None)

    def open_example(self, name: str) -> None:
        self.open(example(name), Text(f"example.{name}"), problem=EXAMPLES[name])

    def choose_file(self) -> None:
        ask_for_a_file(self._popups, Text("files.open"), self.open_file)

    def open_file(self, path: Path) -> None:
        if path.suffix.lower() == ".toml":
            self._course.open(str(path))
        elif path.suffix.lower() in LANGUAGE_OF:
            self._open_source_code(path)
        else:
            self._read(Source(path, path.name, path).beside(self._switch.own.problem))

    def _open_source_code(self, path: Path) -> None:
        """It may be a program, or only hold a maze as a literal."""
        as_a_maze = Source(path, path.name, path).beside(self._switch.own.problem)
        offers = [Command("open_its_maze", partial(self._read, as_a_maze))] if as_a_maze.is_readable() else []
        self._programs.open(path, offers)

    def paste(self) -> None:
        try:
            text = pygame.scrap.get_text()
        except (pygame.error, UnicodeDecodeError):
            text = ""
        if text.strip():
            self.open_text(text)
        else:
            self._popups.complain(UserError("files.empty_clipboard"))

    def open_text(self, text: str) -> None:
        self._read(Source(text, Text("files.pasted")).beside(self._switch.own.problem))

    def _read(self, source: Source) -> None:
        def take(loaded: Loaded) -> None:
            result, as_read = loaded.result, source._replace(file=loaded.file)
            if isinstance(result, Draft) and not result.is_certain:
                self.preview(as_read, result)
            else:
                self._accept(as_read, result)

        def refused(error: UserError) -> None:
            if isinstance(error, SeveralReadings):
                self.ask(source, error)
                return
            buttons = [*self._other_problems(source), dismiss("ok")]
            self._popups.show(Dialog(Text("files.cannot_read"), without_flags(error.text), buttons))

        self._popups.run(Text("files.reading"), source.read(), take, refused)

    def ask(self, source: Source, question: SeveralReadings) -> None:
        def choose(name: str) -> None:
            self._read(source._replace(options=source.options._replace(read_as=name)))

        self._popups.show(Choice(question.readings, choose))

    def preview(self, source: Source, draft: Draft) -> None:
        offers = self._other_problems(source) if draft.error else []
        correction = Correction(source, draft, self._switch.own.setups[0])
        self._popups.show(
            Preview(correction, self._popups.show_on_top, partial(self._accept, source), offers)
        )

    def _review(self) -> None:
        if self._last_read:
            self.preview(*self._last_read)

    def _accept(self, source: Source, result: Draft | Reading) -> None:
        reading = reading_in(result)
        self.open(
            reading.drawing, source.name, source.own_file(result), source.options.problem, reading.stored
        )
        self.describe(source, result)

    def describe(self, source: Source, result: Draft | Reading) -> None:
        """Say how what is now on the board was read, and let the preview be called up for it."""
        reading = reading_in(result)
        drawing, summary = reading.drawing, Text("files.read_as", summary=reading.summary)
        self._switch.own.editor.document.source = source.path
        if isinstance(result, Reading):
            self._popups.notice = Notice([summary, *reading.notes])
        else:
            self._last_read = source, result
            if reading.form != "maze" and result.data:
                self._programs.use(feed_of(reading, result.data, Framing()))
            notes = reading.notes if result.is_certain else []  # the preview has shown any others
            lines = [summary, *notes, *self._switch.own.problem.notes_on(drawing)]
            self._popups.notice = Notice(lines, [self.review])

    def _as_problem(self, source: Source, problem: Problem) -> Command:
        label = Text("files.open_as", problem=problem.title)
        return Command(f"open_as:{problem.name}", partial(self._read, source.as_problem(problem)), text=label)

    def _other_problems(self, source: Source) -> list[Command]:
        """Buttons for a refused source: the first problem on a grid that it suits, and a graph."""

        def suits(problem: Problem) -> bool:
            return problem != source.options.asked and source.as_problem(problem).is_readable()

        with_marks = [problem for problem in GRID_PROBLEMS if problem.marks.strip("G")]
        problems = [
            *islice(filter(suits, [USUAL_PROBLEM, *with_marks]), 1),
            *filter(suits, [usual_problem(Graph)]),
        ]
        return [self._as_problem(source, problem) for problem in problems]

    def recoveries(self, first: int = 0) -> list[Command]:
        """A page of the drawings that were left unsaved, newest first, and the way to the next page."""
        files, commands = self._keeper.autosave.left_behind(), list[Command]()
        for file in files[first : first + _RECOVERIES_ON_A_PAGE]:
            with suppress(OSError):
                commands.append(
                    Command(f"recover:{file.stem}", partial(self._recover, file), text=describe(file))
                )
        if (rest := first + _RECOVERIES_ON_A_PAGE) < len(files):
            older = Text("files.older", count=len(files) - rest)
            commands.append(
                Submenu("older", lambda: self._popups.show(Menu("maze", self.recoveries(rest))), text=older)
            )
        return commands

    def offer_recovery(self) -> None:
        if files := self._keeper.autosave.left_behind():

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
            self.open(reading.drawing, source.name, stored=reading.stored)
            with suppress(OSError, UserError):  # then the old file stays, and is offered again
                self._keeper.autosave.adopt(file, self._switch.workspace.editor)

        source = Source(file, Text("files.recovered"))
        self._popups.run(Text("files.reading"), source.reading(), opened)
