"""Bring a maze into the window: from a file, the clipboard, or a drawing that was left unsaved."""

from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

import pygame

from mazeviz.checker.running.source import LANGUAGE_OF
from mazeviz.drawings.graph import Graph
from mazeviz.formats.reading import Reading, SeveralReadings
from mazeviz.formats.write import NEWEST
from mazeviz.problems.catalogue import GRID_PROBLEMS, USUAL_PROBLEM, usual_problem
from mazeviz.problems.problem import Problem
from mazeviz.session.action import Action, Notice
from mazeviz.session.commands.course import start_lesson
from mazeviz.session.editor.autosave import describe
from mazeviz.session.lessons.lesson import Lesson
from mazeviz.session.lessons.loading import BUILT_IN, find_lesson
from mazeviz.session.session import Session
from mazeviz.window.dialogs.missing_characters import about_missing_characters
from mazeviz.window.files.chooser import ask_for_a_file
from mazeviz.window.files.keeper import Keeper
from mazeviz.window.files.programs import Programs
from mazeviz.window.files.source import Loaded, Source
from mazeviz.window.preview.choice import Choice
from mazeviz.window.preview.correction import Correction
from mazeviz.window.preview.dialog import Preview
from mazeviz.window.preview.draft import Draft, reading_in
from mazeviz.window.widgets.dialog import Dialog, dismiss
from mazeviz.window.widgets.overlays import Menu, Submenu
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import Text, UserError, without_flags

_RECOVERIES_ON_A_PAGE = 12


class Opener:
    """An opener reads what the user opens, pastes or drops, and asks where the reading is in doubt."""

    def __init__(self, session: Session, popups: Popups, keeper: Keeper, programs: Programs) -> None:
        self._session, self._popups, self._keeper, self._programs = session, popups, keeper, programs
        self.last_read: tuple[Source, Draft] | None = None
        self.review = Action("review", self._review, lambda: self.last_read)

    def start_lesson(self, lesson: Lesson) -> None:
        start_lesson(self._session, lesson)
        if lesson.name not in BUILT_IN and (warning := about_missing_characters(lesson)):
            self._popups.show(Dialog(Text("lesson.lacking_title"), warning, [dismiss("ok")]))

    def choose_file(self) -> None:
        ask_for_a_file(self._popups, Text("files.open"), self.open_file)

    def open_file(self, path: Path) -> None:
        if path.suffix.lower() == ".toml":
            self._session.host.open_lesson(find_lesson(str(path)), self.start_lesson)
        elif path.suffix.lower() in LANGUAGE_OF:
            self._open_source_code(path)
        else:
            self._read(Source(path, path.name, path).beside(self._session.own.problem))

    def _open_source_code(self, path: Path) -> None:
        """Open a source file. It may be a program, or only hold a maze as a literal."""
        as_a_maze = Source(path, path.name, path).beside(self._session.own.problem)
        offers = [Action("open_its_maze", partial(self._read, as_a_maze))] if as_a_maze.is_readable() else []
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
        self._read(Source(text, Text("files.pasted")).beside(self._session.own.problem))

    def _read(self, source: Source) -> None:
        if self._programs.is_shown and (data := source.as_a_programs_input()):
            self._programs.use(data)
            return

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
        correction = Correction(source, draft, self._session.own.setups[0])
        self._popups.show(
            Preview(correction, self._popups.show_on_top, partial(self._accept, source), offers)
        )

    def _review(self) -> None:
        if self.last_read:
            self.preview(*self.last_read)

    def _accept(self, source: Source, result: Draft | Reading) -> None:
        reading = reading_in(result)
        self._session.open(
            reading.drawing, source.name, source.own_file(result), source.options.problem, reading.stored
        )
        self.describe(source, result)

    def describe(self, source: Source, result: Draft | Reading) -> None:
        """Say how what is now on the board was read, and let the preview be called up for it."""
        reading = reading_in(result)
        drawing, summary = reading.drawing, Text("files.read_as", summary=reading.summary)
        self._session.own.editor.document.source = source.path
        if isinstance(result, Reading):
            self._session.notice = Notice([summary, *reading.notes])
            if reading.form not in NEWEST and (data := source.small_text()):
                self._programs.use(data)
        else:
            self.last_read = source, result
            if reading.form != "maze" and result.data:
                self._programs.use(result.data, reading)
            notes = reading.notes if result.is_certain else []  # the preview has shown any others
            lines = [summary, *notes, *self._session.own.problem.notes_on(drawing)]
            self._session.notice = Notice(lines, [self.review])

    def _as_problem(self, source: Source, problem: Problem) -> Action:
        label = Text("files.open_as", problem=problem.title)
        return Action(f"open_as:{problem.name}", partial(self._read, source.as_problem(problem)), text=label)

    def _other_problems(self, source: Source) -> list[Action]:
        """Return buttons for a refused source: the first problem on a grid that it suits, and a graph."""

        def suits(problem: Problem) -> bool:
            return problem != source.options.asked and source.as_problem(problem).is_readable()

        with_marks = [problem for problem in GRID_PROBLEMS if problem.marks.strip("G")]
        problems = [
            *islice(filter(suits, [USUAL_PROBLEM, *with_marks]), 1),
            *filter(suits, [usual_problem(Graph)]),
        ]
        return [self._as_problem(source, problem) for problem in problems]

    def recoveries(self, first: int = 0) -> list[Action]:
        """Return a page of the drawings that were left unsaved, newest first, and a way to the next page."""
        files, commands = self._keeper.autosave.left_behind(), list[Action]()
        for file in files[first : first + _RECOVERIES_ON_A_PAGE]:
            with suppress(OSError):
                commands.append(
                    Action(f"recover:{file.stem}", partial(self._recover, file), text=describe(file))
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
                self._session.notice = None
                with suppress(OSError):
                    files[0].unlink()
                    self.offer_recovery()

            def discard() -> None:
                with suppress(OSError):
                    buttons = [Action("delete", delete), dismiss()]
                    self._popups.show(Dialog(Text("files.delete"), describe(files[0]), buttons))

            actions = [Action("restore", partial(self._recover, files[0])), Action("discard", discard)]
            kept = Text("files.kept_one" if len(files) == 1 else "files.kept_many", count=len(files))
            shown = self._session.notice or Notice([])
            self._session.notice = Notice([*shown.lines, kept], [*shown.actions, *actions])

    def _recover(self, file: Path) -> None:
        def opened(reading: Reading) -> None:
            self._session.open(reading.drawing, source.name, stored=reading.stored)
            with suppress(OSError, UserError):  # then the old file stays, and is offered again
                self._keeper.autosave.adopt(file, self._session.workspace.editor)

        source = Source(file, Text("files.recovered"))
        self._popups.run(Text("files.reading"), source.reading(), opened)
