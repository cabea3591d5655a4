"""The cards that hold words and counts: the sentence, the legend, and a search's tally."""

from collections.abc import Sequence

from pygame import Rect

from mazeviz.render.fonts import Face
from mazeviz.render.layout import columns, cut
from mazeviz.render.overview import palette
from mazeviz.render.painter import Painter
from mazeviz.scene.parts import Figure, Sentence, State


def draw_sentence(p: Painter, rect: Rect, sentence: Sentence, hint: str = "") -> None:
    """The title takes one line in a low card, and wraps in a tall one."""
    p.card(rect)
    inner = p.inset(rect, 15, 9)
    if rect.h > p.px(200):
        inner = p.paragraph(sentence.title, inner, 21, face="bold")
        cut(inner, "top", p.px(8))
    else:
        p.text(sentence.title, cut(inner, "top", p.px(32), p.px(2)), 20, face="bold")
    hint_height = p.height(hint, inner.w, 14) if hint else 0
    inner.h -= hint_height
    rest = p.paragraph(sentence.why, inner, 16)
    if hint:
        p.paragraph(hint, Rect(rest.x, rest.y + p.px(3), rest.w, hint_height), 14, p.theme.accent)


def draw_banner(p: Painter, rect: Rect, sentence: Sentence) -> None:
    """Two sentences inside a card that is already drawn."""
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
    for figure, column in zip(counters, columns(p.inset(rect, 15, 7), len(counters), p.px(4)), strict=True):
        p.text(figure.amount, cut(column, "top", 0.56 * column.h), 21, face="bold")
        if figure.state is not None:
            swatch = Rect(0, 0, p.px(13), p.px(13))
            swatch.center = cut(column, "left", swatch.w, p.px(6)).center
            radius = 5 if figure.state == State.CURRENT else 3
            p.box(swatch, palette(p.theme)[figure.state], p.theme.muted, radius)
        p.text(figure.label, column, 14, p.theme.muted)


def draw_tally(p: Painter, rect: Rect, counters: Sequence[Figure]) -> None:
    """The counts so far for one of two searches."""
    p.card(rect)
    inner = p.inset(rect, 13, 3)
    widths = [
        max(p.width(figure.label, 12), p.width(figure.amount, 16, "bold"), p.px(34)) + p.px(8)
        for figure in counters
    ]
    stretch = inner.w / sum(widths)
    for figure, width in zip(counters, widths, strict=True):
        column = cut(inner, "left", width * stretch - p.px(5), p.px(5))
        p.text(figure.amount, cut(column, "top", p.px(21)), 16, face="bold")
        p.text(figure.label, column, 12, p.theme.muted)
