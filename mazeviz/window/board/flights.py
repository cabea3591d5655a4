"""The cells in flight over one search's board and queue."""

from pygame import Rect

from mazeviz.render.area import AreaRenderer
from mazeviz.render.flights import FlightRenderer
from mazeviz.render.painter import Painter
from mazeviz.render.queue_panel import QueueRenderer
from mazeviz.scene.parts import Traveller
from mazeviz.window.widgets.basic import Widget


class Flights(Widget):
    """The cells in flight. They have no rectangle of their own, so the mouse goes through them."""

    def __init__(self, queue: QueueRenderer, area: AreaRenderer) -> None:
        super().__init__()
        self._queue, self._area = queue, area
        self.travellers: list[Traveller] | None = None  # those that set off in this frame
        self.renderer = FlightRenderer()

    def changes(self, p: Painter, hovered: bool) -> list[Rect]:
        if self.travellers is None or p.now is None:
            self.renderer.ground()
        else:
            self.renderer.launch(self.travellers, self._queue, p.now)
        return self.renderer.update(p, self._area.place_of, self._queue)

    def extent(self, p: Painter) -> Rect:
        rects = [rect for rect, _ in self.renderer.places]
        return rects[0].unionall(rects) if rects else self.rect

    def draw(self, p: Painter, hovered: bool) -> None:
        self.renderer.draw(p)
