"""A warning for a teacher whose lesson has characters that the fonts lack."""

import unicodedata

from mazeviz.render import fonts
from mazeviz.session.lessons.lesson import Lesson, texts_on
from mazeviz.words import Text, say

_MOST_NAMED = 6


def about_missing_characters(lesson: Lesson) -> Text | None:
    """Name each such character and the page that it is on, since it cannot be shown."""
    places = {Text("lesson.its_title"): list(lesson.title.texts.values())}
    places |= {
        Text("lesson.its_page", page=number): texts_on(page) for number, page in enumerate(lesson.pages, 1)
    }
    first_places: dict[str, Text] = {}
    for place, texts in places.items():
        for character in (character for text in texts for character in fonts.lacking(text)):
            first_places.setdefault(character, place)
    lines = [
        say(
            "lesson.lacking_one",
            place=place,
            code=f"U+{ord(each):04X}",
            name=unicodedata.name(each, "").lower(),
        )
        for each, place in first_places.items()
    ]
    shown = [*lines[:_MOST_NAMED], *["…"] * (len(lines) > _MOST_NAMED)]
    return Text("lesson.lacking", lines="\n".join(shown)) if lines else None
