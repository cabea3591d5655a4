"""The icons, as strokes that the window and the page each draw in their own way."""

from collections.abc import Sequence
from math import cos, radians, sin

Points = Sequence[tuple[float, float]]


def _arc(x: float, y: float, radius: float, first: int, last: int) -> Points:
    return [(x + radius * cos(radians(a)), y + radius * sin(radians(a))) for a in range(first, last + 1, 15)]


def _mirrored(icon: Sequence[Points]) -> list[Points]:
    return [[(-x, y) for x, y in points] for points in icon]


# Strokes on a square from -8 to 8. A stroke that ends where it began is filled.
_FORWARD: list[Points] = [[(-3, -6), (3, 0), (-3, 6)]]
_LAST: list[Points] = [[(-5, -5.5), (3, 0), (-5, 5.5), (-5, -5.5)], [(5.5, -6), (5.5, 6)]]
_UNDO: list[Points] = [
    [(-2.5, -6.5), (-6, -3), (-2.5, 0.5)],
    [(-6, -3), *_arc(2, 1.5, 4.5, -90, 90), (-2, 6)],
]
ICONS: dict[str, list[Points]] = {
    "play": [[(-4, -6), (6, 0), (-4, 6), (-4, -6)]],
    "pause": [[(x, -6), (x + 2, -6), (x + 2, 6), (x, 6), (x, -6)] for x in (-4.5, 2.5)],
    "forward": _FORWARD,
    "back": _mirrored(_FORWARD),
    "last": _LAST,
    "first": _mirrored(_LAST),
    "undo": _UNDO,
    "redo": _mirrored(_UNDO),
    "plus": [[(-6, 0), (6, 0)], [(0, -6), (0, 6)]],
    "minus": [[(-6, 0), (6, 0)]],
    "fit": [[(2.5 * x, 6.5 * y), (6.5 * x, 6.5 * y), (6.5 * x, 2.5 * y)] for x in (-1, 1) for y in (-1, 1)],
    "pan": [
        [(-7, 0), (7, 0)],
        [(0, -7), (0, 7)],
        *([(5 * s, -2), (7 * s, 0), (5 * s, 2)] for s in (-1, 1)),
        *([(-2, 5 * s), (0, 7 * s), (2, 5 * s)] for s in (-1, 1)),
    ],
    "follow": [_arc(0, 0, 6, 0, 345), [(5.8, -1.5), (6, 0)], [(-1, 0), (0, -1), (1, 0), (0, 1), (-1, 0)]],
    "check": [[(-6, 0), (-2, 4.5), (6, -5)]],
    "cross": [[(-5, -5), (5, 5)], [(-5, 5), (5, -5)]],
    "unequal": [[(-6, -2.5), (6, -2.5)], [(-6, 2.5), (6, 2.5)], [(3, -7), (-3, 7)]],
    "copy": [
        [(-2, -2), (6, -2), (6, 7), (-2, 7), (-2, -1.9)],
        [(-5, 3), (-6, 3), (-6, -6), (2, -6), (2, -5)],
    ],
    "moon": [[*_arc(0, 0, 6, 15, 255), *_arc(3.4, -3.4, 5.4, 75, 195)[::-1], _arc(0, 0, 6, 15, 15)[0]]],
    "half": [_arc(0, 0, 6, -90, 105), [*_arc(0, 0, 6, 90, 270), _arc(0, 0, 6, 90, 90)[0]]],
    "question": [[*_arc(0, -3, 3.5, 180, 405), (0, 1.5), (0, 2.5)], [(0, 6.2), (0, 6.5)]],
    "down": [[(-4, -2), (4, -2), (0, 3), (-4, -2)]],
    "menu": [[(-6, y), (6, y)] for y in (-5, 0, 5)],
    "arrow": [[(-3, -5.5), (4, 0), (-3, 5.5), (-3, -5.5)]],
}
