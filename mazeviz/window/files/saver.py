"""Take a maze out of the window: save it, or copy it."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from mazeviz.disk import unused_name, write_text
from mazeviz.drawings.drawing import Drawing
from mazeviz.formats.write import losses, native_form, write
from mazeviz.scene.listing import LISTINGS, program_for
from mazeviz.scene.wording import names_of
from mazeviz.session.action import Action, Notice
from mazeviz.session.editor.document import Document, OwnFile
from mazeviz.session.session import Session
from mazeviz.window.files.chooser import choose_file
from mazeviz.window.preferences import Preferences
from mazeviz.window.widgets.dialog import Dialog, dismiss
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import Text, UserError, say


class Saver:
    """The commands that save or copy a drawing."""

    def __init__(self, session: Session, popups: Popups, preferences: Preferences) -> None:
        self._session, self._popups, self._preferences = session, popups, preferences

    def save(self) -> None:
        editor = self._session.workspace.editor
        file, save_to = editor.document.file, partial(self._save_to, editor.document, editor.drawing)
        if file is None:
            self.save_as()
        elif file.has_changed:
            beside = unused_name(file.path.parent, file.path.stem, file.path.suffix)
            buttons = [
                Action("overwrite", partial(save_to, file.path)),
                dismiss(),
                Action("keep_both", partial(save_to, beside)),
            ]
            body = Text("files.changed_why", name=file.path.name, other=beside.name)
            self._popups.show(Dialog(Text("files.changed"), body, buttons))
        else:
            save_to(file.path)

    def save_as(self) -> None:
        editor = self._session.workspace.editor
        self.save_under_a_new_name(editor.document, editor.drawing)

    def save_under_a_new_name(
        self, document: Document, drawing: Drawing, then: Callable[[], object] = lambda: None
    ) -> None:
        suffix = f".{native_form(drawing)}"
        self.ask_where(document, suffix, lambda path: self._save_to(document, drawing, path) and then())

    def _save_to(self, document: Document, drawing: Drawing, path: Path) -> bool:
        self._session.workspace.note_the_rules()
        text = write(drawing, stored=document.stored)
        try:
            write_text(path, text)
        except UserError as error:
            self._popups.complain(error)
            return False
        document.saved_as(OwnFile.holding(path, text.encode()), drawing)
        self.say_saved(path)
        return True

    def save_text(self, file: str, text: str) -> None:
        def write_to(path: Path) -> None:
            try:
                write_text(path, text)
                self.say_saved(path)
            except UserError as error:
                self._popups.complain(error)

        self.ask_where(self._session.own.editor.document, Path(file).suffix, write_to, Path(file).stem)

    def say_saved(self, path: Path) -> None:
        self._session.notice = Notice([Text("files.saved", path=str(path))])

    def copy(self, form: str) -> None:
        workspace = self._session.workspace
        workspace.note_the_rules()
        drawing, stored = workspace.drawing, workspace.editor.document.stored
        form, lost = native_form(drawing) if form == "maze" else form, losses(drawing, form)
        self.put_on_clipboard(
            write(drawing, form, stored), [Text("files.copied", form=Text(f"form.{form}")), *lost]
        )

    def copy_code(self, side: int = 0) -> None:
        search, kind = self._session.workspace.searches[side], self._preferences.listing
        kind = kind if kind in LISTINGS else LISTINGS[0]
        name = names_of(self._session.workspace.searches)[side]
        try:
            program = program_for(search.as_listed, search.drawing, kind)
        except UserError as error:
            self._popups.complain(error)
            return
        self.put_on_clipboard(program, [Text("code.copied", name=name, kind=Text(f"command.{kind}"))])

    def put_on_clipboard(self, text: str, notice: list[Text]) -> None:
        if self._popups.copy(text):
            self._session.notice = Notice(notice)

    def ask_where(
        self, document: Document, suffix: str, then: Callable[[Path], object], stem: str = ""
    ) -> None:
        problem = self._session.workspace.problem
        usual = "maze" if problem.picture == "board" else problem.name
        stem = stem or (Path(document.name).stem if isinstance(document.name, str) else usual)

        def chosen(path: Path | None) -> None:
            if path:
                then(path)

        def without_dialog(error: UserError) -> None:
            then(unused_name(Path(os.path.expanduser("~")), stem, suffix))

        job = choose_file(
            saving=True,
            title=say("files.save"),
            initialdir=str(document.file.path.parent) if document.file else None,
            initialfile=stem + suffix,
            defaultextension=suffix,
        )
        self._popups.run(Text("files.save"), job, chosen, without_dialog, Text("files.choosing"))
