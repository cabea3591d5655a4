"""A teacher's own words."""

from typing import NamedTuple

from mazeviz.words import language


class Wording(NamedTuple):
    """A teacher's own text, in one language or several. It is shown as it is, with no blanks to fill."""

    texts: dict[str, str]

    def __str__(self) -> str:
        return self.texts.get(language()) or next(iter(self.texts.values()), "")
