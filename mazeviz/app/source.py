"""Where a maze comes from, and how it is to be read."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mazeviz.app.background import in_background
from mazeviz.jobs import Job, finish
from mazeviz.maze.placing import placed
from mazeviz.maze.reader import Options, Reading, file_bytes, read
from mazeviz.maze.reader.picture import PNG_SIGNATURE
from mazeviz.words import Text, UserError

_SMALL = 2**15  # bytes: enough for 100×100 in any format

Content = str | bytes | Path


class Source(NamedTuple):
    content: Content
    name: str | Text
    path: Path | None = None
    options: Options = Options()

    def read(self) -> Job[Reading]:
        if (small := self._small_text()) is not None:
            return (yield from _read(small, self.options))
        return (yield from in_background(_read, self.content, self.options))

    def _small_text(self) -> str | bytes | None:
        """Only that is sure to be quick: a small PNG can hold a large maze."""
        content = file_bytes(self.content, _SMALL) if isinstance(self.content, Path) else self.content
        is_small = len(content) <= _SMALL and content[: len(PNG_SIGNATURE)] != PNG_SIGNATURE
        return content if is_small else None

    def as_problem(self, problem: str) -> "Source":
        return self._replace(options=Options(problem=problem))

    def is_readable(self) -> bool:
        """As far as a quick try can tell."""
        with suppress(UserError):
            small = self._small_text()
            return small is not None and bool(finish(read(small, self.options)))
        return False

    def own_file(self, reading: Reading) -> Path | None:
        """The file that Save may overwrite: only a native one, read just as it is."""
        is_as_it_is = reading.form in ("maze", "graph") and self.options == Options(
            problem=self.options.problem
        )
        return self.path.absolute() if self.path and is_as_it_is else None


def _read(content: Content, options: Options) -> Job[Reading]:
    reading = yield from read(file_bytes(content) if isinstance(content, Path) else content, options)
    return reading._replace(drawing=(yield from placed(reading.drawing)))
