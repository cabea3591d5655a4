"""The maze or graph that is being drawn, with its history."""

import pickle

from mazeviz.drawings.editing.stroke import Stroke
from mazeviz.drawings.graph import Drawing
from mazeviz.session.editor.document import Document, OwnFile
from mazeviz.session.editor.history import History, Snapshot
from mazeviz.words import Text


class Editor:
    def __init__(self, drawing: Drawing, name: str | Text, file: OwnFile | None = None) -> None:
        self.before_the_stroke = drawing
        self.stroke: Stroke | None = None
        self.document = Document(name, file, hash(drawing))
        self.history = History()

    @property
    def drawing(self) -> Drawing:
        return self.stroke.drawing if self.stroke else self.before_the_stroke

    @property
    def unsaved(self) -> bool:
        """A stroke that has changed anything counts, which spares a hash at every move of the mouse."""
        return (
            self.drawing is not self.before_the_stroke or hash(self.before_the_stroke) != self.document.saved
        )

    def end_stroke(self) -> None:
        if stroke := self.stroke:
            self.stroke = None
            self.change(stroke.finished())

    def open(self, drawing: Drawing, name: str | Text, file: OwnFile | None = None) -> None:
        self.end_stroke()
        self.history.remember(self._snapshot())
        self.before_the_stroke, self.document = drawing, Document(name, file, hash(drawing))

    def undo(self) -> None:
        self.end_stroke()
        if self.history.past:
            self._restore(self.history.undo(self._snapshot()))

    def redo(self) -> None:
        self.end_stroke()
        if self.history.future:
            self._restore(self.history.redo(self._snapshot()))

    def change(self, drawing: Drawing) -> None:
        self.end_stroke()
        if drawing != self.before_the_stroke:
            self.history.remember(self._snapshot())
        self.before_the_stroke = drawing

    def _snapshot(self) -> Snapshot:
        return Snapshot(pickle.dumps(self.before_the_stroke), self.document)

    def _restore(self, snapshot: Snapshot) -> None:
        self.before_the_stroke, self.document = pickle.loads(snapshot.pickled), snapshot.document
