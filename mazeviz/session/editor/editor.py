"""The maze or graph that is being drawn, with its history."""

import pickle
from collections import deque
from typing import NamedTuple

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.editing.stroke import Stroke
from mazeviz.session.editor.document import Document, OwnFile
from mazeviz.words import Text

HISTORY_BYTES = 32 * 2**20
_MOST_UNDOS = 10_000


class Snapshot(NamedTuple):
    """A drawing as it once was, pickled to save memory, and the file that it belonged to."""

    pickled: bytes
    document: Document


class Editor:
    """An editor holds one drawing, the stroke that is changing it, and the stacks for undo and redo."""

    def __init__(self, drawing: Drawing, name: str | Text, file: OwnFile | None = None) -> None:
        self.before_the_stroke = drawing
        self.stroke: Stroke | None = None
        self.document = Document(name, file, hash(drawing))
        self.past: deque[Snapshot] = deque(maxlen=_MOST_UNDOS)
        self.future: deque[Snapshot] = deque()

    @property
    def drawing(self) -> Drawing:
        return self.stroke.drawing if self.stroke else self.before_the_stroke

    @property
    def unsaved(self) -> bool:
        """Whether the drawing differs from its file.

        A stroke that has changed anything counts, which spares a hash at every move of the mouse.
        """
        return (
            self.drawing is not self.before_the_stroke or hash(self.before_the_stroke) != self.document.saved
        )

    def end_stroke(self) -> None:
        if stroke := self.stroke:
            self.stroke = None
            self.change(stroke.finished())

    def open(self, drawing: Drawing, name: str | Text, file: OwnFile | None = None) -> None:
        self.end_stroke()
        self._remember()
        self.before_the_stroke, self.document = drawing, Document(name, file, hash(drawing))

    def change(self, drawing: Drawing) -> None:
        self.end_stroke()
        if drawing != self.before_the_stroke:
            self._remember()
        self.before_the_stroke = drawing

    def restore(self, source: deque[Snapshot], target: deque[Snapshot]) -> None:
        """Take a drawing off one stack, and put the present one on the other. This is undo, or redo."""
        self.end_stroke()
        if source:
            target.append(self._snapshot())
            pickled, self.document = source.pop()
            self.before_the_stroke = pickle.loads(pickled)

    def _remember(self) -> None:
        self.future.clear()
        self.past.append(self._snapshot())
        while sum(len(snapshot.pickled) for snapshot in self.past) > HISTORY_BYTES:
            self.past.popleft()

    def _snapshot(self) -> Snapshot:
        return Snapshot(pickle.dumps(self.before_the_stroke), self.document)
