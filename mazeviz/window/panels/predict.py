"""The panels of Predict: the board, and a card with the question."""

from itertools import chain

from pygame import Rect

from mazeviz.render import layout
from mazeviz.render.painter import Painter
from mazeviz.session.view import QuestionCard
from mazeviz.window.board.boards import Boards
from mazeviz.window.widgets.basic import Picture, Widget, arrange_row, card


def predict_panels(p: Painter, panels: layout.Panels, boards: Boards) -> list[Widget]:
    link, words = boards.link, p.inset(panels.side, 15, 10)
    rows = [
        arrange_row(p, layout.cut(words, "bottom", p.px(34), p.px(7)), link.buttons(row))
        for row in reversed(link.view.buttons)
    ]

    def paint(p: Painter, rect: Rect) -> None:
        if question := link.view.question:
            _draw_question(p.enlarged(panels.enlargement**0.5), rect.copy(), question)

    question = Picture(words, paint)
    return [*boards[0].widgets(p, panels.searches[0]), card(panels.side), question, *chain(*reversed(rows))]


def _draw_question(p: Painter, rect: Rect, asked: QuestionCard) -> None:
    theme, is_roomy = p.theme, rect.h > p.px(240)
    if not asked.mistakes:
        facts = "\n".join([*asked.rules, asked.score] if is_roomy and asked.score else asked.rules)
        p.paragraph(facts, layout.cut(rect, "bottom", p.height(facts, rect.w, 14), p.px(2)), 14, theme.muted)
    size = 20 if is_roomy else 16
    height = min(rect.h // 2, p.height(asked.question, rect.w, size, "bold"))
    p.paragraph(
        asked.question, layout.cut(rect, "top", height, p.px(8 if is_roomy else 2)), size, face="bold"
    )
    size = 16 if is_roomy else 15
    if asked.mistakes:
        p.paragraph(("\n" if is_roomy else "  ").join(asked.mistakes), rect, size)
    elif asked.feedback:
        p.paragraph(asked.feedback, rect, size, theme.bad if asked.is_a_miss else theme.good)
    elif is_roomy:
        p.paragraph(asked.how, rect, size, theme.muted)
