"""The panels of one search: its board and queue, the sentence, the code and the counters."""

from pygame import Rect

from mazeviz.render import layout
from mazeviz.render.cards import draw_legend, draw_sentence
from mazeviz.render.painter import Painter
from mazeviz.window.board.boards import Boards
from mazeviz.window.widgets.basic import Picture, Widget, arrange_row, card


def explore_panels(p: Painter, panels: layout.Panels, boards: Boards) -> list[Widget]:
    link, board = boards.link, boards[0]

    def paint_sentence(p: Painter, rect: Rect) -> None:
        draw_sentence(p.enlarged(panels.enlargement), rect, link.view.sentence, link.view.hint)

    widgets = board.widgets(p, panels.searches[0])
    if panels.sentence:
        widgets.append(Picture(panels.sentence, paint_sentence))
    if link.view.offer and panels.sentence.h < p.px(100):
        strip = p.inset(panels.sentence, 15, 20)
        widgets += arrange_row(p, strip, [None, link.button(link.view.offer, "tab")])
    if panels.code:
        widgets += board.code_widgets(p, panels.code, panels.has_tabs)
    if panels.legend and link.view.buttons:  # a student's program has buttons in the place of the counters
        first, *others = link.buttons(link.view.buttons[0])
        widgets += [
            card(panels.legend),
            *arrange_row(p, p.inset(panels.legend, 12, 12), [first, None, *others]),
        ]
    elif panels.legend:
        widgets.append(Picture(panels.legend, lambda p, rect: draw_legend(p, rect, board.scene.counters)))
    return widgets
