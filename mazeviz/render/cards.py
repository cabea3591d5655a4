"""The cards that hold words and counts: the sentence, the legend, and a search's tally."""

import re
from collections.abc import Sequence

from pygame import Rect

from mazeviz.render.fonts import Face
from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter
from mazeviz.scene.parts import Figure, Sentence, State
from mazeviz.style.palette import palette

_SWATCH, _GAP = 13, 16


def draw_sentence(p: Painter, rect: Rect, sentence: Sentence, hint: str = "") -> None:
    """Draw the sentence. The title takes one line in a low card, and wraps in a tall one."""
    p.card(rect)
    inner = p.inset(rect, 15, 9)
    if rect.h > p.px(200):
        inner = p.paragraph(sentence.title, inner, 21, face="bold")
        cut(inner, "top", p.px(8))
    else:
        inner = p.inset(rect, 15, 9 if rect.h > p.px(100) else 4)
        p.text(sentence.title, cut(inner, "top", p.px(32), p.px(2)), 20, face="bold")
    hint_height = p.height(hint, inner.w, 14) if hint else 0
    inner.h -= hint_height
    rest = p.paragraph(sentence.why, inner, 16) if sentence.why else inner
    if hint:
        p.paragraph(hint, Rect(rest.x, rest.y + p.px(3), rest.w, hint_height), 14, p.theme.accent)


def draw_banner(p: Painter, rect: Rect, sentence: Sentence) -> None:
    """Draw two sentences inside a card that is already drawn."""
    inner = p.inset(rect, 15, 6)
    size = 18 if sentence.has_title else 15
    face: Face = "bold" if sentence.has_title else "regular"
    if rect.h <= p.px(70):
        p.text(sentence.title, cut(inner, "top", inner.h // 2), size, face=face)
        p.text(sentence.why, inner)
    elif not sentence.has_title:
        p.paragraph(f"{sentence.title}\n{sentence.why}", inner)
    else:
        p.text(sentence.title, cut(inner, "top", p.px(30)), size, face=face)
        p.paragraph(sentence.why, inner)


def draw_legend(p: Painter, rect: Rect, counters: Sequence[Figure]) -> None:
    p.card(rect)
    _draw_figures(p, p.inset(rect, 15, 7), counters, 21, 14)


def draw_tally(p: Painter, rect: Rect, counters: Sequence[Figure]) -> None:
    """Draw the counts so far for one of two searches."""
    p.card(rect)
    _draw_figures(p, p.inset(rect, 13, 3), counters, 16, 12)


def _draw_figures(p: Painter, area: Rect, figures: Sequence[Figure], size: float, label_size: float) -> None:
    """Draw figures in columns.

    Each column is as wide as it needs, with a clear gap. Where that is too much, all shrink alike.
    """

    def width(figure: Figure) -> int:
        label = p.width(figure.label, label_size) + (0 if figure.state is None else p.px(_SWATCH + 6))
        widest_so_long = re.sub(r"\d", "0", figure.amount)  # so that the columns hold still
        return max(label, p.width(widest_so_long, size, "bold"))

    gaps = len(figures) - 1
    while sum(map(width, figures)) + gaps * p.px(_GAP) > area.w and size > 6:
        size -= 1
        label_size = min(label_size, size)
    widths = list(map(width, figures))
    spare = (area.w - sum(widths)) // (gaps + 1)
    gap = max(spare, min(p.px(_GAP), (area.w - sum(widths)) // gaps))
    for figure, needed in zip(figures, widths, strict=True):
        column = cut(area, "left", needed, gap)
        column.w += p.px(2)
        p.text(figure.amount, cut(column, "top", 0.56 * column.h), size, face="bold")
        if figure.state is not None:
            swatch = Rect(0, 0, p.px(_SWATCH), p.px(_SWATCH))
            swatch.center = cut(column, "left", swatch.w, p.px(6)).center
            radius = 5 if figure.state == State.CURRENT else 3
            p.box(swatch, palette(p.theme)[figure.state + figure.tint], p.theme.muted, radius)
        p.text(figure.label, column, label_size, p.theme.muted)
