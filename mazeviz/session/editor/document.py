"""Where a drawing came from, and whether it is saved."""

import os
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from mazeviz.drawings.drawing import Drawing
from mazeviz.formats.read import file_bytes
from mazeviz.formats.write import Stored
from mazeviz.words import Text, UserError


class OwnFile(NamedTuple):
    """A native file, which Save may overwrite for as long as it holds what it did."""

    path: Path
    digest: bytes

    @classmethod
    def holding(cls, path: Path, data: bytes) -> "OwnFile":
        return cls(path.absolute(), sha256(data).digest())

    @property
    def has_changed(self) -> bool:
        """Whether another program or window has changed the file. One that has gone has nothing to lose."""
        try:
            return self.path.exists() and self != self.holding(self.path, file_bytes(self.path))
        except (OSError, UserError):
            return True


@dataclass(eq=False)
class Document:
    """A drawing's name and file. Undo brings it back with its drawing, so that Save writes the right file."""

    name: str | Text
    file: OwnFile | None = None
    saved: int | None = None  # the hash of the maze as it was opened or last saved
    stored: Stored = Stored()  # its title, and the problem and the rules that it last had
    source: Path | None = None  # the file that it was read from, in any format
    key: str = field(default_factory=lambda: os.urandom(4).hex())

    def saved_as(self, file: OwnFile, drawing: Drawing) -> None:
        self.name, self.file, self.saved = file.path.name, file, hash(drawing)
