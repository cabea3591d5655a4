"""Where a maze comes from, and how it is to be read."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mazeviz.app.background import in_background
from mazeviz.jobs import Job
from mazeviz.maze.graph import Drawing
from mazeviz.maze.placing import placed
from mazeviz.maze.reader import SMALL, Options, Reading, can_be_read, file_bytes, is_a_small_text
from mazeviz.maze.reader.draft import Draft, drafted, reading_in
from mazeviz.words import Text, UserError

Content = str | bytes | Path


class Source(NamedTuple):
    content: Content
    name: str | Text
    path: Path | None = None
    options: Options = Options()

    def read(self) -> Job[Draft | Reading]:
        beginning = self._beginning()
        if is_a_small_text(beginning):
            return (yield from _read(beginning, self.options))
        return (yield from in_background(_read, self.content, self.options))

    def drawing(self) -> Job[Drawing]:
        """With no question asked."""
        return reading_in((yield from self.read())).drawing

    def _beginning(self) -> str | bytes:
        return file_bytes(self.content, SMALL) if isinstance(self.content, Path) else self.content

    def as_problem(self, problem: str) -> "Source":
        return self._replace(options=Options(problem=problem))

    def is_readable(self) -> bool:
        with suppress(UserError):  # the file cannot be opened
            return can_be_read(self._beginning(), self.options)
        return False

    def own_file(self, result: Draft | Reading) -> Path | None:
        """The file that Save may overwrite: only a native one, read just as it is."""
        options = result.options if isinstance(result, Draft) else self.options
        is_as_it_is = reading_in(result).form in ("maze", "graph") and options == Options(
            problem=options.problem
        )
        return self.path.absolute() if self.path and is_as_it_is else None


def _read(content: Content, options: Options) -> Job[Draft | Reading]:
    found = yield from drafted(file_bytes(content) if isinstance(content, Path) else content, options)
    return found if isinstance(found, Draft) else found._replace(drawing=(yield from placed(found.drawing)))
