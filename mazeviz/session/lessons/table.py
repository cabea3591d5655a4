"""One table of a lesson file, read so that every mistake is reported with its page and key."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, TypeVar

from mazeviz.drawings.maze import MazeError
from mazeviz.session.lessons.wording import Wording
from mazeviz.words import LANGUAGES, Text, UserError, columns_of

Value = TypeVar("Value")


class LessonError(UserError):
    """A lesson file that cannot be used."""


class TomlTable:
    """One table of a lesson file, with its place for messages."""

    def __init__(self, values: dict[str, Any], keys: Collection[str], where: Text, prefix: str = "") -> None:
        self.values, self.where, self._prefix = values, where, prefix
        for key in values:
            if key not in keys:
                raise self.error(key, "unknown_key", keys=get_close_matches(key, keys, 1) or list(keys))

    def error(self, key: str, problem: str, /, **values: object) -> LessonError:
        why = Text(f"lesson_file.{problem}", **values)
        return LessonError("lesson_file.at", where=self.where, key=self._prefix + key, why=why)

    @contextmanager
    def blaming(self, key: str) -> Iterator[None]:
        """Report a refused maze or rule as a mistake in this key."""
        try:
            yield
        except MazeError as error:
            raise self.error(key, "quoted", why=error.text) from None

    def get(self, key: str, kind: type[Value], default: Value | None = None) -> Value:
        value = self.values.get(key, default)
        if value is None:
            raise self.error(key, "missing")
        if type(value) is not kind:
            raise self.error(key, f"not_{kind.__name__}")
        return value

    def count(self, key: str, least: int, default: int | None = None) -> int:
        if (value := self.get(key, int, default)) < least:
            raise self.error(key, "too_small", least=least)
        return value

    def choice(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        value = str(self.values[key]) if key in self.values else self.get(key, str, default)
        if value.lower() not in choices:
            raise self.error(key, "not_a_choice", value=value[:40], choices=list(choices))
        return value.lower()

    def wording(self, key: str, longest: int, required: bool = True) -> Wording:
        """Read plain text, or a table with a text for each language."""
        value = self.values.get(key, None if required else {})
        if value is None or (required and not value):
            raise self.error(key, "missing")
        texts = {"en": value} if isinstance(value, str) else value
        if not isinstance(texts, dict) or not all(
            c in LANGUAGES and isinstance(t, str) for c, t in texts.items()
        ):
            raise self.error(key, "not_wording", languages=list(LANGUAGES))
        texts = {code: " ".join(text.split()) for code, text in texts.items()}
        for text in texts.values():
            if columns_of(text) > longest:
                raise self.error(key, "too_long", longest=longest)
        return Wording(texts)
