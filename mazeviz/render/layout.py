"""Where everything goes: pure functions of a size and a scale, used for drawing and for clicks alike."""

from dataclasses import dataclass, field

from pygame import Rect

SMALLEST_WINDOW = (1024, 600)
PRESENTING_SCALE = 1.35

_GAP = 12
_QUEUE, _SENTENCE, _LEGEND = 94, 122, 64
_LANE_HEADER, _TALLY, _BANNER = 30, 44, 56


def interface_scale(size: tuple[int, int], per_cent: int = 100) -> float:
    """It grows with a large window and with the preference, but never past what the window fits."""
    natural = max(1, min(size[0] / 1440, size[1] / 810))
    return min(natural * per_cent / 100, size[0] / SMALLEST_WINDOW[0], size[1] / SMALLEST_WINDOW[1])


def cut(rect: Rect, side: str, amount: float, gap: float = 0) -> Rect:
    """Take a strip off one side of `rect`, which shrinks by that much and by the gap."""
    strip, axis = rect.copy(), side in ("top", "bottom")  # a Rect is indexed as x, y, width, height
    whole = rect[axis + 2]
    strip[axis + 2] = size = round(amount)
    rect[axis + 2] = left_over = max(0, whole - size - round(gap))
    if side in ("left", "top"):
        rect[axis] += whole - left_over
    else:
        strip[axis] += whole - size
    return strip


def columns(rect: Rect, count: int, gap: float = 0) -> list[Rect]:
    rest = rect.copy()
    return [cut(rest, "left", (rect.w - gap * (count - 1)) // count, gap) for _ in range(count)]


@dataclass
class Bars:
    top: Rect | None
    middle: Rect
    bottom: Rect


def bars(size: tuple[int, int], scale: float, presenting: bool = False) -> Bars:
    rest = Rect((0, 0), size)
    top = None if presenting else cut(rest, "top", 54 * scale)
    bottom = cut(rest, "bottom", 66 * scale)
    return Bars(top, rest.inflate(-28 * scale, -20 * scale), bottom)


@dataclass
class SearchRects:
    """The parts that belong to one search."""

    board: Rect
    queue: Rect
    header: Rect | None = None
    tally: Rect | None = None
    has_tools: bool = False  # each of two boards leaves the room for them, so that they are the same size
    enlargement: float = 1  # of the queue


@dataclass
class Panels:
    sentence: Rect
    side: Rect  # the sentence, code and legend together, for a mode that has something else to put there
    code: Rect | None = None
    legend: Rect | None = None
    lesson: Rect | None = None
    searches: list[SearchRects] = field(default_factory=list)
    enlargement: float = 1  # of the sentence


def side_width(area: Rect, scale: float) -> int:
    return round(min(max(0.366 * area.w, 376 * scale), 500 * scale))


def panels(area: Rect, scale: float, searches: int = 1, presenting: bool = False, lesson: int = 0) -> Panels:
    """The middle of the window. `lesson` is the height of the lesson's card, if there is one."""
    area, gap = area.copy(), (_GAP if area.h > 500 * scale else 8) * scale
    if presenting and searches == 1 and not lesson:
        queue = cut(area, "bottom", _QUEUE * PRESENTING_SCALE * scale, gap)
        side = cut(area, "right", 0.3 * area.w, gap)
        return Panels(
            side,
            side,
            searches=[SearchRects(area, queue, enlargement=PRESENTING_SCALE)],
            enlargement=PRESENTING_SCALE,
        )
    if searches > 1 and not lesson:
        banner = cut(area, "top", _BANNER * scale, gap)
        made = Panels(banner, banner)
    else:
        made = _side_column(cut(area, "right", side_width(area, scale), gap), scale, gap, lesson)
    for column in columns(area, searches, gap):
        header = cut(column, "top", _LANE_HEADER * scale, gap / 2) if searches > 1 else None
        tally = cut(column, "bottom", _TALLY * scale, gap / 2) if searches > 1 else None
        queue = cut(column, "bottom", _QUEUE * scale, gap / searches)
        made.searches.append(SearchRects(column, queue, header, tally, has_tools=not presenting))
    return made


def _side_column(side: Rect, scale: float, gap: float, lesson: int) -> Panels:
    card = cut(side, "top", min(lesson, side.h - _SENTENCE * scale - gap), gap) if lesson else None
    whole = side.copy()
    if side.h < (_SENTENCE + 120) * scale:
        legend = cut(side, "bottom", _LEGEND * scale, gap) if side.h > (_SENTENCE + _LEGEND) * scale else None
        return Panels(side, whole, None, legend, card)
    sentence = cut(side, "top", _SENTENCE * scale, gap)
    legend = None if lesson else cut(side, "bottom", _LEGEND * scale, gap)
    return Panels(sentence, whole, side, legend, card)
