"""Where everything goes: pure functions of a size and a scale, used for drawing and for clicks alike."""

from dataclasses import dataclass, field
from typing import TypeVar

from pygame import FRect, Rect, Vector2

AnyRect = TypeVar("AnyRect", Rect, FRect)

SMALLEST_WINDOW = (1024, 600)
PRESENTING_SCALE = 1.35
_BESIDE_CODE = 1.15  # the same, where the listing takes some of the room

_GAP, _MARGIN = 12, 14
_QUEUE, _SENTENCE, _STRIP, _LEGEND = 94, 112, 76, 60
_LANE_HEADER, _TALLY, _BANNER = 30, 44, 56


def interface_scale(size: tuple[int, int], per_cent: int = 100) -> float:
    """Return the interface's scale.

    It grows with a large window and with the preference, but never past what the window fits.
    """
    natural = max(1, min(size[0] / 1440, size[1] / 810))
    return min(natural * per_cent / 100, size[0] / SMALLEST_WINDOW[0], size[1] / SMALLEST_WINDOW[1])


def cut(rect: AnyRect, side: str, amount: float, gap: float = 0) -> AnyRect:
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


def between(first: Rect, last: Rect, share: float) -> Rect:
    """Return a rectangle on its way from one place to another. It sets off slowly, and arrives slowly."""
    share = share * share * (3 - 2 * share)
    size = Vector2(first.size).lerp(last.size, share)
    return Rect((0, 0), size).move_to(center=Vector2(first.center).lerp(last.center, share))


@dataclass
class Bars:
    """The top bar, the middle and the bottom bar of the window."""

    top: Rect | None
    middle: Rect
    bottom: Rect


def bars(size: tuple[int, int], scale: float, presenting: bool = False) -> Bars:
    rest = Rect((0, 0), size)
    top = None if presenting else cut(rest, "top", 54 * scale)
    bottom = cut(rest, "bottom", 66 * scale)
    return Bars(top, rest.inflate(-2 * _MARGIN * scale, -20 * scale), bottom)


@dataclass
class SearchRects:
    """The parts that belong to one search."""

    board: Rect
    queue: Rect
    header: Rect | None = None
    tally: Rect | None = None
    code: Rect | None = None
    has_tools: bool = False  # each of two boards leaves the room for them, so that they are the same size
    enlargement: float = 1  # of the queue


@dataclass
class Panels:
    """The places of the cards in the middle of the window."""

    sentence: Rect
    side: Rect  # the sentence, code and legend together, for a mode that has something else to put there
    code: Rect | None = None
    legend: Rect | None = None
    lesson: Rect | None = None
    searches: list[SearchRects] = field(default_factory=list)
    has_tabs: bool = True  # above the code
    enlargement: float = 1  # of the sentence


def side_width(area: Rect, scale: float) -> int:
    return round(min(max(_of_the_window(area, scale, 0.385), 396 * scale), 540 * scale))


def _of_the_window(area: Rect, scale: float, share: float) -> float:
    """Return a share of the window's width.

    The area is no guide, since a larger interface makes it narrower.
    """
    return share * (area.w + 2 * _MARGIN * scale)


def panels(
    area: Rect, scale: float, searches: int = 1, presenting: bool = False, lesson: int = 0, code: bool = False
) -> Panels:
    """Lay out the middle of the window. `lesson` is the height of the lesson's card, if there is one.

    `code` asks for listings in the layouts that can do without them.
    """
    area, gap = area.copy(), (_GAP if area.h > 500 * scale else 8) * scale
    if presenting and searches == 1 and not lesson:
        return _presenting(area, scale, gap, code)
    if searches > 1 and not lesson:
        banner = cut(area, "top", _BANNER * scale, gap)
        made = Panels(banner, banner)
    else:
        made = _side_column(cut(area, "right", side_width(area, scale), gap), scale, gap, lesson)
    listings: list[Rect | None] = [None] * searches
    if searches > 1 and code:  # one right above the other, so that they can be compared
        side = made.side.copy() if lesson else cut(area, "right", _of_the_window(area, scale, 0.33), gap)
        listings = [cut(side, "top", (side.h - gap) // 2, gap), side]
        made.side = Rect(0, 0, 0, 0) if lesson else made.side
    for listing, column in zip(listings, columns(area, searches, gap), strict=True):
        header = cut(column, "top", _LANE_HEADER * scale, gap / 2) if searches > 1 else None
        tally = cut(column, "bottom", _TALLY * scale, gap / 2) if searches > 1 else None
        queue = cut(column, "bottom", _QUEUE * scale, gap / searches)
        made.searches.append(
            SearchRects(column, queue, header, tally, listing, has_tools=not (presenting or listing))
        )
    return made


def _presenting(area: Rect, scale: float, gap: float, code: bool) -> Panels:
    if code:
        side = cut(area, "right", _of_the_window(area, scale, 0.45), gap)
        listing = side.copy()
        sentence = cut(listing, "top", _SENTENCE * _BESIDE_CODE * scale, gap)
        made = Panels(sentence, side, listing, has_tabs=False, enlargement=_BESIDE_CODE)
        queue = cut(area, "bottom", _QUEUE * _BESIDE_CODE * scale, gap)
    else:
        queue = cut(area, "bottom", _QUEUE * PRESENTING_SCALE * scale, gap)
        side = cut(area, "right", 0.3 * area.w, gap)
        made = Panels(side, side, enlargement=PRESENTING_SCALE)
    made.searches.append(SearchRects(area, queue, enlargement=made.enlargement))
    return made


def calm_panels(area: Rect, scale: float) -> Panels:
    """Lay out one search with no code: a sentence, a large board, and the queue."""
    area, gap = area.copy(), 8 * scale
    sentence = cut(area, "top", _STRIP * scale, gap)
    queue = cut(area, "bottom", _QUEUE * scale, gap)
    return Panels(sentence, sentence, searches=[SearchRects(area, queue, has_tools=True)])


def _side_column(side: Rect, scale: float, gap: float, lesson: int) -> Panels:
    card = cut(side, "top", min(lesson, side.h - _SENTENCE * scale - gap), gap) if lesson else None
    whole = side.copy()
    if side.h < (_SENTENCE + 120) * scale:
        legend = cut(side, "bottom", _LEGEND * scale, gap) if side.h > (_SENTENCE + _LEGEND) * scale else None
        return Panels(side, whole, None, legend, card)
    sentence = cut(side, "top", _SENTENCE * scale, gap)
    legend = None if lesson else cut(side, "bottom", _LEGEND * scale, gap)
    return Panels(sentence, whole, side, legend, card)
