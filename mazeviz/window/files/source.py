"""Where a maze comes from, and how it is to be read."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mazeviz.background import in_background
from mazeviz.drawings.drawing import Drawing
from mazeviz.formats.options import Options
from mazeviz.formats.read import SMALL, file_bytes, is_a_small_text, read
from mazeviz.formats.reading import Reading, SeveralReadings
from mazeviz.formats.write import NEWEST
from mazeviz.jobs import Job, finish
from mazeviz.problems.problem import Problem
from mazeviz.session.editor.document import OwnFile
from mazeviz.window.preview.draft import Draft, drafted, reading_in
from mazeviz.words import Text, UserError

Content = str | bytes | Path
# Any word would pass for a lone node, and any letter from A to F for a key or a door.
_UNCONVINCING = ("note.lone_node", "note.door_without_key", "note.no_doors")


class Loaded(NamedTuple):
    """What was read from a source, and the file as it was then."""

    result: Draft | Reading
    file: OwnFile | None  # as it was when it was read


class Opened(NamedTuple):
    """What was last opened or pasted, which a student's program is given as its input."""

    data: str | bytes
    maze_reading: Reading | None
    drawing: Drawing  # that was on the board then


class Source(NamedTuple):
    """A file or a text, with its name and the options for reading it."""

    content: Content
    name: str | Text
    path: Path | None = None
    options: Options = Options()
    file: OwnFile | None = None  # once it has been read

    def read(self) -> Job[Loaded]:
        beginning = self._beginning()
        if is_a_small_text(beginning):
            return (yield from _read(self._replace(content=beginning)))
        return (yield from in_background(_read, self))

    def reading(self) -> Job[Reading]:
        """Read the source with no question asked."""
        return reading_in((yield from self.read()).result)

    def _beginning(self) -> str | bytes:
        return file_bytes(self.content, SMALL) if isinstance(self.content, Path) else self.content

    def as_problem(self, problem: Problem) -> "Source":
        return self._replace(options=Options(problem=problem))

    def beside(self, problem: Problem) -> "Source":
        return self._replace(options=self.options.beside(problem))

    def is_readable(self) -> bool:
        """Tell whether the source can be read, as far as a quick try shows."""
        if (data := self.small_text()) is None:
            return False
        try:
            return all(note.key not in _UNCONVINCING for note in finish(read(data, self.options)).notes)
        except UserError as error:
            return isinstance(error, SeveralReadings)

    def small_text(self) -> str | bytes | None:
        try:
            data = self._beginning()
        except UserError:
            return None
        return data if is_a_small_text(data) else None

    def as_a_programs_input(self) -> str | bytes | None:
        """Return a small text, unless it is plainly a maze or a file of ours.

        Only a student's program can say what it is.
        """
        if (data := self.small_text()) is None:
            return None
        with suppress(UserError):
            reading = finish(read(data, self.options))
            if reading.form in NEWEST or (reading.cells and not reading.notes):
                return None
        return data

    def own_file(self, result: Draft | Reading) -> OwnFile | None:
        """Return the file that Save may overwrite: only a native one, read just as it is."""
        options = result.options if isinstance(result, Draft) else self.options
        is_native = reading_in(result).form in NEWEST
        return self.file if is_native and options == Options(problem=options.problem) else None


def _read(source: Source) -> Job[Loaded]:
    content = source.content
    data = file_bytes(content) if isinstance(content, Path) else content
    result = yield from drafted(data, source.options)
    return Loaded(
        result, OwnFile.holding(source.path, data) if source.path and isinstance(data, bytes) else None
    )
