"""The cards that hold words and counts: the sentence, the legend, and a search's tally."""

from pygame import Rect

from mazeviz.render.fonts import Face
from mazeviz.render.layout import columns, cut
from mazeviz.render.painter import Painter
from mazeviz.replay.frame import Moment
from mazeviz.scene.sentence import Sentence
from mazeviz.words import say


def draw_sentence(p: Painter, rect: Rect, sentence: Sentence, hint: str = "") -> None:
    """The title takes one line in a low card, and wraps in a tall one."""
    p.card(rect)
    inner = p.inset(rect, 15, 9)
    if rect.h > p.px(200):
        inner = p.paragraph(str(sentence.title), inner, 21, face="bold")
        cut(inner, "top", p.px(8))
    else:
        p.text(str(sentence.title), cut(inner, "top", p.px(32), p.px(2)), 20, face="bold")
    hint_height = p.height(hint, inner.w, 14) if hint else 0
    inner.h -= hint_height
    rest = p.paragraph(str(sentence.why), inner, 16)
    if hint:
        p.paragraph(hint, Rect(rest.x, rest.y + p.px(3), rest.w, hint_height), 14, p.theme.accent)


def draw_banner(p: Painter, rect: Rect, sentence: Sentence, equals: bool = False) -> None:
    """Two sentences inside a card that is already drawn. Unless they are `equals`, the first is a title."""
    inner = p.inset(rect, 15, 6)
    size = 15 if equals else 18
    face: Face = "regular" if equals else "bold"
    if rect.h <= p.px(70):
        p.text(str(sentence.title), cut(inner, "top", inner.h // 2), size, face=face)
        p.text(str(sentence.why), inner)
    elif equals:
        p.paragraph(f"{sentence.title}\n{sentence.why}", inner)
    else:
        p.text(str(sentence.title), cut(inner, "top", p.px(30)), size, face=face)
        p.paragraph(str(sentence.why), inner)


def draw_legend(p: Painter, rect: Rect, moment: Moment) -> None:
    p.card(rect)
    theme, counts = p.theme, moment.counts()
    fills = {"done": theme.done_near, "current": theme.current, "queued": theme.queued, "unseen": theme.floor}
    for (state, fill), column in zip(fills.items(), columns(p.inset(rect, 15, 7), 4, p.px(4)), strict=True):
        p.text(f"{counts[state]:,}", cut(column, "top", 0.56 * column.h), 21, face="bold")
        swatch = Rect(0, 0, p.px(13), p.px(13))
        swatch.center = cut(column, "left", swatch.w, p.px(6)).center
        p.box(swatch, fill, theme.muted, 5 if state == "current" else 3)
        p.text(say(f"state.{state}"), column, 14, theme.muted)


def draw_tally(p: Painter, rect: Rect, moment: Moment) -> None:
    """The counts so far for one of two searches."""
    p.card(rect)
    trace, inner = moment.trace, p.inset(rect, 13, 3)
    found = trace.has_goal_by(moment.beat)
    figures = {
        "taken": moment.taken,
        "added": moment.added,
        "longest": max(moment.queue_length, trace.longest_queue(max(0, moment.taken - 1))),
        "moves": trace.moves if found else None,
        "cost": trace.cost if found else None,
    }
    labels = {name: say(f"tally.{name}") for name in figures}
    shown = {name: "–" if figure is None else f"{figure:,}" for name, figure in figures.items()}
    widths = {
        name: max(p.width(labels[name], 12), p.width(shown[name], 16, "bold"), p.px(34)) + p.px(8)
        for name in figures
    }
    stretch = inner.w / sum(widths.values())
    for name in figures:
        column = cut(inner, "left", widths[name] * stretch - p.px(5), p.px(5))
        p.text(shown[name], cut(column, "top", p.px(21)), 16, face="bold")
        p.text(labels[name], column, 12, p.theme.muted)
