"""“Which do you mean?”: the readings of one file, side by side."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import Rect

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.placing import is_placed
from mazeviz.formats.reading import Reading
from mazeviz.problems.setup import Setup
from mazeviz.render.arrangement import diagram_viewport
from mazeviz.render.camera import Camera
from mazeviz.render.diagram import dot_rects, draw_diagram
from mazeviz.render.layout import columns, cut
from mazeviz.render.painter import Painter
from mazeviz.scene.network import network_at
from mazeviz.session.action import Action
from mazeviz.trace.playback import START
from mazeviz.trace.search import Search
from mazeviz.trace.step import Step
from mazeviz.window.preview.dialog import board_picture
from mazeviz.window.widgets.basic import Button, Picture, Widget
from mazeviz.window.widgets.dialog import Dialog, dismiss
from mazeviz.words import Text, say

_SIDE_BY_SIDE = 3


class Choice(Dialog):
    """The dialog that shows a few readings at a time, with a button under each."""

    has_a_default, has_buttons_on_top = False, True
    size = (1040, 560)

    def __init__(self, readings: Mapping[str, Reading], choose: Callable[[str], None]) -> None:
        super().__init__(Text("preview.which"), None, [dismiss()])
        self._readings, self._choose, self._first = readings, choose, 0

    def layout_state(self) -> object:
        return self, self._first

    def _turn(self) -> None:
        self._first += _SIDE_BY_SIDE
        if self._first >= len(self._readings):
            self._first = 0

    def contents(self, p: Painter, rect: Rect) -> list[Widget]:
        places = columns(rect, min(_SIDE_BY_SIDE, len(self._readings)), p.px(20))
        shown = zip(places, list(self._readings)[self._first :], strict=False)
        return [widget for place, name in shown for widget in self._column(p, place, name)]

    def row_of_buttons(self) -> list[Widget | None]:
        row = super().row_of_buttons()
        if len(self._readings) > _SIDE_BY_SIDE:
            row.insert(1, Button(Action("more_readings", self._turn)))
        return row

    def _column(self, p: Painter, rect: Rect, name: str) -> list[Widget]:
        reading = self._readings[name]
        choose = Action(f"read_as:{name}", partial(self._choose, name), text=Text("preview.this_one"))
        button = Button(self.closing(choose), "primary", rect=cut(rect, "bottom", p.px(36), p.px(8)))
        words = say("files.read_as", summary=reading.summary)
        below = cut(rect, "bottom", p.px(62), p.px(8))
        caption = Picture(below, lambda p, rect: p.paragraph(words, rect, 15))
        return [_picture(p, rect, reading.drawing), caption, button]


def _picture(p: Painter, rect: Rect, drawing: Drawing) -> Picture:
    if not is_placed(drawing):
        return Picture(rect, lambda p, rect: p.text(say("preview.too_large"), rect, 15, align="centre"))
    search = Search(drawing, Setup().for_drawing(drawing))
    if search.problem.picture == "board":
        return board_picture(p, rect, search)
    diagram = network_at(Step(search, START), search.network)._replace(table=None)
    view = diagram_viewport(p, rect, diagram, Camera())
    return Picture(rect, lambda p, rect: draw_diagram(p, view, diagram, dot_rects(p, view, diagram), ()))
