"""Keep every unsaved drawing on disk, so that neither quitting nor a crash can lose one."""

import os
import sys
import time
from pathlib import Path
from typing import BinaryIO

from mazeviz.disk import write_error, write_text
from mazeviz.editor.editor import Editor
from mazeviz.maze.graph import Drawing
from mazeviz.maze.write import STARTLESS, write
from mazeviz.words import Text


class Autosave:
    """Files are named WINDOW-DOCUMENT.maze. A window holds a lock on WINDOW.lock while it lives."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._window = os.urandom(4).hex()
        self._lock: BinaryIO | None = None
        self._kept: dict[Editor, tuple[Drawing, Path, bool]] = {}

    def keep(self, editor: Editor) -> bool:
        """Make this document's file present if it is unsaved, else absent. Returns whether it had to."""
        maze, file, unsaved = editor.drawing, self._file(editor), editor.unsaved
        kept = self._kept.get(editor)
        if kept and kept[0] is maze and kept[1:] == (file, unsaved):
            return False
        self._kept[editor] = maze, file, unsaved
        try:
            if unsaved:
                self._claim()
                write_text(file, write(maze))
            elif self._lock:
                file.unlink(missing_ok=True)
        except OSError as error:
            raise write_error(self.folder, error) from None
        return True

    def left_behind(self) -> list[Path]:
        """The drawings of windows that have gone, newest first."""
        try:
            files = [file for file in self.folder.glob("*-*.maze") if self._is_abandoned(file)]
            return sorted(files, key=lambda file: file.stat().st_mtime_ns, reverse=True)
        except OSError:
            return []

    def adopt(self, file: Path, editor: Editor) -> None:
        """Take over a recovered drawing, which counts as unsaved until it is saved."""
        editor.document.saved = None
        self.keep(editor)
        file.unlink(missing_ok=True)

    def close(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None
            (self.folder / f"{self._window}.lock").unlink(missing_ok=True)

    def _file(self, editor: Editor) -> Path:
        return self.folder / f"{self._window}-{editor.document.key}.maze"

    def _claim(self) -> None:
        if self._lock is None:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock = _locked(self.folder / f"{self._window}.lock")

    def _is_abandoned(self, file: Path) -> bool:
        lock_file = self.folder / f"{file.name.split('-')[0]}.lock"
        if not lock_file.exists():
            return True
        if lock := _locked(lock_file):
            lock.close()
            lock_file.unlink(missing_ok=True)
        return lock is not None


def describe(file: Path) -> Text:
    """A kept drawing's size and time, found without reading it as a maze."""
    lines = file.read_bytes().splitlines()
    rows = [line for line in lines[3:] if line != STARTLESS.encode()] or [b""]
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(file.stat().st_mtime))
    if b"graph" in b"".join(lines[:1]):
        return Text("files.graph", when=when)
    return Text("files.drawing", rows=len(rows), cols=len(rows[0]), when=when)


def _locked(path: Path) -> BinaryIO | None:
    """The file, opened and locked, or None if another window has it. The lock dies with the process."""
    file = path.open("wb")
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        file.close()
        return None
    return file
