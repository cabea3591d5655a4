"""The parser of a command's options. Its help and its complaints are in the locales."""

import argparse
import re
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn, cast

from mazeviz.words import catalogue, columns_of, first_worded, language, say


class Parser(ArgumentParser):
    """An option's help is `usage.COMMAND.OPTION` in the locales, or else `usage.shared.OPTION`."""

    takes_program = False

    def __init__(self, command: str, **settings: Any) -> None:
        prog = f"mazeviz {command}".strip()
        super().__init__(prog, allow_abbrev=False, formatter_class=_Formatter, **settings)
        self._scopes = [f"usage.{command or 'window'}", "usage.shared"]
        self.names: dict[str, list[str]] = {}  # that the help lists, by the option that takes them

    def format_help(self) -> str:
        """Put the help into words. They are looked up only now, since most runs need none."""
        self.description = self._worded("about")
        self.epilog = self._worded("epilog") if self.takes_program else None
        for action in self._actions:
            action.help = self._worded(action.dest, default=action.default, names=self.names.get(action.dest))
        for group, title in zip(self._action_groups, ("arguments", "options"), strict=False):
            group.title = title
        for group in self._action_groups:
            group.title = self._worded(f"heading.{group.title}")
        with _argparse_in_our_language():
            return super().format_help()

    def _worded(self, key: str, **values: object) -> str:
        return say(first_worded(self._scopes, key), **values)

    def print_help(self, file: Any = None) -> None:
        """Print the help. argparse would hide a failure to write."""
        print(self.format_help(), end="", file=file, flush=True)

    def error(self, message: str) -> NoReturn:
        self.exit(2, say("usage.error", command=self.prog, message=message) + "\n")

    def parse_known_args(self, *given: Any, **named: Any) -> tuple[Any, list[str]]:
        with _argparse_in_our_language():
            return super().parse_known_args(*given, **named)

    def parse_with_program(self, words: list[str]) -> Namespace:
        """Parse the options. Everything after `--` is the student's command, untouched."""
        split = words.index("--") if self.takes_program and "--" in words else len(words)
        args, unknown = self.parse_known_args(words[:split])
        if self.takes_program:
            args.program = words[split + 1 :]
            has_a_typo = any(word.startswith("--") for word in unknown)
            if bool(args.program) == bool(args.source) and not has_a_typo:
                self.error(say("usage.needs_a_program"))
        if unknown:
            self.error(say("usage.unknown", words=" ".join(unknown)))
        return cast(Namespace, args)


class _Formatter(RawDescriptionHelpFormatter):
    """A formatter that can wrap Chinese help."""

    def _split_lines(self, text: str, width: int) -> list[str]:
        """Wrap a text. Chinese breaks between any two characters, and each is two columns wide."""
        lines = [""]
        for word in re.findall(r"(?:[!-~]+|.)[ 、，；：）]*", text):
            if lines[-1] and columns_of(lines[-1] + word.rstrip()) > width:
                lines.append("")
            lines[-1] += word
        return [line.rstrip() for line in lines]


@contextmanager
def _argparse_in_our_language() -> Iterator[None]:
    """Translate argparse's own phrases, which it passes through `_` or `ngettext`."""

    def translated(phrase: str) -> str:
        keys = (
            key for key, text in catalogue("en").items() if key.startswith("argparse.") and text == phrase
        )
        return next((catalogue(language())[key] for key in keys), phrase)

    usual = {name: vars(argparse)[name] for name in ("_", "ngettext")}
    vars(argparse).update(
        _=translated, ngettext=lambda one, more, count: translated(one if count == 1 else more)
    )
    try:
        yield
    finally:
        vars(argparse).update(usual)
