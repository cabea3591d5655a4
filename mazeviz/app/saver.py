"""Take a maze out of the window: save it, copy it, and keep it while it is unsaved."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path
from time import monotonic

from mazeviz.app.chooser import choose_file
from mazeviz.app.command import Command
from mazeviz.app.notice import Notice
from mazeviz.app.overlays import Dialog, dismiss
from mazeviz.app.popups import Popups
from mazeviz.app.preferences import Preferences
from mazeviz.app.switch import ModeSwitch
from mazeviz.disk import write_text
from mazeviz.editor.autosave import Autosave
from mazeviz.maze.graph import Graph
from mazeviz.maze.write import losses, write
from mazeviz.scene.listing import listing
from mazeviz.scene.wording import names_of
from mazeviz.spaces.catalogue import problem_for
from mazeviz.words import Text, UserError, say

_KEEP_MID_STROKE = 3.0  # seconds


class Saver:
    def __init__(self, switch: ModeSwitch, popups: Popups, preferences: Preferences, folder: Path) -> None:
        self._switch, self._popups, self._preferences = switch, popups, preferences
        self.autosave = Autosave(folder)
        self._kept_at = 0.0
        self._failing = False

    def save(self) -> None:
        if path := self._switch.workspace.editor.document.path:
            self._save_to(path)
        else:
            self.save_as()

    def save_as(self) -> None:
        self.ask_where(".graph" if self._switch.workspace.problem == "graph" else ".maze", self._save_to)

    def _save_to(self, path: Path) -> None:
        editor = self._switch.workspace.editor
        try:
            write_text(path, write(editor.drawing))
        except UserError as error:
            self._popups.complain(error)
            return
        editor.saved_as(path)
        problem = self._switch.workspace.problem
        reminder = Text("files.problem_not_saved", problem=Text(f"problem.{problem}.name"))
        self.say_saved(path, *[reminder] * (problem_for(editor.drawing, None) != problem))

    def say_saved(self, path: Path, *more: Text) -> None:
        self._popups.notice = Notice([Text("files.saved", path=str(path)), *more])

    def copy(self, form: str) -> None:
        drawing = self._switch.workspace.drawing
        form, lost = ("graph", []) if isinstance(drawing, Graph) else (form, losses(drawing, form))
        self._put_on_clipboard(write(drawing, form), [Text("files.copied", form=Text(f"form.{form}")), *lost])

    def copy_code(self, side: int = 0) -> None:
        searches, kind = self._switch.workspace.searches, self._preferences.listing
        copied = Text("code.copied", name=names_of(searches)[side], kind=Text(f"command.{kind}"))
        self._put_on_clipboard(listing(searches[side].as_listed, kind).program, [copied])

    def _put_on_clipboard(self, text: str, notice: list[Text]) -> None:
        if self._popups.copy(text):
            self._popups.notice = Notice(notice)

    def ask_where(self, suffix: str, then: Callable[[Path], None], stem: str = "") -> None:
        document = self._switch.workspace.editor.document
        stem = stem or (Path(document.name).stem if isinstance(document.name, str) else "maze")

        def chosen(path: Path | None) -> None:
            if path:
                then(path)

        def without_dialog(error: UserError) -> None:
            folder = Path(os.path.expanduser("~"))
            names = (folder / f"{stem}-{number}{suffix}" for number in count(1))
            then(next(path for path in names if not os.path.lexists(path)))

        job = choose_file(
            saving=True,
            title=say("files.save"),
            initialdir=str(document.path.parent) if document.path else None,
            initialfile=stem + suffix,
            defaultextension=suffix,
        )
        self._popups.run(Text("files.save"), job, chosen, without_dialog, Text("files.choosing"))

    def keep_drawing(self) -> None:
        own = self._switch.own
        if own.editor.stroke and monotonic() - self._kept_at < _KEEP_MID_STROKE:
            return
        self._kept_at = monotonic()
        try:
            if sum(map(self.autosave.keep, own.editors.values())):
                self._failing = False
        except UserError as error:
            if not self._failing:
                self._popups.notice = Notice(
                    [Text("files.not_kept"), error.text], [Command("save", self.save)]
                )
            self._failing = True

    def quit(self, leave: Callable[[], None]) -> None:
        """Ask nothing, unless the drawing would really be lost."""
        self._popups.close()
        self.keep_drawing()
        if self._failing and any(editor.unsaved for editor in self._switch.own.editors.values()):
            buttons = [Command("quit_anyway", leave), dismiss(), Command("save_as", self.save_as)]
            self._popups.show(Dialog(Text("files.quit"), Text("files.not_kept"), buttons))
        else:
            leave()

    def close(self) -> None:
        """Also after a crash or Ctrl+C."""
        self._popups.close()
        self.keep_drawing()
        self.autosave.close()
