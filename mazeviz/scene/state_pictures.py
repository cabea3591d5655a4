"""A puzzle's state as a small picture, which is a few rectangles with text in them."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from mazeviz.problems.numbering import PuzzleSpace
from mazeviz.scene.parts import Dot, Patch
from mazeviz.search.space import NOBODY
from mazeviz.words import columns_of, shortened

_ROW = 32  # the width of the whole tree, in lines of text
_MOST_SLOTS, _FEWEST_SLOTS = 8, 4
_MOST_LINES, _SHORT_LINE, _LONGEST_LINE = 9, 12, 24
_LETTER = 0.55  # its width, as a share of a line's height
_JUG, _GAP = 1.5, 0.06  # the largest jug's height, and the gap around a box


class StatePicture(NamedTuple):
    """Rectangles, measured in lines of text from the top left."""

    patches: list[Patch]
    width: float
    height: float


def slots_for(space: PuzzleSpace) -> int:
    """Return how many states fit in one row of the tree. It is fewer if they are wide."""
    return int(min(_MOST_SLOTS, max(_FEWEST_SLOTS, _ROW // max(1, _picture(space, 0, NOBODY).width))))


def rows_for(space: PuzzleSpace) -> int:
    """Return how many layers fit in the tree. It is fewer if the states are tall."""
    return 5 if _picture(space, 0, NOBODY).height < 3 else 4


def with_pictures(
    space: PuzzleSpace, dots: Sequence[Dot], parents: Sequence[int]
) -> tuple[tuple[Dot, ...], float]:
    """Give each dot the picture of its state. Also return the shape that they all share."""
    pictures = [_picture(space, dot.spot.cell[1], parent) for dot, parent in zip(dots, parents, strict=True)]
    width = max([2.0, *(picture.width for picture in pictures)])
    height = max([1.0, *(picture.height for picture in pictures)])

    def in_the_middle(picture: StatePicture) -> tuple[Patch, ...]:
        x, y = (width - picture.width) / 2, (height - picture.height) / 2
        return tuple(
            Patch((x + left) / width, (y + top) / height, across / width, down / height, fill, text)
            for left, top, across, down, fill, text in picture.patches
        )

    drawn = (dot._replace(picture=in_the_middle(each)) for dot, each in zip(dots, pictures, strict=True))
    return tuple(drawn), width / height


def _picture(space: PuzzleSpace, node: int, parent: int) -> StatePicture:
    if rows := space.picture(node):
        return _of_boxes(rows, [] if parent == NOBODY else space.picture(parent))
    lines = space.text(node).splitlines()
    if len(lines) == 1:  # short lines leave room for larger letters
        parts = re.findall(r"[^ ,]*[ ,]*", lines[0][: _LONGEST_LINE * _MOST_LINES])
        lines = [""]
        for part in parts:
            if lines[-1] and len((lines[-1] + part).rstrip()) > _SHORT_LINE:
                lines.append("")
            lines[-1] += part
    lines = [shortened(line.rstrip(), _LONGEST_LINE) for line in lines[:_MOST_LINES]] + ["…"] * (
        len(lines) > _MOST_LINES
    )
    width = _LETTER * max(map(columns_of, lines), default=0)
    return StatePicture(
        [Patch(0, top, width, 1, "", line) for top, line in enumerate(lines)], width, len(lines)
    )


def _of_boxes(rows: list[list[Any]], before: list[list[Any]]) -> StatePicture:
    """Draw rows of texts and jugs. A text is lit if it differs from the one before the move."""
    boxes = [box for row in rows for box in row]
    largest_jug = max((box[1] for box in boxes if isinstance(box, tuple)), default=0)
    longest = max((columns_of(str(box[0] if isinstance(box, tuple) else box)) for box in boxes), default=0)
    width = max(1 if len(rows) > 1 or largest_jug else 0.75, _LETTER * longest)
    height = _JUG + 0.8 if largest_jug > 0 else 1
    patches = []
    for down, row in enumerate(rows):
        old_row = before[down] if down < len(before) else []
        for across, box in enumerate(row):
            place = Patch(
                across * width + _GAP, down * height + _GAP, width - 2 * _GAP, height - 2 * _GAP, "card"
            )
            if isinstance(box, tuple):
                patches += _jug(place, box[0], box[1], max(1, largest_jug))
            elif box:
                has_changed = old_row and old_row[across : across + 1] != [box]
                patches.append(
                    place._replace(fill="ink" if has_changed else "card" if len(rows) > 1 else "", text=box)
                )
    return StatePicture(patches, width * max(map(len, rows)), height * len(rows))


def _jug(place: Patch, amount: int, size: int, largest: int) -> list[Patch]:
    """Draw a jug, the water in it, and the amount below."""
    bottom = place.top + _JUG

    def standing(level: int, fill: str) -> Patch:
        height = _JUG * max(0, min(level, size)) / largest
        return place._replace(top=bottom - height, height=height, fill=fill)

    parts = [
        standing(size, "card"),
        standing(amount, "accent"),
        place._replace(top=bottom, height=0.8, fill="", text=str(amount)),
    ]
    return [part for part in parts if part.height]
