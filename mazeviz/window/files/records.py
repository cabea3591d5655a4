"""The Session's storage, as a folder with one small file for each name."""

import os
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote

from mazeviz.disk import write_error, write_text
from mazeviz.session.records.storage import Storage

_NOT_IN_A_NAME = re.compile(r"[^\w.-]")


class RecordFolder:
    """A folder that several windows may share. It is read again whenever one of them has changed it."""

    def __init__(self, folder: Path, storage: Storage) -> None:
        self._folder, self._storage = folder, storage
        self._stamps: dict[str, tuple[int, int]] = {}  # of each file, when it was last read or written

    def read(self) -> None:
        with suppress(OSError):
            stamps = {entry.name: _stamp(entry.stat()) for entry in os.scandir(self._folder)}
            for name, stamp in stamps.items():
                if name.endswith(".json") and stamp != self._stamps.get(name):
                    text = (self._folder / name).read_text("utf-8", "replace")
                    self._storage.take_changes({unquote(name.removesuffix(".json")): text})
            self._stamps = stamps

    def write(self) -> None:
        for name, text in self._storage.give_writes().items():
            file = self._folder / (_NOT_IN_A_NAME.sub(lambda sign: quote(sign[0], safe=""), name) + ".json")
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                write_text(file, text or "null")
                self._stamps[file.name] = _stamp(file.stat())
            except OSError as error:
                raise write_error(self._folder, error) from None


def _stamp(status: os.stat_result) -> tuple[int, int]:
    return status.st_mtime_ns, status.st_size
