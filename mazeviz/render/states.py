"""A puzzle's state in its dot, and the name of the move above it."""

from pygame import Rect

from mazeviz.render.painter import Painter
from mazeviz.scene.parts import UNREACHED_TINT, Dot
from mazeviz.style.theme import Colour

CAPTION = 15  # its height
_RIM = 4
_HIGHEST = 110


def picture_size(p: Painter, across: float, down: float, shape: float) -> tuple[int, int]:
    """Return the size of a dot that has so much room, and a picture of this shape."""
    rims = 2 * p.px(_RIM)
    height = min(
        (0.92 * across - rims) / shape,
        down - p.px(CAPTION) - rims,
        0.4 * down + p.px(_HIGHEST) / shape**2,
    )
    height = max(4, height)
    return round(height * shape) + rims, round(height) + rims


def draw_state(p: Painter, dot: Dot, rect: Rect, ground: Colour) -> None:
    inner = p.inset(rect, _RIM, _RIM)
    for left, top, width, height, colour, text in dot.picture:
        x, y = round(left * inner.w), round(top * inner.h)
        place = Rect(
            inner.x + x, inner.y + y, round((left + width) * inner.w) - x, round((top + height) * inner.h) - y
        )
        fill = getattr(p.theme, colour) if colour else ground
        if colour:
            p.box(place, fill, None if text else p.theme.ink, radius=2)
        if text and place.h >= 7:
            p.text(
                text,
                place.inflate(4, 0),
                0.82 * height * inner.h / p.scale,
                p.theme.ink_on(fill),
                "bold",
                "centre",
            )


def draw_caption_of_a_state(p: Painter, dot: Dot, rect: Rect, room: int) -> None:
    width = min(room - 2, p.width(dot.caption, 13) + p.px(4))
    place = Rect(0, 0, width, p.px(CAPTION)).move_to(midbottom=rect.midtop).move(0, -1)
    p.fill(p.theme.card, place)
    p.text(dot.caption, place, 13, p.theme.bad if dot.tint == UNREACHED_TINT else p.theme.ink, align="centre")
