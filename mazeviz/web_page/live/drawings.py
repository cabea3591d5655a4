"""Keep the user's drawings in the browser's storage, so that neither a reload nor another tab loses one."""

import os
from datetime import datetime
from functools import partial

from mazeviz.formats.options import Options
from mazeviz.problems.catalogue import PROBLEMS
from mazeviz.session.action import Action
from mazeviz.session.editor.document import Document
from mazeviz.session.records.storage import Data, Storage
from mazeviz.session.session import Session
from mazeviz.web_page.live.links import packed_drawing, unpacked_drawing
from mazeviz.web_page.live.opener import open_text
from mazeviz.words import Text

MOST_KEPT = 50
_PREFIX = "2.drawing."


class KeptDrawings:
    """The drawings that the user has made on any page of this site."""

    def __init__(self, session: Session, storage: Storage, page: str) -> None:
        self._session, self._storage, self._page = session, storage, page
        self._kept_as: dict[Document, tuple[str, str]] = {}  # its name in storage, and what was put there

    def _oldest_first(self) -> Data:
        return dict(sorted(self._storage.under(_PREFIX).items(), key=lambda item: item[1]["when"]))

    def open_the_latest(self) -> bool:
        """Open what was last drawn on this page, for each kind of drawing. Return whether there was any."""
        of_this_page = [
            (name, each) for name, each in self._oldest_first().items() if each["page"] == self._page
        ]
        latest = {record["kind"]: name for name, record in of_this_page}.values()
        for name, record in of_this_page:
            if name in latest:
                self.open(record["drawing"])
        return bool(latest)

    def open(self, packed: str) -> None:
        """Open a drawing. If it is one of the kept ones, an edit changes that one and adds no other."""
        session = self._session
        if session.course:
            session.explore()
        if packed != packed_drawing(session.own):
            open_text(session, unpacked_drawing(packed), Options(), is_the_users=False)
        for name, record in self._oldest_first().items():
            if record["drawing"] == packed:
                self._kept_as[session.own.editor.document] = name, packed

    def keep(self) -> None:
        own = self._session.own
        document = own.editor.document
        if not (own.editor.unsaved or document in self._kept_as):
            return
        name, earlier = self._kept_as.get(document, ("", ""))
        if (packed := packed_drawing(own)) == earlier:
            return
        if (self._storage.get(name) or {}).get(
            "drawing"
        ) != earlier:  # it is new, or another tab has drawn on it
            name = _PREFIX + os.urandom(4).hex()
        self._kept_as[document] = name, packed
        record = {"page": self._page, "kind": str(own.problem.drawing_key), "problem": own.problem.name}
        self._storage.put(name, record | {"drawing": packed, "when": datetime.now().isoformat(" ")})
        for oldest in list(self._oldest_first())[:-MOST_KEPT]:
            self._storage.put(oldest, None)

    def menu(self) -> Action:
        def item(name: str, record: Data) -> Action:
            label = Text("web.kept", problem=PROBLEMS[record["problem"]].title, when=record["when"][:16])
            return Action(name, partial(self.open, record["drawing"]), text=label)

        return Action(
            "kept",
            enabled=partial(self._storage.has_any, _PREFIX),
            items=lambda: [item(*kept) for kept in reversed(self._oldest_first().items())],
        )
