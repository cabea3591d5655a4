"""Notes on standard error, which leave the result and the status as they are."""

import sys
from collections.abc import Iterable

from mazeviz.trace.edits import is_edited
from mazeviz.trace.search import Search
from mazeviz.words import Text, say


def note(text: Text) -> None:
    print(say("cli.note", note=text), file=sys.stderr)


def note_any_edit(searches: Iterable[Search]) -> None:
    """Warn that a search has been edited, since the file will be handed to others."""
    if edited := next(filter(is_edited, searches), None):
        note(Text("cli.edited"))
        if edited.recorder.failure:
            note(edited.recorder.failure.text)
