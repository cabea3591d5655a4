"""Safety copies of what is unsaved: when they are written, and what is said if they cannot be."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import monotonic

from mazeviz.drawings.drawing import Drawing
from mazeviz.session.action import Action, Notice
from mazeviz.session.editor.autosave import Autosave
from mazeviz.session.editor.document import Document
from mazeviz.session.session import Session
from mazeviz.window.files.saver import Saver
from mazeviz.window.widgets.dialog import Dialog, dismiss
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import Text, UserError

_EVERY = 3.0  # seconds: during a stroke, and for a copy that failed or has gone


class Keeper:
    """A keeper writes safety copies at the right times, and warns if it cannot."""

    def __init__(self, session: Session, popups: Popups, saver: Saver, folder: Path) -> None:
        self._session, self._popups, self._saver = session, popups, saver
        self.autosave = Autosave(folder)
        self._written_at = 0.0
        self._warning: Notice | None = None  # for as long as writing fails

    def keep(self, at_once: bool = False) -> None:
        is_due = at_once or monotonic() - self._written_at >= _EVERY
        shown = self._session.workspace  # a lesson's page has one of its own
        if shown.editor.stroke and not is_due:
            return
        shown.note_the_rules()
        editors = {*self._session.own.editors.values(), shown.editor}
        news = [self.autosave.note(editor) for editor in editors]
        if is_due or any(news):
            self._write()

    def _write(self) -> None:
        self._written_at = monotonic()
        try:
            self.autosave.write()
        except UserError as error:
            if not self._warning:
                self._warning = Notice(
                    [Text("files.not_kept"), error.text], [Action("save", self._saver.save)], stays=True
                )
                self._session.notice = self._warning
            return
        if self._session.notice is self._warning:
            self._session.notice = None
        self._warning = None

    def quit(self, leave: Callable[[], None]) -> None:
        """Ask nothing, unless a drawing would really be lost. Then ask about each in turn."""
        self._popups.close()
        self.keep(at_once=True)
        if not (at_risk := self.autosave.at_risk()):
            leave()
            return
        document, drawing = at_risk[-1]
        save = Action("save_as", partial(self._save_one, document, drawing, leave))
        body = Text("files.at_risk", names=[document.name for document, _ in reversed(at_risk)])
        self._popups.show(Dialog(Text("files.quit"), body, [Action("quit_anyway", leave), dismiss(), save]))

    def _save_one(self, document: Document, drawing: Drawing, leave: Callable[[], None]) -> None:
        def saved() -> None:
            self.autosave.forget(document)
            if self.autosave.at_risk():
                self.quit(leave)

        self._saver.save_under_a_new_name(document, drawing, saved)

    def close(self) -> None:
        """Write the last copies. This is also called after a crash or Ctrl+C."""
        self._popups.close()
        self.keep(at_once=True)
        self.autosave.close()
