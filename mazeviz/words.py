"""Every sentence comes from assets/locales/ or a problem's folder, and is looked up when it is shown."""

import tomllib
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, TypeVar

from mazeviz.bundle import ASSETS, PROBLEM_FOLDERS

Made = TypeVar("Made")

LANGUAGES = ("en", "zh")
_language = "en"
_count_from = 1  # the number of the first row, and of the first column


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


def language_called(name: str) -> str | None:
    """Return "zh" for any name of Chinese.

    Chinese is zh_CN on Linux, zh-Hans on macOS, and Chinese (Simplified)_China on Windows.
    """
    return "zh" if name.lower().startswith(("zh", "chinese")) else None


def count_from() -> int:
    return _count_from


def set_count_from(first: int) -> None:
    global _count_from
    _count_from = first


@cache
def catalogue(code: str) -> dict[str, str]:
    """Return one language's templates, by dotted key."""
    files = sorted((ASSETS / "locales" / code).glob("*.toml"))
    files += [file for folder in PROBLEM_FOLDERS for file in folder.glob(f"{code}.toml")]
    return dict(pair for file in files for pair in entries_in(file))


def entries_in(file: Path) -> Iterator[tuple[str, str]]:
    """Return the strings of a TOML file, each with its dotted key."""

    def flatten(table: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
        for key, value in table.items():
            if isinstance(value, dict):
                yield from flatten(value, f"{prefix}{key}.")
            else:
                yield prefix + key, value

    return flatten(tomllib.loads(file.read_text("utf-8")), "")


class Text:
    """A sentence not yet put into a language: a key, and the values for its blanks.

    A cell is shown by its name, a list with commas, and `{count:move}` as "1 move" or "7 moves".
    """

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __str__(self) -> str:
        return self.spoken(_language)

    def __repr__(self) -> str:
        return f"Text({self.spoken('en')!r})"

    def template(self, code: str) -> str:
        return catalogue(code)[self.key]

    def spoken(self, code: str) -> str:
        template = self.template(code)
        if "{" not in template:
            return template
        return "".join(
            literal + (_spell(self.values[name], unit or "", code) if name else "")
            for literal, name, unit, _ in Formatter().parse(template)
        )


def _spell(value: object, unit: str, code: str) -> str:
    match value:
        case Text():
            return value.spoken(code)
        case int() if unit:
            forms = catalogue(code)[f"unit.{unit}"].split("|")
            return f"{_spell(value, '', code)} {forms[0] if value == 1 else forms[-1]}"
        case int():
            return f"{value:,}" if value >= 10_000 else str(value)
        case tuple((row, column)):
            return cell_name((row, column))
        case list():
            return catalogue(code)["unit.comma"].join(_spell(item, unit, code) for item in value)
    return str(value)


def in_each_language(make: Callable[[], Made]) -> dict[str, Made]:
    """Call `make` once in each language, and return the results by the language's code."""
    usual, made = _language, {}
    try:
        for code in LANGUAGES:
            set_language(code)
            made[code] = make()
    finally:
        set_language(usual)
    return made


def cell_name(cell: tuple[int, int]) -> str:
    """Return a cell as people read it. Inside mazeviz, rows and columns always count from 0."""
    return f"({cell[0] + _count_from},{cell[1] + _count_from})"


def say(key: str, /, **values: object) -> str:
    return str(Text(key, **values))


def is_worded(key: str) -> bool:
    return key in catalogue(_language)


def first_worded(scopes: Iterable[str], key: str) -> str:
    """Return the whole key, under the first of the scopes that has it."""
    return next(filter(is_worded, (f"{scope}.{key}" for scope in scopes)))


def without_flags(text: Text) -> Text:
    """Return a text as the window and the page word it, since they have no flags to offer as a remedy."""
    key = f"in_window.{text.key}"
    return Text(key, **text.values) if is_worded(key) else text


def columns_of(text: str) -> int:
    """Return a text's width in a terminal. A Chinese character counts as two."""
    return len(text) + sum(character >= "\u2e80" for character in text)


def printable(text: str) -> str:
    """Return what a user's program wrote, without anything that a terminal would obey."""
    return "".join(filter(str.isprintable, text))


class UserError(ValueError):
    """An error in what the user gave. Its text names the place, the cause and the remedy."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.text = Text(key, **values)

    def __str__(self) -> str:
        return str(self.text)

    @property
    def line(self) -> int | None:
        """The line of the user's text that is at fault."""
        line = self.text.values.get("line")
        return line if isinstance(line, int) else None


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"
