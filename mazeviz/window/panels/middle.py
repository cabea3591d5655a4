"""Fill the middle of the window with the panels of the View's mode, and with its lesson."""

from dataclasses import replace

from pygame import Rect

from mazeviz.render import layout
from mazeviz.render.painter import Painter
from mazeviz.window.board.boards import Boards
from mazeviz.window.panels.compare import compare_panels
from mazeviz.window.panels.explore import explore_panels
from mazeviz.window.panels.lesson import is_only_a_caption, lesson_card, wanted_height
from mazeviz.window.panels.predict import predict_panels
from mazeviz.window.widgets.basic import Widget

_BELOW_WITH_CODE = 200
_SENTENCE_ABOVE_CODE, _ROOM_FOR_BOTH = 86, 340
_BELOW = {"explore": 118, "compare": 150, "predict": 186}  # the least room that the mode's own card needs
_NOWHERE = Rect(0, 0, 0, 0)


def middle(p: Painter, area: Rect, boards: Boards, presenting: bool) -> list[Widget]:
    view, lesson = boards.link.view, boards.link.view.lesson
    fill = predict_panels if view.question else compare_panels if len(boards) > 1 else explore_panels
    if fill is explore_panels and not (lesson or presenting or view.shows_code):
        return fill(p, layout.calm_panels(area, p.scale), boards)
    if lesson is None:
        return fill(p, layout.panels(area, p.scale, len(boards), presenting, code=view.shows_code), boards)

    wanted = wanted_height(p, lesson, layout.side_width(area, p.scale))
    below = _BELOW_WITH_CODE if view.shows_code else _BELOW[view.mode]
    height = min(wanted, area.h - p.px(below))
    panels = layout.panels(area, p.scale, len(boards), presenting, height, view.shows_code)
    rect = panels.lesson or area
    if view.shows_code and is_only_a_caption(lesson) and panels.side.h >= p.px(_ROOM_FOR_BOTH):
        code = panels.side.copy()
        sentence = layout.cut(code, "top", p.px(_SENTENCE_ABOVE_CODE), p.px(8))
        panels = replace(panels, sentence=sentence, code=code, legend=None)
    elif view.shows_code:
        panels = replace(panels, sentence=_NOWHERE, code=panels.side, legend=None)
    elif (
        lesson.options
    ):  # the card takes the whole column, since the sentence would often give the answer away
        rect = panels.side.union(rect)
        panels = replace(panels, sentence=_NOWHERE, side=_NOWHERE, code=None, legend=None)
    elif panels.code:
        panels = replace(panels, sentence=panels.side, code=None)
    return [*lesson_card(p, rect, boards.link, lesson), *fill(p, panels, boards)]
