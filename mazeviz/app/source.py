"""Where a maze comes from, and how it is to be read."""

from pathlib import Path
from typing import NamedTuple

from mazeviz.app.background import in_background
from mazeviz.jobs import Job
from mazeviz.maze.reader import Options, Reading, file_bytes, read
from mazeviz.maze.reader.picture import PNG_SIGNATURE
from mazeviz.words import Text

_SMALL = 2**15  # bytes: enough for 100×100 in any format

Content = str | bytes | Path


class Source(NamedTuple):
    content: Content
    name: str | Text
    path: Path | None = None
    options: Options = Options()

    def read(self) -> Job[Reading]:
        """Only a small text is sure to be quick: a small PNG can hold a large maze."""
        content = self.content
        first_part = file_bytes(content, _SMALL) if isinstance(content, Path) else content
        if len(first_part) <= _SMALL and first_part[: len(PNG_SIGNATURE)] != PNG_SIGNATURE:
            return (yield from read(first_part, self.options))
        return (yield from in_background(_read, content, self.options))

    def own_file(self, reading: Reading) -> Path | None:
        """The file that Save may overwrite: only a native one, read just as it is."""
        is_as_it_is = reading.form == "maze" and self.options == Options()
        return self.path.absolute() if self.path and is_as_it_is else None


def _read(content: Content, options: Options) -> Job[Reading]:
    return read(file_bytes(content) if isinstance(content, Path) else content, options)
