"""The reader's notes and refusals, as the window words them."""

from mazeviz.render.fonts import legible
from mazeviz.window.preview.correction import Correction
from mazeviz.words import without_flags


def remarks(correction: Correction) -> str:
    draft, search = correction.draft, correction.search
    texts = [error.text for error in (correction.failure, draft.error) if error]
    if draft.reading and search:
        texts += [*draft.reading.notes, *search.problem.notes_on(search.drawing)]
    return legible(" ".join(str(without_flags(text)) for text in texts))
