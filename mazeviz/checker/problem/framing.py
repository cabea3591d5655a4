"""Several mazes in one input: after their count, up to a line of zeros, or up to the end."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

_SIZE = re.compile(r"\s*(\d{1,4})(?:[ \t]+(\d{1,4}))?(?:[ \t]+\d+)*\s*")
_ZEROS = re.compile(r"\s*(0|-1)(\s+\1){0,2}\s*")
_MOST_LINES_BESIDE = 3  # a size and two ends


class Framing(NamedTuple):
    """How the mazes of one input are put together."""

    has_several: bool = False
    is_counted: bool = False
    between: str = ""
    closing: str = ""

    def text(self, mazes: Sequence[str]) -> str:
        return f"{len(mazes)}\n" * self.is_counted + self.between.join(mazes) + self.closing


def framings(text: str) -> Iterator[tuple[Framing, list[str]]]:
    """Return each way to cut a text into mazes, the likeliest first. The last leaves it whole."""
    lines = [line for line in text.split("\n") if line]
    between = "\n" * ("\n\n" in text.strip())
    if len(lines) > 2 and re.fullmatch(r"\s*\d{1,4}\s*", lines[0]):
        count = int(lines[0])
        cuts = [mazes for mazes in _by_their_sizes(lines[1:]) if len(mazes) == count]
        height, rest = divmod(len(lines) - 1, max(1, count))
        if not cuts and height > 1 and not rest:
            cuts = [[_joined(lines[at : at + height]) for at in range(1, len(lines), height)]]
        yield from ((Framing(True, True, between), mazes) for mazes in cuts)
    if len(lines) > 2 and _ZEROS.fullmatch(lines[-1]):
        yield from (
            (Framing(True, False, between, lines[-1] + "\n"), mazes) for mazes in _by_their_sizes(lines[:-1])
        )
    yield from ((Framing(True, False, between), mazes) for mazes in _by_their_sizes(lines) if len(mazes) > 1)
    yield Framing(), [text]


def _by_their_sizes(lines: list[str]) -> Iterator[list[str]]:
    """Cut lines into mazes that each begin with their size. The rows may come first or second in it."""
    seen = []
    for beside, field in product(range(1, _MOST_LINES_BESIDE + 1), (1, 2)):
        mazes, at = [], 0
        while at < len(lines) and (size := _SIZE.fullmatch(lines[at])) and int(size[field] or 0):
            height = int(size[field]) + beside
            mazes.append(_joined(lines[at : at + height]))
            at += height
        if mazes and at == len(lines) and mazes not in seen:
            seen.append(mazes)
            yield mazes


def _joined(lines: list[str]) -> str:
    return "\n".join(lines) + "\n"
