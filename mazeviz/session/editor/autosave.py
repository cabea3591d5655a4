"""Keep every unsaved drawing on disk, so that neither quitting nor a crash can lose one."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from mazeviz.disk import write_error, write_text
from mazeviz.drawings.drawing import Drawing
from mazeviz.formats.write import STARTLESS, Stored, write
from mazeviz.session.editor.document import Document
from mazeviz.session.editor.editor import Editor
from mazeviz.words import Text

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Autosave:
    """The safety copies of one window.

    Files are named WINDOW-DOCUMENT.maze. A window holds a lock on WINDOW.lock while it lives.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._window = os.urandom(4).hex()
        self._lock: BaseFileLock | None = None
        self._unsaved: dict[Document, Drawing] = {}  # also those that now lie behind Undo
        self._written: dict[Document, tuple[Drawing, Stored]] = {}

    def note(self, editor: Editor) -> bool:
        """Note an editor's drawing, and return whether anything is new."""
        document, unsaved = editor.document, editor.drawing if editor.unsaved else None
        if unsaved is self._unsaved.get(document):
            return False
        if unsaved is None:
            self.forget(document)
        else:
            self._unsaved[document] = unsaved
        return True

    def forget(self, document: Document) -> None:
        """Stop keeping a copy of a document, since it has been saved."""
        self._unsaved.pop(document, None)

    def at_risk(self) -> list[tuple[Document, Drawing]]:
        """Return the unsaved drawings that have no copy: it could not be written, or has been deleted."""
        return [
            (document, drawing)
            for document, drawing in self._unsaved.items()
            if not self._is_written(document, drawing)
        ]

    def write(self) -> None:
        """Make the files agree with what was noted. What fails is still to do next time."""
        try:
            for document, drawing in self.at_risk():
                self._claim()
                write_text(self._file(document), write(drawing, stored=document.stored))
                self._written[document] = drawing, document.stored
        except OSError as error:
            raise write_error(self.folder, error) from None
        for document in self._written.keys() - self._unsaved.keys():
            with suppress(OSError):
                self._file(document).unlink(missing_ok=True)
                del self._written[document]

    def left_behind(self) -> list[Path]:
        """Return the drawings of windows that have gone, newest first."""
        try:
            files = [file for file in self.folder.glob("*-*.maze") if self._is_abandoned(file)]
            return sorted(files, key=lambda file: file.stat().st_mtime_ns, reverse=True)
        except OSError:
            return []

    def adopt(self, file: Path, editor: Editor) -> None:
        """Take over a recovered drawing, which counts as unsaved until it is saved."""
        editor.document.saved = None
        self.note(editor)
        self.write()
        file.unlink(missing_ok=True)

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None
            with suppress(OSError):
                self._lock_file(self._window).unlink()

    def _is_written(self, document: Document, drawing: Drawing) -> bool:
        written, stored = self._written.get(document, (None, None))
        return written is drawing and stored == document.stored and os.path.exists(self._file(document))

    def _file(self, document: Document) -> Path:
        return self.folder / f"{self._window}-{document.key}.maze"

    def _lock_file(self, window: str) -> Path:
        return self.folder / f"{window}.lock"

    def _claim(self) -> None:
        if not self._lock_file(self._window).exists():
            self.close()
            self.folder.mkdir(parents=True, exist_ok=True)
            with suppress(OSError):  # a network share may have no locks
                self._lock = _locked(self._lock_file(self._window))

    def _is_abandoned(self, file: Path) -> bool:
        """Tell whether a copy's window has gone.

        Where there are no locks, a drawing is better offered than lost.
        """
        window = file.name.split("-")[0]
        try:
            if window != self._window and self._lock_file(window).exists():
                _locked(self._lock_file(window)).release()
                self._lock_file(window).unlink()
        except OSError as error:
            return not isinstance(error, TimeoutError)
        return window != self._window


def describe(file: Path) -> Text:
    """Return a kept drawing's size and time, found without reading it as a maze."""
    _, kind, body = [
        *re.split(rb"(?m)^mazeviz (maze|graph|puzzle) .*", file.read_bytes(), maxsplit=1),
        b"",
        b"",
    ][:3]
    rows = [line for line in body.splitlines() if b" " not in line and line not in (b"", STARTLESS.encode())]
    rows = rows or [b""]
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(file.stat().st_mtime))
    if kind in (b"graph", b"puzzle"):
        return Text(f"files.{kind.decode()}", when=when)
    return Text("files.drawing", rows=len(rows), cols=len(rows[0]), when=when)


def _locked(file: Path) -> "BaseFileLock":
    """Lock a file, or raise TimeoutError if another window has it."""
    from filelock import FileLock  # slow to import, and needed only once something is drawn

    lock = FileLock(file, blocking=False)
    lock.acquire()
    return lock
